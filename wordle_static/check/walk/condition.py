"""The path condition: what stands between the start of a program and the code being walked."""

from enum import IntEnum
from typing import Final, NamedTuple


class Guard:
    """A stretch of code that may not run although the one before it did. No two are equal."""


UNGUARDED: Final = Guard()


class Catching(IntEnum):
    """What becomes of a `PuzzleError`. Where several apply, the greatest does."""

    NOTHING = 0
    OTHER_ERRORS = 1
    """It ends the program, though other errors may not."""
    PERHAPS = 2
    """It may be caught, or never be raised."""
    EXPECTED = 3
    """The program is there to catch it."""


class Condition(NamedTuple):
    guard: Guard = UNGUARDED
    entry: Guard = UNGUARDED
    """The guard that the walk began under: a new one for a function that is walked uncalled."""
    catching: Catching = Catching.NOTHING
    lazy: bool = False
    """The code runs later than it is walked, as a generator's does, and may see other values."""
    importing: bool = False
    """It is the top level of another module, which answers for itself."""

    def guarded(self) -> "Condition":
        return self._replace(guard=Guard())

    def inside(self, catching: Catching, *, lazy: bool = False) -> "Condition":
        return self._replace(catching=max(self.catching, catching), lazy=self.lazy or lazy)

    @property
    def is_silent(self) -> bool:
        """Whether nothing is to be said of this code."""
        return self.importing or self.catching is Catching.EXPECTED

    @property
    def may_be_caught(self) -> bool:
        return self.catching >= Catching.PERHAPS

    def is_reached(self, cause: Guard) -> bool:
        """Whether this code must run, once code under that guard has."""
        return cause is self.guard or self.is_unconditional_use(cause)

    def is_unconditional_use(self, cause: Guard) -> bool:
        """Whether an uncalled function is sure to come here with something of the module's."""
        return cause is UNGUARDED and self.guard is self.entry is not UNGUARDED
