"""A player that sees nothing but feedback."""

from functools import cached_property
from typing import TYPE_CHECKING

from wordle_static.core import rules
from wordle_static.core.game import Game
from wordle_static.strategy.advice import Coach, at_sight, coach_for

if TYPE_CHECKING:
    from wordle_static.strategy.budgeted import BudgetedSearch


class Player:
    """It remembers its decisions, so each position is searched once however many games reach it."""

    def __init__(self, start: Game, budget: float, *, counted: bool = False) -> None:
        """`budget` is for each move, as a `BudgetedSearch` takes it."""
        self._budget, self._counted = budget, counted
        self._start = start
        self._decided: dict[Game, str | None] = {}
        self.exact = True

    @cached_property
    def _search(self) -> "BudgetedSearch":
        """Not before a move needs it, since an opening may leave nothing to search."""
        from wordle_static.strategy.budgeted import BudgetedSearch

        return BudgetedSearch(self._start.words, counted=self._counted)

    @cached_property
    def _coach(self) -> Coach:
        return coach_for(self._start)

    def play(self, game: Game) -> Game:
        """The referee alone knows the target. The game ends early if no accepted word fits."""
        while game.status == "ongoing" and (guess := self._guess(game.without_target())):
            game, problems = rules.step(game, guess)
            if problems:
                raise RuntimeError(f"the player broke the rules: {problems[0].message}")
        return game

    def _guess(self, game: Game) -> str | None:
        if game not in self._decided:
            self._decided[game] = self._decide(game) if game.fitting else None
        return self._decided[game]

    def _decide(self, game: Game) -> str:
        if not game.setup.is_classic:
            suggested = self._coach.suggest(game, self._budget)
            self.exact &= suggested.exact
            return suggested.words[0]
        advice = at_sight(game) or self._search.advise(game, self._budget, top=1)
        self.exact &= advice.exact
        return advice.prices[0].word
