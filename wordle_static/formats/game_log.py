"""A log of games: a game to a line, its words in order, perhaps after a date or a number."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import score_letters
from wordle_static.core.prose import Tell, counted, quoted, unheard
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.formats import wordfiles
from wordle_static.formats.files import decode
from wordle_static.formats.log_columns import (
    SCORE,
    LogRow,
    is_header,
    log_rows,
    pieces_of,
    slots_of,
    unread_columns,
)
from wordle_static.formats.wordfiles import dates, headings
from wordle_static.formats.wordfiles.table import SAMPLE, Row, Table, cell, has_digit, named

_ABOUT_GAMES = re.compile(r"(?i)\b(?:wordle|games|guess(?:es)?|words|log|date)\b")
_GRID = re.compile(r"(?m)^[^\S\n]*[⬛⬜🟥-🟫\ufe0f]{4,}\s*$")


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


class _Layout(NamedTuple):
    """Where a row has its guesses."""

    lead: int
    """How many pieces stand before them. Only rows that are alike in this are compared."""
    guesses: list[int]
    gaps: dict[int, str]
    """Each empty slot before a guess, with that guess."""


def read(data: bytes, path: str, alphabet: Alphabet, tell: Tell = unheard) -> list[LoggedGame]:
    """The games of a log. A bad line is among them, with its problem."""
    text = re.sub(r"(?m)^[ \t]*#(?=\d)", "", decode(data))  # a number, and no comment
    text = re.sub(r'(?m)(?<![\d=/.,-])(\d)[,\xa0\u202f ](\d{3})(?=[\s:;|"])', r"\1\2", text)
    text = re.sub("(?<! ) *(?:(?<!-)-*>|→) *", " ", text)
    if _GRID.search(text):
        raise InputError("it is share text, which `review --share` reads")
    table = wordfiles.rows_of(text.encode(), path, alphabet)
    if not table.separator:
        raise InputError("it is no log, which is plain text with a game to a line")
    table = headings.split(table, is_header, _is_title, _is_game)
    rows = list(log_rows(table))
    every = [piece for row in rows for piece in row.pieces]
    words = [word for word in every if alphabet.symbols or word[0].isalpha()]
    lengths = Counter(_length(word, alphabet) for word in words if not dates.find(word))
    if not lengths or all(map(is_header, table.rows)):
        raise InputError("it has no games")
    reader = _Reader(alphabet, lengths.most_common(1)[0][0], every)
    for index in unread_columns(table):
        if reader.are_words(table.column(index, SAMPLE)):
            column = named(table.heading(index)) if table.heading(index) else f"column {index + 1}"
            tell(f'left out the words of {column}; if they are guesses, head them like "guess 1"')
    after_gaps = _guesses_after_gaps(rows, table, reader.is_word)
    lines = dict(enumerate(re.split(r"\r\n?|\n", text), 1))
    games = [
        reader.game(n, row, lines[n], after_gap)
        for n, row, after_gap in zip(table.places, rows, after_gaps, strict=True)
    ]
    if games[1:] and {len(game.words) for game in games} == {1}:
        raise InputError("it has one word to a line; put all the guesses of a game on one line")
    are_scores = games[1:] and all(game.day == len(game.words) for game in games)
    is_numbered = all(re.match(rf"\s*{n}[.)]\s", lines[g.line]) for n, g in enumerate(games, 1))
    if are_scores or is_numbered:
        games = [game._replace(day=None) if type(game.day) is int else game for game in games]
    return [*reader.among_titles(table), *games]


def _is_game(row: Row) -> bool:
    """Whether it can be no heading: it opens with a date, or is several small words of a length."""
    first, *others = pieces_of(row) or [""]
    if dates.find(first):
        return any(map(str.isalpha, others))
    are_words = all(w.isalpha() and w.islower() and len(w) == len(first) for w in (first, *others))
    return are_words and len(others) > 1 and not is_header(row)


def _is_title(row: Row) -> bool:
    """Whether it is a phrase about games, such as `My Wordle log 2025`, with no day before it."""
    text = " ".join(row).strip()
    return bool(
        text[:1].isupper() and _ABOUT_GAMES.search(text) and re.fullmatch(r"[^\d=]+\d*", text)
    )


def _guesses_after_gaps(
    rows: list[LogRow], table: Table, is_word: Callable[[str], bool]
) -> Iterator[str]:
    """For each row, the guess after an empty slot that may be a missing guess, or else "".

    Such a slot has a guess in as many rows as leave it empty, or by the header in all of them.
    """
    header = slots_of(table.headings or ())
    has_no_spacers = table.is_spaced and any(map(has_digit, header)) and all(header)
    layouts = [_layout(row.slots, is_word) for row in rows]
    filled = Counter((each.lead, slot) for each in layouts for slot in each.guesses)
    empty = Counter((each.lead, slot) for each in layouts for slot in each.gaps)
    for lead, guesses, gaps in layouts:
        is_dashed = guesses[2:] and all(b - a == 2 for a, b in pairwise(guesses))
        doubted = (i for i in gaps if has_no_spacers or filled[lead, i] >= empty[lead, i])
        yield "" if is_dashed else next((gaps[i] for i in doubted), "")


def _layout(slots: list[str], is_word: Callable[[str], bool]) -> _Layout:
    words = [i for i, text in enumerate(slots) if text and is_word(text)]
    guesses = words[:DEFAULT_TRIES]  # any more are the answer
    spans = pairwise([0, *guesses])
    gaps = {i: slots[end] for start, end in spans for i in range(start, end) if not slots[i]}
    return _Layout(sum(map(bool, slots[: min(guesses, default=0)])), guesses, gaps)


def _length(entry: str, alphabet: Alphabet) -> int:
    return len(alphabet.read(entry if alphabet.symbols else entry.partition("=")[0]))


class _Reader:
    """Reads the lines of one log, whose words are mostly of one length."""

    def __init__(self, alphabet: Alphabet, length: int, pieces: list[str]) -> None:
        self._alphabet, self._length = alphabet, length
        self._calendar = dates.Calendar(filter(None, map(dates.find, pieces)))
        weekdays = set(filter(dates.is_weekday, pieces))  # beside Wed, Thurs is no guess
        self._weekdays = weekdays if {*map(len, weekdays)} - {length} else set()

    def game(self, line: int, row: LogRow, text: str, after_gap: str = "") -> LoggedGame:
        words = list(row.pieces)
        day = None
        try:
            scores = [*filter(None, [self._take_score(words), *map(SCORE.match, row.outcomes)])]
            day = self._take_day(words)
            if not words:
                raise ValueError("has no words")
            if row.missing:
                raise ValueError(f"lacks guess {row.missing}, but has a later one")
            if after_gap and not any(score["rows"].isdecimal() for score in scores):
                word = quoted(after_gap)
                raise ValueError(f"has a gap before {word}, which may be a missing guess")
            if not words[1:] and day is None and re.fullmatch(dates.MONTH, words[0], re.IGNORECASE):
                raise ValueError(_may_be_heading(words[0]))
            if re.search(rf"\b{re.escape(words[0])}:\s[^:]*$", text):
                raise ValueError(f"has {quoted(words[0])} before a colon; keep just the guesses")
            words = self._against(row.target, words)
            for score in scores:
                _check_score(score, words)
            if row.verdict and not scores and len(words) == DEFAULT_TRIES and not row.target:
                verdict = quoted(row.verdict)
                raise ValueError(f"has {verdict}, which may mean a loss; write yes or no")
        except ValueError as error:
            return LoggedGame(line, day, tuple(words), str(error))
        return LoggedGame(line, day, tuple(words), hard=any(score["star"] for score in scores))

    def among_titles(self, table: Table) -> Iterator[LoggedGame]:
        """The lines that are unlike the rest, as titles are, but have mostly words of a game."""
        for line, row in table.titles:
            pieces, text = pieces_of(row), table.text(row)
            alike = sum(map(self.is_word, pieces))
            is_about = _ABOUT_GAMES.search(text) and (alike < len(pieces) or table.headings == row)
            if alike > len(pieces) / 2 and not (is_about or is_header(row)):
                game = self.game(line, LogRow(pieces), text)
                is_game = game.day is not None or not (pieces[0].istitle() or table.headings)
                yield game if is_game else game._replace(problem=_may_be_heading(text))

    def is_word(self, piece: str) -> bool:
        is_spelled = self._alphabet.symbols or (piece[0].isalpha() and piece not in self._weekdays)
        return is_spelled and _length(piece, self._alphabet) == self._length

    def are_words(self, cells: list[str]) -> bool:
        """Whether most of what a column holds could be guesses."""
        pieces = pieces_of(cells)
        return sum(map(self.is_word, pieces)) > len(pieces) / 2

    def _take_score(self, pieces: list[str]) -> re.Match[str] | None:
        """Take out a score such as `3/6` from anywhere, or a bare one from the end."""
        for index, piece in enumerate(pieces):
            found = None if self.is_word(piece) else SCORE.fullmatch(piece)
            if found and (found["tries"] or 0 < index == len(pieces) - 1):
                del pieces[index]
                return found
        return None

    def _take_day(self, pieces: list[str]) -> int | date | None:
        """Take out the date from anywhere, and a number from before the words."""
        texts = [piece for piece in pieces if dates.find(piece)]
        pieces[:] = [piece for piece in pieces if piece not in texts]
        number = None
        while pieces:
            is_label = pieces[0].lower().rstrip(".") in dates.NUMBERING
            is_label = is_label and dates.number(cell(pieces, 1)) is not None
            is_filler = dates.is_weekday(pieces[0]) or dates.number(pieces[0]) is not None
            if not is_label and (self.is_word(pieces[0]) or not is_filler):
                break
            found = dates.number(pieces.pop(0))
            if found is not None and number is not None and not texts:
                raise ValueError("has several numbers before its words; keep just the puzzle's")
            number = number if found is None else found
        if pieces and not self._alphabet.symbols and has_digit(pieces[0].partition("=")[0]):
            raise ValueError(f"has {quoted(pieces[0])}, which is no puzzle's number, date or word")
        if texts[1:]:
            raise ValueError("has several dates")
        return self._calendar.read(dates.find(texts[0]) or "") if texts else number

    def _against(self, target: str, words: list[str]) -> list[str]:
        """The words with their feedback, if the row has an answer that they did not reach."""
        answer, guesses = self._alphabet.read(target), list(map(self._alphabet.read, words))
        if not answer or answer == guesses[-1] or any(len(g) != self._length for g in guesses):
            return words
        if len(answer) != self._length:
            raise ValueError(f"has the answer {quoted(target)}, which is not as long as its words")
        pairs = zip(words, guesses, strict=True)
        return [f"{word}={score_letters(guess, answer)}" for word, guess in pairs]


def _check_score(score: re.Match[str], words: list[str]) -> None:
    """Refuse a score that the words belie, so that no loss passes for a win on the last try."""
    tries = int(score["tries"] or DEFAULT_TRIES)
    rows = int(score["rows"]) if score["rows"].isdecimal() else None
    is_loss = rows is None or rows == tries + 1 == len(words) + 1  # some write a loss as 7
    if not is_loss and rows != len(words):
        raise ValueError(f"has the score {rows}, but {counted(len(words), 'word')}")
    if is_loss and "=" not in words[-1] and len(words) <= tries:
        raise ValueError("is a lost game, so it needs its answer after the last guess")


def _may_be_heading(text: str) -> str:
    return f"has {quoted(text)}, which may be a heading; if so, put # before it"
