"""The odds of some answers as whole numbers, which add up exactly."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import ROUND_DOWN, Context, Decimal
from math import gcd
from typing import NamedTuple

from wordle_static.odds.chances import Preferences
from wordle_static.search.kernel import IMPOSSIBLE

NO_PREFERENCES = Preferences()


class Weights(NamedTuple):
    """How many cases each answer stands for."""

    cases: Mapping[str, int]
    radix: int
    """The loss of an answer costs its cases times this, and one more. So the least loss is the
    fewest cases, and tells how many answers those are. It is 0 if the odds are even."""

    @property
    def is_even(self) -> bool:
        return not self.radix

    @property
    def total(self) -> int:
        return sum(self.cases.values())

    @property
    def least_total(self) -> int:
        """The total if the likeliest answer comes first and tells all the rest apart."""
        return 2 * self.total - max(self.cases.values())

    def among(self, answers: Iterable[str]) -> "Weights":
        return self._replace(cases={answer: self.cases[answer] for answer in answers})

    def loss(self, cases: int, answers: int) -> int:
        return cases * self.radix + answers

    def lost(self, loss: int) -> tuple[int, int]:
        """The cases and the answers behind a loss."""
        return (loss, loss) if self.is_even else divmod(loss, self.radix)


def weigh(answers: Sequence[str], odds: Mapping[str, float] | None) -> Weights:
    """Whole weights in the proportions of the odds, as fine as the kernel's sums allow.

    They are scaled by a round number, so odds that are written with few digits stay exact.
    """
    radix = len(answers) + 1
    room = IMPOSSIBLE // radix - radix  # no answer takes more guesses, or gains more by rounding
    if odds is None or room < radix:
        return Weights(dict.fromkeys(answers, 1), 0)
    given = {word: Decimal(odds[word]) for word in answers}
    scale = Context(prec=1, rounding=ROUND_DOWN).divide(room, sum(given.values()))
    cases = {word: max(round(weight * scale), 1) for word, weight in given.items()}
    unit = gcd(*cases.values())
    is_even = unit == max(cases.values())
    return Weights({word: each // unit for word, each in cases.items()}, 0 if is_even else radix)
