"""Classic Wordle: which of the two exact searches a position gets, and when."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.odds.chances import Preferences
from wordle_static.search.adviser import Advice, from_book
from wordle_static.search.clock import Clock
from wordle_static.search.engine import Engine
from wordle_static.search.inquiry import Inquiry
from wordle_static.search.limits import seconds_to_set_up
from wordle_static.search.plain_engine import PlainEngine
from wordle_static.search.weights import Weights, weigh

if TYPE_CHECKING:
    from wordle_static.search.driver.searcher import Searcher

_SECONDS_TO_COMPILE = 25
_ALWAYS_AFFORDABLE = 0.25
_IF_COUNTED = 0.05
"""The longest head start. Counted work has many positions, and loads the kernel only once."""


def _head_start(answers: int, seconds: float) -> float:
    """With few answers the plain search is done before the kernel has loaded. With many, never."""
    return min(seconds / 2, 1) if answers <= 60 else min(seconds / 8, 0.25) * (answers <= 250)


class Search:
    """The plain search goes first. The kernel takes over where that should end sooner."""

    def __init__(self, game: Game, clock: Clock, preferences: Preferences) -> None:
        self._clock, self._preferences = clock, preferences
        self._searcher: Searcher | None = None

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        clock, start = self._clock, self._clock.now()
        weights = weigh(game.answers(), self._preferences.weights)
        plain = PlainEngine.of(game, weights, clock, familiar=self._preferences.familiar)
        known = from_book(game, self._preferences) if top else Advice(0, [], True)
        inquiry = Inquiry(
            game, weights, clock, plain.choices, top, asked, known, self._preferences.opener
        )
        head_start = _head_start(len(weights.cases), seconds)
        with clock.until(start + (min(head_start, _IF_COUNTED) if clock.counted else head_start)):
            inquiry.settle(plain)
        if inquiry.is_settled:
            return inquiry.advice()

        from wordle_static.search.kernel.folders import is_compiled

        engine: Engine = plain
        is_affordable = seconds and seconds_to_set_up(game) <= _ALWAYS_AFFORDABLE + seconds / 3
        if is_affordable and is_compiled(game.words):
            engine = self._kernel(game, weights, asked, budget_from=start) or plain
        elif is_affordable and not clock.counted and (spare := seconds - _SECONDS_TO_COMPILE) > 0:
            inquiry.pursue(plain, start + min(spare / 2, _SECONDS_TO_COMPILE))
            if not inquiry.is_settled:
                engine = self._kernel(game, weights, asked) or plain
        inquiry.pursue(engine, start + seconds)
        return inquiry.advice()

    def _kernel(
        self, game: Game, weights: Weights, asked: Sequence[str], budget_from: float | None = None
    ) -> Engine | None:
        """None if it cannot run here. One that only had to be loaded gets the whole budget."""
        try:
            from wordle_static.search.driver.engine import KernelEngine
            from wordle_static.search.driver.searcher import Searcher
        except (ImportError, InputError):
            return None
        self._searcher = self._searcher or Searcher(game.words, clock=self._clock)
        if budget_from is not None:
            self._clock.turn_back(budget_from)
        self._clock.count(seconds_to_set_up(game))
        return KernelEngine(self._searcher, game, weights, self._preferences.familiar, asked)
