"""The rows that every reader gives, the words that are chosen from them, and what a cell holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import LENGTHS, is_letters, normalise
from wordle_static.core.prose import counted, printable
from wordle_static.formats.wordfiles import dates

HEADINGS = [name + s for name in ("word", "answer", "solution", "target") for s in ("", "s")]
"""What a column of words may be called. Of several, the first here is taken."""
MISSING = {"", "na", "n/a", "nan", "null", "none", "unknown", "tba", "tbc", "tbd"}
SAMPLE = 200
"""Rows that are enough to tell what a column holds."""
WIDEST = 100

Row = Sequence[str]


class Table(NamedTuple):
    """The rows of a file, as text."""

    rows: Sequence[Row]
    places: Sequence[int]
    """The line of each row, or else its number as an item."""
    headings: Row | None = None
    """Empty if there are none, and None while they may still be among the rows."""
    separator: str = ""
    """What parted the cells, if the file is plain text."""
    unit: str = "line"
    origin: str = ""
    """The part of the file that the rows are, such as "the array `words`"."""
    titles: Sequence[tuple[int, Row]] = ()
    """What stood above the rows, the header included, each with its place."""

    @classmethod
    def of_words(cls, words: Row, places: Sequence[int], origin: str, unit: str = "line") -> Self:
        return cls(list(zip(words)), places, (), unit=unit, origin=origin)

    @property
    def is_spaced(self) -> bool:
        """Whether its separator is also found in prose, so that a phrase looks like cells."""
        return self.separator[:1] in (" ", ":")

    def heading(self, index: int) -> str:
        return cell(self.headings or (), index)

    def column(self, index: int, rows: int | None = None) -> list[str]:
        return [cell(row, index) for row in self.rows[:rows]]

    def text(self, row: Row) -> str:
        """A row much as it was written."""
        return (self.separator or " ").join(filter(None, row))

    def words(self, row: Row) -> list[str]:
        """A row as loose words, whichever cells they were in."""
        text = (self.separator if self.is_spaced else " ").join(row)
        return text.replace(",", " ").replace(";", " ").replace('"', " ").split()


class Entries(NamedTuple):
    """The words that were chosen from a file, and where each stood."""

    words: Sequence[str]
    """In order and as written, so some may be blank, or no words at all."""
    places: Sequence[int]
    origin: str
    """The part of the file that they are, such as "the column `word`". Empty for all of it."""
    table: Table
    column: int | None = None
    """Their column, if the rows have more than words."""

    @property
    def opens_like_a_heading(self) -> bool:
        """Whether they are from plain text without a header, and only the first has a capital."""
        others = [word for word in self.words[1:SAMPLE] if word.lower() not in HEADINGS]
        is_unheaded = self.table.separator and not self.table.headings
        return bool(is_unheaded and others) and stands_out(self.words[0], others)

    @property
    def heading_advice(self) -> str:
        return f"if line {self.places[0]} is a heading, put # before it"

    def error(self, index: int, cause: str) -> InputError:
        return InputError(f"{self.table.unit} {self.places[index]} {cause}")

    def notes(self, name: str) -> list[str]:
        """A line on what was taken, unless that goes without saying."""
        count = counted(sum(map(bool, self.words)), "word")
        return [printable(f"{name}: took {self.origin}, {count}")] if self.origin else []


class Holds(Enum):
    """What most of a column's cells are."""

    WORDS = auto()
    FIGURES = auto()
    """Numbers, dates, and whatever else has a digit."""
    PROSE = auto()
    LABEL = auto()
    """Weekdays, or the same all the way down, like the "Wordle" of `Wordle 12 CIGAR`."""
    OTHER = auto()


def survey(rows: Sequence[Row]) -> list[Holds]:
    """What each column holds."""
    rows = rows[:SAMPLE]
    width = min(max(map(len, rows), default=0), WIDEST)
    return [_holds([cell(row, i) for row in rows]) for i in range(width)]


def _holds(column: list[str]) -> Holds:
    cells = [text for text in map(normalise, column) if text not in MISSING]
    half = len(cells) / 2
    if sum(map(is_letters, cells)) > half and any(map(is_playable, cells)):
        is_constant = len(cells) > 1 and len(set(cells)) == 1
        return Holds.LABEL if is_constant or all(map(dates.is_weekday, cells)) else Holds.WORDS
    if sum(map(has_digit, cells)) > half:
        return Holds.FIGURES
    return Holds.PROSE if any(" " in text for text in cells) else Holds.OTHER


def cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def named(name: str) -> str:
    return f"`{name[:40]}`"


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def is_playable(text: str) -> bool:
    """Whether it could be a word in some game."""
    return len(word := normalise(text)) in LENGTHS and is_letters(word)


def stands_out(word: str, others: Sequence[str]) -> bool:
    """Whether it alone is written with a capital, as a title would be."""
    return word.istitle() and not any(map(str.istitle, others))


def parts_of(heading: str) -> list[str]:
    """A heading's words: "print" and "date" in `Print date`, `print_date` or `printDate`."""
    return re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())


def speaks_of_words(text: str) -> bool:
    return any(part in HEADINGS for part in parts_of(text))


def speaks_of_numbers(heading: str) -> bool:
    """Whether a column with this heading has the puzzles' numbers."""
    return cell(parts_of(heading), 0) in dates.NUMBERING
