"""Puzzle numbers and dates. A day is a calendar date, so no clock change can shift it."""

from datetime import date, timedelta

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import quoted

SOURCE_VARIABLE = "WORDLE_STATIC_SOURCE"
FIRST_DAY = date(2021, 6, 19)


def today() -> date:
    """The player's local date."""
    return date.today()


def read_day(text: str | None, start: date) -> date:
    """A puzzle's number or an ISO date, or else today. The future is refused."""
    if text is None:
        return today()
    number = text.strip().removeprefix("#").replace(",", "")
    try:
        day = (
            start + timedelta(int(number))
            if number.isdecimal()
            else date.fromisoformat(text.strip())
        )
    except ValueError:
        raise InputError(
            f"{quoted(text)} is neither a puzzle's number nor a date like {FIRST_DAY}"
        ) from None
    except OverflowError:
        day = date.max
    if day > today():
        raise InputError(f"puzzle {text.strip()} is in the future; today is {today()}")
    return day
