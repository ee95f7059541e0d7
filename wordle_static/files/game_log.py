"""A log of games: a game to a line, its words in order, perhaps after a date or a number."""

import re
from datetime import date
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import score_letters
from wordle_static.core.prose import counted, quoted
from wordle_static.core.setup import Setup
from wordle_static.files import wordfiles
from wordle_static.files.log_columns import Line, is_header, lines_of
from wordle_static.files.reading import decode
from wordle_static.files.wordfiles import dates
from wordle_static.files.wordfiles.table import Holds, Row, kind_of, verdict_of
from wordle_static.files.wordfiles.text import cells_of

_SCORE = re.compile(r"(?i)\(?(?P<rows>\d\d?|x)(?:\.0)?(?:/(?P<tries>\d\d?))?(?P<star>\*)?\)?")
_GRID = re.compile(r"(?m)^[^\S\n]*[⬛⬜🟥-🟫\ufe0f]{4,}\s*$")
_ARROW = "(?<! ) *(?:(?<!-)-*>|→) *"
_YEARLESS = rf"(?i)(?:[0-2]?\d|3[01])\.? (?:{dates.MONTH})"


class LoggedGame(NamedTuple):
    """One line of a log."""

    line: int
    day: int | date | None
    """The puzzle's date, or else its number, if the line has either."""
    words: tuple[str, ...]
    """As typed, in order. An entry may be WORD=FEEDBACK, as each is in a lost game's row."""
    problem: str | None = None
    """Why the line cannot be read. It completes the sentence "line 3 ..."."""
    hard: bool = False
    """Its score has the star of hard mode."""


def read(data: bytes, path: str, setup: Setup) -> list[LoggedGame]:
    """The games of a log. A bad line is among them, with its problem."""
    text, symbols = decode(data), setup.alphabet.symbols
    if _GRID.search(text):
        raise InputError("it is share text, which `review --share` reads")
    text = text if symbols else re.sub(_ARROW, " ", text)
    table = wordfiles.read_table(text, path, setup.alphabet, is_header)
    if not table.separator:
        raise InputError("it is no log, which is plain text with a game to a line")
    lines = list(lines_of(table, str.split if symbols else cells_of))
    reader = _Reader(setup, lines)
    games = list(map(reader.game, table.places, lines))
    if not games:
        raise InputError("it has no games")
    if games[1:] and not any(game.words[1:] for game in games):
        raise InputError("it has one word to a line; put all the guesses of a game on one line")
    if games[1:] and any(
        all(game.day == count for game, count in zip(games, counts, strict=True))
        for counts in (range(1, len(games) + 1), [len(game.words) for game in games])
    ):
        return [game._replace(day=None) for game in games]
    dated = (n for n, game in enumerate(games) if game.day is not None)
    titles = 0 if table.header else next(dated, 0)
    doubt = "has no day, unlike the lines below it; if it is a title, put # before it"
    return [*(game._replace(problem=doubt) for game in games[:titles]), *games[titles:]]


class _Reader:
    """Reads the lines of one log."""

    def __init__(self, setup: Setup, lines: list[Line]) -> None:
        self._setup, self._symbols = setup, setup.alphabet.symbols
        self._calendar = dates.Calendar(text for line in lines for text in line.cells)
        self._slots = {i for each in lines for i, c in enumerate(each.cells) if self._is_word(c)}
        """The places where some line has a guess. A blank anywhere else only parts the cells."""

    def game(self, number: int, line: Line) -> LoggedGame:
        cells, day = list(line.cells), None
        scores = [*filter(None, [self._take_score(cells), *map(_SCORE.fullmatch, line.scores)])]
        scores = [each for each in scores if each["tries"] or len(each["rows"]) == 1]  # no points
        try:
            day = self._take_day(cells)
            words = list(filter(kind_of, cells))
            self._check_whole(line, words, is_scored=bool(scores), is_dated=day is not None)
            typed, words = words, self._against(line.answer, words)
            self._check_outcome(line, scores, words, misses_answer=words != typed)
        except ValueError as error:
            return LoggedGame(number, day, tuple(filter(self._is_word, cells)), str(error))
        return LoggedGame(number, day, tuple(words), hard=any(score["star"] for score in scores))

    def _is_word(self, text: str) -> bool:
        if self._symbols:
            return len(text) >= self._setup.lengths[0] and not (
                text[0] == "#" or dates.is_date(text)
            )
        return kind_of(text) is Holds.WORD

    def _take_score(self, cells: list[str]) -> re.Match[str] | None:
        """Take out a score such as `3/6` from anywhere, or a bare one from after the guesses."""
        filled = [index for index, text in enumerate(cells) if kind_of(text)]
        for index in filled:
            found = _SCORE.fullmatch(text := cells[index])
            is_sum = self._symbols and self._is_word(text)
            if found and not is_sum and (found["tries"] or filled[0] < index == filled[-1]):
                del cells[index]
                return found
        return None

    def _take_day(self, cells: list[str]) -> int | date | None:
        """Take out the date from anywhere, and a number from before the words."""
        texts = [text for text in cells if kind_of(text) is Holds.DATE]
        cells[:] = [text for text in cells if text not in texts]
        first = next((i for i, text in enumerate(cells) if self._is_word(text)), len(cells))
        before, cells[:] = list(filter(kind_of, cells[:first])), cells[first:]
        numbers = list(map(dates.number, before))
        if None in numbers:
            text = before[numbers.index(None)]
            raise ValueError(f"has {quoted(text)}, which is no puzzle's number, date or word")
        if texts[1:] or (numbers[1:] and not texts):
            raise ValueError("has several days; keep just the puzzle's")
        if texts:
            return self._calendar.read(texts[0])
        if before and cells and re.fullmatch(_YEARLESS, f"{before[0]} {cells[0]}"):
            raise ValueError(f"has {before[0]} {cells[0]}, which may be a date; add its year")
        return numbers[0] if numbers else None

    def _check_whole(self, line: Line, words: Row, *, is_scored: bool, is_dated: bool) -> None:
        """Refuse a line that may lack a guess, and so pass for a shorter game."""
        if not words:
            raise ValueError("has no words")
        if line.missing:
            raise ValueError(f"lacks guess {line.missing}, but has a later one")
        if is_scored:
            return
        guesses = [i for i, text in enumerate(line.cells) if self._is_word(text)]
        for slot, text in enumerate(line.cells[: max(guesses, default=0)]):
            if slot in self._slots and not kind_of(text):
                word = quoted(line.cells[next(i for i in guesses if i > slot)])
                raise ValueError(f"has a gap before {word}, which may be a missing guess")
        if not (words[1:] or is_dated or line.answer or "=" in words[0]):
            raise ValueError("has one word; if it is a win at once, add 1/6")

    def _against(self, target: str, words: list[str]) -> list[str]:
        """The words with their feedback, if the row has an answer that they did not reach."""
        answer, *guesses = map(self._setup.alphabet.read, (target, *words))
        if not answer or answer == guesses[-1] or len(set(map(len, guesses))) > 1:
            return words
        if "=" in words[0] and not self._symbols:
            return words
        if len(answer) != len(guesses[0]):
            raise ValueError(f"has the answer {quoted(target)}, which is not as long as its words")
        pairs = zip(words, guesses, strict=True)
        return [f"{word}={score_letters(guess, answer)}" for word, guess in pairs]

    def _check_outcome(
        self, line: Line, scores: list[re.Match[str]], words: Row, *, misses_answer: bool
    ) -> None:
        """Refuse an outcome that the words belie."""
        tries, is_lost = self._setup.tries, False in map(verdict_of, (*line.scores, *line.verdicts))
        for score in scores:
            tries = int(score["tries"] or tries)
            rows = int(score["rows"]) if score["rows"].isdecimal() else 0
            if not rows or rows == tries + 1 <= len(words) + 1:  # some write a loss as 7
                is_lost = True
            elif rows != len(words):
                raise ValueError(f"has the score {rows}, but {counted(len(words), 'word')}")
        is_won = True in map(verdict_of, line.verdicts) or any(score["tries"] for score in scores)
        if is_won and not is_lost and (misses_answer or len(words) > tries):
            raise ValueError("is marked as won, but its guesses miss its answer")
        if "=" in words[-1] or len(words) > tries:
            return
        if is_lost:
            raise ValueError("is a lost game, so it needs its answer after the last guess")
        for text in () if scores or line.answer else (*line.verdicts, *line.scores):
            is_points = text not in line.verdicts and re.fullmatch(r"\d[\d,.]*", text)
            if verdict_of(text) is None and not is_points:
                raise ValueError(f"has {quoted(text)}, which may mean a loss; write yes or no")
