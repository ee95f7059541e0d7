"""The cheapest guesses so far, and the order in which the others get their turn."""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordle_static.strategy.kernel.records import IMPOSSIBLE, Array

_LARGEST_BATCH = 256
_TURNS_FOR_EACH_MORE = 8


class Priced(NamedTuple):
    cost: int
    tie: int
    """The lower goes first among equals, so the result does not depend on the threads."""
    column: int


@dataclass
class Ranking:
    """It is valid at every moment of a search."""

    top: int = 1
    beta: int = IMPOSSIBLE
    """What a guess must cost less than, to get in on its cost alone."""
    entries: list[Priced] = field(default_factory=list)
    complete: bool = False

    def add(self, found: list[Priced]) -> None:
        self.entries = sorted(self.entries + found)[: self.top]
        if len(self.entries) == self.top:
            self.beta = self.entries[-1].cost

    def bars(self, ties: Array) -> Array:
        """What each of some guesses must cost less than, given how it would fare in a tie."""
        last = self.entries[-1].tie if len(self.entries) == self.top else -1
        return self.beta + (ties < last)


class Turn(NamedTuple):
    number: int
    first: int
    places: Array

    @property
    def shares(self) -> int:
        """How much effort it may take, and how many new guesses it has."""
        return 1 + self.number // _TURNS_FOR_EACH_MORE


class Turns:
    """Places in an order of guesses, in batches.

    Early guesses go singly, since each may lower the bar. One that outlasts its turn comes back
    later, with more effort. By then a bar is mostly set, and refutes it at once. Without this, a
    guess that splits well but cannot always win would hold up the safe ones behind it.
    """

    def __init__(self, guesses: int, *, quick: bool) -> None:
        self._waiting: list[Turn] = []
        start = 0
        while start < guesses:
            size = min(
                _LARGEST_BATCH if quick else 1 + start // _TURNS_FOR_EACH_MORE, _LARGEST_BATCH
            )
            self._waiting.append(Turn(start, start, np.arange(start, min(start + size, guesses))))
            start += size

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def take(self) -> Turn:
        return heapq.heappop(self._waiting)

    def put_back(self, turn: Turn, unfinished: Array) -> None:
        """The first of them is the one that was cut short. The others were not begun."""
        later = 2 * (turn.number + _TURNS_FOR_EACH_MORE)
        for number, places in (later, unfinished[:1]), (turn.number, unfinished[1:]):
            if len(places):
                heapq.heappush(self._waiting, Turn(number, int(places[0]), places))
