"""Pieces of English for messages, and users' text made safe to show."""

from collections.abc import Callable, Iterable
from functools import partial

from wordle_static.core.codes import as_text

Tell = Callable[..., None]
"""Hears lines for the user that are no result, such as what was taken from a word list."""
Progress = Callable[[float, str], object]
"""Takes the fraction that is done, and a few words on the state of things."""
_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Spell out whatever a terminal or a CI log would obey rather than show."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in as_text(text))
    return text.replace("##[", r"##\x5b")  # GitHub obeys this form anywhere in a line


def quoted(text: str) -> str:
    """A short, safe quotation of something that a user typed."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(shown)}"'


def escaped(word: str, quotes: str = '"') -> str:
    """Visible text as it must stand between these quotes in Python."""
    return "".join(f"\\{c}" if c in f"\\{quotes}" else c for c in word)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def ordinal(index: int) -> str:
    """Name a position that counts from 0: 1st, 2nd, and so on to the longest word."""
    return {0: "1st", 1: "2nd", 2: "3rd"}.get(index, f"{index + 1}th")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def full_sentence(message: object) -> str:
    """With its full stop, unless it has an ending already."""
    return sentence(text := str(message)) + "." * (not text.endswith((".", "?")))


def percent(chance: float) -> str:
    """A chance to about two figures. Only a certainty reads as 0% or 100%."""
    if chance < 0.001:
        return "<0.1%" if chance else "0%"
    if 0.99 < chance < 1 - 1e-12:  # a sum of chances may fall just short of 1
        return ">99%"
    return f"{chance:.{0 if chance >= 0.0995 else 1}%}"


def unheard(*_: object) -> None:
    """A listener, to lines or to progress, that does nothing."""


def once_each(tell: Tell) -> Tell:
    """A listener that passes each line on only the first time. A worker can be sent it."""
    return partial(_tell_once, tell, set())


def _tell_once(tell: Tell, told: set[str], *lines: str) -> None:
    tell(*(line for line in lines if line not in told))
    told.update(lines)
