"""The odds of one game: how likely each word is as its target."""

from collections.abc import Collection, Iterable, Mapping
from math import fsum
from typing import NamedTuple

from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game


class Preferences(NamedTuple):
    """What a player of classic Wordle expects of the target, and wants of the advice."""

    weights: Mapping[str, float] | None = None
    """A positive weight for every accepted word. Without any, the odds are even."""
    familiar: bool = False
    """Only likely words are advised, and other candidates once none of those fits."""
    opener: str | None = None
    """A first guess that is known to be good under these weights."""


class WordWeights(dict[str, float]):
    """The weight of each word. One that it lacks is faint."""

    def __init__(self, weights: Mapping[str, float], faint: float) -> None:
        super().__init__(weights)
        self.faint = faint

    def __missing__(self, word: str) -> float:
        return self.faint


class Odds(NamedTuple):
    """The odds of one game, on its day."""

    weights: WordWeights | None = None
    """None if they are even."""
    expected: frozenset[str] = frozenset()
    """The words that are not faint."""
    past: Mapping[str, int] = FrozenMap()
    """For each earlier answer, the last puzzle that had it."""
    familiar: bool = False
    openers: Mapping[str, float | None] = FrozenMap()
    """Strong first guesses, best first, each with its mean guesses if that is known."""
    remark: str = ""
    """What a player is told of real odds."""
    faint_past: frozenset[str] = frozenset()
    """The past answers that are not expected. Each weighs less than a faint word."""
    excluded: frozenset[str] = frozenset()
    """Words that the player says are not likely any more."""

    @property
    def is_even(self) -> bool:
        return self.weights is None

    @property
    def preferences(self) -> Preferences:
        return Preferences(self.weights, self.familiar, next(iter(self.openers), None))

    def weight(self, word: str) -> float:
        return 1 if self.weights is None else self.weights[word]

    def chances(self, words: Collection[str]) -> dict[str, float]:
        """For each of these words, the chance that it is the target, if one of them is."""
        total = fsum(map(self.weight, words))
        return {word: self.weight(word) / total for word in words}

    def likeliest_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=self.weight, reverse=True)

    def applied_to(self, game: Game) -> Game:
        """The game as the adviser must see it: every word that is not faint is an answer."""
        if not (added := [word for word in self.expected if not game.words.is_likely(word)]):
            return game
        return game.with_likely([*game.words.likely, *filter(game.words.__contains__, added)])

    def applied_at(self, position: Game) -> Game:
        """The same for advice on one position, where faint past answers count beside likely ones.

        Alone, they would hide words that are likelier.
        """
        position = position.excluding(self.excluded)
        if not (applied := self.applied_to(position)).likely_candidate_bits:
            return applied
        return self._replace(expected=self.expected | self.faint_past).applied_to(position)

    def excluding(self, past: Collection[str]) -> "Odds":
        """These odds with some more words faint."""
        if not past:
            return self
        weights = self.weights and WordWeights(
            self.weights | dict.fromkeys(past, self.weights.faint), self.weights.faint
        )
        return self._replace(
            weights=weights,
            expected=self.expected.difference(past),
            faint_past=self.faint_past.difference(past),
            excluded=self.excluded.union(past),
        )


EVEN = Odds()
