"""A log of games: a game to a line, its words in order, perhaps after a date or a number."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import score_letters
from wordle_static.core.prose import counted, quoted
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.formats import wordfiles
from wordle_static.formats.files import decode
from wordle_static.formats.wordfiles import dates, headings
from wordle_static.formats.wordfiles.table import (
    Row,
    Table,
    cell,
    has_digit,
    named,
    speaks_of_numbers,
)

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_GUESS = re.compile(
    rf"""(?ix) (?: [^\W\d]{{1,12}}[ _\#-]{{0,2}} )? [1-9]\d?  # Guess 1, Versuch 2, or just 3
    | (?: \d\d?(?:st|nd|rd|th) | {"|".join(_ORDINALS)} | open(?:er|ing) )
      (?: [ _-]?(?:guess|word|try) )?
    | guess(?:es)? | words | moves"""
)
_TARGET = re.compile(r"(?i)(?:the[ _]|daily[ _])?(?:answer|solution|target|word)(?:[ _]word)?")
_ABOUT_GAMES = re.compile(r"(?i)\b(?:wordle|games|guess(?:es)?|words|log|date)\b")
_SCORE = re.compile(r"(?i)\(?(?P<rows>\d\d?|x)(?:/(?P<tries>\d\d?))?(?P<star>\*)?\)?")
_GRID = re.compile(r"(?m)^\s*[⬛⬜🟥-🟫\ufe0f]{4,}\s*$")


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


class _Line(NamedTuple):
    """A line's pieces, with what a header says of them."""

    pieces: list[str]
    """Its days, its guesses and any score, in order."""
    target: str = ""
    gap: int = 0
    """The number of a guess that is missing, though a later one is there."""


def read(data: bytes, path: str, alphabet: Alphabet) -> list[LoggedGame]:
    """The games of a log. A bad line is among them, with its problem."""
    text = re.sub(r"(?m)^[ \t]*#(?=\d)", "", decode(data))  # a number, and no comment
    text = re.sub(r'(?m)(?<![\d=/.,-])(\d)[,\xa0\u202f ](\d{3})(?=[\s:;|"])', r"\1\2", text)
    text = re.sub(" *(?:-*>|→) *", " ", text)
    if _GRID.search(text):
        raise InputError("it is share text, which `review --share` reads")
    table = wordfiles.rows_of(text.encode(), path, alphabet)
    if not table.separator:
        raise InputError("it is no log, which is plain text with a game to a line")
    table = headings.split(table, _is_header, _is_title, _is_game)
    rows = list(_lines(table))
    every = [piece for row in rows for piece in row.pieces]
    words = [word for word in every if alphabet.symbols or word[0].isalpha()]
    lengths = Counter(_length(word, alphabet) for word in words if not dates.find(word))
    if not lengths or all(map(_is_header, table.rows)):
        raise InputError("it has no games")
    reader = _Reader(alphabet, lengths.most_common(1)[0][0], every)
    lines = dict(enumerate(re.split(r"\r\n?|\n", text), 1))
    games = [reader.game(n, row, lines[n]) for n, row in zip(table.places, rows, strict=True)]
    are_scores = games[1:] and all(game.day == len(game.words) for game in games)
    is_numbered = all(re.match(rf"\s*{n}[.)]\s", lines[g.line]) for n, g in enumerate(games, 1))
    if are_scores or is_numbered:
        games = [game._replace(day=None) if type(game.day) is int else game for game in games]
    return [*reader.among_titles(table), *games]


def _is_game(row: Row) -> bool:
    """Whether it can be no heading: it opens with a date, or is several small words of a length."""
    first, *others = _pieces(row) or [""]
    if dates.find(first):
        return any(map(str.isalpha, others))
    are_words = all(w.isalpha() and w.islower() and len(w) == len(first) for w in (first, *others))
    return are_words and len(others) > 1 and not _is_header(row)


def _is_header(row: Row) -> bool:
    """Whether several cells name guesses, and the row is not just words such as FIRST and THIRD."""
    names = [text for text in row if _GUESS.fullmatch(text) or _TARGET.fullmatch(text)]
    if all(map(str.isdecimal, names)):
        return names[:3] == ["1", "2", "3"]
    is_game = all(map(str.isalpha, names)) and len(set(map(len, names))) == 1
    return "guesses" in map(str.lower, names) or (len(names) > 1 and not is_game)


def _is_title(row: Row) -> bool:
    """Whether it is a phrase about games, such as `My Wordle log 2025`, with no day before it."""
    text = " ".join(row).strip()
    return bool(
        text[:1].isupper() and _ABOUT_GAMES.search(text) and re.fullmatch(r"[^\d=]+\d*", text)
    )


def _lines(table: Table) -> Iterator[_Line]:
    """Each row's pieces. Under a header, columns of notes and of scores are left out."""
    names = table.headings or ()
    guesses = [i for i, name in enumerate(names) if _GUESS.fullmatch(name)]
    guesses.sort(key=lambda i: _turn(names[i]))
    turns = {i: turn for i in guesses if (turn := _turn(names[i]))}
    targets = [i for i, name in enumerate(names) if _TARGET.fullmatch(name)]
    if guesses and targets and table.is_spaced:
        name = named(names[targets[0]])
        raise InputError(f"spaces do not show which words are under {name}; use commas or tabs")
    if not guesses and len(targets) == 1 and names[targets[0]].lower() != "word":
        raise InputError('it has answers, but no column is headed "guesses" or "guess 1"')
    for row in table.rows:
        if not guesses or table.is_spaced:
            yield _Line(_pieces(row))
            continue
        days = [
            dates.find(text) or (text if speaks_of_numbers(name) or "date" in name.lower() else "")
            for name, text in zip(names, row, strict=False)
            if not _GUESS.fullmatch(name)
        ]
        beyond = row[len(names) :]
        if any(beyond) and max(guesses) < len(names) - 1:
            raise InputError("a row has more cells than its header; give each guess a column")
        cells = [*days, *(cell(row, i) for i in guesses), *beyond]
        played = {turn for i, turn in turns.items() if _pieces([cell(row, i)])}
        gaps = {*range(min(turns.values(), default=0), max(played, default=0))} - played
        yield _Line(_pieces(cells), cell(row, targets[0]) if targets else "", min(gaps, default=0))


def _turn(heading: str) -> int:
    """Which guess a column has, from 1, or 0 for the opener or all of them."""
    figure = re.search(r"\d+", heading)
    ordinals = (n for n, name in enumerate(_ORDINALS, 1) if heading.lower().startswith(name))
    return int(figure[0]) if figure else next(ordinals, 0)


def _pieces(cells: Row) -> list[str]:
    """The days, words and scores in some cells, whatever parts them."""
    text = re.sub(r"\s*=\s*", "=", "\t".join(cells))
    pieces = re.split(r'[\s,;|:"]+', text)
    return [piece for piece in pieces if piece.strip("-–—*•")]


def _length(entry: str, alphabet: Alphabet) -> int:
    return len(alphabet.read(entry if alphabet.symbols else entry.partition("=")[0]))


class _Reader:
    """Reads the lines of one log, whose words are mostly of one length."""

    def __init__(self, alphabet: Alphabet, length: int, pieces: list[str]) -> None:
        self._alphabet, self._length = alphabet, length
        self._calendar = dates.Calendar(filter(None, map(dates.find, pieces)))

    def game(self, line: int, row: _Line, text: str) -> LoggedGame:
        words = list(row.pieces)
        day = None
        try:
            stated = self._take_score(words)
            day = self._take_day(words)
            if not words:
                raise ValueError("has no words")
            if row.gap:
                raise ValueError(f"lacks guess {row.gap}, but has a later one")
            if not words[1:] and day is None and re.fullmatch(dates.MONTH, words[0], re.IGNORECASE):
                raise ValueError(_may_be_heading(words[0]))
            if re.search(rf"\b{re.escape(words[0])}:\s[^:]*$", text):
                raise ValueError(f"has {quoted(words[0])} before a colon; keep just the guesses")
            words = self._against(row.target, words)
            _check_score(stated, words)
        except ValueError as error:
            return LoggedGame(line, day, tuple(words), str(error))
        return LoggedGame(line, day, tuple(words), hard=bool(stated and stated["star"]))

    def among_titles(self, table: Table) -> Iterator[LoggedGame]:
        """The lines that are unlike the rest, as titles are, but have mostly words of a game."""
        for line, row in table.titles:
            pieces, text = _pieces(row), table.text(row)
            alike = sum(map(self._is_word, pieces))
            is_about = _ABOUT_GAMES.search(text) and (alike < len(pieces) or table.headings == row)
            if alike > len(pieces) / 2 and not (is_about or _is_header(row)):
                game = self.game(line, _Line(pieces), text)
                is_game = game.day is not None or not (pieces[0].istitle() or table.headings)
                yield game if is_game else game._replace(problem=_may_be_heading(text))

    def _is_word(self, piece: str) -> bool:
        is_spelled = self._alphabet.symbols or piece[0].isalpha()
        return is_spelled and _length(piece, self._alphabet) == self._length

    def _take_score(self, pieces: list[str]) -> re.Match[str] | None:
        """Take out a score such as `3/6` from anywhere, or a bare one from the end."""
        for index, piece in enumerate(pieces):
            found = None if self._is_word(piece) else _SCORE.fullmatch(piece)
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
            if not is_label and (self._is_word(pieces[0]) or not is_filler):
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


def _check_score(score: re.Match[str] | None, words: list[str]) -> None:
    """Refuse a score that the words belie, so that no loss passes for a win on the last try."""
    if score is None:
        return
    if score["rows"].isdecimal():
        if int(score["rows"]) != len(words):
            raise ValueError(f"has the score {score['rows']}, but {counted(len(words), 'word')}")
    elif "=" not in words[-1] and len(words) <= int(score["tries"] or DEFAULT_TRIES):
        raise ValueError("is a lost game, so it needs its answer after the last guess")


def _may_be_heading(text: str) -> str:
    return f"has {quoted(text)}, which may be a heading; if so, put # before it"
