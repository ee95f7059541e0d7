"""Skill and luck, row by row and for the whole game, and what there is to learn from each row."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordle_static.analysis.pricing import expected, outlook
from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import seconds
from wordle_static.core.arguments import require_classic
from wordle_static.core.diagnostics import Code
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted, listed
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.render.page import Board, Column, Line, Note, Page, Paragraph, Table
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.player import Player

if TYPE_CHECKING:
    from wordle_static.strategy.skill import Rating

_FEW = 10
_FIXED_WORK = 3.5
"""In counted seconds."""
_SOLVERS_SHARE = 0.2
"""Of a budget, for each move of the solver's own game. Only its second takes much time."""
_COLUMNS = [
    Column(""),
    Column("left", digits=5),
    Column("likely", digits=5),
    Column("best"),
    Column("skill", digits=3),
    Column("luck", digits=2),
]


class FaultyGameError(InputError):
    """The game has an error that leaves nothing sound to review."""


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
    expected: float | None
    """The guesses needed on average, this one included. None if it does not always win."""
    best_expected: float | None
    left: tuple[str, ...]
    """The candidates after this row if they are few, or else the likely ones if those are."""
    ignored: tuple[str, ...]
    """The clues of earlier rows that the guess went against."""
    breach: str | None
    """How it breaks the game's mode, if it does."""


@dataclass(frozen=True)
class Review(Result):
    rows: tuple[ReviewedRow, ...]
    skill: int | None
    """Of the whole game, as is luck. None before the first guess."""
    luck: int | None
    solver: tuple[Row, ...] | None
    """The solver's own game. None if the target is not known."""
    _lessons: Page = field(repr=False, compare=False)

    def _page(self) -> Page:
        if not self.rows:
            return [[Line("There is no guess to review yet.")]]
        about = "" if is_settled(self) else "~"
        whole = ["Game", "", "", "", f"{about}{self.skill}", str(self.luck)]
        scores: Paragraph = [Table(_COLUMNS, [*map(_cells, self.rows), whole])]
        if about:
            scores.append(Line("~ marks an estimate. A larger budget may settle it."))
        return [scores, *self._lessons]


NOTHING = Review((), None, None, None, [])


def is_settled(found: Review) -> bool:
    """Whether more time could change no score."""
    return all(row.exact for row in found.rows)


def review(game: AnyWordle, *, budget: float | None = None) -> Review:
    """Rate each guess against the best one, and have the solver play the same game.

    It does a fixed amount of work, so that it is the same on every run, unless `budget` gives it
    a number of seconds for the whole review.
    """
    return review_with_faults(game, (), budget)


def review_with_faults(game: AnyWordle, faults: Collection[Code], budget: float | None) -> Review:
    """`faults` are the errors that were met in reading it. Not all leave a trace in a game."""
    played = _reviewable(unwrap(game), faults)
    fixed, budget = budget is None, _FIXED_WORK if budget is None else seconds(budget)
    if not played.rows:
        return NOTHING
    known = played.without_target()
    require_table_fits(known.before(0))
    from wordle_static.strategy.budgeted import BudgetedSearch
    from wordle_static.strategy.skill import rate

    ratings = rate(BudgetedSearch(known.words, counted=fixed), known, budget * (1 - _SOLVERS_SHARE))
    rows = tuple(_reviewed(known, r, rating) for r, rating in enumerate(ratings))
    solver = None
    if played.target:  # its first move has just been found
        player = Player(known, budget * _SOLVERS_SHARE, counted=fixed)
        solver = player.play(played.before(0).replay([ratings[0].ideal.word]))
    lessons = [_lesson(*each, known) for each in zip(rows, ratings, strict=True)]
    return Review(
        rows,
        *_scores(rows, known),
        solver=solver.rows if solver else None,
        _lessons=[[block for lesson in lessons for block in lesson], _solvers_game(solver)],
    )


def _reviewable(game: Game, faults: Collection[Code]) -> Game:
    """With its target, if that is given or the feedback leaves only one word."""
    require_classic(game, "a review is")
    whole = game.admitting_own_words()
    if not whole.fitting or any(code is not Code.HARD_MODE for code in faults):
        raise FaultyGameError("a game with errors cannot be reviewed")
    if game.secret:
        raise InputError("a review would give this sealed game away; finish it first, or use solve")
    if whole.target is None and whole.fitting.bit_count() == 1:
        return whole.aimed_at(*whole.candidates())
    return whole


def _reviewed(game: Game, r: int, rating: "Rating") -> ReviewedRow:
    row, earlier, after = game.rows[r], game.rows[:r], game.before(r + 1)
    remaining, likely = after.fitting.bit_count(), after.likely_fitting.bit_count()
    problem = breach(game.mode, earlier, row.word)
    return ReviewedRow(
        word=row.word,
        feedback=row.feedback,
        remaining=remaining,
        likely=likely,
        best=rating.best,
        skill=rating.skill,
        luck=rating.luck,
        exact=rating.exact,
        expected=expected(rating.played, rating.answers),
        best_expected=expected(rating.ideal, rating.answers),
        left=after.candidates(likely=remaining > _FEW) if likely <= _FEW else (),
        ignored=tuple(Knowledge(earlier, len(row.word)).ignored_by(row.word)),
        breach=problem and problem.message,
    )


def _scores(rows: Sequence[ReviewedRow], game: Game) -> tuple[int, int]:
    """Means. Winning with the one answer that was left took neither skill nor luck."""
    if rows[1:] and game.status == "won" and game.before(-1).answers() == (rows[-1].word,):
        rows = rows[:-1]
    # Skill is rounded down, so that 99 means that every guess was a best one.
    skill, luck = sum(row.skill for row in rows), sum(row.luck for row in rows)
    return skill // len(rows), round(luck / len(rows))


def _cells(row: ReviewedRow) -> list[str | Row]:
    counts = f"{row.remaining:,}", f"{row.likely:,}"
    skill = f"{'' if row.exact else '~'}{row.skill}"
    return [Row(row.word, row.feedback), *counts, upper(row.best), skill, str(row.luck)]


def _lesson(row: ReviewedRow, rating: "Rating", game: Game) -> Paragraph:
    heading = Line(f"  {outlook(rating.played, rating.answers)}", lead=upper(row.word))
    return [heading, *map(Note, _remarks(row, rating, game))]


def _remarks(row: ReviewedRow, rating: "Rating", game: Game) -> Iterator[str]:
    if row.best != row.word:
        best = f"The best{'' if row.exact else ' found'} was {upper(row.best)}"
        yield f"{best}: {outlook(rating.ideal, rating.answers)}."
    if row.breach:
        yield f"It breaks {game.mode} mode: {row.breach}."
    if row.ignored:
        yield f"Clues ignored: {'; '.join(row.ignored)}."
    if row.left and not row.feedback.wins:
        yield f"It left {_words_left(row)}."


def _words_left(row: ReviewedRow) -> str:
    shown = list(map(upper, row.left))
    likely, others = shown[: row.likely], shown[row.likely :]
    parts = [listed(likely)] if likely else []
    if others:
        parts.append(f"the unlikely {listed(others)}")
    elif more := row.remaining - row.likely:
        parts.append(counted(more, "unlikely word"))
    return ", besides ".join(parts)


def _solvers_game(game: Game | None) -> Paragraph:
    return [Line(f" {game.verdict()}", lead="The solver:"), Board(game.rows)] if game else []
