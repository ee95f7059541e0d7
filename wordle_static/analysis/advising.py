"""The best next guess."""

from dataclasses import dataclass, field, replace

from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import next_move_of, seconds
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.puzzle import Wordle
from wordle_static.render.page import Line, Page
from wordle_static.strategy.advice import Price, at_sight
from wordle_static.strategy.limits import require_table_fits

BUDGET = 2
_GUESSES_SHOWN = 4


@dataclass(frozen=True)
class PricedGuess:
    word: str
    wins: int
    """Of the likely candidates, or of all if none is likely."""
    total: int | None
    """The guesses still needed for all of those together, this one included, if all are won."""
    exact: bool
    """If not, `wins` and `total` can be reached, but play could be better."""
    expected: float | None
    """The total for each answer."""


@dataclass(frozen=True)
class BestGuess(PricedGuess, Result):
    """`exact` says here that no guess is better."""

    runners_up: tuple[PricedGuess, ...]
    _own: PricedGuess = field(repr=False, compare=False)
    _answers: int = field(repr=False, compare=False)
    _budget: float = field(repr=False, compare=False)

    def _page(self) -> Page:
        claim = "exact" if self.exact else f"not exact: the best found in {self._budget:g} s"
        heading = Line(f" ({claim})", lead=f"Best guess: {upper(self.word)}")
        guesses = self._own, *self.runners_up
        return [[heading, *(Line(f"  {upper(g.word)}  {self._outlook(g)}") for g in guesses)]]

    def _outlook(self, guess: PricedGuess) -> str:
        if guess.expected is None:
            bound = "" if guess.exact else "at least "
            return f"wins {bound}{guess.wins:,} of {counted(self._answers, 'answer')}"
        return f"{'' if guess.exact else 'at most '}{guess.expected:.3f} guesses expected"


def best(game: Wordle, *, budget: float = BUDGET) -> BestGuess:
    """The guess that wins the most answers, and then needs the fewest guesses.

    The search takes about `budget` seconds at most. It never sees the target.
    """
    known, budget = next_move_of(game), seconds(budget)
    if (advice := at_sight(known)) is None:
        require_table_fits(known)
        from wordle_static.strategy.budgeted import BudgetedSearch

        advice = BudgetedSearch(known.words).advise(known, budget, _GUESSES_SHOWN)
    first, *others = (_priced(price, advice.answers) for price in advice.prices)
    return BestGuess(
        **vars(replace(first, exact=advice.exact)),
        runners_up=tuple(others),
        _own=first,
        _answers=advice.answers,
        _budget=budget,
    )


def _priced(price: Price, answers: int) -> PricedGuess:
    return PricedGuess(*price, expected=price.total and price.total / answers)
