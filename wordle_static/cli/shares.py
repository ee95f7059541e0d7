"""Share text that a command is given: the grids of one day, out of a whole chat."""

from typing import TYPE_CHECKING

from wordle_static.cli.inputs import read_text
from wordle_static.daily import days

if TYPE_CHECKING:
    from wordle_static.formats.share import Share


def read_grids(path: str, on: int | None) -> list["Share"]:
    from wordle_static.formats.share import of_day, read_shares

    return of_day(read_text(path, read_shares), on)


def puzzle_of(share: "Share") -> int | None:
    """Its number, if that can be a puzzle's. It is tomorrow already somewhere."""
    latest = days.number_of(days.today()) + 2
    return share.puzzle if share.puzzle is not None and share.puzzle <= latest else None
