"""Statements, in the order in which they would run.

A condition that is known picks its branch, and a loop over known items is unrolled. Otherwise every
way is followed, and what the ways agree on is kept. Each method says whether control goes on.
"""

import ast
import builtins
import itertools
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle_static.checker import operations, syntax
from wordle_static.checker.context import Budget, Context, Handling
from wordle_static.checker.expressions import Expressions, Names
from wordle_static.checker.operations import any_item, consume, plain, truth
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.values import (
    Blurred,
    Class,
    Constant,
    Function,
    Imported,
    Instance,
    Items,
    Known,
    Module,
    Value,
    blur,
    escape,
    forget,
    lose,
)

_MOST_ROUNDS_OF_A_WHILE = 200
EXIT = Constant(object())
"""What the likes of `sys.exit()` give."""
_Loop = ast.For | ast.AsyncFor | ast.While


class Landing(NamedTuple):
    """Where `break` or `continue` leads, and the names that each has brought there."""

    depth: int
    arrivals: list[Names]


class Frame:
    """The flow of control within one function or module."""

    def __init__(self) -> None:
        self.returned: list[Value] = []
        self.landings: dict[type[ast.stmt], Landing] = {}
        self.jumps: list[ast.stmt] = []
        """Those that have been met, and have not yet landed."""


class Statements(Expressions):
    def __init__(self, here: Context, budget: Budget) -> None:
        super().__init__(here, budget)
        self.frame = Frame()

    @abstractmethod
    def import_(self, node: ast.Import | ast.ImportFrom) -> None: ...

    @abstractmethod
    def discard(self, node: ast.expr) -> None:
        """The value of this expression is thrown away."""

    def may_raise(self) -> None:
        """Outside a `try` that would end the program, and nothing after it matters."""
        if self.here.in_try:
            self.here.guard = object()

    def block(self, body: Sequence[ast.stmt]) -> bool:
        return all(map(self._statement, body))

    def _statement(self, node: ast.stmt) -> bool:
        self.budget.left -= 1
        match node:
            case ast.Assign(targets, value):
                self.assignment(targets, value)
            case ast.AnnAssign(target, _, value):
                if value:
                    self.assignment([target], value)
            case ast.AugAssign(ast.Name(name) as target, kind, value):
                before, change = self.here.scope.lookup(name), self.evaluate(value)
                if isinstance(before, Items) and before.kind != "tuple":  # it changes in place
                    self.assign(target, lose(before, change))
                else:
                    self.assign(target, operations.calculate(before, kind, change, self.budget))
            case ast.Expr(value):
                if self.evaluate(value) is EXIT:
                    return self._jump(node)
                self.discard(value)
            case ast.Import() | ast.ImportFrom():
                self.import_(node)
            case ast.If():
                return self._if(node)
            case ast.Match():
                return self._match(node)
            case ast.For() | ast.AsyncFor():
                return self._for(node)
            case ast.While():
                return self._while(node)
            case ast.Try() | ast.TryStar():
                return self._try(node)
            case ast.With() | ast.AsyncWith():
                return self._with(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.bind(node.name, self.define(node), self.here.scope)
            case ast.ClassDef():
                self._class(node)
            case ast.Return(value):
                self.frame.returned.append(self.evaluate(value) if value else Constant(None))
                return self._jump(node)
            case ast.Raise() | ast.Break() | ast.Continue():
                lose(*self.evaluate_all(ast.iter_child_nodes(node)))
                return self._jump(node)
            case ast.Assert(test):
                if not truth(self.evaluate(test)):
                    self.may_raise()
            case _:
                lose(*self.evaluate_all(ast.iter_child_nodes(node)))
                self.unsettle([node])
        return True

    def unsettle(self, code: Sequence[ast.AST]) -> None:
        """Go on after any part of this code has run, any number of times."""
        scope, bound = self.here.scope, Counter(syntax.bound_names(code))
        guessed = Counter(name for node in code for name in syntax.self_guesses(node))
        for name, count in bound.items():
            value = scope.lookup(name)
            if isinstance(value, Known | Blurred) and count == guessed[name]:
                scope.bind(name, blur(value))  # it still has its setup
            else:
                scope.bind(name, forget(value))

    def assignment(self, targets: Sequence[ast.expr], node: ast.expr) -> None:
        value = self.evaluate(node)
        for target in targets:
            self.assign(target, value)

    def _class(self, node: ast.ClassDef) -> None:
        bases = (*self.evaluate_all(node.bases), *[None] * len(node.keywords))
        scope = Scope(Kind.CLASS, self.here.scope, node.body)
        with self.here.changed(scope=scope):
            self.block(node.body)
        self.bind(node.name, Class(scope, bases), self.here.scope)

    # Conditions

    def _jump(self, node: ast.stmt) -> bool:
        self.frame.jumps.append(node)
        if landing := self.frame.landings.get(type(node)):
            landing.arrivals.append(self.here.scope.since(landing.depth))
        return False

    def _if(self, node: ast.If) -> bool:
        if (known := truth(self.evaluate(node.test))) is not None:
            return self.block(node.body if known else node.orelse)
        if syntax.is_main_guard(node.test):
            return self._one_of([node.body, node.orelse], guarded=False)
        return self._one_of([node.body, node.orelse], node.test)

    def _match(self, node: ast.Match) -> bool:
        subject = self.evaluate(node.subject)
        for case in node.cases if isinstance(subject, Constant) else ():
            if case.guard or (matches := self._matches(case.pattern, subject)) is None:
                break
            if matches:
                return self.block(case.body)
        else:
            if isinstance(subject, Constant):
                return True
        escape(subject)
        self.unsettle([part for case in node.cases for part in (case.pattern, case.guard) if part])
        bodies = ([ast.Expr(c.guard), *c.body] if c.guard else c.body for c in node.cases)
        return self._one_of([*bodies, []], node.subject)

    def _matches(self, pattern: ast.pattern, subject: Value) -> bool | None:
        match pattern:
            case ast.MatchValue(ast.Constant(value)):
                return bool(plain(subject) == value)
            case ast.MatchAs(None, None):
                return True
            case ast.MatchOr(patterns):
                verdicts = [self._matches(each, subject) for each in patterns]
                return None if None in verdicts else any(verdicts)
        return None

    def _one_of(
        self,
        bodies: Sequence[Sequence[ast.stmt]],
        test: ast.expr | None = None,
        guarded: bool = True,
    ) -> bool:
        jumps, outcomes = len(self.frame.jumps), []
        for body in bodies:
            with self.branch(guarded=guarded) as names:
                outcomes += [names] if self.block(body) else []
        self.merge(outcomes)
        # After `if solved(game): return`, what follows is as conditional as an `else`.
        met = self.frame.jumps[jumps:]
        if (
            test
            and met
            and not (all(map(syntax.ends_program, met)) and self._is_about_the_world(test))
        ):
            self.here.guard = object()
        return bool(outcomes)

    def _is_about_the_world(self, test: ast.expr) -> bool:
        """As `len(sys.argv) > 1` is: it can have nothing to do with a game or a guess."""
        values = map(self.here.scope.lookup, syntax.names_in(test) - vars(builtins).keys())
        return all(isinstance(value, Imported) for value in values)

    # Loops

    def _for(self, node: ast.For | ast.AsyncFor) -> bool:
        iterable = self.evaluate(node.iter)
        items = consume(iterable)
        rest = iter(items or ())
        lists = [iterable, *iterable.over] if isinstance(iterable, Items) else []

        def advance() -> bool | None:
            if items is None or any(each.spoiled and each.kind != "iterator" for each in lists):
                return None
            for item in rest:
                self.assign(node.target, item)
                return True
            return False

        return self._loop(node, advance, lambda: self.assign(node.target, any_item(iterable)))

    def _while(self, node: ast.While) -> bool:
        guard, rounds = self.here.guard, itertools.count()

        def advance() -> bool | None:
            """Once a round may have left the loop, more of them would tell nothing new."""
            if self.here.guard is not guard or next(rounds) == _MOST_ROUNDS_OF_A_WHILE:
                return None
            return truth(self.evaluate(node.test))

        return self._loop(node, advance, lambda: self.evaluate(node.test))

    def _loop(
        self, node: _Loop, advance: Callable[[], bool | None], begin_any_round: Callable[[], object]
    ) -> bool:
        """`advance` begins the next round, if it can tell that there is one."""

        def rounds() -> bool:
            with self.budget.share():
                while more := None if self.budget.is_spent else advance():
                    if not self._until(ast.Continue, lambda: self.block(node.body)):
                        return False
            if more is None:
                self._any_rounds(node, begin_any_round)
            return True

        outside = dict(self.frame.landings)
        return self._until(ast.Break, lambda: rounds() and self._else(node, outside))

    def _else(self, node: _Loop, landings: dict[type[ast.stmt], Landing]) -> bool:
        """A jump in the `else` of a loop belongs to the loop around it."""
        inside, self.frame.landings = self.frame.landings, landings
        jumps = len(self.frame.jumps)
        goes_on = self.block(node.orelse)
        self.frame.jumps[jumps:] = [ast.Pass()] * (len(self.frame.jumps) - jumps)
        self.frame.landings = inside
        return goes_on

    def _any_rounds(self, node: _Loop, begin: Callable[[], object]) -> None:
        """One round that stands for all. If it changes a list, the next must know that."""
        self.unsettle([node])
        values = map(self.here.scope.lookup, syntax.names_in(node))
        lists = [value for value in values if isinstance(value, Items) and not value.spoiled]
        jumps = len(self.frame.jumps)
        with self.branch() as names:
            begin()
            self._until(ast.Continue, lambda: self.block(node.body))
        self.merge([names, {}])
        if len(self.frame.jumps) > jumps:
            self.here.guard = object()
        if any(each.spoiled for each in lists) and not self.budget.is_spent:
            self._any_rounds(node, begin)

    def _until(self, kind: type[ast.stmt], run: Callable[[], bool]) -> bool:
        """Run something, and go on both from its end and from each jump of this kind in it."""
        frame, guard, jumps = self.frame, self.here.guard, len(self.frame.jumps)
        outer, landing = frame.landings, Landing(len(self.here.scope.layers), [])
        frame.landings = outer | {kind: landing}
        with self.branch(guarded=False) as names:
            if run():
                landing.arrivals.append(names)
        frame.landings = outer
        self.merge(landing.arrivals)
        frame.jumps[jumps:] = [jump for jump in frame.jumps[jumps:] if not isinstance(jump, kind)]
        if len(frame.jumps) == jumps:
            self.here.guard = guard
        return bool(landing.arrivals)

    # Exceptions

    def _try(self, node: ast.Try | ast.TryStar) -> bool:
        if not node.finalbody:
            return self._try_except(node)
        jumps = len(self.frame.jumps)
        waiting = [(each.arrivals, len(each.arrivals)) for each in self.frame.landings.values()]
        goes_on = self._try_except(node)
        if len(self.frame.jumps) > jumps:  # they pass through the `finally` on their way
            self.unsettle([node])
            for names in (names for arrivals, before in waiting for names in arrivals[before:]):
                names |= dict.fromkeys(syntax.bound_names(node.finalbody))
        return self.block(node.finalbody) and goes_on

    def _try_except(self, node: ast.Try | ast.TryStar) -> bool:
        handling = Handling.RAISED
        if any(map(syntax.may_catch, node.handlers)):
            expected = any(map(syntax.expects_error, node.handlers))
            handling = Handling.EXPECTED if expected else Handling.PERHAPS_CAUGHT
        caught, blind_spots = self.here.caught, self.here.blind_spots
        with self.branch(guarded=False) as names:
            with self.here.changed(handling=max(handling, self.here.handling), in_try=True):
                finished = self.block(node.body)
            if self.here.caught > caught and node.handlers:  # what follows may well not run
                self.here.guard = object()
            faultless = (self.here.caught, self.here.blind_spots) == (caught, blind_spots)
            outcomes = [names] if finished and self.block(node.orelse) else []
        for handler in node.handlers:
            if faultless and syntax.catches_only_ours(handler):
                continue
            with self.branch() as names:
                self.unsettle([*node.body, handler])
                outcomes += [names] if self.block(handler.body) else []
        self.merge(outcomes)
        return bool(outcomes)

    def _may_swallow(self, manager: ast.expr) -> bool:
        """Any manager of the user's own might."""
        maker = manager.func if isinstance(manager, ast.Call) else manager
        made_by = self.here.scope.lookup(maker.id) if isinstance(maker, ast.Name) else None
        return syntax.may_swallow(manager) or isinstance(
            made_by, Function | Class | Instance | Module
        )

    def _with(self, node: ast.With | ast.AsyncWith) -> bool:
        managers = [item.context_expr for item in node.items]
        for item, manager in zip(node.items, self.evaluate_all(managers), strict=True):
            escape(manager)
            if item.optional_vars:
                self.assign(item.optional_vars, None)
        if not any(map(self._may_swallow, managers)):
            return self.block(node.body)
        expected = any(map(syntax.is_told_of_error, managers))
        handling = Handling.EXPECTED if expected else Handling.PERHAPS_CAUGHT
        handling = max(handling, self.here.handling)
        with (
            self.branch(guarded=False) as finished,
            self.here.changed(handling=handling, in_try=True),
        ):
            self.block(node.body)
        with self.branch() as failed:
            self.unsettle(node.body)
        self.merge([finished, failed])
        return True
