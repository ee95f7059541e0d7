"""What variables, attributes and definitions stand for."""

import ast
from collections.abc import Sequence

from wordle_static.checker import syntax
from wordle_static.checker.context import Handling
from wordle_static.checker.functions import Functions
from wordle_static.checker.imports import Imports, is_ours
from wordle_static.checker.moves import Referee
from wordle_static.checker.naming import Naming
from wordle_static.checker.project import Project
from wordle_static.checker.report import Report
from wordle_static.checker.scope import Scope
from wordle_static.checker.values import (
    LOST,
    Blurred,
    Bound,
    Class,
    Constant,
    Function,
    Imported,
    Instance,
    Items,
    Known,
    Method,
    Module,
    Site,
    Value,
    carried,
    lose,
)


class Members(Imports):
    def __init__(self, report: Report, project: Project) -> None:
        super().__init__(report, project)
        self._referee = Referee(report, self.here, self.budget)
        self._naming = Naming(report, self.here)
        self._functions = Functions()

    def bind(self, name: str, value: Value, scope: Scope[Value]) -> None:
        self._naming.bound(name, value)
        is_shared = self.here.source.has_shared_names and name in scope.shared
        scope.bind(name, lose(value) if is_shared else value)

    def assignment(self, targets: Sequence[ast.expr], node: ast.expr) -> None:
        super().assignment(targets, node)
        if isinstance(targets[0], ast.Name):
            self._naming.shown(targets[0].id, node)

    def read(self, value: Value, node: ast.Name) -> Value:
        if isinstance(value, Module) and value.member:
            value = self.member(value.path, value.member, node)
        self._naming.mention(node, value)
        return value

    def define(self, node: syntax.FunctionNode) -> Value:
        decorators = self.evaluate_all(getattr(node, "decorator_list", ()))
        given = node.args
        positional = [each.arg for each in (*given.posonlyargs, *given.args)]
        defaults = [
            *zip(positional[len(positional) - len(given.defaults) :], given.defaults, strict=True),
            *zip((each.arg for each in given.kwonlyargs), given.kw_defaults, strict=True),
        ]
        values = {name: carried(self.evaluate(default)) for name, default in defaults if default}
        function = Function(node, self.here.source, self.here.scope, values)
        # Whoever is handed a lambda may well catch its errors, as may the user's own decorator.
        wrapped = isinstance(node, ast.Lambda) or any(isinstance(d, Function) for d in decorators)
        handling = max(self.here.handling, Handling.PERHAPS_CAUGHT if wrapped else Handling.RAISED)
        self._functions.define(function, handling, is_local=self.here.is_local)
        return function

    def discard(self, node: ast.expr) -> None:
        self._referee.thrown_away(node)

    def attribute(self, owner: Value, name: str, node: ast.expr) -> Value:
        if isinstance(node, ast.Attribute) and name in ("board", "status", "candidates"):
            self._naming.mention(node, owner)
        match owner:
            case Known() | Blurred():
                return self._referee.attribute(owner, name)
            case Imported("wordle_static.typelevel.W") if not name.startswith("_"):
                return Constant(name, Site(self.here.source, node), self.here.guard)
            case Imported(dotted, is_module) if name != "guess" or is_module or is_ours(owner):
                return Imported(f"{dotted}.{name}")
            case Module(path):
                return self.member(path, name, node)
            case Class() | Instance():
                if found := self._member_of_class(owner, name):
                    return found
            case Constant() | Items():
                return Method(owner, name)
        if name == "guess":
            return Method(None, name)
        return LOST if owner is LOST or name in self.literal_attributes else None

    def _member_of_class(self, owner: Class | Instance, name: str) -> Value:
        of = owner.of if isinstance(owner, Instance) else owner
        member = of.member(name)
        if isinstance(member, Function):
            kinds = syntax.decorators(member.node)
            if any("property" in kind for kind in kinds):
                return None
            if "classmethod" in kinds:
                return Bound(member, of)
            is_bound = isinstance(owner, Instance) and "staticmethod" not in kinds
            return Bound(member, owner) if is_bound else member
        # An instance may shadow it, and a base such as `Enum` may make something else of it.
        settled = owner is of and not (of.bases or of.scope.finished or self.is_stored(name))
        return carried(member) if settled else lose(member)
