"""The rows that every reader gives, what a cell can be, and the names of the columns we know."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import LENGTHS, is_letters, normalise
from wordle_static.files.wordfiles import dates

Row = Sequence[str]
_BLANKS = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "tba", "tbc", "tbd"}
_YES = r"1|y(?:es)?|true|w(?:[io]n)?|solved|used|[✓✔✅]\ufe0f?"
_NO = r"0|no?|false|l|los[est]|fail(?:ed)?|dnf|unused|unsolved"


class Holds(Enum):
    """What a cell is, or what a column is for."""

    WORD = auto()
    DATE = auto()
    FIGURE = auto()
    """A number, where no header says of what."""
    DAY = auto()
    """A puzzle's number or its date."""
    WEIGHT = auto()


_NAMES = {
    Holds.WORD: r"((the|daily|today ?s|secret|hidden|correct) )?(word|answer|solution|target)s?"
    r"( word| of the day)?",
    Holds.DATE: r"(.* )?dates?( .*)?",
    Holds.DAY: rf"({dates.NUMBERING})( (#|no|num|number|id|index|since launch))?",
    Holds.WEIGHT: r"(?!.*rank)(.* )?"
    r"((weight|odd|prior|chance|count|value|score)s?|prob\w*|freq\w*|p)( .*)?",
}


class Table(NamedTuple):
    """The rows of a file as text, without its title and its header."""

    rows: Sequence[Row]
    places: Sequence[int]
    """The line of each row, or else its number as an item."""
    header: Row = ()
    separator: str = ""
    """What parts the header's cells, if the file is text. Without a header, it is a space."""
    is_csv: bool = False
    unit: str = "line"
    origin: str = ""
    """The part of the file that the rows are, if they are nothing but its words."""

    @classmethod
    def of_words(cls, words: Row, places: Sequence[int], origin: str, unit: str = "line") -> Self:
        return cls(list(zip(words)), places, unit=unit, origin=origin)

    def column(self, index: int) -> list[str]:
        return [row[index] if index < len(row) else "" for row in self.rows]

    def title_of(self, index: int) -> str:
        """What a message calls a column."""
        name = cell(self.header, index)
        return f"the column {named(name)}" if name else f"column {index + 1}"

    def error(self, index: int, cause: str) -> InputError:
        return InputError(f"{self.unit} {self.places[index]} {cause}")


def cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def named(name: str) -> str:
    return f"`{name[:40]}`"


def plain_name(heading: str) -> str:
    """A heading as its words: `print date` for `Print date?`, `print_date` or `printDate`."""
    apart = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:80])
    return " ".join(re.findall(r"[^\W_]+|#", apart.lower()))


def column_for(heading: str) -> Holds | None:
    """What a column of this name is for, if we know it."""
    name = plain_name(heading)
    return next((each for each, names in _NAMES.items() if re.fullmatch(names, name)), None)


def kind_of(text: str) -> Holds | None:
    """Whether a cell is a date, a figure or else a word. None if it is blank."""
    if text.lower() in _BLANKS:
        return None
    if text.isalpha():
        return Holds.WORD
    if not text.lstrip("#+-−.(")[:1].isdecimal():
        return Holds.DATE if text[-1].isdecimal() and dates.is_date(text) else Holds.WORD
    return Holds.DATE if dates.is_date(text) else Holds.FIGURE


def is_playable(text: str) -> bool:
    """Whether it could be a word in some game."""
    return len(word := normalise(text)) in LENGTHS and is_letters(word)


def verdict_of(text: str) -> bool | None:
    """The yes or no that a cell says, if it plainly says one."""
    said = re.fullmatch(f"({_YES})|{_NO}", text.lower().removesuffix(".0"))
    return bool(said[1]) if said else None


def has_verdicts(cells: Row) -> bool:
    """Whether a column only says yes and no. An X may be either, as a tick or as a cross."""
    said = set(filter(kind_of, cells))
    return bool(said) and all(verdict_of(c) is not None or c in "xX✗✘❌" for c in said)
