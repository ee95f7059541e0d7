"""What the header of a log says: which cells of a row are its day, guesses, outcome and answer."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.files.wordfiles import dates
from wordle_static.files.wordfiles.table import (
    Holds,
    Row,
    Table,
    cell,
    column_for,
    has_verdicts,
    is_playable,
    kind_of,
    plain_name,
)

_MOST_COLUMNS = 100
_TURN = "(?:guess|word|try|attempt)"
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_NUMBERED = rf"(?:{_TURN} ?(?:# )?)?(\d\d?)|(\d)(?:st|nd|rd|th)(?: {_TURN})?"
_OPENER = rf"(?:open|start)(?:er|ing)(?: {_TURN})?|start {_TURN}|guess"
_MAY_BE_A_TURN = rf"(?:.* )?(?:start|{_TURN})|\D+\d\d?"
_MAY_MATTER = r"\D*(?:guess|answer|final)\D*"
_ALL = ("guesses", "words", "moves")
_OUTCOMES = ("score", "tries", "attempts", "turns", "result")
_VERDICTS = ("result", "outcome", "won", "win", "solved", "status")
_FIRST, _REST = -1, 100
"""The ranks of the opener and of a column with all the guesses, round those that are numbered."""


class Line(NamedTuple):
    """A line of a log, as the cells that a line without a header would have."""

    cells: Row
    """Its days and its guesses, and perhaps a score."""
    answer: str = ""
    scores: Row = ()
    verdicts: Row = ()
    missing: int = 0
    """The number of a guess that its columns lack, though a later one is there."""


def _rank(heading: str) -> int | None:
    """Where the guesses under this heading come in a game, if it has any."""
    name = plain_name(heading)
    if found := re.fullmatch(_NUMBERED, name):
        return int(found[1] or found[2])
    if (ordinal := re.sub(f" {_TURN}$", "", name)) in _ORDINALS:
        return _ORDINALS.index(ordinal) + 1
    return _FIRST if re.fullmatch(_OPENER, name) else _REST if name in _ALL else None


def _is_known(heading: str) -> bool:
    is_outcome = plain_name(heading) in _OUTCOMES + _VERDICTS
    return (
        is_outcome or _rank(heading) is not None or column_for(heading) not in (None, Holds.WEIGHT)
    )


def is_header(top: Table, index: int) -> bool:
    """Whether a row names columns, and could not as well be a game such as FIRST, THIRD."""
    row = list(filter(None, top.rows[index]))
    names = [name for name in row if _is_known(name) and not name.isdecimal()]
    if top.separator == " ":
        return len(names) == len(row) and _are_no_game(names)
    counting = [name for name in row if name.isdecimal()][:3] in (["0", "1", "2"], ["1", "2", "3"])
    numbered = [name for name in row if re.fullmatch(r"[^\W\d]+ ?[12]", name)]
    own, *below = (any(each[1:]) for each in top.rows[index : index + 2])
    is_wide = own or not any(below)  # a title is padded with empty cells
    return bool(is_wide and (counting or numbered[1:] or _are_no_game(names)))


def _are_no_game(names: Row) -> bool:
    is_game = all(map(str.isalpha, names)) and len(set(map(len, names))) <= 1
    return not is_game or "guesses" in map(str.lower, names)


def lines_of(table: Table, split: Callable[[str], Row]) -> Iterator[Line]:
    """Each row in the order of play. `split` gives the guesses in a cell."""
    header = table.header
    names, kinds = list(map(plain_name, header)), list(map(column_for, header))
    ranks = {i: rank for i, name in enumerate(header) if (rank := _rank(name)) is not None}
    if header and not ranks:
        raise InputError('it has no column of guesses; head them "guess 1", "guess 2" and so on')
    answers = [i for i, kind in enumerate(kinds) if kind is Holds.WORD and i not in ranks]
    if table.separator == " ":
        if answers or set(names) & set(_VERDICTS) or sorted(ranks.values()) != [*ranks.values()]:
            raise InputError("spaces do not show its columns; part them with commas or tabs")
        for row in table.rows:
            played = {turn for turn, i in enumerate(ranks, 1) if kind_of(cell(row, i))}
            yield Line(row, missing=_first_missing(played))
        return
    if len(header) > _MOST_COLUMNS:
        raise InputError(f"it has over {_MOST_COLUMNS} columns")
    _refuse_unread(table)
    counts = [i for i in ranks if ranks[i] == _REST and not any(map(is_playable, _cut(table, i)))]
    turns = _turns(table, {i: rank for i, rank in ranks.items() if i not in counts})
    days = [i for i, kind in enumerate(kinds) if kind in (Holds.DATE, Holds.DAY)]
    answers += [i for i in days if names[i] == "wordle"]  # it heads numbers, or else answers
    scores = [i for i, name in enumerate(names) if name in _OUTCOMES or i in counts]
    verdicts = [i for i, name in enumerate(names) if name in _VERDICTS]
    for index, row in enumerate(table.rows):
        beyond = row[len(header) :]
        if any(beyond) and max(turns, default=0) < len(header) - 1:
            raise table.error(index, "has more cells than the header; give each guess a column")
        played = {turn for i, turn in turns.items() if kind_of(cell(row, i))}
        guesses = (word for text in (*_at(row, turns), *beyond) for word in split(text) if word)
        yield Line(
            [*(day for day in _at(row, days) if any(map(str.isdecimal, day))), *guesses],
            next((text for text in _at(row, answers) if dates.number(text) is None), ""),
            _at(row, [i for i in scores if i not in verdicts or cell(row, i) != "1"]),
            _at(row, verdicts),
            _first_missing(played),
        )


def _first_missing(played: set[int]) -> int:
    return min({*range(1, max(played, default=0))} - played, default=0)


def _at(row: Row, columns: Iterable[int]) -> list[str]:
    return [text for i in columns if kind_of(text := cell(row, i))]


def _cut(table: Table, column: int) -> Iterator[str]:
    """The first word of each cell of a column that is not blank."""
    return (re.split(r"[\s,;=>]", text)[0] for text in table.column(column) if kind_of(text))


def _refuse_unread(table: Table) -> None:
    """Refuse a column that is not read, and may hold a loss or a guess."""
    for index in (i for i, name in enumerate(table.header) if not _is_known(name)):
        cells, title = table.column(index), table.title_of(index)
        if table.header[index] and has_verdicts(cells):
            way_out = 'head it "won" if so, and otherwise delete it'
            raise InputError(f"{title} may say which games were won; {way_out}")
        name, words = plain_name(table.header[index]), list(_cut(table, index))
        may_be_a_turn = re.fullmatch(_MAY_BE_A_TURN, name) and any(map(is_playable, words))
        if may_be_a_turn or (words and re.fullmatch(_MAY_MATTER, name)):
            way_out = 'head it like "guess 1", "answer" or "score" if so, and otherwise "notes"'
            raise InputError(f"{title} may have guesses, answers or scores; {way_out}")


def _turns(table: Table, ranks: dict[int, int]) -> dict[int, int]:
    """The columns that have guesses, in order, each with the turn at which it starts."""
    columns = sorted(ranks, key=ranks.__getitem__)
    if columns[1:] and ranks[columns[-1]] == _REST and _repeats(table, columns[0], columns[-1]):
        del columns[:-1]
    if columns[1:] and ranks[columns[0]] == _FIRST and _repeats(table, *columns[:2]):
        del columns[0]
    turns, turn, shift = {}, 0, 0
    for i in columns:
        if is_numbered := _FIRST < ranks[i] < _REST:
            shift = max(shift, turn + 1 - ranks[i])  # after an opener, or when they count from 0
        turns[i] = turn = ranks[i] + shift if is_numbered else turn + 1
    return turns


def _repeats(table: Table, opener: int, following: int) -> bool:
    """Whether a later column starts with the opener again. Nobody plays one word twice at once."""
    pairs = zip(table.column(opener), table.column(following), strict=True)
    return any(word and rest.lower().startswith(word.lower()) for word, rest in pairs)
