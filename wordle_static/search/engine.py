"""What the adviser asks of an exact search. The plain one and the kernel both answer it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from wordle_static.search.kernel import IMPOSSIBLE

LEAST_TO_WIN_ALL = 5
"""The most promising guesses serve heavy answers, so a narrower search loses light ones."""


class Query(NamedTuple):
    """What a cost is to mean."""

    breadth: int = 0
    """If not 0, only so many guesses are tried in each position, so a cost may be too high."""
    count_losses: bool = False
    """A cost is the loss of answers, and no total. It is asked where no way wins them all."""


class Bar(NamedTuple):
    """Which guesses are wanted: the `top` cheapest, among those that cost less than `beta`."""

    top: int = 1
    beta: int = IMPOSSIBLE
    least: int = 0
    """None is known to cost less than this."""


class Engine(Protocol):
    """An exact search in one position. Past its clock's deadline it raises `StoppedError`."""

    is_quick: bool
    """It has time for estimates that the exact search may make needless."""

    @property
    def least_total(self) -> int:
        """No guess has a lower total."""

    def guesses(self, query: Query, *, any_best: bool = False) -> Sequence[str]:
        """The choices that are worth trying, most promising first.

        If `any_best` guess will do, it may leave out those that can at most equal another.
        """

    def cheapest(self, words: Sequence[str], query: Query, bar: Bar) -> Iterator[tuple[int, str]]:
        """Costs with their words, among which are those that clear the bar.

        Of equally cheap words, the earlier in `words` comes first.
        """
