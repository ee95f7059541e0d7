"""Dates and puzzles' numbers in a table. A pattern finds a date, and dateutil says which it is."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

NUMBERING = {"day", "days", "number", "no", "num", "nr", "#", "puzzle", "wordle", "game"}
"""What may stand before a puzzle's number, or above a column of them."""
MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_MONTHS = 12
_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:[ ]?(?:Z|[+-]\d\d:?\d\d|[AP]M))?)?"
_DATE = rf"""(?aix)\b(?:(?P<figures>
        \d{{4}}[-/.]\d\d?[-/.]\d\d? | 20\d\d[01]\d[0-3]\d | \d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)
    ) | (?:(?:{_WEEKDAY}),?[ ])?(?P<words>
        {_DAY}\.?[-/ ](?:{MONTH})\.?,?[-/ ](?:\d{{4}}|\d\d)
        | (?:{MONTH})\.?[- ]{_DAY},?[- ]\d{{4}}
    )(?![-/.]\d)){_TIME}\b"""
_NUMBER = rf"""(?ix) (?:(?:{"|".join(map(re.escape, NUMBERING))})\.?[ ]?)? \#?
    (\d{{1,6}} | [1-9]\d?\d?[,.'\s]\d{{3}}) (?:\.0|[.):])?"""
_SERIALS = range(40_000, 60_000)
"""Dates as a spreadsheet counts them."""
_TWO_WAY = re.compile(r"(\d\d?)([-/.])(\d\d?)[-/.]")


def find(text: str) -> str | None:
    """The first date in it, without its time, and with no space or comma to split it."""
    match = re.search(_DATE, text) if re.search(r"\d", text) else None
    return match and _as_one_cell(match)


def in_most(rows: Sequence[Sequence[str]]) -> bool:
    """Whether at least half of these rows have a date."""
    return bool(rows) and sum(any(map(find, row[:20])) for row in rows) >= len(rows) / 2


def number(text: str) -> int | None:
    """The puzzle's number that a cell is, as `1,234`, `#12`, `7.` or `Day 3`."""
    match = re.fullmatch(_NUMBER, text)
    found = int(re.sub(r"\D", "", match[1])) if match else None
    return None if found is None or found in _SERIALS else found


def close_up(line: str) -> str:
    """A line with each of its dates as `find` gives it."""
    return re.sub(_DATE, _as_one_cell, line)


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
        """The day of a date. A `ValueError` completes the sentence "line 3 ..."."""
        from dateutil.parser import parse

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
