"""A player that sees nothing but feedback."""

from wordle_static.core import rules
from wordle_static.core.feedback import Row
from wordle_static.core.game import Game
from wordle_static.strategy import book
from wordle_static.strategy.advice import answers_of
from wordle_static.strategy.budgeted import BudgetedSearch


class Player:
    """It remembers its decisions, so each position is searched once however many games reach it."""

    def __init__(self, start: Game, budget: float) -> None:
        self._start, self._budget = start, budget
        self._search = BudgetedSearch(start)
        self._decided: dict[tuple[Row, ...], str | None] = {}
        self.exact = True

    def play(self, target: str) -> Game:
        """The referee alone knows the target. The game ends early if no accepted word fits."""
        game = self._start._replace(target=target)
        while game.status == "ongoing" and (guess := self._guess(game.rows)):
            game, problems = rules.step(game, guess)
            if problems:
                raise RuntimeError(f"the player broke the rules: {problems[0].message}")
        return game

    def _guess(self, rows: tuple[Row, ...]) -> str | None:
        if rows not in self._decided:
            self._decided[rows] = self._decide(self._start._replace(rows=rows))
        return self._decided[rows]

    def _decide(self, game: Game) -> str | None:
        if opener := next(iter(book.openers(game)), None):
            return opener
        if len(answers := answers_of(game)) < 2:
            return next(iter(answers), None)
        advice = self._search.advise(game, self._budget, top=1)
        self.exact &= advice.exact
        return advice.options[0].word
