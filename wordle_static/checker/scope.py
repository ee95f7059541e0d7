"""What each name holds at one point of a program."""

import ast
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from wordle_static.checker.syntax import bound_names, shared_names

V = TypeVar("V")


class Kind(Enum):
    MODULE = auto()
    FUNCTION = auto()
    CLASS = auto()
    COMPREHENSION = auto()


class Scope(Generic[V]):
    """A name holds a `V`, or None if nothing is known of it.

    Code that may not run writes to a layer of its own, which is then taken off and merged.
    """

    def __init__(
        self, kind: Kind, parent: "Scope[V] | None" = None, body: Sequence[ast.AST] = ()
    ) -> None:
        self.kind, self.parent, self._body = kind, parent, body
        self.layers: list[dict[str, V | None]] = [{}]
        self.finished = False
        """Its functions may now be called at any time, so a name that is bound twice is unknown."""

    @property
    def home(self) -> "Scope[V]":
        """Where `:=` binds."""
        return self.parent.home if self.parent and self.kind is Kind.COMPREHENSION else self

    @cached_property
    def _bindings(self) -> Counter[str]:
        return Counter(bound_names(self._body))

    @cached_property
    def shared(self) -> frozenset[str]:
        """Names that `global` or `nonlocal` lets some call rebind."""
        return frozenset(name for node in self._body for name in shared_names(node))

    @property
    def annotated(self) -> list[str]:
        targets = (node.target for node in self._body if isinstance(node, ast.AnnAssign))
        return [target.id for target in targets if isinstance(target, ast.Name)]

    def bind(self, name: str, value: V | None) -> None:
        self.layers[-1][name] = value

    def since(self, depth: int) -> dict[str, V | None]:
        """What has been bound in the layers from that one up."""
        return {name: value for layer in self.layers[depth:] for name, value in layer.items()}

    def own(self, name: str, default: V | None = None) -> V | None:
        for layer in reversed(self.layers):
            if name in layer:
                return layer[name]
        return default

    def lookup(self, name: str, default: V | None = None) -> V | None:
        scope: Scope[V] | None = self
        hidden = False  # a function does not see the names of a class around it
        while scope:
            if not (hidden and scope.kind is Kind.CLASS):
                for layer in reversed(scope.layers):
                    if name in layer:
                        rebound = scope.finished and scope._bindings[name] > 1
                        return None if rebound else layer[name]
                if scope.kind is Kind.FUNCTION and name in scope._bindings:
                    return None
            hidden |= scope.kind is Kind.FUNCTION
            scope = scope.parent
        return default
