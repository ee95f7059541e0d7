"""`review`: skill and luck, row by row and for the whole game, and what there is to learn."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted, listed
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.core.validation import require_classic
from wordle_static.odds.chances import Odds
from wordle_static.odds.request import OddsOptions, request_of
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.render.page import Column, Line, Note, Page, Paragraph, Table, of_boards
from wordle_static.render.result import Result
from wordle_static.review.rating import Rating, luck_of_row, rate_rows, rows_that_count
from wordle_static.search.adviser import Adviser
from wordle_static.search.arguments import seconds
from wordle_static.search.limits import require_table_fits
from wordle_static.solve.comparison import chances_of, expected, outlook, priced, why_worse

_FEW = 10
"""So many words that a row leaves are listed."""
_FIXED_WORK = 3.5
"""The budget of a review that is given none, in counted seconds."""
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
    """An error in a game that leaves nothing sound to review."""


@dataclass(frozen=True)
class ReviewedRow:
    """One guess of a review."""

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
    """The skill and luck of each guess of a game, and of the whole."""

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
        about = "" if all(row.exact for row in self.rows) else "~"
        whole = ["Game", "", "", "", f"{about}{self.skill}", str(self.luck)]
        scores: Paragraph = [Table(_COLUMNS, [*map(_cells, self.rows), whole])]
        if about:
            why = " On several boards, nothing is proved." * is_settled(self)
            scores.append(Line(f"~ marks an estimate.{why}"))
        return [scores, *self._lessons]


NOTHING = Review((), None, None, None, [])


def is_settled(found: Review) -> bool:
    """Whether more time could change no score."""
    return all(row.exact or row.feedback.by_board[1:] for row in found.rows)


def review(
    game: AnyWordle,
    *,
    budget: float | None = None,
    **options: Unpack[OddsOptions],
) -> Review:
    """Rate each guess against the best one, and have the solver play the same game.

    It does a fixed amount of work, which no load on the machine changes, unless `budget` gives it
    a number of seconds for the whole review. Skill and luck go by the `odds`, as in `best`.
    """
    check_reviewable(unwrap(game))
    played, fixed = infer_target(unwrap(game)), budget is None
    budget = _FIXED_WORK if fixed else seconds(budget)
    odds = request_of(options).for_review(unwrap(game))
    if not played.rows:
        return NOTHING
    weighed = odds.applied_to(played)
    known = weighed.without_target()
    require_table_fits(known.before(0))
    ratings = rate_rows(known, odds, budget * (1 - _SOLVERS_SHARE), counted=fixed)
    solver = None
    if weighed.target:  # its first move has just been found
        opened = weighed.before(0).replay([ratings[0].ideal.word])
        adviser = Adviser(known, odds.preferences, counted=fixed)
        solver = adviser.play(opened, budget * _SOLVERS_SHARE)
    return from_ratings(played, ratings, odds, solver)


def from_ratings(
    played: Game, ratings: Sequence[Rating], odds: Odds, solver: Game | None = None
) -> Review:
    """The review of a game whose rows have been rated."""
    known = odds.applied_to(played).without_target()
    rows = tuple(
        _reviewed(played.without_target(), r, rating, luck_of_row(known, r, odds))
        for r, rating in enumerate(ratings)
    )
    lessons = [_lesson(row, ratings[r], known.before(r), odds) for r, row in enumerate(rows)]
    return Review(
        rows,
        *_scores(rows[: rows_that_count(known)]),
        solver=solver.rows if solver else None,
        _lessons=[[block for lesson in lessons for block in lesson], _solvers_game(solver)],
    )


def has_review(game: Game) -> bool:
    """Whether each of its boards is classic Wordle."""
    return game.boards[0].setup.is_classic


def check_reviewable(game: Game, faults: Collection[Code] = ()) -> None:
    """Raise InputError if the game is a variant, faulty, still sealed or an unsolved riddle."""
    if not has_review(game):
        require_classic(game, "a review is")
    whole = game.admitting_own_words()
    if not whole.candidate_bits or any(code is not Code.HARD_MODE for code in faults):
        raise FaultyGameError("a game with errors cannot be reviewed")
    if game.secret:
        raise InputError("a review would give this sealed game away; finish it first, or use solve")
    if is_unsolved_riddle(game):
        raise InputError("a review would give this riddle away; answer it first, or use solve")


def infer_target(game: Game) -> Game:
    """Return the game with its target set, if only one word fits."""
    whole = game.admitting_own_words()
    if whole.target is None and all(
        board.candidate_bits.bit_count() == 1 for board in whole.boards
    ):
        return whole.with_target(tuple(board.candidates()[0] for board in whole.boards))
    return whole


def _reviewed(game: Game, r: int, rating: Rating, luck: int) -> ReviewedRow:
    boards = [board for board in game.boards if board.rows[r:]]
    game = game if boards[1:] else boards[0]
    row, earlier, after = game.rows[r], game.rows[:r], game.before(r + 1)
    remaining, likely = after.candidate_bits.bit_count(), after.likely_candidate_bits.bit_count()
    problem = breach(game.mode, earlier, row.word)
    return ReviewedRow(
        word=row.word,
        feedback=row.feedback,
        remaining=remaining,
        likely=likely,
        best=rating.best,
        skill=rating.skill,
        luck=luck,
        exact=rating.exact,
        expected=expected(rating.played, rating.cases),
        best_expected=expected(
            rating.played if rating.best == row.word else rating.ideal, rating.cases
        ),
        left=after.candidates(likely=remaining > _FEW) if likely <= _FEW else (),
        ignored=tuple(Knowledge(game.before(r).plain_rows, len(row.word)).ignored_by(row.word)),
        breach=problem and problem.message,
    )


def _scores(rows: Sequence[ReviewedRow]) -> tuple[int, int]:
    """The mean skill and luck."""
    # Skill is rounded down, so that 99 means that every guess was a best one.
    skill, luck = sum(row.skill for row in rows), sum(row.luck for row in rows)
    return skill // len(rows), round(luck / len(rows))


def _cells(row: ReviewedRow) -> list[str | Row]:
    counts = f"{row.remaining:,}", f"{row.likely:,}"
    skill = f"{'' if row.exact else '~'}{row.skill}"
    return [Row(row.word, row.feedback), *counts, upper(row.best), skill, str(row.luck)]


def _lesson(row: ReviewedRow, rating: Rating, before: Game, odds: Odds) -> Paragraph:
    """What a guess cost, why another was better, and what else there is to say of it."""
    costs, reason = (rating.played, rating.ideal), None
    if before.open_boards[1:]:
        own, best = (f"about {expected(c, rating.cases):.2f} guesses expected" for c in costs)
    else:
        [board] = before.open_boards
        answers, guesses = board.answers(), [priced(c, rating.cases, board, odds) for c in costs]
        own, best = (outlook(guess, len(answers)) for guess in guesses)
        is_weaker = rating.ideal.rank < rating.played.rank and not row.breach
        if is_weaker and rating.played.exact and guesses[0].wins < guesses[1].wins:
            reason = f"it wins {counted(guesses[1].wins - guesses[0].wins, 'answer')} fewer"
        elif is_weaker:
            reason = why_worse(guesses[0], guesses[1], answers, chances_of(answers, odds))
    said = Line(f"  {'is not allowed here' if row.breach else own}", lead=upper(row.word))
    return [said, *map(Note, _remarks(row, best, reason, before))]


def _remarks(row: ReviewedRow, cost_of_best: str, reason: str | None, game: Game) -> Iterator[str]:
    if row.best != row.word:
        best = f"The best{' legal guess' * bool(row.breach)}{'' if row.exact else ' found'}"
        yield f"{best} was {upper(row.best)}: {cost_of_best}."
    if reason:
        yield f"{upper(row.word)} {'is' if row.exact else 'looks'} weaker: {reason}."
    if row.breach:
        yield f"It breaks {game.mode} mode: {row.breach}."
    if row.ignored:
        yield f"Clues ignored: {'; '.join(row.ignored)}."
    if row.left and not all(marks.wins for marks in row.feedback.by_board):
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
    return [Line(f" {game.verdict()}", lead="The solver:"), *of_boards(game)] if game else []
