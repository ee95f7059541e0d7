"""Puzzle numbers and dates. A day is a calendar date, so no clock change can shift it."""

from datetime import date, datetime, timedelta

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import quoted

REAL_SERVICE = "https://www.nytimes.com/svc/wordle/v2"
SOURCE_VARIABLE = "WORDLE_STATIC_SOURCE"
FIRST_DAY = date(2021, 6, 19)
_DAYS_AGO = {"today": 0, "yesterday": 1}


class MissingDayError(InputError):
    """A service has no sound word for one day. It may have others."""


def today() -> date:
    """The player's local date."""
    return date.today()


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(number)


def number_of(day: object) -> int:
    """The real puzzle's number for a day, which is a date, a number or the text of either."""
    if isinstance(day, int) and not isinstance(day, bool):
        return day
    return (_parsed(spelled(day), FIRST_DAY) - FIRST_DAY).days


def spelled(day: object) -> str:
    """A day from a program, as a user would type it."""
    return str(day.date() if isinstance(day, datetime) else day)


def read_day(text: str | None, start: date = FIRST_DAY) -> date:
    """A puzzle's number or an ISO date, or else today. The future is refused."""
    if text is None:
        return today()
    if (day := _parsed(text, start)) > today():
        raise InputError(f"puzzle {text.strip()} is in the future; today is {today()}")
    return day


def _parsed(text: str, start: date) -> date:
    number = text.strip().removeprefix("#").replace(",", "")
    if (ago := _DAYS_AGO.get(number.lower())) is not None:
        return today() - timedelta(ago)
    try:
        return (
            start + timedelta(int(number))
            if number.isdecimal()
            else date.fromisoformat(text.strip())
        )
    except ValueError:
        raise InputError(
            f"{quoted(text)} is neither a puzzle's number nor a date like {FIRST_DAY}"
        ) from None
    except OverflowError:
        return date.max
