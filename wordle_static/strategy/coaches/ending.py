"""The end of a game on several boards, played out over every deal. `boards` has the vocabulary."""

from collections import defaultdict
from contextlib import suppress

from wordle_static.strategy.kernel.records import Array

_MOST_STEPS = 200_000

_Deal = tuple[int, ...]


class _OutOfStepsError(Exception):
    pass


class Ending:
    """Perfect play with only the shortlist, which must have every candidate."""

    def __init__(self, patterns: Array, winning: int) -> None:
        """`patterns` is [guess, target]."""
        self._patterns: list[list[int]] = patterns.tolist()
        self._guess_of: list[int] = (patterns == winning).argmax(axis=0).tolist()
        self._winning = winning
        self._known: dict[tuple[tuple[_Deal, ...], int], tuple[int, int]] = {}
        self._steps = 0

    def reordered(self, guesses: list[int], deals: Array, spare: int) -> list[int]:
        """As many as the steps allow are played out, from the first on. The rest stay behind."""
        dealt = tuple(map(tuple, deals.T.tolist()))
        prices: dict[int, tuple[int, int]] = {}
        with suppress(_OutOfStepsError):
            for guess in guesses:
                prices[guess] = self._price(guess, dealt, spare)
        return sorted(prices, key=lambda guess: (prices[guess], guess)) + guesses[len(prices) :]

    def _price(self, guess: int, deals: tuple[_Deal, ...], spare: int) -> tuple[int, int]:
        """The deals that are lost, and the waste over all deals."""
        self._steps += len(deals) * len(deals[0])
        if self._steps > _MOST_STEPS:
            raise _OutOfStepsError
        patterns, parts = self._patterns[guess], defaultdict(list)
        for deal in deals:
            still_open = tuple(target for target in deal if patterns[target] != self._winning)
            parts[tuple(patterns[target] for target in deal)].append(still_open)
        lost = waste = 0
        for feedback, part in parts.items():
            missed = self._winning not in feedback
            lost_later, waste_later = self._least(tuple(part), spare - missed)
            lost, waste = lost + lost_later, waste + waste_later + missed * len(part)
        return lost, waste

    def _least(self, deals: tuple[_Deal, ...], spare: int) -> tuple[int, int]:
        if spare < 0:
            return len(deals), 0
        if len(deals) == 1:
            return 0, 0
        if (deals, spare) not in self._known:
            sure = set(deals[0]).intersection(*deals)
            targets = [min(sure)] if sure else sorted(set().union(*deals))
            least = min(self._price(self._guess_of[target], deals, spare) for target in targets)
            # Any other word is wasted on every deal.
            for guess in range(len(self._patterns) if spare and not sure else 0):
                if least <= (0, len(deals)):
                    break
                least = min(least, self._price(guess, deals, spare))
            self._known[deals, spare] = least
        return self._known[deals, spare]
