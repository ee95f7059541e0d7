"""Which row of a table is its heading, and which column has the words."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from wordle_static.core.errors import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.entries import (
    HEADINGS,
    Entries,
    Table,
    cell,
    is_playable,
    named,
    parts_of,
    speaks_of_words,
)
from wordle_static.formats.wordfiles.plain import MOST_TITLES

SAMPLE = 200
"""Rows that are enough to tell what a column holds."""
WIDEST = 100
_MISSING = {"", "na", "n/a", "nan", "null", "none", "unknown", "tba", "tbc", "tbd"}
Rows = Sequence[Sequence[str]]


class Holds(Enum):
    """What most of a column's cells are."""

    WORDS = auto()
    FIGURES = auto()
    """Numbers, dates, and whatever else has a digit."""
    PROSE = auto()
    LABEL = auto()
    """Weekdays, or the same all the way down, like the "Wordle" of `Wordle 12 CIGAR`."""
    OTHER = auto()


def survey(rows: Rows) -> list[Holds]:
    rows = rows[:SAMPLE]
    width = min(max(map(len, rows), default=0), WIDEST)
    return [_holds([cell(row, i) for row in rows]) for i in range(width)]


def _holds(column: list[str]) -> Holds:
    cells = [text for text in map(normalise, column) if text not in _MISSING]
    half = len(cells) / 2
    if sum(map(is_letters, cells)) > half and any(map(is_playable, cells)):
        is_constant = len(cells) > 1 and len(set(cells)) == 1
        return Holds.LABEL if is_constant or all(map(dates.is_weekday, cells)) else Holds.WORDS
    if sum(map(has_digit, cells)) > half:
        return Holds.FIGURES
    return Holds.PROSE if any(" " in text for text in cells) else Holds.OTHER


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def heading_of(rows: Rows, *, needs_figures: bool = False) -> int | None:
    """The index of the row of headings. Only titles may stand above it."""
    for index, row in enumerate(rows[: min(MOST_TITLES + 1, len(rows) - 1)]):
        below = rows[index + 1 : index + SAMPLE]
        holds = survey(below)
        if _filled(row) < 2 and cell(row, 0):
            continue
        if needs_figures and Holds.FIGURES not in holds:
            continue
        if _heads_figures(row, holds) and not (needs_figures and len(row) < len(below[-1])):
            if _names_words(row) or not any(map(_names_words, below[:MOST_TITLES])):
                return index
        elif any(
            _heads_words(rows[:index], row, i, [cell(each, i) for each in below])
            for i, kind in enumerate(holds)
            if kind in (Holds.WORDS, Holds.LABEL)
        ):
            return index
    return None


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _heads_figures(row: Sequence[str], holds: Sequence[Holds]) -> bool:
    """Whether it has a name, in any language, above numbers or dates."""
    above = [normalise(cell(row, i)) for i, kind in enumerate(holds) if kind is Holds.FIGURES]
    names = [text for text in above if text not in _MISSING and not has_digit(text)]
    return any(text == "#" or text[0].isalpha() for text in names)


def _names_words(row: Sequence[str]) -> bool:
    return any(normalise(text) in HEADINGS for text in row) and not any(map(str.isdecimal, row))


def _heads_words(above: Rows, row: Sequence[str], index: int, words: list[str]) -> bool:
    """Whether this cell calls its column "word", and is not just that word in a list of words."""
    name = normalise(cell(row, index))
    if len(parts_of(name)) > 3 or not speaks_of_words(cell(row, index)):
        return False
    if any(_filled(title) > 1 and is_playable(cell(title, index)) for title in above):
        return False
    if len(name) not in {len(normalise(word)) for word in words}:
        return True
    is_entry = any(map(has_digit, row)) or {len(text) for text in row if text} == {len(name)}
    return not is_entry


def word_column(table: Table, place: str) -> int | None:
    """None if no column has words. `place` is where the headings are, for a refusal."""
    names = list(map(normalise, table.headings))
    holds = survey(table.rows)
    columns = [i for i, kind in enumerate(holds) if kind is Holds.WORDS]
    columns = columns or [i for i, kind in enumerate(holds) if kind is Holds.LABEL]
    exact = [i for i, name in enumerate(names) if name in HEADINGS]
    exact = [i for i in exact if holds[i : i + 1] != [Holds.FIGURES]]
    first = [i for i in exact if names[i] == HEADINGS[0]]
    columns = first or exact or [i for i in columns if speaks_of_words(table.heading(i))] or columns
    if len(columns) > 1:
        titles = listed(named(table.heading(i) or str(i + 1)) for i in columns[:4])
        raise InputError(f'{place} has words under {titles}; call just one of those "word"')
    return columns[0] if columns else None


def take(table: Table, index: int, places: Sequence[int], unit: str = "line") -> Entries:
    refuse_too_many(table.rows)
    first, last = (cell(table.rows[i], index) if table.rows else "" for i in (0, -1))
    same_case = (first.islower(), first.isupper()) == (last.islower(), last.isupper())
    if last.lower() == "total" and not same_case:
        table, places = table._replace(rows=table.rows[:-1]), places[:-1]  # a spreadsheet's sums
    heading = table.heading(index)
    origin = f"the column {named(heading)}" if heading else f"column {index + 1}"
    return Entries(table.column(index), places, origin, table, index, unit)
