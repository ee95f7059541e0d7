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
    """A row of one of the grids, counted from 1."""

    grid: int
    row: int


@dataclass(frozen=True)
class Pool(Result):
    """What many grids of one puzzle say about its target."""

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
    """The candidates that these grids leave, or the rows that leave none."""
    if (length := len(grids[0][0])) != words.length:
        raise InputError(
            f"the grids have {length} squares to a row, but the words {words.length} letters"
        )
    places: dict[Feedback, GridRow] = {}
    for g, grid in enumerate(grids, 1):
        for r, feedback in enumerate(grid, 1):
            places.setdefault(feedback, GridRow(g, r))
    candidates = tuple(targets_allowing(words, list(places), words.accepted))
    clash = [] if candidates else _minimal_clash(words, list(places))
    conflict = tuple(sorted(places[feedback] for feedback in clash))
    return Pool(candidates, tuple(filter(words.is_likely, candidates)), conflict, grids)


def targets_allowing(
    words: WordList, rows: Sequence[Feedback], targets: Sequence[str]
) -> Sequence[str]:
    """Those of these targets against which each row could have been earned."""
    for feedback in sorted(set(rows), key=_commonness):
        targets = allowing(words.columns, feedback, targets)
    return targets


def _commonness(feedback: Feedback) -> tuple[int, str]:
    """A key that puts the rows with many colours first, since few targets allow those."""
    return -3 * feedback.count(YELLOW) - 2 * feedback.count(GREEN) * (not feedback.wins), feedback


def _minimal_clash(words: WordList, rows: Sequence[Feedback]) -> list[Feedback]:
    """A minimal set of rows that no target allows.

    The row that leaves no candidate is needed. It goes first, and so on, until those suffice.
    """
    needed: list[Feedback] = []
    start: Sequence[str] = words.accepted
    while start:
        candidates = start
        for feedback in sorted(rows, key=_commonness):
            if not (candidates := allowing(words.columns, feedback, candidates)):
                needed.append(feedback)
                start = allowing(words.columns, feedback, start)
                break
    return needed
