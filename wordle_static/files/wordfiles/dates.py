"""Dates and puzzles' numbers. A pattern finds a date, and dateutil says which it is."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

NUMBERING = "days?|number|no|num|nr|#|puzzle|wordle|game"
"""What may stand before a puzzle's number, or above a column of them."""
MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_MONTHS = 12
_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:19|20)\d\d"
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:[ \u202f]?(?:Z|UTC|[+-]\d\d:?\d\d|[AP]M))?"
_AFTER = rf'(?:[T ]{_TIME}|,[ ]{_TIME}(?="|$))?\b(?:[ ]\((?:{_WEEKDAY})\))?'
"""A time after a comma is part of a date only where it cannot be a column before others."""
_DATE = rf"""(?aix)\b(?:(?:{_WEEKDAY}),?[ ])?(?:(?P<figures>
        \d{{4}}[-/.]\d\d?[-/.]\d\d? | 20\d\d[01]\d[0-3]\d | \d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)
    ) | (?P<words>
        {_DAY}\.?[-/ ]?(?:of[ ])?(?:{MONTH})\.?,?[-/ ]?(?:{_YEAR}|\d\d)
        | (?:{MONTH})\.?[- ]{_DAY},?[- ]{_YEAR} | {_YEAR}[-/](?:{MONTH})[-/]\d\d?
    )(?![-/.]\d)){_AFTER}"""
_NUMBER = r"\d{1,6}|[1-9]\d?\d?[,.'\s]\d{3}"
_LABELLED = rf"(?i)(?<![\w#])(?:{NUMBERING})\.? ?#?([1-9][,.\xa0\u202f]\d{{3}}|\d+)(?![-/.]?\d|/)"
_SERIALS = range(40_000, 60_000)
"""Dates as a spreadsheet counts them."""
_TWO_FIGURES = re.compile(r"\d\D++\d")
_TWO_WAY = re.compile(r"(\d\d?)([-/.])(\d\d?)[-/.]")


def close_up(line: str) -> str:
    """A line in which each date is one cell, without its weekday and its time."""
    return re.sub(_DATE, _as_one_cell, line) if _TWO_FIGURES.search(line) else line


def _as_one_cell(match: re.Match[str]) -> str:
    return match["figures"] or re.sub("(?:[-.,/ ]|of )+", "-", match["words"])


def close_up_numbers(line: str) -> str:
    """A line in which the likes of `Wordle 1,234` are one cell, `#1234`."""
    return re.sub(_LABELLED, lambda match: "#" + re.sub(r"\D", "", match[1]), line)


def is_date(text: str) -> bool:
    return (len(text) == 8 or not text.isdecimal()) and bool(re.fullmatch(_DATE, text))


def number(text: str) -> int | None:
    """The puzzle's number that a cell is, as `1,234`, `#12`, `7.` or `Day 3`."""
    match = re.fullmatch(rf"#?({_NUMBER})(?:\.0|[.):])?", close_up_numbers(text))
    found = int(re.sub(r"\D", "", match[1])) if match else None
    return None if found is None or found in _SERIALS else found


class Calendar:
    """Reads the dates of one file, in which 13/3/2025 shows that 3/4/2025 is in April."""

    def __init__(self, cells: Iterable[str]) -> None:
        self._orders: dict[bool, set[bool]] = {True: set(), False: set()}
        for match in filter(None, map(_TWO_WAY.match, cells)):
            first, second = int(match[1]), int(match[3])
            if min(first, second) <= _MONTHS < max(first, second):
                self._orders[match[2] == "."].add(first > _MONTHS)
        self._orders[True] = self._orders[True] or {True}  # as all who write 3.4.2025 mean it

    def read(self, text: str) -> date:
        """The day of a date. A `ValueError` completes the sentence "line 3 ..."."""
        from dateutil.parser import parse

        with suppress(ValueError):  # the usual spelling, read quickly
            return date.fromisoformat(text if text[4:5] == text[7:8] == "-" else "")
        if not is_date(text := close_up(text)):
            raise ValueError("has no date that can be read; write it like 2021-06-19")
        match = _TWO_WAY.match(text)
        orders = self._orders[match[2] == "."] if match else {False}
        try:
            day, *others = {parse(text, dayfirst=each).date() for each in orders or (False, True)}
        except ValueError:
            cause = "which is not a date"
        else:
            if len(orders) < 2 and not others:
                return day
            is_mixed = "but some dates put the day first and others the month"
            cause = is_mixed if orders else "whose day and month could be either way round"
        raise ValueError(f"has {text}, {cause}; write it like 2021-06-19")
