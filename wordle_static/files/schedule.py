"""A word for each day: words in day order, or each with its date or its puzzle's number."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import Lexicon
from wordle_static.files.lists import accepts
from wordle_static.files.wordfiles import dates
from wordle_static.files.wordfiles.entries import ASK_FOR_A_HEADER, Entries
from wordle_static.files.wordfiles.table import Holds, column_for, has_verdicts, kind_of

Day = date | int


class Schedule(NamedTuple):
    """Its days are all dates, or all numbers."""

    words: dict[Day, str]
    doubts: dict[Day, str]
    """The days that have two words, each with the cause."""


def schedule_of(entries: Entries, lexicon: Lexicon, alphabet: Alphabet = PLAIN) -> Schedule:
    """`lexicon` is the game's list, which tells a first word from a heading."""
    words, table = _words(entries, alphabet), entries.table
    if not any(words):
        raise InputError("it is empty")
    if (days := days_of(entries)) is None:
        _require_day_order(entries, words_of(entries, alphabet), lexicon)
        return Schedule(dict(enumerate(words)), {})
    found = Schedule({}, {})
    for index, (day, word) in enumerate(zip(days, words, strict=True)):
        if day is not None and word and found.words.setdefault(day, word) != word:
            name = day if isinstance(day, date) else f"puzzle {day:,}"
            found.doubts[day] = str(table.error(index, f"gives {name} a second word"))
    return found


def words_of(entries: Entries, alphabet: Alphabet = PLAIN) -> list[str]:
    """A word for each row, or "" if it has none yet. An entry that is no word is refused."""
    words = _words(entries, alphabet)
    for index, word in enumerate(words):
        if word and not is_letters(word):
            raise entries.table.error(index, f"has {quoted(word)}, which is not a word")
    return words


def _words(entries: Entries, alphabet: Alphabet) -> list[str]:
    return [alphabet.read(text) if kind_of(text) else "" for text in entries.words]


def _require_day_order(entries: Entries, words: Sequence[str], lexicon: Lexicon) -> None:
    """To pass over one entry, or to take one too many, would shift every later day."""
    table = entries.table
    if table.separator and 1 < len(set(table.places)) < len(words):
        index = next(i for i, (a, b) in enumerate(pairwise(table.places)) if a == b)
        raise table.error(index, f"has several words; give each a line, or {ASK_FOR_A_HEADER}")
    [(length, _)] = Counter(len(word) for word in reversed(words) if word).most_common(1)
    for index, word in enumerate(words):
        if len(word) != length:
            has = f"{quoted(word)}, which is not a word of {length} letters" if word else "no word"
            raise table.error(index, f"has {has}")
    is_sure = accepts(lexicon, words[0]) and column_for(words[0]) is not Holds.WORD
    if table.separator and not table.header and not is_sure:
        way_out = 'if so, put # before it, and if not, put the header "word" above it'
        raise table.error(0, f"has {quoted(words[0])}, which may be a heading; {way_out}")


def days_of(entries: Entries) -> list[Day | None] | None:
    """The date, or else the number, of each row that has a word. None if the file has neither."""
    table, column = entries.table, _column_of_days(entries)
    if column is None:
        return None
    cells = table.column(column)
    first = next(filter(kind_of, cells), "")
    is_dated = entries.columns[column] is Holds.DATE or kind_of(first) is Holds.DATE
    calendar, days = dates.Calendar(cells), list[Day | None]()
    for index, (text, word) in enumerate(zip(cells, entries.words, strict=True)):
        try:
            read = calendar.read if is_dated else _number
            days.append(read(text) if kind_of(word) else None)
        except ValueError as error:
            raise table.error(index, str(error)) from None
    return days


def _number(text: str) -> int:
    if (number := dates.number(text)) is None:
        raise ValueError("has neither a puzzle's number nor a date like 2021-06-19")
    return number


def _column_of_days(entries: Entries) -> int | None:
    table = entries.table
    if (dated := entries.only(Holds.DATE, "date")) is not None:
        return dated
    if any(name.lower() in ("month", "year") for name in table.header):
        raise InputError("its dates are in parts; write them like 2021-06-19, in one column")
    if (numbered := entries.only(Holds.DAY, "day")) is not None:
        return numbered
    if (figure := entries.only(Holds.FIGURE, "day")) is not None:
        numbers = [n for n in map(dates.number, table.column(figure)) if n is not None]
        steps = {b - a for a, b in pairwise(numbers)}
        if figure < entries.columns.index(Holds.WORD) or steps <= {1} or steps == {-1}:
            return figure
    for index in entries.find(Holds.FIGURE, None):
        first = next(filter(kind_of, table.column(index)), "")
        if any(map(str.isdecimal, first)) and len(first.split()) < 4:
            way_out = 'head it "date" or "day" if so, and otherwise "count"'
            raise InputError(f"{table.title_of(index)} may have its days; {way_out}")
    return None


def numbered_too(entries: Entries, alphabet: Alphabet = PLAIN) -> dict[int, tuple[date, str]]:
    """The date and word of each puzzle's number, in a schedule that has both dates and numbers."""
    columns = entries.find(Holds.DAY) + entries.find(Holds.FIGURE)
    if not (columns and entries.find(Holds.DATE)):
        return {}
    numbers = map(dates.number, entries.table.column(columns[0]))
    rows = zip(numbers, days_of(entries) or (), _words(entries, alphabet), strict=True)
    return {n: (day, word) for n, day, word in rows if n is not None and isinstance(day, date)}


def refuse_flags(entries: Entries) -> None:
    """Refuse a column that may say which words were used. All `true` or all 1 is a set."""
    for index in entries.find(None, Holds.FIGURE, Holds.WEIGHT):
        cells = entries.table.column(index)
        if has_verdicts(cells) and not {text.lower() for text in cells} <= {"true", "1"}:
            title = entries.table.title_of(index)
            raise InputError(f"{title} says yes and no; keep just the used words, and delete it")
