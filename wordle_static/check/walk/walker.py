"""The walker: it goes through a program as Python would, with a handler for each form of code."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from wordle_static.check.project import Project
from wordle_static.check.report import Report
from wordle_static.check.walk.modules import Modules
from wordle_static.check.walk.naming import Naming
from wordle_static.check.walk.operations import unpack
from wordle_static.check.walk.referee import Referee
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.state import State
from wordle_static.check.walk.values import (
    Arguments,
    Class,
    Constant,
    Function,
    Module,
    Value,
    Written,
    escape,
)

Model = Callable[["Walker", Arguments, ast.expr], Value]


class Handlers(NamedTuple):
    """All that the walker knows of Python. What is missing here is left to run time."""

    statements: Mapping[type[ast.stmt], Callable[["Walker", Any], bool | None]]
    """One gives False where control does not go on to the next statement."""
    expressions: Mapping[type[ast.expr], Callable[["Walker", Any], Value]]
    models: Mapping[str, Model]
    """What calls of library functions do, by qualified name."""


class Functions:
    """What the walk has learnt of the ways in which the checked file's functions may be run."""

    def __init__(self) -> None:
        self.defined: dict[ast.AST, list[Function]] = defaultdict(list)
        """One for each time that a definition was run."""
        self.classes: dict[Scope[Value], Class] = {}
        self.called: set[ast.AST] = set()
        self.deferred: set[ast.AST] = set()
        """Those that were called, but whose bodies run later or inside a decorator."""
        self.unresolved: set[str] = set()
        """Attributes of unknown objects, which may be any method of that name."""
        self.lost: set[str] = set()
        """Variables that were read while unknown, and so may hold any function of that name."""
        self.may_be_caught = False
        """Some code catches errors, and it may be what runs a deferred function."""
        self.active: list[tuple[Function, object]] = []
        """Those that are being followed, each with the guard of its call."""
        self.idle: set[object] = set()
        """Calls without a game that were followed, and came to nothing."""


class Walker:
    def __init__(self, report: Report, project: Project, handlers: Handlers) -> None:
        self.handlers, self.functions = handlers, Functions()
        self.state = State(report)
        self.referee, self.naming = Referee(self.state, project.unsaved), Naming(self.state)
        self.modules = Modules(self.state, project, self.execute)
        self._visit = self.state.ledger.visited.add

    def execute(self, body: Sequence[ast.stmt]) -> bool:
        """Walk a block, and say whether control may reach its end."""
        for number, node in enumerate(body):
            self._visit(node)
            self.state.budget.left -= 1
            if self.handlers.statements.get(type(node), _unknown)(self, node) is False:
                self.state.rule_out(*body[number + 1 :])
                return False
        return True

    def evaluate(self, node: ast.expr) -> Value:
        self._visit(node)
        self.state.budget.left -= 1
        return self.handlers.expressions.get(type(node), _unknown)(self, node)

    def evaluate_all(self, nodes: Iterable[ast.AST | None]) -> list[Value]:
        return [self.evaluate(node) for node in nodes if isinstance(node, ast.expr)]

    def literal(self, value: object, node: ast.expr) -> Constant:
        state = self.state
        return Constant(value, Written(state.frame.source, node, state.condition.guard))

    def read(self, value: Value, node: ast.Name) -> Value:
        """What a variable that holds this stands for."""
        if isinstance(value, Module) and value.member:
            value = self.modules.member(value.path, value.member, node)
        elif value is None and type(node.ctx) is ast.Load:
            self.functions.lost.add(node.id)
        self.naming.mention(node, value)
        return value

    def bind(self, name: str, value: Value, scope: Scope[Value] | None = None) -> None:
        self.naming.bound(name, value)
        self.state.bind(name, value, scope or self.state.frame.scope)

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                self.bind(target.id, self.read(value, target))
            case ast.Starred(inner):
                self.assign(inner, value)
            case ast.Tuple(targets) | ast.List(targets):
                for each, part in zip(targets, unpack(value, targets), strict=True):
                    self.assign(each, part)
            case ast.Attribute(owner, name):
                escape(value)
                self.evaluate(owner)
                self.functions.unresolved.add(name)  # it may have a setter
            case _:
                escape(value)
                self.evaluate(target)


def _unknown(walker: Walker, node: ast.AST) -> None:
    """The handler of any other form: it may do anything with its parts, and with its names."""
    escape(*walker.evaluate_all(ast.iter_child_nodes(node)))
    if isinstance(node, ast.stmt):
        walker.state.unsettle(node)
