"""A club's own schedule: words in day order, or a table of dates and words.

Dropping one entry would shift every later day, so whatever cannot be read is an error.
"""

import csv
import re
from collections import Counter
from datetime import date
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import quoted
from wordle_static.formats.lists import read_entries

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})\.?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d| ?[AP]M)?)?"
_DATES = [
    re.compile(rf"\b{pattern}{_TIME}\b", re.IGNORECASE | re.ASCII)
    for pattern in [
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)",
        r"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/](?P<year>\d{4}|\d\d)",
        rf"(?P<day>\d\d?)(?:st|nd|rd|th)?[- ]{_MONTH}[- ](?P<year>\d{{4}}|\d\d)",
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
    ]
]
_WORD_HEADINGS = [w + s for w in ("word", "answer", "solution", "target") for s in ("", "s")]
_COMMENT = re.compile(r"^#.*|#(?!\d).*")  # but #12, in a cell, is a puzzle's number
_SEPARATORS = ",;\t|"


class Line(NamedTuple):
    number: int
    text: str
    date: re.Match[str] | None

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.number} {cause}")


def read_schedule(text: str) -> list[str] | dict[date, str]:
    lines = _lines(text)
    if not any(line.date for line in lines):
        return _in_order(lines)
    dated = _dated(lines)
    day_first = _is_day_first([line for line, _ in dated])
    schedule: dict[date, str] = {}
    for line, word in dated:
        day = _date(line, day_first)
        if schedule.setdefault(day, word) != word:
            raise line.error(f"gives {day} a second word")
    return schedule


def read_words(text: str) -> list[str]:
    """The words of either kind of schedule, as they stand."""
    lines = _lines(text)
    return (
        [word for _, word in _dated(lines)]
        if any(line.date for line in lines)
        else _in_order(lines)
    )


def _lines(text: str) -> list[Line]:
    texts = (_COMMENT.sub("", line.strip(" ")).strip(" ") for line in text.split("\n"))
    lines = [
        Line(number, text, next(filter(None, (pattern.search(text) for pattern in _DATES)), None))
        for number, text in enumerate(texts, 1)
        if text.strip(_SEPARATORS + " ").strip()
        and not re.fullmatch("sep=.?", text)  # a hint for Excel
    ]
    if not lines:
        raise InputError("it is empty")
    return lines


def _in_order(lines: list[Line]) -> list[str]:
    entries = [(line, entry) for line in lines for entry in read_entries(line.text)]
    if not entries:
        raise InputError("it has no words")
    for line, entry in entries:
        if not is_letters(entry):
            raise line.error(f"has {quoted(entry)}, which is not a word")
    [(length, _)] = Counter(len(entry) for _, entry in reversed(entries)).most_common(1)
    if entries[0][1] in _WORD_HEADINGS:
        line, heading = entries.pop(0)
        if len(heading) == length:
            raise line.error(
                f"has {quoted(heading)}, which may be a heading; if so, put # before it"
            )
    for line, entry in entries:
        if len(entry) != length:
            raise line.error(f"has {quoted(entry)}, which is not a word of {length} letters")
    return [entry for _, entry in entries]


def _dated(lines: list[Line]) -> list[tuple[Line, str]]:
    heading = lines[0] if not re.search(r"\d", lines[0].text) else None
    return [(line, _word(line, heading)) for line in lines if line is not heading]


def _word(line: Line, heading: Line | None) -> str:
    if line.date is None:
        raise line.error("has no date that can be read; write it like 2021-06-19")
    rest = line.text.replace(line.date[0], "0", 1)  # a date may have separators of its own
    names = _cells(heading.text, heading) if heading else []
    columns = [i for i, name in enumerate(names) if name in _WORD_HEADINGS]
    if heading and columns:
        cells = _cells(rest, heading)[columns[0] :][:1]
    else:
        cells = read_entries(rest.replace("|", " ").replace("#", " "))
    words = list(filter(is_letters, cells))
    if len(words) != 1:
        raise line.error('has several words; head one column "word"' if words else "has no word")
    return words[0]


def _cells(text: str, heading: Line) -> list[str]:
    separator = next((each for each in _SEPARATORS if each in heading.text), " ")
    try:
        [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
    except (csv.Error, ValueError):
        return []
    return list(map(normalise, cells))


def _is_day_first(lines: list[Line]) -> bool:
    """Whether 3/4/2025 is in April. Some other date in the file must settle it."""
    found = [(line, line.date) for line in lines if line.date and "first" in line.date.groupdict()]
    day_first = any(int(parts["first"]) > len(_MONTHS) for _, parts in found)
    if not day_first and not any(int(parts["second"]) > len(_MONTHS) for _, parts in found):
        for line, parts in found:
            if int(parts["first"]) != int(parts["second"]):
                raise line.error(f"has {parts[0]}, whose day and month could be either way round")
    return day_first


def _date(line: Line, day_first: bool) -> date:
    assert line.date
    parts = line.date.groupdict()
    if "first" in parts:
        parts["day"], parts["month"] = (parts["first"], parts["second"])[:: 1 if day_first else -1]
    month = (
        int(parts["month"])
        if parts["month"].isdigit()
        else _MONTHS.index(parts["month"][:3].lower()) + 1
    )
    try:
        return date(int(("20" + parts["year"])[-4:]), month, int(parts["day"]))
    except ValueError:
        raise line.error(f"has {line.date[0]}, which is not a date") from None
