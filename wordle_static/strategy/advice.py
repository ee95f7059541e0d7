"""What is known of the guesses in one position. Importing this loads no kernel."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, Protocol

from wordle_static.core.game import Game
from wordle_static.core.wordlist import WordList
from wordle_static.strategy import book


class Price(NamedTuple):
    word: str
    wins: int
    total: int | None
    """The guesses still needed for all answers together, this one included, if all are won."""
    exact: bool
    """If not, `wins` and `total` can be reached, but play could be better."""

    @property
    def rank(self) -> tuple[int, int]:
        return -self.wins, self.total or 0


class Advice(NamedTuple):
    answers: int
    prices: list[Price]
    """Best first."""
    exact: bool
    """No guess is better than the first."""
    asked: tuple[Price, ...] = ()
    """Of the guesses that were asked about, in their order."""


def from_book(game: Game) -> Advice | None:
    answers = len(game.words.likely)
    prices = [Price(word, answers, total, True) for word, total in book.openers(game).items()]
    return Advice(answers, prices, True) if prices else None


def at_sight(game: Game) -> Advice | None:
    """The advice, where it needs no search."""
    if len(answers := game.answers()) == 1:
        return Advice(1, [Price(answers[0], 1, 1, True)], True)
    return from_book(game)


class Suggested(NamedTuple):
    """Advice on a game that the exact search does not know."""

    words: Sequence[str]
    """Best first."""
    exact: bool
    """No guess is better than the first."""
    line: Sequence[str] = ()
    """Against a host that leaves nothing to chance: guesses that win, from the first word on."""


class Coach(Protocol):
    """What the module that a game's setup names must have, under this name."""

    def __init__(self, words: WordList) -> None: ...

    def suggest(self, game: Game, seconds: float) -> Suggested:
        """The game is going on, has a candidate, and has no target."""


def coach_for(game: Game) -> Coach:
    name = "boards" if game.setup.boards > 1 else game.setup.variant.coach
    coach: Coach = import_module(f"{__package__}.coaches.{name}").Coach(game.words)
    return coach
