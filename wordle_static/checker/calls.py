"""Calls: into the user's own functions, and out to the referee."""

import ast
from collections.abc import Sequence
from functools import reduce

from wordle_static.checker import operations, syntax
from wordle_static.checker.context import DEEPEST_CALL, UNGUARDED, Handling
from wordle_static.checker.functions import bind_parameters
from wordle_static.checker.imports import is_ours
from wordle_static.checker.members import Members
from wordle_static.checker.operations import any_item, consume, plain
from wordle_static.checker.project import PACKAGE, Project
from wordle_static.checker.report import Report
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.statements import EXIT, Frame
from wordle_static.checker.values import (
    LOST,
    Arguments,
    Blurred,
    Bound,
    Class,
    Constant,
    Function,
    Given,
    Imported,
    Instance,
    Items,
    Known,
    Method,
    Module,
    Site,
    Value,
    carried,
    escape,
    forget,
    has_literal,
    join,
    lose,
)

_REBINDING_ANYTHING = ("builtins.exec", "builtins.globals")
_EXITS = ("sys.exit", "builtins.exit", "builtins.quit", "os._exit", "os.abort", "pytest.skip")
_REARRANGING = ("itertools.", "builtins.filter", "builtins.next", "builtins.set", "builtins.dict")


class Walker(Members):
    def __init__(self, report: Report, project: Project) -> None:
        super().__init__(report, project)
        self._active: list[tuple[Function, object]] = []
        self._idle: set[object] = set()
        """Calls without a game or a word that were followed, and came to nothing."""

    def run(self) -> None:
        self.block(self.report.tree.body)
        self.here.scope.finished = True
        for function, handling in self._functions.uncalled():
            self._check_uncalled(function, handling)

    def _check_uncalled(self, function: Function, handling: Handling) -> None:
        names: dict[str, Value] = dict.fromkeys(syntax.parameters(function.node.args))
        names |= {name: forget(value) for name, value in function.defaults.items()}
        if names and function.scope.kind is Kind.CLASS and not syntax.decorators(function.node):
            names[next(iter(names))] = Instance(Class(function.scope, ()))
        with self.here.changed(guard=function, outset=function, handling=handling):
            escape(self._run_body(function, names)[0])

    def call(self, callee: Value, arguments: Arguments, node: ast.Call) -> Value:
        match callee:
            case Method(Constant() | Items() as owner, name):
                return operations.call_method(owner, name, arguments, self.budget)
            case Method(Known() | Blurred() | None as game, _):
                return self._referee.guess(game, arguments, node)
            case Bound(function, first):
                positional = [Given(node, first), *arguments.positional]
                return self._call_function(
                    function, arguments._replace(positional=positional), node
                )
            case Function():
                return self._call_function(callee, arguments, node)
            case Class():
                return self._instantiate(callee, arguments, node)
            case Instance():
                return self.call(self._member_of_class(callee, "__call__"), arguments, node)
            case Imported(name):
                return self._call_imported(name, arguments, node)
        self._not_followed(callee, arguments, node)
        return LOST if callee is LOST else None

    def _instantiate(self, of: Class, arguments: Arguments, node: ast.Call) -> Value:
        initialiser = self._member_of_class(Instance(of), "__init__")
        self.call(initialiser, arguments, node)
        if not initialiser:  # it may be a dataclass
            fields = dict(zip(of.scope.annotated, arguments.positional, strict=False))
            given = (fields | arguments.keywords).items()
            self.literal_attributes.update(name for name, each in given if has_literal(each.value))
        return Instance(of)

    def _call_imported(self, name: str, arguments: Arguments, node: ast.Call) -> Value:
        name = name.replace(f"{PACKAGE}.puzzle.", f"{PACKAGE}.")
        given = [each.value for each in arguments.positional]
        if self._referee.knows(name):
            return self._referee.call(name, arguments, node)
        if name in operations.SEQUENCES:
            return operations.call_builtin(name, arguments, self.budget)
        if name in operations.LOOKING or name in _EXITS:
            return EXIT if name in _EXITS else None
        if name in _REBINDING_ANYTHING:
            self.forget_all()
        match name, given if arguments.complete else None:
            case "functools.reduce", [function, iterable, *start] if not arguments.keywords:
                return self._reduce(function, iterable, start, node)
            case "builtins.map", [function, iterable] if (items := consume(iterable)) is not None:
                return self._map(function, items, node)
            case "builtins.getattr", [owner, Constant(str(attribute))]:
                return self.attribute(owner, attribute, node)
            case ("typing.cast", [_, value]) | ("wordle_static.typelevel.show", [value]):
                return value
        self._not_followed(Imported(name), arguments, node)
        if name == "functools.partial" and any(map(_guesses, given)):
            return Method(None, "guess")
        return LOST if name.startswith(_REARRANGING) and any(map(has_literal, given)) else None

    def _apply(self, function: Value, values: list[Value], node: ast.Call) -> Value:
        return self.call(function, Arguments([Given(node, value) for value in values], {}), node)

    def _reduce(
        self, function: Value, iterable: Value, start: list[Value], node: ast.Call
    ) -> Value:
        items = consume(iterable)
        result, *rest = [*start[:1], *(items or ())] or [None]
        with self.budget.share():
            for item in rest:
                if self.budget.is_spent:
                    break
                result = self._apply(function, [carried(result), item], node)
            else:
                if items is not None:
                    return result
        escape(result)
        with self.perhaps():
            return forget(self._apply(function, [forget(result), any_item(iterable)], node))

    def _map(self, function: Value, items: Sequence[Value], node: ast.Call) -> Value:
        """It is lazy, so any of its calls may never be made."""
        results: list[Value] = []
        with self.budget.share(), self.perhaps():
            for item in items:
                if self.budget.is_spent:
                    return lose(self._apply(function, [lose(*items)], node), *results)
                results.append(self._apply(function, [item], node))
        return Items("iterator", results)

    def _call_function(self, function: Function, arguments: Arguments, node: ast.Call) -> Value:
        here, names = self.here, bind_parameters(function, arguments)
        # Recursion under an unknown condition would go on to the limit, and tell nothing new.
        in_vain = any(each is function and guard is not here.guard for each, guard in self._active)
        if names is None or in_vain or self.budget.is_spent or len(here.callers) >= DEEPEST_CALL:
            self._not_followed(function, arguments, node)
            return None
        # Once the module has run its course, a call that gives no clue does the same every time.
        blank = here.outset is not UNGUARDED and all(map(_is_blank, names.values()))
        call = function, *map(repr, map(plain, names.values() if blank else ()))
        moves = self._referee.calls
        if blank and call in self._idle:
            self.may_raise()
            return None
        result = self._follow(function, names, node)
        if blank and _is_blank(result) and self._referee.calls == moves:
            self._idle.add(call)
        return result

    def _follow(self, function: Function, names: dict[str, Value], node: ast.Call) -> Value:
        here, as_written = self.here, syntax.runs_as_written(function.node)
        handling = max(here.handling, Handling.RAISED if as_written else Handling.PERHAPS_CAUGHT)
        callers = *here.callers, Site(here.source, node)
        guard = here.guard if as_written else object()
        self._active.append((function, guard))
        with self.budget.share(), here.changed(callers=callers, handling=handling, guard=guard):
            result, raises = self._run_body(function, names)
        self._active.pop()
        if raises:
            self.may_raise()
        if as_written:
            self._functions.called(function)
            return carried(result)
        here.blind_spots += 1
        lose(*names.values())
        return LOST if lose(result) or syntax.yields_literal(function.node) else None

    def _run_body(self, function: Function, names: dict[str, Value]) -> tuple[Value, bool]:
        """Its result, and whether it may raise instead."""
        node = function.node
        body = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        scope = Scope(Kind.FUNCTION, function.scope, body)
        scope.layers[0] |= names
        outer, self.frame = self.frame, (frame := Frame())
        with self.here.changed(scope=scope, source=function.source):
            if self.block(body):
                frame.returned.append(Constant(None))
        self.frame, scope.finished = outer, True
        result = reduce(join, frame.returned) if frame.returned else None
        return result, any(map(syntax.ends_program, frame.jumps))

    def _not_followed(self, callee: Value, arguments: Arguments, node: ast.Call) -> None:
        """Whatever goes in escapes. If a literal word may meet a game there, say so."""
        self.here.blind_spots += 1
        values = [callee, *(given.value for given in arguments.every())]
        # `Thread(target=bot, name="first")` has a word, and no guess.
        named = (
            g for k, g in arguments.keywords.items() if "word" in k or isinstance(g.value, Items)
        )
        word = next((g for g in (*arguments.positional, *named) if has_literal(g.value)), None)
        name = syntax.last_name(node.func)
        may_be_the_users = not isinstance(callee, Imported) and not name[:1].isupper()
        if word and (
            any(map(_guesses, values))
            or (may_be_the_users and any(isinstance(value, Known | Blurred) for value in values))
            or (may_be_the_users and self._functions.may_guess(name))
        ):
            self._referee.reporter.handed_on(word, node)
        for value in values:
            escape(value)
            if isinstance(value, Module):
                self.patch(value)
            elif isinstance(value, Function) and self.here.handling is Handling.EXPECTED:
                self._functions.define(value, Handling.EXPECTED, is_local=self.here.is_local)


def _is_blank(value: Value) -> bool:
    if isinstance(value, Constant):
        return not has_literal(value)
    return (
        value is None
        or isinstance(value, Instance)
        or (isinstance(value, Imported) and not is_ours(value))
    )


def _guesses(value: Value) -> bool:
    if isinstance(value, Bound):
        return _guesses(value.function)
    if isinstance(value, Function):
        return syntax.guesses_its_argument(value.node)
    name: str = getattr(value, "name", "")
    return (isinstance(value, Method) or is_ours(value)) and name.endswith("guess")
