"""What the checker can know about a value. `None` stands for knowing nothing."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Final, Literal, NamedTuple, TypeAlias

from wordle_static.checker.report import Step
from wordle_static.checker.scope import Scope
from wordle_static.checker.source import SourceFile
from wordle_static.checker.syntax import FunctionNode, names_in
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS


class Site(NamedTuple):
    source: SourceFile
    node: ast.expr


class Constant(NamedTuple):
    value: object
    literal: Site | None = None
    guard: object = None
    """The guard that it was read under. Under another, a condition may have looked at it."""


class Lost(Enum):
    """Unknown, but made of literal strings: one of several, say, or an item of a shuffled list."""

    LITERAL = "literal"


LOST: Final = Lost.LITERAL
_WORD_LIKE = range(LENGTHS[0] - 1, LENGTHS[-1] + 2)


class Items:
    """A tuple, list, dict or iterator whose contents are known until it is `spoiled`."""

    __slots__ = (
        "board_of",
        "constants",
        "entries",
        "escaped",
        "has_literal",
        "kind",
        "over",
        "spoiled",
        "values",
    )

    def __init__(
        self,
        kind: Literal["tuple", "list", "dict", "iterator"],
        values: Iterable["Value"],
        entries: Mapping[object, "Value"] | None = None,
        over: Sequence["Items"] = (),
    ) -> None:
        self.kind, self.over = kind, over
        """`over` is what an iterator reads as it goes."""
        self.values = list(map(carried, values))
        self.entries = {key: carried(value) for key, value in (entries or {}).items()}
        """Of a dict, whose `values` are its keys."""
        self.has_literal: bool = any(map(has_literal, self.entries.values() or self.values))
        self.constants = [each.value for each in self.values if isinstance(each, Constant)]
        self.spoiled = self.escaped = False
        self.board_of: Step | None = None

    @property
    def is_known(self) -> bool:
        return not self.spoiled and not any(each.spoiled for each in self.over)


class Imported(NamedTuple):
    """Something by its dotted name: ours, a builtin, or from a module that is not read."""

    name: str
    is_module: bool = False


class Module(NamedTuple):
    """One of the user's, or a name in it. It is read when something in it is first used."""

    path: str
    member: str | None = None


class Known(NamedTuple):
    step: Step
    guard: object
    """The guard that it was started under. Under another, its guesses are tentative."""
    quiet: bool = False
    """It came through a call, a container or an import. Run-time guesses on it are a bot's."""


class Blurred(NamedTuple):
    """A game whose rows are not known. Its guesses can still be held against a `setup`."""

    setup: Game | None
    origins: frozenset[Step] = frozenset()
    quiet: bool = False
    said: bool = False
    """A diagnostic has said already that checking stops."""


class Method(NamedTuple):
    """A method of a game, a string or a container, not yet called. None may be a game."""

    owner: "Value"
    name: str


class Function:
    __slots__ = ("defaults", "escaped", "node", "scope", "source")

    def __init__(
        self,
        node: FunctionNode,
        source: SourceFile,
        scope: "Scope[Value]",
        defaults: dict[str, "Value"],
    ) -> None:
        self.node, self.source, self.scope, self.defaults = node, source, scope, defaults
        self.escaped = False
        """It may be called where the checker cannot see."""


class Bound(NamedTuple):
    """A method of the user's, with its first argument."""

    function: Function
    first: "Class | Instance"


class Class(NamedTuple):
    scope: "Scope[Value]"
    bases: tuple["Value", ...]

    def member(self, name: str) -> "Value":
        inherited = self.bases[0] if len(self.bases) == 1 else None
        return self.scope.own(
            name, inherited.member(name) if isinstance(inherited, Class) else None
        )


class Instance(NamedTuple):
    """Its methods are followed, but not its attributes."""

    of: Class


Value: TypeAlias = (
    Constant
    | Lost
    | Items
    | Imported
    | Module
    | Known
    | Blurred
    | Method
    | Function
    | Bound
    | Class
    | Instance
    | None
)


class Given(NamedTuple):
    node: ast.expr
    value: Value


class Arguments(NamedTuple):
    positional: list[Given]
    keywords: dict[str, Given]
    complete: bool = True
    """If not, something unknown was unpacked, and no argument can be told by its position."""

    def every(self) -> list[Given]:
        return [*self.positional, *self.keywords.values()]


def has_literal(value: Value) -> bool:
    """Whether it is, or holds, a literal string that looks like a word."""
    if isinstance(value, Constant):
        text = value.value.strip() if isinstance(value.value, str) and value.literal else ""
        return len(text) in _WORD_LIKE and text.isalpha()
    return value is LOST or (isinstance(value, Items) and value.has_literal)


def carried(value: Value) -> Value:
    return value._replace(quiet=True) if isinstance(value, Known | Blurred) else value


def blur(game: Known | Blurred) -> Blurred:
    """Forget a game's rows."""
    if isinstance(game, Blurred):
        return game
    return Blurred(game.step.game, frozenset([game.step]), game.quiet)


def escape(value: Value) -> None:
    """Code that the checker cannot follow has this: it may play it, change it or call it."""
    match value:
        case Known() | Blurred():
            for step in blur(value).origins:
                step.cut_short = True
        case Items():
            pending: list[Value] = [value]  # a loop, since a program may nest them without end
            while pending:
                if not isinstance(each := pending.pop(), Items):
                    escape(each)
                elif not each.escaped:
                    each.escaped, each.spoiled = True, each.kind != "tuple"
                    pending += [*each.values, *each.entries.values()]
        case Method(owner, _) | Instance(owner) | Bound(_, owner):
            escape(owner)
        case Class(scope, bases) if not scope.finished:
            scope.finished = True  # and its attributes may be set
            for member in (*scope.since(0).values(), *bases):
                escape(member if isinstance(member, Function | Class | Items) else None)
        case Function() if not value.escaped:
            value.escaped = True
            _spoil_reachable(value, set())


def _spoil_reachable(function: Function, seen: set[Function]) -> None:
    seen.add(function)
    for value in map(function.scope.lookup, names_in(function.node)):
        if isinstance(value, Items):
            escape(value)
        elif isinstance(value, Function) and value not in seen:
            _spoil_reachable(value, seen)


def lose(*values: Value) -> Value:
    """Something unknown that is made of these."""
    for value in values:
        escape(value)
    return LOST if any(map(has_literal, values)) else None


def forget(value: Value) -> Value:
    """What is left of a variable that may since have been given anything else."""
    if isinstance(value, Known | Blurred):
        return Blurred(None, blur(value).origins, quiet=True)
    return lose(value) if isinstance(value, Items | Constant | Lost) else None


def join(one: Value, other: Value) -> Value:
    """What is known of a value that is one or the other."""
    if one is other or (isinstance(one, Imported | Module | Known) and one == other):
        return one
    if isinstance(one, Constant) and isinstance(other, Constant):
        if type(one.value) is type(other.value) and one.value == other.value:
            return one
    elif isinstance(one, Known | Blurred) and isinstance(other, Known | Blurred):
        a, b = blur(one), blur(other)
        setup = a.setup if _vocabulary(a.setup) == _vocabulary(b.setup) else None
        # Only what can still end a game matters, so that a long run of branches stays linear.
        origins = frozenset(s for s in a.origins | b.origins if not (s.cut_short or s.tentative))
        return Blurred(setup, origins, a.quiet or b.quiet, a.said and b.said)
    first, second = forget(one), forget(other)
    return first or second


def _vocabulary(game: Game | None) -> object:
    """All that decides which words are legal."""
    return game and (
        game.setup.lexicon,
        game.alphabet,
        game.setup.length,
        game.sealed and game.target,
    )
