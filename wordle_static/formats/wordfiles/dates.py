"""Dates in a table. A pattern finds where one stands, and dateutil says which day it is."""

import calendar
import re
from collections.abc import Iterable
from datetime import date

_MONTHS = 12
_MONTH = "|".join([*calendar.month_name[1:], *calendar.month_abbr[1:], "sept"])
_WEEKDAY = "|".join([*calendar.day_name, *calendar.day_abbr])
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:[ ]?(?:Z|[+-]\d\d:?\d\d|[AP]M))?)?"
_DATE = re.compile(
    rf"""\b(?:(?P<figures>
        \d{{4}}[-/.]\d\d?[-/.]\d\d? | 20\d\d[01]\d[0-3]\d | \d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)
    ) | (?:(?:{_WEEKDAY}),?[ ])?(?P<words>
        {_DAY}\.?[-/ ](?:{_MONTH})\.?,?[-/ ](?:\d{{4}}|\d\d)
        | (?:{_MONTH})\.?[- ]{_DAY},?[- ]\d{{4}}
    )(?![-/.]\d)){_TIME}\b""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_TWO_WAY = re.compile(r"(\d\d?)([-/.])(\d\d?)[-/.]")


def find(text: str) -> str | None:
    """The first date in it, without its time, and with no space or comma to split it."""
    match = _DATE.search(text)
    return match and _as_one_cell(match)


def close_up(line: str) -> str:
    """With each date as `find` gives it."""
    return _DATE.sub(_as_one_cell, line)


def _as_one_cell(match: re.Match[str]) -> str:
    return match["figures"] or re.sub("[-.,/ ]+", "-", match["words"])


def is_weekday(text: str) -> bool:
    return bool(re.fullmatch(_WEEKDAY, text, re.IGNORECASE))


class Calendar:
    """Reads the dates of one file, in which 13/3/2025 shows that 3/4/2025 is in April."""

    def __init__(self, dates: Iterable[str]) -> None:
        self._orders: dict[bool, set[bool]] = {True: set(), False: set()}
        for match in filter(None, map(_TWO_WAY.match, dates)):
            first, second = int(match[1]), int(match[3])
            if min(first, second) <= _MONTHS < max(first, second):
                self._orders[match[2] == "."].add(first > _MONTHS)
        self._orders[True] = self._orders[True] or {True}  # as all who write 3.4.2025 mean it

    def read(self, text: str) -> date:
        """A `ValueError` completes the sentence "line 3 has 3/4/2025, ..."."""
        from dateutil.parser import parse

        match = _TWO_WAY.match(text)
        orders = self._orders[match[2] == "."] if match else {False}
        if len(orders) > 1:
            raise ValueError("but some dates put the day first and others the month")
        try:
            day, *others = {parse(text, dayfirst=each).date() for each in orders or (False, True)}
        except ValueError:
            raise ValueError("which is not a date") from None
        if others:
            raise ValueError("whose day and month could be either way round")
        return day
