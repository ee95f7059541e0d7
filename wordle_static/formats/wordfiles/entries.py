"""What every reader gives, and the tests for a word and a heading that they share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import LENGTHS, is_letters, normalise
from wordle_static.core.prose import counted, printable

HEADINGS = [name + s for name in ("word", "answer", "solution", "target") for s in ("", "s")]
"""What a column of words may be called. Of several, the first here is taken."""


class Cells(NamedTuple):
    """The cells of a table in a file, as text."""

    headings: Sequence[str]
    """Empty if the table has none."""
    rows: Sequence[Sequence[str]]

    def heading(self, index: int) -> str:
        return cell(self.headings, index)

    def column(self, index: int, rows: int | None = None) -> list[str]:
        return [cell(row, index) for row in self.rows[:rows]]


class Entries(NamedTuple):
    """The words that a reader found in a file, and where each stood."""

    words: Sequence[str]
    """In order and as written, so some may be blank, or no words at all."""
    places: Sequence[int]
    """The line of each, or else its number as an item."""
    origin: str = ""
    """The part of the file that they are, such as "the column `word`". Empty for all of it."""
    table: Cells | None = None
    """The rows that they stood in, if there was more to those."""
    column: int = 0
    unit: str = "line"
    is_plain: bool = False
    """Whether they were loose words, so that two on one line may have been two columns."""

    def error(self, index: int, cause: str) -> InputError:
        return InputError(f"{self.unit} {self.places[index]} {cause}")

    def notes(self, name: str) -> list[str]:
        """A line on what was taken, unless that goes without saying."""
        if not self.origin:
            return []
        count = counted(sum(map(bool, self.words)), "word")
        return [printable(f"{name}: took {self.origin}, {count}")]


def cell(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def named(name: str) -> str:
    return f"`{name[:40]}`"


def is_playable(text: str) -> bool:
    """Whether it could be a word in some game."""
    return len(word := normalise(text)) in LENGTHS and is_letters(word)


def parts_of(heading: str) -> list[str]:
    """`Print date`, `print_date` and `printDate` are all "print" and "date"."""
    return re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())


def speaks_of_words(text: str) -> bool:
    return any(part in HEADINGS for part in parts_of(text))
