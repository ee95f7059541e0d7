"""Imports: the user's own modules, whose top level is followed when they are first used."""

import ast
import os

from wordle_static.checker import syntax
from wordle_static.checker.context import DEEPEST_CALL, UNGUARDED, Budget, Context
from wordle_static.checker.operations import plain
from wordle_static.checker.project import PACKAGE, Project, files_of
from wordle_static.checker.report import Report
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.statements import Frame, Statements
from wordle_static.checker.values import (
    Constant,
    Imported,
    Items,
    Module,
    Site,
    Value,
    carried,
    forget,
    lose,
)
from wordle_static.formats.files import stamp
from wordle_static.formats.options import CLASSES

_EXPORTS = {PACKAGE: [*CLASSES, "seal"], f"{PACKAGE}.typelevel": ["W", "Wordle", "hide"]}


def is_ours(value: Value) -> bool:
    return isinstance(value, Imported) and value.name.partition(".")[0] == PACKAGE


class Imports(Statements):
    def __init__(self, report: Report, project: Project) -> None:
        super().__init__(Context(report.source, report.tree), Budget(report.source))
        self.report, self._project = report, project
        itself = os.path.abspath(report.source.filename)
        self._modules: dict[str, Scope[Value] | None] = {itself: None}
        self._patched: set[str] = set()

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
            self.forget_all()
        for name in _EXPORTS.get(origin, ()):
            self.bind(name, Imported(f"{origin}.{name}"), self.here.scope)

    def forget_all(self) -> None:
        """Go on after code that could have rebound anything. Our own imports are trusted."""
        scope: Scope[Value] | None = self.here.scope
        while scope:
            for layer in scope.layers:
                layer |= {name: forget(v) for name, v in layer.items() if not is_ours(v)}
            scope = scope.parent

    def _find(self, name: str) -> Module | None:
        folder = os.path.dirname(os.path.abspath(self.here.source.filename))
        for path in self._project.places(name, folder):
            if self._project.has(path):
                return Module(path)
            self._rests_on(path)
        return None

    def _rests_on(self, module: str) -> None:
        self.report.inputs |= {path: stamp(path) for path in files_of(module)}

    def is_stored(self, attribute: str) -> bool:
        """Whether the file sets an attribute of that name anywhere, on whatever object."""
        return attribute in syntax.stored_attributes(self.report.tree)

    def patch(self, module: Module) -> None:
        """Foreign code has it, and may set anything in it."""
        self._patched.add(module.path)

    def member(self, module: str, name: str, node: ast.expr) -> Value:
        if not self._project.could_give_games(module, name):
            self._rests_on(module)
            return None
        submodule = os.path.join(module, name)
        fallback = Module(submodule) if self._project.has(submodule) else None
        if (scope := self._load(module, node)) is None:
            return fallback
        value = scope.own(name, fallback)
        if module in self._patched or self.is_stored(name):
            return lose(value)
        if isinstance(value, Module) and value.member:
            scope.bind(name, fallback)  # for the while, in case the import leads back here
            value = self.member(value.path, value.member, node)
            scope.bind(name, value)
        return carried(value)

    def _load(self, module: str, node: ast.expr) -> Scope[Value] | None:
        """Follow a module's top level, once. None if it cannot be read, or is being followed."""
        path = self._project.file_of(module)
        if path is None or path in self._modules:
            return self._modules.get(path or "")
        self._rests_on(module)
        self._modules[path] = None
        if len(self.here.callers) >= DEEPEST_CALL or not (parsed := self._project.parsed(path)):
            return None
        source, tree = parsed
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
