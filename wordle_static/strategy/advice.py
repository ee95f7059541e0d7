"""What advice looks like, and what it is about. Importing this loads no kernel."""

from typing import NamedTuple

from wordle_static.core.game import Game
from wordle_static.strategy import book
from wordle_static.strategy.limits import require_table_fits

BEST_BUDGET = 2


class Option(NamedTuple):
    word: str
    wins: int
    total: int | None
    """The guesses still needed for all answers together, this one included, if all are won."""
    exact: bool
    """If not, `wins` and `total` can be reached, but play could be better."""

    @property
    def rank(self) -> tuple[int, int]:
        return -self.wins, self.total or 0


class Advice(NamedTuple):
    answers: int
    options: list[Option]
    """Best first."""
    exact: bool
    """No guess is better than the first option."""
    played: Option | None = None


def answers_of(game: Game) -> tuple[str, ...]:
    """The likely candidates, or all of them if none is likely."""
    candidates = game.candidates()
    return tuple(filter(game.words.is_likely, candidates)) or candidates


def from_book(game: Game) -> Advice | None:
    answers = len(game.words.likely)
    options = [Option(word, answers, total, True) for word, total in book.openers(game).items()]
    return Advice(answers, options, True) if options else None


def best_guesses(game: Game, budget: float, top: int) -> Advice | None:
    """None if no word fits. The kernel is loaded only if there is something to search."""
    if not (answers := answers_of(game)):
        return None
    if len(answers) == 1:
        return Advice(1, [Option(answers[0], 1, 1, True)], True)
    if known := from_book(game):
        return known
    require_table_fits(game.words, len(answers))
    from wordle_static.strategy.budgeted import BudgetedSearch

    return BudgetedSearch(game).advise(game, budget, top)
