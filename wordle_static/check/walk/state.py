"""Where a walk stands: its frame and path condition, its budget, and its ledger."""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from wordle_static.check.report import Report
from wordle_static.check.source import SourceFile
from wordle_static.check.walk import syntax
from wordle_static.check.walk.condition import Catching, Condition, Guard
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.values import (
    AnyGame,
    Function,
    Imported,
    Site,
    Value,
    containers_in_reach,
    escape,
    forget,
    join,
    without_rows,
)
from wordle_static.core.diagnostics import Problem
from wordle_static.core.setup import Setup

DEEPEST_CALL = 24
_BASE_WORK, _WORK_PER_CHARACTER = 100_000, 5
BUILTINS = {
    name: Imported(f"builtins.{name}") for name in [*vars(builtins), "reveal_type", "display"]
}
Names = dict[str, Value]


class Landing(NamedTuple):
    """Where `break` or `continue` leads, and the names that each has brought there."""

    depth: int
    arrivals: list[Names]


class Frame:
    """One run of a function or of a module's top level."""

    def __init__(
        self, source: SourceFile, scope: Scope[Value], calls: tuple[ast.expr, ...], depth: int
    ) -> None:
        self.source, self.scope, self.depth, self.calls = source, scope, depth, calls
        """The calls in the checked file that lead to it, outermost first."""
        self.returned: list[Value] = []
        self.landings: dict[type[ast.stmt], Landing] = {}
        self.jumps: list[ast.stmt] = []
        """Those that have been met, and have not yet landed."""
        self.may_raise = False
        self.handed_a_game: tuple[Guard, int] | None = None
        """If it is a function that was, the guard and the count of `looks` as it began."""


class Ledger:
    """What the walk has learnt, from which `sites` tells the guesses that are left to run time."""

    def __init__(self) -> None:
        self.sites: dict[ast.expr, Site] = defaultdict(Site)
        self.visited: set[ast.AST] = set()
        self.ruled_out: set[ast.AST] = set()
        """Code that a known condition has passed over, at least once."""
        self.borrowed: dict[ast.expr, Function] = {}
        """Where the checked file names a function of another module."""
        self.setups: dict[object, Setup] = {}
        """One for each list and alphabet that a game was started with."""
        self.modules: dict[ast.AST, str] = {}
        """The other modules that were walked, with their paths."""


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
        """Hold a quarter back, since one endless loop must leave something for the code after."""
        before = self._reserve
        self._reserve += max(self.left - before, 0) // 4
        yield
        self._reserve = before


class State:
    def __init__(self, report: Report) -> None:
        self.report, self.budget, self.ledger = report, Budget(report.source), Ledger()
        self.frame = Frame(report.source, Scope(report.tree), (), 0)
        self.condition = Condition()
        self.errors = self.blind_spots = 0
        """How many errors have been met, and how many calls that could not be followed."""
        self.looks = 0
        """How often the program has asked a game for something that tells of its words."""
        self.caught: list[tuple[Site, Problem]] = []
        """The errors that the program expected."""

    @property
    def is_local(self) -> bool:
        """Whether the code being walked is in the checked file."""
        return self.frame.source is self.report.source

    def calls_to(self, node: ast.expr) -> tuple[ast.expr, ...]:
        """The calls in the checked file that lead to this one, outermost first."""
        return (*self.frame.calls, node) if self.is_local else self.frame.calls

    @property
    def may_have_chosen_by_game(self) -> bool:
        """Whether a function has looked into the game that it got, and is under an unknown test.

        The code there may be meant for another game, such as one with longer words.
        """
        guard, looks = self.frame.handed_a_game or (self.condition.guard, self.looks)
        return guard is not self.condition.guard and looks < self.looks

    def site_at(self, node: ast.expr) -> Site | None:
        return self.ledger.sites[node] if self.is_local else None

    def rule_out(self, *code: ast.AST) -> None:
        self.ledger.ruled_out.update(code)

    def lookup(self, name: str) -> Value:
        scope = self.frame.scope.owner(name)
        if scope.is_class and name not in scope.since(0):
            scope = scope.module  # until a class binds its own, it sees the global
        value = scope.get(name, None if scope.parent else BUILTINS.get(name))
        return forget(value) if scope.finished and name in scope.rebound else value

    def bind(self, name: str, value: Value, scope: Scope[Value]) -> None:
        if name in scope.exposed:
            escape(*containers_in_reach(value))
        if self.frame.source.has_shared_names and scope.is_shared(name):
            escape(value)
            value = None
        scope.bind(name, value)

    def add_guard(self) -> None:
        """From here on, the code may not run."""
        self.condition = self.condition.guarded()

    def may_raise(self) -> None:
        """Note an error other than ours. Outside a `try`, nothing after it would matter."""
        self.frame.may_raise = True
        if self.condition.catching:
            self.add_guard()

    @contextmanager
    def within(self, scope: Scope[Value]) -> Iterator[None]:
        outer, self.frame.scope = self.frame.scope, scope
        yield
        self.frame.scope, scope.finished = outer, not scope.is_class

    @contextmanager
    def entering(
        self, scope: Scope[Value], source: SourceFile, call: ast.expr | None, condition: Condition
    ) -> Iterator[Frame]:
        """The frame of a function or a module."""
        outer = self.frame, self.condition
        calls = self.calls_to(call) if call else ()
        self.frame, self.condition = Frame(source, scope, calls, self.frame.depth + 1), condition
        yield self.frame
        self.frame, self.condition = outer

    @contextmanager
    def catching(self, catching: Catching, *, lazy: bool = False) -> Iterator[None]:
        """Code whose errors meet that. A guard that is added in it goes on after it."""
        outer, self.condition = self.condition, self.condition.inside(catching, lazy=lazy)
        yield
        self.condition = outer._replace(guard=self.condition.guard)

    @contextmanager
    def branch(self, *, guarded: bool = True) -> Iterator[Names]:
        """Code that may not run. It yields the names that it binds, and leaves the scope alone."""
        layers, outer = self.frame.scope.home.layers, self.condition
        layers.append({})
        self.condition = outer.guarded() if guarded else outer
        yield layers[-1]
        self.condition = outer if guarded else self.condition
        layers.pop()

    @contextmanager
    def perhaps(self, *, lazy: bool = False) -> Iterator[None]:
        """Code that may not run, on a line that does. No error in it is certain."""
        with self.branch() as names, self.catching(Catching.PERHAPS, lazy=lazy):
            yield
        self.merge([names, {}])

    def merge(self, outcomes: Sequence[Names]) -> None:
        """Go on after exactly one of these branches has run."""
        scope = self.frame.scope.home
        for name in {name for outcome in outcomes for name in outcome}:
            values = (each[name] if name in each else self.lookup(name) for each in outcomes)
            scope.bind(name, reduce(join, values))

    def unsettle(self, *code: ast.AST) -> None:
        """Go on after any part of this code has run, any number of times."""
        bound = Counter(name for node in code for name in syntax.names_bound(node))
        guessed = Counter(name for node in code for name in syntax.names_guessed_in(node))
        for name, count in bound.items():
            value = self.lookup(name)
            if isinstance(value, AnyGame) and count == guessed[name]:
                self.frame.scope.home.bind(name, without_rows(value))  # it still has its setup
            else:
                self.frame.scope.home.bind(name, forget(value))
