"""Python's scopes: which one a name belongs to, and what it holds there at one point of a walk.

The standard `symtable` knows the first, but not for which node of a tree, and since Python 3.12 not
for comprehensions. So the rules are written here, and a test holds them equal to its answers.
"""

import ast
from typing import Generic, NamedTuple, TypeVar

from wordle_static.check.walk import syntax

V = TypeVar("V")


class Scope(Generic[V]):
    """A module, class, function or comprehension. A name holds a `V`, or None if it is unknown.

    Code that may not run writes to a layer of its own, which is then taken off and merged.
    """

    def __init__(self, node: ast.AST, parent: "Scope[V] | None" = None) -> None:
        self.node, self.parent = node, parent
        self.module: Scope[V] = parent.module if parent else self
        self.is_class = isinstance(node, ast.ClassDef)
        self.layers: list[dict[str, V | None]] = [{}]
        self.finished = False
        """Its code has run, and the functions that see its names may be called at any time."""
        self.rebound: set[str] = set()
        """The names that have held more than one value."""
        self.exposed: set[str] = set()
        """The names that a function can reach which unknown code may call."""
        self._first: dict[str, V | None] = {}

    @property
    def home(self) -> "Scope[V]":
        """The scope where `:=` binds."""
        is_comprehension = isinstance(self.node, syntax.Comprehension)
        return self.parent.home if self.parent and is_comprehension else self

    def owner(self, name: str) -> "Scope[V]":
        """The scope of the variable that a name means here. No scope sees a class around it."""
        scope = self
        while scope.parent:
            if scope is self or not scope.is_class:
                local, declared_global = _variables(scope.node)
                if name in local:
                    return scope
                if name in declared_global:
                    break
            scope = scope.parent
        return self.module

    def is_shared(self, name: str) -> bool:
        """Whether `global` or `nonlocal` may let some call rebind it."""
        return name in _shared(self.node)

    def bind(self, name: str, value: V | None) -> None:
        self.layers[-1][name] = value
        if (first := self._first.setdefault(name, value)) is not value and first != value:
            self.rebound.add(name)

    def get(self, name: str, default: V | None = None) -> V | None:
        for layer in reversed(self.layers):
            if name in layer:
                return layer[name]
        return default

    def since(self, depth: int) -> dict[str, V | None]:
        """What has been bound in the layers from that one up."""
        return {name: value for layer in self.layers[depth:] for name, value in layer.items()}


class _Variables(NamedTuple):
    local: frozenset[str]
    declared_global: frozenset[str]


@syntax.remembered
def _variables(scope: ast.AST) -> _Variables:
    if isinstance(scope, syntax.Comprehension):
        targets = (each.target for each in scope.generators)
        return _Variables(frozenset().union(*map(syntax.names_bound, targets)), frozenset())
    body = syntax.body_of(scope)
    local = set[str]().union(*map(syntax.names_bound, body))
    local.update(syntax.parameters(scope.args) if isinstance(scope, syntax.FunctionNode) else ())
    declared_global: set[str] = set()
    for node in syntax.in_scope(body):
        if isinstance(node, ast.Global | ast.Nonlocal):
            local.difference_update(node.names)
            declared_global.update(node.names if isinstance(node, ast.Global) else ())
    return _Variables(frozenset(local), frozenset(declared_global))


@syntax.remembered
def _shared(scope: ast.AST) -> frozenset[str]:
    found = (node for node in ast.walk(scope) if isinstance(node, ast.Global | ast.Nonlocal))
    return frozenset(name for node in found for name in node.names)
