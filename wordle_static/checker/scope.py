"""What each name holds at one point of a program."""

import ast
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property, reduce

from wordle_static.checker.syntax import bound_names, self_guesses
from wordle_static.checker.values import Blurred, Imported, Value, blur, join


class Kind(Enum):
    MODULE = auto()
    FUNCTION = auto()
    CLASS = auto()
    BRANCH = auto()
    """Code that may or may not run. Its names are merged into its parent's afterwards."""


class Scope:
    def __init__(
        self,
        kind: Kind,
        parent: "Scope | None" = None,
        body: Sequence[ast.AST] = (),
        *,
        doubtful: bool = False,
    ) -> None:
        self.kind = kind
        self.parent = parent
        self.names: dict[str, Value] = {}
        self.doubtful = doubtful
        """The code may be guarded by a test of a game's status, so outer games are blurred."""
        self._body = body

    def branch(self) -> "Scope":
        return Scope(Kind.BRANCH, self, doubtful=True)

    @cached_property
    def _bindings(self) -> Counter[str]:
        return Counter(bound_names(self._body))

    def is_rebound(self, name: str) -> bool:
        if self.kind is Kind.BRANCH and self.parent:
            return self.parent.is_rebound(name)
        return self._bindings[name] > 1

    def in_branch(self) -> bool:
        return self.kind is Kind.BRANCH and (
            self.doubtful or bool(self.parent and self.parent.in_branch())
        )

    def in_doubt(self) -> bool:
        return self.doubtful or (self.parent is not None and self.parent.in_doubt())

    def lookup(self, name: str) -> Value:
        scope: Scope | None = self
        doubt = later = False  # later: a function reads the name, at a time that is not known
        while scope:
            if name in scope.names and not (later and scope.kind is Kind.CLASS):
                value = scope.names[name]
                if later and scope.is_rebound(name):
                    return None
                return blur(value) if doubt else value
            if scope.kind is Kind.FUNCTION and name in scope._bindings:
                return None
            doubt |= scope.doubtful
            later |= scope.kind is Kind.FUNCTION
            scope = scope.parent
        return None

    def merge(self, branches: Sequence["Scope"]) -> None:
        """Go on after exactly one of these branches has run."""
        for name in {name for branch in branches for name in branch.names}:
            before = self.lookup(name)
            self.names[name] = reduce(join, (b.names.get(name, before) for b in branches))

    def unsettle(self, code: Sequence[ast.AST]) -> None:
        """Go on after any part of this code has run, any number of times."""
        other_bindings = Counter(bound_names(code)) - Counter(self_guesses(code))
        for name in bound_names(code):
            value = blur(self.lookup(name))
            same_setup = isinstance(value, Blurred) and name not in other_bindings
            self.names[name] = value if same_setup else None

    def blur_all(self) -> None:
        self.doubtful = True
        self.names = {name: blur(value) for name, value in self.names.items()}

    def forget_all(self) -> None:
        """Go on after code that could have rebound anything. Our own imports are trusted."""
        self.names = {name: v if _is_ours(v) else None for name, v in self.names.items()}
        if self.parent:
            self.parent.forget_all()


def _is_ours(value: Value) -> bool:
    return isinstance(value, Imported) and value.name.partition(".")[0] == "wordle_static"
