"""Imports, and the user's own modules, whose top level is walked when they are first used."""

import ast
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property

from wordle_static.check.project import PACKAGE, Project
from wordle_static.check.walk import syntax
from wordle_static.check.walk.condition import Condition
from wordle_static.check.walk.operations import plain
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.state import DEEPEST_CALL, State
from wordle_static.check.walk.values import (
    AnyGame,
    Constant,
    Function,
    Imported,
    Items,
    Module,
    Value,
    escape,
    forget,
)
from wordle_static.files.options import CLASSES

EXPORTS = {
    PACKAGE: [*CLASSES, "seal", "PuzzleError"],
    f"{PACKAGE}.typelevel": ["W", "Wordle", "hide"],
}


class Modules:
    def __init__(
        self, state: State, project: Project, execute: Callable[[Sequence[ast.stmt]], bool]
    ) -> None:
        self._state, self._project, self._execute = state, project, execute
        self._checked = os.path.abspath(state.report.source.filename)
        self._scopes: dict[str, Scope[Value] | None] = {self._checked: None}
        """By file. None while it is being walked, or if it cannot be."""
        self._unread: dict[str, set[str]] = defaultdict(set)
        """The functions that were used without reading their module."""

    def import_(self, node: ast.Import) -> None:
        for alias in node.names:
            name = alias.name if alias.asname else alias.name.partition(".")[0]
            self._bind(alias.asname or name, self._find(name) or Imported(name, is_module=True))

    def import_from(self, node: ast.ImportFrom) -> None:
        module = self._find(origin := "." * node.level + (node.module or ""))
        for alias in node.names:
            is_all = alias.name == "*"
            for name in self._everything(origin, module, alias) if is_all else [alias.name]:
                value = Module(module.path, name) if module else Imported(f"{origin}.{name}")
                self._bind(alias.asname or name, value)

    def _bind(self, name: str, value: Value) -> None:
        self._state.bind(name, value, self._state.frame.scope)

    def _everything(self, origin: str, module: Module | None, star: ast.alias) -> Sequence[str]:
        if module and (loaded := self._load(module.path, ast.copy_location(ast.Name("*"), star))):
            public = [name for name in loaded.since(0) if not name.startswith("_")]
            names = plain(loaded.get("__all__", Items("tuple", map(Constant, public))))
            if isinstance(names, list | tuple):
                return list(map(str, names))
        if origin not in EXPORTS:
            self.forget_all()
        return EXPORTS.get(origin, ())

    def forget_all(self) -> None:
        """Go on after code that could have rebound anything. Our own imports are trusted."""
        scope: Scope[Value] | None = self._state.frame.scope
        while scope:
            _forget(scope, list(scope.since(0)))
            scope = scope.parent

    def patch(self, module: Module) -> None:
        """Unknown code has it, and may set anything in it."""
        self._unread[module.path].add("*")

    def is_stored(self, attribute: str) -> bool:
        """Whether any code that was read sets an attribute of that name, on whatever object."""
        return any(attribute in syntax.attributes_stored(tree) for tree in self._trees())

    @cached_property
    def _program(self) -> list[str]:
        return self._project.imported_by(self._state.report.source)

    def _trees(self) -> list[ast.AST]:
        return [self._state.report.tree, *self._state.ledger.modules]

    def _find(self, name: str) -> Module | None:
        state = self._state
        path = self._project.find(name, state.frame.source.filename, state.report.rests_on)
        return Module(path) if path else None

    def member(self, module: str, name: str, node: ast.expr) -> Value:
        is_loaded = self._scopes.get(self._project.file_of(module) or "")
        if not is_loaded and not self._project.could_give_games(module, name):
            self._state.report.rests_on(self._project.files_of(module))
            self._unread[module].add(name)
            return None
        submodule = os.path.join(module, name)
        fallback = Module(submodule) if self._project.has(submodule) else None
        if (scope := self._load(module, node)) is None:
            return fallback
        self._undo_what_may_have_changed(module, scope)
        value = scope.get(name, fallback)
        if isinstance(value, Module) and value.member:
            scope.layers[-1][name] = fallback  # for the while, in case the import leads back here
            value = self.member(value.path, value.member, node)
            scope.layers[-1][name] = value
        if isinstance(value, Function) and self._state.is_local:
            self._state.ledger.borrowed[node] = value
        return value

    def _undo_what_may_have_changed(self, module: str, scope: Scope[Value]) -> None:
        unread = self._unread.pop(module, set())
        escape(*map(scope.get, unread))
        stored = (name for tree in self._trees() for name in syntax.attributes_stored(tree))
        _forget(scope, list(scope.since(0) if "*" in unread else stored))

    def _load(self, module: str, node: ast.expr) -> Scope[Value] | None:
        """Walk a module's top level, once. None if it cannot be read, or is being walked."""
        state, path = self._state, self._project.file_of(module)
        if path is None or path in self._scopes:
            return self._scopes.get(path or "")
        state.report.rests_on(self._project.files_of(module))
        self._scopes[path] = None
        if state.frame.depth >= DEEPEST_CALL or not (parsed := self._project.parsed(path)):
            return None
        source, tree = parsed
        scope: Scope[Value] = Scope(tree)
        scope.bind("__name__", Constant(os.path.basename(module)))
        state.ledger.modules[tree] = path
        with state.entering(scope, source, node, Condition(importing=True)):
            self._execute(tree.body)
        self._scopes[path] = scope
        # Another module may be imported only to patch this one. What those use is left as it is.
        bound = () if state.condition.importing else scope.since(0).items()
        names = [name for name, value in bound if _is_data(value) and not syntax.is_special(name)]
        for other in self._program if names else ():
            if path in self._project.imports_of_file(other) and self._project.says(other, names):
                state.report.rests_on([other])
                if (parsed := self._project.parsed(other)) and syntax.may_patch(parsed[1]):
                    self._load(self._project.module_of(other), node)
        return scope


def _is_data(value: Value) -> bool:
    return isinstance(value, Items | AnyGame) or isinstance(plain(value), str)


def _forget(scope: Scope[Value], names: Sequence[str]) -> None:
    for layer in scope.layers:
        for name in layer.keys() & names:
            if not (isinstance(value := layer[name], Imported) and value.is_ours):
                layer[name] = forget(value)
