"""Skill and luck, row by row."""

from dataclasses import dataclass

from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import seconds
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.puzzle import Wordle, unwrap
from wordle_static.render.page import Column, Line, Page, Table
from wordle_static.strategy.limits import require_table_fits

BUDGET = 3
_COLUMNS = [
    Column(""),
    Column("left", digits=5),
    Column("likely", digits=5),
    Column("best"),
    Column("skill", digits=3),
    Column("luck", digits=2),
]


@dataclass(frozen=True)
class ReviewedRow:
    word: str
    feedback: Feedback
    remaining: int
    """The candidates after this row."""
    likely: int
    best: str
    skill: int
    """From 0 to 99, as is luck."""
    luck: int
    exact: bool


@dataclass(frozen=True)
class Review(Result):
    rows: tuple[ReviewedRow, ...]

    def _page(self) -> Page:
        if not self.rows:
            return [[Line("There is no guess to review yet.")]]
        table = Table(_COLUMNS, list(map(_cells, self.rows)))
        exact = all(row.exact for row in self.rows)
        return [[table] if exact else [table, Line("~ marks an estimate.")]]


def _cells(row: ReviewedRow) -> list[str | Row]:
    counts, skill = (
        (f"{row.remaining:,}", f"{row.likely:,}"),
        f"{'' if row.exact else '~'}{row.skill}",
    )
    return [Row(row.word, row.feedback), *counts, upper(row.best), skill, str(row.luck)]


def review(game: Wordle, *, budget: float = BUDGET) -> Review:
    """Rate each guess against the best one, in about `budget` seconds for them all."""
    known, budget = _reviewable(unwrap(game)), seconds(budget)
    if not known.rows:
        return Review(())
    require_table_fits(known.before(0))
    from wordle_static.strategy.skill import rate

    rows = []
    for played, (row, rating) in enumerate(zip(known.rows, rate(known, budget), strict=True), 1):
        after = known.before(played)
        left, likely = after.fitting.bit_count(), after.likely_fitting.bit_count()
        rows.append(ReviewedRow(row.word, row.feedback, left, likely, *rating[:4]))
    return Review(tuple(rows))


def _reviewable(game: Game) -> Game:
    if game.secret:
        raise InputError("a review would give this sealed game away; finish it first, or use solve")
    known = game.admitting_own_words().without_target()
    breaches = (breach(known.mode, known.rows[:r], row.word) for r, row in enumerate(known.rows))
    if not known.fitting or any(breaches):
        raise InputError("a game with errors cannot be reviewed")
    return known
