"""Calls and imports: into the user's own functions and modules, and out to the referee."""

import ast
import os
from collections.abc import Sequence
from functools import reduce

from wordle_static.checker import operations, syntax
from wordle_static.checker.context import UNGUARDED, Budget, Context, Handling
from wordle_static.checker.moves import Referee
from wordle_static.checker.naming import Naming
from wordle_static.checker.operations import any_item, consume, plain
from wordle_static.checker.project import PACKAGE, Project, files_of
from wordle_static.checker.report import Report
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.statements import Frame, Statements
from wordle_static.checker.values import (
    LOST,
    Arguments,
    Blurred,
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
from wordle_static.formats.files import stamp

_DEEPEST_CALL = 24
_EXPORTS = {PACKAGE: ["Wordle", "seal"], f"{PACKAGE}.typelevel": ["W", "Wordle", "hide"]}
_REBINDING_ANYTHING = ("builtins.exec", "builtins.globals")


class Walker(Statements):
    def __init__(self, report: Report, project: Project) -> None:
        super().__init__(Context(report.source, report.tree), Budget(report.source))
        self._report, self._project = report, project
        self._referee = Referee(report, self.here, self.budget)
        self._naming = Naming(report, self.here)
        self._shared = {report.source: _shared_names(report.source.text, report.tree)}
        self._modules: dict[str, Scope[Value] | None] = {
            os.path.abspath(report.source.filename): None
        }
        self._defined: dict[syntax.FunctionNode, tuple[Function, Handling]] = {}
        self._called: set[syntax.FunctionNode] = set()
        self._active: list[tuple[Function, object]] = []

    def run(self) -> None:
        self.block(self._report.tree.body)
        self.here.scope.finished = True
        done: set[syntax.FunctionNode] = set()
        while pending := [
            node for node in self._defined if node not in done and self._is_open(node)
        ]:
            # One that no other mentions goes first, since it may show how the others are called.
            mentioned = {name for node in pending for name in syntax.names_in(node)}
            for node in sorted(pending, key=lambda node: getattr(node, "name", "") in mentioned):
                if self._is_open(node):
                    done.add(node)
                    self._check_uncalled(*self._defined[node])

    def _is_open(self, node: syntax.FunctionNode) -> bool:
        """Whether it may be called in ways that have not been followed."""
        return node not in self._called or self._defined[node][0].escaped

    def _check_uncalled(self, function: Function, handling: Handling) -> None:
        names: dict[str, Value] = dict.fromkeys(syntax.parameters(function.node.args))
        names |= {name: forget(value) for name, value in function.defaults.items()}
        if names and function.scope.kind is Kind.CLASS and syntax.runs_as_written(function.node):
            names[next(iter(names))] = Instance(Class(function.scope, ()))
        if isinstance(function.node, ast.Lambda):  # whoever is handed one may well catch its errors
            handling = max(handling, Handling.PERHAPS_CAUGHT)
        with self.here.changed(guard=function, outset=function, handling=handling):
            result = self._run_body(function, names)
        if isinstance(result, Known | Blurred | Items):
            escape(result)

    # Names

    def bind(self, name: str, value: Value, scope: Scope[Value]) -> None:
        self._naming.bound(name, value)
        if name in self._shared[self.here.source]:
            value = lose(value)
        scope.bind(name, value)

    def assignment(self, targets: Sequence[ast.expr], node: ast.expr) -> None:
        super().assignment(targets, node)
        if isinstance(targets[0], ast.Name):
            self._naming.shown(targets[0].id, node)

    def read(self, value: Value, node: ast.Name) -> Value:
        if isinstance(value, Module) and value.member:
            value = self.attribute(Module(value.path), value.member, node)
        self._naming.mention(node, value)
        return value

    def define(self, node: syntax.FunctionNode) -> Value:
        lose(*self.evaluate_all(getattr(node, "decorator_list", ())))
        given = node.args
        positional = [each.arg for each in (*given.posonlyargs, *given.args)]
        defaults = [
            *zip(positional[len(positional) - len(given.defaults) :], given.defaults, strict=True),
            *zip((each.arg for each in given.kwonlyargs), given.kw_defaults, strict=True),
        ]
        values = {name: carried(self.evaluate(default)) for name, default in defaults if default}
        function = Function(node, self.here.source, self.here.scope, values)
        if self.here.is_local:
            earlier, _ = self._defined.get(node, (function, None))
            function.escaped = earlier.escaped
            self._defined[node] = function, self.here.handling
        return function

    def discard(self, node: ast.expr) -> None:
        self._referee.thrown_away(node)

    def caught_errors(self) -> int:
        return self._referee.caught

    def attribute(self, owner: Value, name: str, node: ast.expr) -> Value:
        is_written = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, ast.Attribute) and name in ("board", "status", "candidates"):
            self._naming.mention(node, owner)
        match owner:
            case Known() | Blurred():
                return self._referee.attribute(owner, name)
            case Imported("wordle_static.typelevel.W") if not name.startswith("_"):
                return Constant(name, Site(self.here.source, node), self.here.guard)
            case Imported(dotted, is_module) if name != "guess" or is_module or _is_ours(owner):
                return Imported(f"{dotted}.{name}")
            case Module(path):
                return self._member(path, name, node, is_written)
            case Class(scope, bases):
                member = owner.member(name)
                if is_written:
                    scope.bind(name, forget(member))
                # An enumeration, say, makes something else of what its body assigns.
                return (
                    carried(member) if not bases or isinstance(member, Function) else lose(member)
                )
            case Instance(of):
                member = of.member(name)
                if isinstance(member, Function) and not _is_property(member):
                    return Method(owner, name)
                return Method(None, name) if name == "guess" else lose(member)
            case Constant() | Items():
                return Method(owner, name)
        return (
            Method(None, name) if name == "guess" else Method(LOST, name) if owner is LOST else None
        )

    # Calls

    def call(self, callee: Value, arguments: Arguments, node: ast.Call) -> Value:
        match callee:
            case Method(Instance(of) as instance, name):
                return self._call_method(of.member(name), instance, arguments, node)
            case Method(Constant() | Items() as owner, name):
                return operations.call_method(owner, name, arguments, self.budget)
            case Method(Known() | Blurred() | None as game, "guess"):
                return self._referee.guess(game, arguments, node)
            case Method(owner, _) if owner is LOST:
                return lose(LOST, *(given.value for given in arguments.every()))
            case Function():
                return self._call_function(callee, arguments, node)
            case Class():
                self._call_method(callee.member("__init__"), Instance(callee), arguments, node)
                return Instance(callee)
            case Imported(name):
                return self._call_imported(name, arguments, node)
        return self._not_followed(callee, arguments, node)

    def _call_imported(self, name: str, arguments: Arguments, node: ast.Call) -> Value:
        name = name.replace(f"{PACKAGE}.puzzle.", f"{PACKAGE}.")
        given = [each.value for each in arguments.positional]
        if self._referee.knows(name):
            return self._referee.call(name, arguments, node)
        if name in operations.SEQUENCES:
            return operations.call_builtin(name, arguments, self.budget)
        if name in operations.LOOKING:
            return None
        if name in _REBINDING_ANYTHING:
            self._forget_all()
        match name, given if arguments.complete else None:
            case "functools.reduce", [function, iterable, *start] if not arguments.keywords:
                return self._reduce(function, iterable, start, node)
            case "builtins.map", [function, iterable] if (items := consume(iterable)) is not None:
                return self._map(function, items, node)
            case "builtins.getattr", [owner, Constant(str(attribute))]:
                return self.attribute(owner, attribute, node)
            case "typing.cast", [_, value]:
                return value
        return self._not_followed(Imported(name), arguments, node)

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

    def _call_method(
        self, method: Value, instance: Instance, arguments: Arguments, node: ast.Call
    ) -> Value:
        if not isinstance(method, Function):
            return self._not_followed(None, arguments, node)
        decorators = list(map(syntax.last_name, getattr(method.node, "decorator_list", ())))
        if "staticmethod" not in decorators:
            first = Given(node, None if "classmethod" in decorators else instance)
            arguments = arguments._replace(positional=[first, *arguments.positional])
        return self._call_function(method, arguments, node)

    def _call_function(self, function: Function, arguments: Arguments, node: ast.Call) -> Value:
        here, names = self.here, _parameters(function, arguments)
        # Recursion under an unknown condition would go on to the limit, and tell nothing new.
        in_vain = any(each is function and guard is not here.guard for each, guard in self._active)
        if names is None or in_vain or self.budget.is_spent or len(here.callers) >= _DEEPEST_CALL:
            return self._not_followed(function, arguments, node)
        as_written = syntax.runs_as_written(function.node)
        handling = max(here.handling, Handling.RAISED if as_written else Handling.PERHAPS_CAUGHT)
        callers, guard = (
            (*here.callers, Site(here.source, node)),
            here.guard if as_written else object(),
        )
        self._active.append((function, guard))
        with self.budget.share(), here.changed(callers=callers, handling=handling, guard=guard):
            result = self._run_body(function, names)
        self._active.pop()
        if not as_written:
            return lose(result, *names.values()) and None
        self._called.add(function.node)
        return carried(result)

    def _run_body(self, function: Function, names: dict[str, Value]) -> Value:
        node = function.node
        body = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        scope = Scope(Kind.FUNCTION, function.scope, body)
        scope.layers[0] |= names
        outer, self.frame = self.frame, Frame()
        with self.here.changed(scope=scope, source=function.source):
            falls_off = self.block(body)
        results, self.frame = self.frame.returned + [Constant(None)] * falls_off, outer
        scope.finished = True
        return reduce(join, results) if results else None

    def _not_followed(self, callee: Value, arguments: Arguments, node: ast.Call) -> Value:
        """Whatever goes in escapes. If something that guesses meets a literal there, say so."""
        values = [callee, *(given.value for given in arguments.every())]
        takes_game = isinstance(callee, Function) and any(
            isinstance(v, Known | Blurred) for v in values
        )
        literal = next((given for given in arguments.every() if has_literal(given.value)), None)
        if literal and (takes_game or any(map(_guesses, values))):
            self._referee.handed_on(literal, node)
        for value in values:
            escape(value)
        return None

    # Modules

    def import_(self, node: ast.Import | ast.ImportFrom) -> None:
        scope = self.here.scope
        for alias in node.names:
            if isinstance(node, ast.Import):
                name = alias.name if alias.asname else alias.name.partition(".")[0]
                self.bind(alias.asname or name, self._find(name) or Imported(name, True), scope)
                continue
            origin = "." * node.level + (node.module or "")
            module = self._find(origin)
            if alias.name == "*":
                self._import_all(origin, module, ast.copy_location(ast.Name("*"), alias))
            elif module:
                self.bind(alias.asname or alias.name, Module(module.path, alias.name), scope)
            else:
                self.bind(alias.asname or alias.name, Imported(f"{origin}.{alias.name}"), scope)

    def _import_all(self, origin: str, module: Module | None, node: ast.expr) -> None:
        if module and (loaded := self._load(module.path, node)):
            public = [name for name in loaded.since(0) if not name.startswith("_")]
            names = plain(loaded.own("__all__", Items("tuple", map(Constant, public))))
            if isinstance(names, list | tuple):
                for name in map(str, names):
                    self.bind(name, Module(module.path, name), self.here.scope)
                return
        if origin not in _EXPORTS:
            self._forget_all()
        for name in _EXPORTS.get(origin, ()):
            self.bind(name, Imported(f"{origin}.{name}"), self.here.scope)

    def _forget_all(self) -> None:
        """Go on after code that could have rebound anything. Our own imports are trusted."""
        scope: Scope[Value] | None = self.here.scope
        while scope:
            for layer in scope.layers:
                layer |= {name: forget(v) for name, v in layer.items() if not _is_ours(v)}
            scope = scope.parent

    def _find(self, name: str) -> Module | None:
        for path in self._project.places(name, self.here.source.filename):
            if self._project.has(path):
                return Module(path)
            self._rests_on(path)
        return None

    def _rests_on(self, module: str) -> None:
        self._report.inputs |= {path: stamp(path) for path in files_of(module)}

    def _member(self, module: str, name: str, node: ast.expr, is_written: bool) -> Value:
        submodule = os.path.join(module, name)
        fallback = Module(submodule) if self._project.has(submodule) else None
        if (scope := self._load(module, node)) is None:
            return fallback
        value = scope.own(name, fallback)
        if is_written:
            scope.bind(name, forget(value))
        if isinstance(value, Module) and value.member:
            scope.bind(name, fallback)  # for the while, in case the import leads back here
            value = self._member(value.path, value.member, node, False)
            scope.bind(name, value)
        return carried(value)

    def _load(self, module: str, node: ast.expr) -> Scope[Value] | None:
        """Follow a module's top level, once. None if it cannot be read, or is being followed."""
        path = self._project.file_of(module)
        if path is None or path in self._modules:
            return self._modules.get(path or "")
        self._rests_on(module)
        self._modules[path] = None
        if len(self.here.callers) >= _DEEPEST_CALL or not (parsed := self._project.parsed(path)):
            return None
        source, tree = parsed
        self._shared[source] = _shared_names(source.text, tree)
        scope: Scope[Value] = Scope(Kind.MODULE, body=tree.body)
        scope.bind("__name__", Constant(os.path.basename(module)))
        outer, self.frame = self.frame, Frame()
        with self.here.changed(
            source=source,
            scope=scope,
            callers=(*self.here.callers, Site(self.here.source, node)),
            importing=True,
            guard=UNGUARDED,
            outset=UNGUARDED,
        ):
            self.block(tree.body)
        self.frame, self._modules[path] = outer, scope
        return scope


def _shared_names(text: str, tree: ast.Module) -> frozenset[str]:
    return syntax.shared_names(tree) if "global" in text or "nonlocal" in text else frozenset()


def _is_ours(value: Value) -> bool:
    return isinstance(value, Imported) and value.name.partition(".")[0] == PACKAGE


def _is_property(function: Function) -> bool:
    decorators = getattr(function.node, "decorator_list", ())
    return any("property" in syntax.last_name(each) for each in decorators)


def _guesses(value: Value) -> bool:
    match value:
        case Method(Instance(of), name):
            return _guesses(of.member(name))
        case Function():
            return syntax.has_guess(value.node)
    return (isinstance(value, Method) or _is_ours(value)) and str(
        getattr(value, "name", "")
    ).endswith("guess")


def _parameters(function: Function, arguments: Arguments) -> dict[str, Value] | None:
    """Each parameter with its value, or None if the call does not fit."""
    wanted = function.node.args
    positional = [each.arg for each in (*wanted.posonlyargs, *wanted.args)]
    named = {each.arg for each in (*wanted.args, *wanted.kwonlyargs)}
    given = [carried(each.value) for each in arguments.positional]
    keywords = {name: carried(each.value) for name, each in arguments.keywords.items()}
    names = dict(zip(positional, given, strict=False))
    spare = {name: value for name, value in keywords.items() if name not in named}
    if not arguments.complete or names.keys() & named & keywords.keys():
        return None
    if (given[len(positional) :] and not wanted.vararg) or (spare and not wanted.kwarg):
        return None
    names = function.defaults | {n: v for n, v in keywords.items() if n in named} | names
    if wanted.vararg:
        names[wanted.vararg.arg] = Items("tuple", given[len(positional) :])
    if wanted.kwarg:
        names[wanted.kwarg.arg] = Items("dict", map(Constant, spare), dict(spare.items()))
    return names if len(names) == len(syntax.parameters(wanted)) else None
