"""Fibble: the guess that leaves the fewest words on average, over every target and every lie.

Every lie is taken to be as probable as any other, so all words that fit are equally probable. The
work for a move is fixed, and small, so the advice depends on neither the budget nor the machine.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from wordle_static.core.feedback import score_letters
from wordle_static.core.game import Game
from wordle_static.core.variants.fibble import lies_about
from wordle_static.search.adviser import Advice, Cost
from wordle_static.search.clock import Clock
from wordle_static.search.traits import Index, bits_of, index_of, tally, thinned

_MOST_ANSWERS = 256
_MOST_PAIRS = 25_000
"""Of a guess and an answer."""


class Search:
    """The search for Fibble. It ranks guesses, and does not reckon how many more each needs."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._index = index_of(game.words)

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        costs = list(map(Cost, self._ranked(game)[:top]))
        is_sure = game.candidate_bits.bit_count() == 1
        return Advice(len(game.answers()), costs, is_sure, tuple(map(Cost, asked)))

    def _ranked(self, game: Game) -> Sequence[str]:
        if len(left := game.answers()) == 1:
            return left
        index, answers = self._index, thinned(left, _MOST_ANSWERS)
        # The last try has to win. With a try for each word, naming them in turn is sure to.
        guesses = answers if game.tries_left in (1, len(left)) else self._shortlist(answers)
        unlikely = set(guesses).difference(game.words.likely)
        return sorted(guesses, key=lambda g: (words_left(index, g, answers), g in unlikely, g))

    def _shortlist(self, answers: Sequence[str]) -> list[str]:
        """The answers, and the guesses whose traits tell most pairs of them apart."""
        index, size = self._index, len(answers)
        holders = Counter(trait for answer in answers for trait in bits_of(index.traits[answer]))
        pairs = tally((n * (size - n), index.having[trait]) for trait, n in holders.items())
        strong = islice(index.in_order(pairs, index.everything), _MOST_PAIRS // size)
        return list(dict.fromkeys([*answers, *strong]))


def words_left(index: Index, guess: str, answers: Sequence[str]) -> int:
    """The answers that still fit, summed over every target and every lie. A win leaves none."""
    own, fitting = index.traits[guess], Counter[str]()
    groups: dict[int, list[str]] = {}
    for answer in answers:
        groups.setdefault(index.traits[answer] & own, []).append(answer)
    groups.pop(own, None)
    for group in groups.values():
        fitting.update(lies_about(score_letters(guess, group[0])) * len(group))
    return sum(words * words for words in fitting.values())
