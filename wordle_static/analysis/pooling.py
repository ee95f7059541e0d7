"""The targets that many people's grids leave possible, when nobody's words are known."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordle_static.analysis.result import Result
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import GREEN, YELLOW, Feedback
from wordle_static.core.holes import allowing
from wordle_static.core.prose import counted, listed
from wordle_static.core.wordlist import WordList
from wordle_static.render.page import Line, Page, listing


class GridRow(NamedTuple):
    """As users count, from 1."""

    grid: int
    row: int


@dataclass(frozen=True)
class Pool(Result):
    candidates: tuple[str, ...]
    """The targets against which each row could have been earned by some accepted word."""
    likely: tuple[str, ...]
    conflict: tuple[GridRow, ...]
    """If there is none, a minimal set of rows that no target allows."""
    _grids: Sequence[Sequence[Feedback]] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {k: v for k, v in super().to_json().items() if self.conflict or k != "conflict"}

    def _page(self) -> Page:
        rows = counted(sum(map(len, self._grids)), "row")
        heading = Line(f"{counted(len(self._grids), 'grid')}, with {rows} in all.")
        if self.conflict:
            named = [f"row {r} of grid {g} ({self._grids[g - 1][r - 1]})" for g, r in self.conflict]
            together = " together" if named[1:] else ""
            cause = "A grid may be from another day, or made up."
            return [[heading], [Line(f"No target allows {listed(named)}{together}."), Line(cause)]]
        others = self.candidates[len(self.likely) :]
        return [
            [heading],
            listing(self.likely, "likely answer"),
            listing(others, "other accepted word", minor=bool(self.likely)),
        ]


def pool(words: WordList, grids: Sequence[Sequence[Feedback]]) -> Pool:
    if (length := len(grids[0][0])) != words.length:
        raise InputError(
            f"the grids have {length} squares to a row, but the words {words.length} letters"
        )
    places: dict[Feedback, GridRow] = {}
    for g, grid in enumerate(grids, 1):
        for r, feedback in enumerate(grid, 1):
            places.setdefault(feedback, GridRow(g, r))
    left, telling = targets_allowing(words, list(places), words.accepted), []
    if not left:
        telling = _minimal(words, list(places))
    conflict = tuple(sorted(places[feedback] for feedback in telling))
    return Pool(tuple(left), tuple(filter(words.is_likely, left)), conflict, grids)


def targets_allowing(
    words: WordList, rows: Sequence[Feedback], targets: Sequence[str]
) -> Sequence[str]:
    for feedback in sorted(set(rows), key=_commonness):
        targets = allowing(words.columns, feedback, targets)
    return targets


def _commonness(feedback: Feedback) -> tuple[int, str]:
    """Few targets allow a row with many colours, so it leaves the least to try on the others."""
    return -3 * feedback.count(YELLOW) - 2 * feedback.count(GREEN) * (not feedback.wins), feedback


def _minimal(words: WordList, rows: Sequence[Feedback]) -> list[Feedback]:
    """The row that leaves no target is needed. It goes first, and so on, until those suffice."""
    needed: list[Feedback] = []
    start: Sequence[str] = words.accepted
    while start:
        left = start
        for feedback in sorted(rows, key=_commonness):
            if not (left := allowing(words.columns, feedback, left)):
                needed.append(feedback)
                start = allowing(words.columns, feedback, start)
                break
    return needed
