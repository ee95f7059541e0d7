"""What the walker can know about a value. `None` stands for knowing nothing."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from wordle_static.check.project import PACKAGE, is_standard
from wordle_static.check.report import Step
from wordle_static.check.source import SourceFile
from wordle_static.check.walk.condition import UNGUARDED, Catching, Guard
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.syntax import FunctionNode, names_read
from wordle_static.core.game import Game


class Site:
    """A `.guess` in the checked file, or a call there that leads to one in another module."""

    def __init__(self) -> None:
        self.is_scored = False
        """On some way that reaches it, it was scored or refused, or was found to be no game's."""
        self.left: str | None = None
        """Why it is left to run time, on the first way where it is."""
        self.passed_under: set[Guard] = set()
        """The guard of each way on which it was not seen to fail."""

    def leave(self, why: str) -> None:
        self.left = self.left or why


class Written(NamedTuple):
    """A literal: where a constant was written, and the guard that it was read under."""

    source: SourceFile
    node: ast.expr
    guard: Guard = UNGUARDED


class Constant(NamedTuple):
    value: object
    literal: Written | None = None


class Items:
    """A tuple, list, dict or iterator whose contents are known until it is `changed`."""

    __slots__ = ("board_of", "changed", "constants", "entries", "escaped", "kind", "over", "values")

    def __init__(
        self,
        kind: Literal["tuple", "list", "dict", "iterator"],
        values: Iterable["Value"],
        entries: Mapping[object, "Value"] | None = None,
        over: Sequence["Items"] = (),
    ) -> None:
        self.kind, self.over = kind, over
        """`over` is what an iterator or a view reads as it goes."""
        self.values = list(values)
        self.entries = entries or {}
        """Those of a dict, whose `values` are its keys."""
        self.constants = [each.value for each in self.values if isinstance(each, Constant)]
        self.changed = self.escaped = False
        self.board_of: Step | None = None

    @property
    def is_known(self) -> bool:
        return not self.changed and not any(each.changed for each in self.over)


class Imported(NamedTuple):
    """Something known by its qualified name: ours, a builtin, or from a module that is not read."""

    name: str
    is_module: bool = False

    @property
    def is_ours(self) -> bool:
        return self.name.partition(".")[0] == PACKAGE

    @property
    def is_standard(self) -> bool:
        return is_standard(self.name)


class Module(NamedTuple):
    """A module of the user's, or a name in it. It is read when something in it is first used."""

    path: str
    member: str | None = None


class ExactGame(NamedTuple):
    step: Step
    guard: Guard
    """The guard that it was started under. Under another, its guesses are tentative."""


class UnknownRows(NamedTuple):
    """A game whose rows are not known. Its guesses can still be held against a `setup`."""

    setup: Game | None
    origins: frozenset[Step] = frozenset()
    has_own_words: bool = False
    """It was given a list that cannot be read, so the default one says nothing of it."""
    is_refused: bool = False
    """Starting it is an error, so no run comes to its guesses."""


class Given(NamedTuple):
    """One argument of a call."""

    node: ast.expr
    value: "Value"


class Arguments(NamedTuple):
    positional: list[Given]
    keywords: dict[str, Given]
    complete: bool = True
    """If not, something unknown was unpacked, and no argument can be told by its position."""

    def every(self) -> list[Given]:
        return [*self.positional, *self.keywords.values()]

    def then(self, more: "Arguments") -> "Arguments":
        positional, complete = self.positional + more.positional, self.complete and more.complete
        return Arguments(positional, self.keywords | more.keywords, complete)


class Method(NamedTuple):
    """A method of a string or a container, not yet called."""

    owner: Constant | Items
    name: str


class Guess(NamedTuple):
    """A `.guess`, not yet called. Its owner is a game, a class of games, or not known."""

    owner: "Value"
    site: Site | None
    """None if it is written in another module."""


class Function:
    def __init__(
        self,
        node: FunctionNode,
        source: SourceFile,
        scope: "Scope[Value]",
        defaults: dict[str, "Value"],
        decorators: list["Value"],
    ) -> None:
        self.node, self.source, self.scope = node, source, scope
        self.defaults, self.decorators = defaults, decorators
        self.escaped = False
        """It may be called where the walker cannot see, by code that may catch its errors."""


class Partial(NamedTuple):
    """A function with some of its arguments: a bound method, or a `functools.partial`."""

    function: "Value"
    arguments: Arguments


class Suspended(NamedTuple):
    """The generator or coroutine that a function gives."""

    function: Function


class Class:
    def __init__(self, scope: "Scope[Value]", bases: list["Value"]) -> None:
        self.scope, self.bases = scope, bases
        self.escaped = False
        """Its attributes may have been set, and its methods called."""


class Instance(NamedTuple):
    """An object of the user's. Its methods and properties are followed, but not its attributes."""

    of: Class


class Manager(NamedTuple):
    """A library's context manager, whose effect on an error is known."""

    catching: Catching


AnyGame: TypeAlias = ExactGame | UnknownRows
_Code: TypeAlias = Imported | Module | Method | Guess | Function | Partial | Class
Value: TypeAlias = Constant | Items | AnyGame | _Code | Suspended | Instance | Manager | None


def without_rows(game: AnyGame) -> UnknownRows:
    if isinstance(game, UnknownRows):
        return game
    return UnknownRows(game.step.game, frozenset([game.step]))


def escape(*values: Value) -> None:
    """Hand these to code that cannot be followed, which may play them, change them or call them."""
    pending = list(values)  # a loop, since a program may nest them without end
    while pending:
        match value := pending.pop():
            case Guess(owner, site):
                pending.append(owner)
                if site:
                    site.leave("it is handed to code that is not followed")
            case ExactGame() | UnknownRows():
                for step in without_rows(value).origins:
                    step.cut_short |= step.game.status == "ongoing"
            case Items(escaped=False):
                value.escaped, value.changed = True, value.kind != "tuple"
                pending += [*value.values, *value.entries.values()]
            case Method(inner, _) | Instance(inner) | Suspended(inner):
                pending.append(inner)
            case Partial(function, arguments):
                pending += [function, *(each.value for each in arguments.every())]
            case Class(escaped=False):
                value.escaped = True
                pending += [*value.scope.since(0).values(), *value.bases]
            case Function(escaped=False):
                value.escaped = True
                pending += containers_in_reach(value)


def containers_in_reach(value: Value) -> Iterator[Items]:
    """What code that has this could change. The names on the way are exposed from now on."""
    pending = [value]
    while pending:
        match value := pending.pop():
            case Items():
                yield value
            case Instance(of) | (Class() as of):
                pending += (each for each in of.scope.since(0).values() if type(each) is Function)
            case Function():
                inside = Scope(value.node, value.scope)
                for name in names_read(value.node):
                    if name not in (scope := inside.owner(name)).exposed:
                        scope.exposed.add(name)
                        pending.append(scope.get(name))


def forget(value: Value) -> Value:
    """What is left of a variable that may since have been given anything else."""
    if isinstance(value, AnyGame):
        return UnknownRows(None, without_rows(value).origins)
    escape(value)
    return None


def join(one: Value, other: Value) -> Value:
    """What is known of a value that is one or the other."""
    match one, other:
        case _ if one is other or (isinstance(one, Imported | Module | ExactGame) and one == other):
            return one
        case Constant(a), Constant(b) if type(a) is type(b) and a == b:
            return one
    if isinstance(one, AnyGame) and isinstance(other, AnyGame):
        return _join_games(without_rows(one), without_rows(other))
    first, second = forget(one), forget(other)
    return first or second


def _join_games(a: UnknownRows, b: UnknownRows) -> UnknownRows:
    setup = a.setup if _vocabulary(a.setup) == _vocabulary(b.setup) else None
    # Only what can still end a game matters, so that a long run of branches stays linear.
    origins = frozenset(s for s in a.origins | b.origins if not (s.cut_short or s.tentative))
    is_refused = a.is_refused and b.is_refused
    return UnknownRows(setup, origins, a.has_own_words or b.has_own_words, is_refused)


def _vocabulary(game: Game | None) -> object:
    """All that decides which words are legal."""
    if game is None:
        return None
    return game.setup.lexicon, game.alphabet, game.setup.length, game.sealed and game.targets
