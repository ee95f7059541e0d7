"""What is known of the guesses in one position. Importing this loads no kernel."""

from typing import NamedTuple

from wordle_static.core.game import Game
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
