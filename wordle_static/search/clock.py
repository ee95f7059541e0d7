"""The clock that a budget goes by."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class StoppedError(Exception):
    """The deadline came first."""


class Clock:
    """Real time, unless it is `counted`. Then only work moves it, so no load changes a result."""

    def __init__(self, *, counted: bool = False) -> None:
        self.counted, self.deadline, self._spent = counted, math.inf, 0.0
        self._given_back = 0.0

    def now(self) -> float:
        return (self._spent if self.counted else time.monotonic()) - self._given_back

    def turn_back(self, to: float) -> None:
        self._given_back += self.now() - to

    def count(self, seconds: float) -> None:
        """Note some work, by about how long it takes."""
        self._spent += seconds

    def spend(self, seconds: float) -> None:
        """Note some work that is about to be done, unless the time is up."""
        if self.now() >= self.deadline:
            raise StoppedError
        self._spent += seconds

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """A block that is broken off at that time, or at any earlier deadline around it."""
        outer, self.deadline = self.deadline, min(deadline, self.deadline)
        try:
            with suppress(StoppedError):
                yield
        finally:
            self.deadline = outer
