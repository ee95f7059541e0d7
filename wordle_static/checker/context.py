"""Where the walker stands in a program, and how much more work it may do."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.source import SourceFile
from wordle_static.checker.values import Site, Value

UNGUARDED = object()
DEEPEST_CALL = 24
_BASE_WORK, _WORK_PER_CHARACTER = 100_000, 5


class Handling(IntEnum):
    """What would become of an error here."""

    RAISED = 0
    PERHAPS_CAUGHT = 1
    EXPECTED = 2


class Context:
    def __init__(self, source: SourceFile, tree: ast.Module) -> None:
        self.checked = self.source = source
        """The file that is being checked, and the one whose code is being followed."""
        self.scope: Scope[Value] = Scope(Kind.MODULE, body=tree.body)
        self.callers: tuple[Site, ...] = ()
        self.importing = False
        """This is another module's own top level, which answers for itself."""
        self.handling = Handling.RAISED
        self.in_try = False
        self.caught = self.blind_spots = 0
        """Counts of the errors that a handler may have caught, and of the calls not followed."""
        self.guard = self.outset = UNGUARDED
        """A new guard stands for each stretch of code that may not run although the last one did.

        The outset is the first of the module, or of a function that is checked without a call.
        """

    @property
    def is_local(self) -> bool:
        return self.source is self.checked

    def calls(self, node: ast.expr) -> tuple[ast.expr, ...]:
        """The calls in the checked file that lead to this one, outermost first."""
        outer = [site.node for site in self.callers if site.source is self.checked]
        return (*outer, node) if self.is_local else tuple(outer)

    @contextmanager
    def changed(self, **changes: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)


class Budget:
    """Work that repeats code, as loops and calls do, in rough units of one expression.

    It grows with the file, so that checking is linear however the program loops.
    """

    def __init__(self, source: SourceFile) -> None:
        self.left = _BASE_WORK + _WORK_PER_CHARACTER * len(source.text)
        self._reserve = 0

    @property
    def is_spent(self) -> bool:
        return self.left <= self._reserve

    def afford(self, work: int) -> bool:
        affordable = self.left - work > self._reserve
        self.left -= work if affordable else 0
        return affordable

    @contextmanager
    def share(self) -> Iterator[None]:
        """One endless loop must leave something for the code after it."""
        before = self._reserve
        self._reserve += max(self.left - before, 0) // 4
        yield
        self._reserve = before
