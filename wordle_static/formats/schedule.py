"""A club's own schedule: words in day order, or each with its date or its puzzle's number.

In day order, dropping one entry would shift every later day, so whatever is in doubt is an error.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import Lexicon
from wordle_static.formats.lists import accepts
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.columns import several_columns
from wordle_static.formats.wordfiles.table import (
    SAMPLE,
    Entries,
    Holds,
    is_playable,
    parts_of,
    speaks_of_numbers,
    speaks_of_words,
    survey,
)

Schedule = dict[date, str] | dict[int, str]
"""Words by date, or by the number of their puzzle."""

_NO_DATE = "has no date that can be read; write it like 2021-06-19"


def schedule_of(entries: Entries, alphabet: Alphabet = PLAIN) -> Schedule:
    if not entries.words:
        raise InputError("it is empty")
    entries = _read(entries, alphabet)
    days = stated_days(entries)
    return dict(enumerate(_in_order(entries))) if days is None else _by_day(entries, days)


def stated_days(entries: Entries) -> list[date | None] | list[int | None] | None:
    """The date or number that stands beside each word, if the file has a column of those."""
    return None if entries.column is None else _dates(entries) or _numbers(entries)


def numbered_too(entries: Entries, alphabet: Alphabet = PLAIN) -> dict[int, tuple[date, str]]:
    """The date and word of each puzzle's number, in a schedule that has both dates and numbers."""
    with suppress(InputError):  # its dates are enough, so a doubt about the numbers is no fault
        if entries.column is not None and (days := _dates(entries)):
            words = map(alphabet.read, entries.words)
            rows = zip(_numbers(entries) or [], days, words, strict=False)
            return {n: (day, word) for n, day, word in rows if n is not None and day and word}
    return {}


def doubt_about_day_0(entries: Entries, lexicon: Lexicon, alphabet: Alphabet) -> str | None:
    """Why the first of words alone may be a heading, which would shift every day."""
    first, *others = entries.words[:SAMPLE]
    if entries.column is not None or not entries.table.separator:
        return None
    known, *rest = (accepts(lexicon, alphabet.read(word)) for word in (first, *others))
    if known or not (sum(rest) > len(rest) / 2 or entries.opens_like_a_heading):
        return None
    return f"day 0 is {quoted(first)}, which is not an accepted word; {entries.heading_advice}"


def words_of(entries: Entries, alphabet: Alphabet = PLAIN) -> list[str]:
    """The words of any schedule, as they stand. Their days play no part, so none is in doubt."""
    entries = _read(entries, alphabet)
    words = [word for word in entries.words if word]
    if not words:
        raise InputError("it has no words")
    _require_words(entries, blanks=True)
    return words


def days_of(entries: Entries, alphabet: Alphabet = PLAIN) -> list[date | int]:
    """The day that stands beside each of `words_of`, or none at all for words alone."""
    entries = _read(entries, alphabet)
    days: Sequence[date | int | None] = stated_days(entries) or []
    return [day for day, word in zip(days, entries.words, strict=False) if word and day is not None]


class Past(NamedTuple):
    """The past answers of a list or schedule, and what was left out."""

    words: list[str]
    to_come: int
    """How many other words there were, whose date has not passed."""
    odd: list[str]
    """The entries that are no words."""


def past_of(entries: Entries, today: date, alphabet: Alphabet = PLAIN) -> Past:
    """The past answers: every word, unless its date can be read and says otherwise."""
    try:
        days = schedule_of(entries, alphabet)
        dated = {day: word for day, word in days.items() if isinstance(day, date)}
    except InputError:  # no day's word is wanted, so a doubt about the days is no fault
        dated = {}
    to_come = {*dated.values()} - {word for day, word in dated.items() if day < today}
    words = dict.fromkeys(filter(is_playable, map(alphabet.read, entries.words)))
    odd = [entry for entry in entries.words if entry and not is_playable(alphabet.read(entry))]
    return Past([word for word in words if word not in to_come], len(to_come), odd)


def _read(entries: Entries, alphabet: Alphabet) -> Entries:
    return entries._replace(words=list(map(alphabet.read, entries.words)))


def _in_order(entries: Entries) -> list[str]:
    _require_words(entries, blanks=False)
    to_a_line = Counter(entries.places)
    if entries.table.separator and len(to_a_line) > 1:
        widest, width = max(to_a_line.items(), key=lambda item: item[1])
        if width == 2 or (
            width > 2 and len(entries.words) == width + len(to_a_line) - 1 > width + 1
        ):
            raise several_columns(widest)
    return list(entries.words)


def _require_words(entries: Entries, *, blanks: bool) -> None:
    """Refuse an entry that is no word, or whose length is not that of the others."""
    words = entries.words
    for index, word in enumerate(words):
        if not (is_letters(word) or (blanks and not word)):
            cause = f"has {quoted(word)}, which is not a word" if word else "has no word"
            raise entries.error(index, cause)
    if blanks and entries.column is not None:
        return
    [(length, _)] = Counter(len(word) for word in reversed(words) if word).most_common(1)
    for index, word in enumerate(words):
        if word and len(word) != length:
            cause = f"has {quoted(word)}, which is not a word of {length} letters"
            raise entries.error(index, cause)


def _by_day(entries: Entries, days: Sequence[date | int | None]) -> Schedule:
    """The words by their stated days. A day whose word is still to come is just missing."""
    schedule: dict[Any, str] = {}
    for index, (day, word) in enumerate(zip(days, entries.words, strict=True)):
        if day is not None and is_letters(word) and schedule.setdefault(day, word) != word:
            name = day if isinstance(day, date) else f"puzzle {day}"
            raise entries.error(index, f"gives {name} a second word")
    if not schedule:
        raise entries.error(0, "has no word")
    return schedule


def _dates(entries: Entries) -> list[date | None] | None:
    """The date beside each word, if a column has dates or is called so."""
    table = entries.table
    others = [i for i in range(len(survey(table.rows))) if i != entries.column]
    dated = [i for i in others if dates.in_most([[c] for c in table.column(i, SAMPLE) if c])]
    called = [i for i in others if "date" in parts_of(table.heading(i))]
    exact = [i for i in called if parts_of(table.heading(i)) == ["date"]]
    found = [i for i in exact if i in dated] or [i for i in called if i in dated] or dated or called
    if not (columns := {tuple(map(dates.find, table.column(i))) for i in found}):
        return None
    if len(columns) > 1:
        raise entries.error(0, 'has several dates; call just one of their columns "date"')
    [texts] = columns
    calendar = dates.Calendar(filter(None, texts))
    days: list[date | None] = []
    for index, text in enumerate(texts):
        if text is None and entries.words[index]:
            raise entries.error(index, _NO_DATE)
        try:
            days.append(calendar.read(text) if text else None)
        except ValueError as error:
            raise entries.error(index, str(error)) from None
    return days


def _numbers(entries: Entries) -> list[int | None] | None:
    """The number beside each word. Figures may well be days, so they are never passed over."""
    table = entries.table
    holds = survey(table.rows)
    figures = [i for i, kind in enumerate(holds) if kind is Holds.FIGURES and i != entries.column]
    if any(parts_of(name) in (["month"], ["year"]) for name in table.headings or ()):
        raise entries.error(0, _NO_DATE)
    column = entries.column or 0
    is_headed = table.headings and (not table.is_spaced or speaks_of_words(table.heading(column)))
    before = [i for i in figures if i < column or not is_headed]
    found = [i for i in figures if speaks_of_numbers(table.heading(i))]
    found = found or [i for i in before if _counts_by_ones(table.column(i, SAMPLE))]
    columns = {tuple(map(dates.number, table.column(i))) for i in found}
    if len(columns) > 1:
        raise entries.error(0, 'has several numbers; call just one of their columns "day"')
    for numbers in columns:
        for index, number in enumerate(numbers):
            if number is None and entries.words[index]:
                cause = "has neither a puzzle's number nor a date like 2021-06-19"
                raise entries.error(index, cause)
        return list(numbers)
    for i in figures:
        if re.search(r"\d[-/ ]\w|\w[-/ ]\d|\d\.\d+\.", " \n".join(table.column(i, SAMPLE))):
            raise entries.error(0, _NO_DATE)
    if figures and not table.headings:
        raise entries.error(0, 'has a number; head its column "day" if it is one, or else "count"')
    return None


def _counts_by_ones(cells: list[str]) -> bool:
    numbers = [number for number in map(dates.number, cells) if number is not None]
    steps = [abs(a - b) for a, b in pairwise(numbers)]
    return bool(numbers) and steps.count(1) >= len(steps) / 2
