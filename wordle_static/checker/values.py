"""What the checker can know about a value. `None` stands for knowing nothing."""

import ast
from typing import NamedTuple, TypeAlias

from wordle_static.checker.report import Step
from wordle_static.core.game import Game


class Constant(NamedTuple):
    value: object


class Imported(NamedTuple):
    """A module, or something in one, by its dotted name."""

    name: str


class Blurred(NamedTuple):
    """A game whose rows are not known. Its guesses can still be held against its word list."""

    setup: Game | None
    origin: Step | None = None
    warned: bool = False


class Guesser(NamedTuple):
    """`game.guess`, not yet called."""

    game: Step | Blurred


class Function(NamedTuple):
    node: ast.FunctionDef | ast.AsyncFunctionDef


Value: TypeAlias = Constant | Imported | Step | Blurred | Guesser | Function | None


def blur(value: Value) -> Value:
    """Forget a game's rows."""
    match value:
        case Step():
            return Blurred(value.game, value)
        case Guesser(Step() as step):
            return Guesser(Blurred(step.game, step))
    return value


def join(one: Value, other: Value) -> Value:
    """What is known of a value that is one or the other."""
    if type(one) is type(other) and one == other:
        return one
    one, other = blur(one), blur(other)
    if not isinstance(one, Blurred) or not isinstance(other, Blurred):
        return None
    agree = _vocabulary(one.setup) == _vocabulary(other.setup)
    return Blurred(one.setup if agree else None, one.origin or other.origin)


def _vocabulary(game: Game | None) -> object:
    """All that decides which words are legal."""
    return game and (game.setup.lexicon, game.setup.length, game.sealed and game.target)
