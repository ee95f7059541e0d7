"""A log of games: a game to a line, its words in order, perhaps after a date or a number."""

import re
from collections import Counter
from datetime import date
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.formats.files import decode
from wordle_static.formats.wordfiles import dates


class LoggedGame(NamedTuple):
    """One line of a log."""

    line: int
    day: int | date | None
    """The puzzle's number, or else its date, if the line has either."""
    words: tuple[str, ...]
    """As typed, in order. An entry may be WORD=FEEDBACK."""
    problem: str | None = None
    """Why the line cannot be read. It completes the sentence "line 3 ..."."""


def read(data: bytes, path: str, alphabet: Alphabet) -> list[LoggedGame]:
    """The games of a log. A bad line is among them, with its problem."""
    lines = [dates.close_up(re.sub(r"#(?!\d).*", "", line)) for line in decode(data).split("\n")]
    calendar = dates.Calendar(filter(None, map(dates.find, lines)))
    games = [_game(n, line, calendar) for n, line in enumerate(lines, 1) if re.search(r"\w", line)]
    lengths = Counter(len(alphabet.read(w.split("=")[0])) for game in games for w in game.words)
    if not lengths:
        raise InputError("it has no games")
    [(usual, _)] = lengths.most_common(1)
    while games[1:] and games[0].day is None:
        alike = [w for w in games[0].words if len(alphabet.read(w.split("=")[0])) == usual]
        if len(alike) >= len(games[0].words) / 2:
            break
        del games[0]
    return games


def _game(number: int, line: str, calendar: dates.Calendar) -> LoggedGame:
    day: int | date | None = None
    if text := dates.find(line):
        line = line.replace(text, " ", 1)
        try:
            day = calendar.read(text)
        except ValueError as error:
            return LoggedGame(number, None, (), f"has {text}, {error}; write it like 2021-06-19")
    if found := re.match(r'(?i)[\s,;|:"]*(?:wordle |day )?#?(\d,\d{3}|\d{1,6})\b[.)]?', line):
        day, line = int(found[1].replace(",", "")), line[found.end() :]
    words = tuple(re.findall(r'[^\s,;|:"]+', line))
    return LoggedGame(number, day, words, None if words else "has no words")
