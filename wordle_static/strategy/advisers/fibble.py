"""Fibble: the guess that leaves the fewest words on average, over every target and every lie.

Every lie is taken to be as probable as any other, so all words that fit are equally probable. The
work for a move is fixed, and small, so the advice depends on neither the budget nor the machine.
"""

from collections.abc import Sequence

import numpy as np

from wordle_static.core.game import Game
from wordle_static.strategy.advice import Advice, Cost
from wordle_static.strategy.kernel.compiling import logging_compilation
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.spelling import Spelling, spelling_of

_MOST_ANSWERS = 256
_MOST_PAIRS = 8_000_000
"""Of answers, for all guesses together."""


class Search:
    """The search for Fibble. It ranks guesses, and does not reckon how many more each needs."""

    def __init__(self, game: Game, *, counted: bool = False) -> None:
        self._spelling = spelling_of(game.words)

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        costs = list(map(Cost, self._ranked(game)[:top]))
        is_sure = game.candidate_bits.bit_count() == 1
        return Advice(len(game.answers()), costs, is_sure, tuple(map(Cost, asked)))

    def _ranked(self, game: Game) -> Sequence[str]:
        if len(left := game.answers()) == 1:
            return left
        spelling = self._spelling
        answers = spelling.ids_of(left[:: -(-len(left) // _MOST_ANSWERS)])
        # The last try has to win. With a try for each word, naming them in turn is sure to.
        must_fit = game.tries_left in (1, len(left))
        with logging_compilation():
            guesses = answers if must_fit else self._shortlist(spelling.legal(game), answers)
            order = np.argsort(words_left(spelling, guesses, answers), kind="stable")
        return [game.words.accepted[i] for i in guesses[order]]

    def _shortlist(self, guesses: Array, answers: Array) -> Array:
        """The answers, and what would split them best if no tile lied. Likely words come first."""
        if (room := _MOST_PAIRS // len(answers) ** 2) >= len(guesses):
            return guesses
        return np.union1d(guesses[self._spelling.by_power(guesses, answers)[:room]], answers)


def words_left(spelling: Spelling, guesses: Array, answers: Array) -> Array:
    """For each guess, the answers that still fit, summed over every target and every lie.

    Whether one answer can pass for another depends only on how many of their true marks differ.
    If none does, they share every lie. If one, they share the third colour of that tile. If two,
    either tile can take the other answer's colour. A win leaves nothing, and is never a lie.
    """
    length = spelling.words.length
    patterns = np.hstack(list(spelling.table(guesses, answers)))[:, : len(guesses)]
    marks = np.stack([(patterns // 3**tile % 3).astype(np.uint8) for tile in range(length)])
    missed = answers[:, None] != guesses
    every_lie = np.uint8(2 * length)
    total: Array = missed.sum(axis=0) * int(every_lie)
    for a in range(1, len(answers)):
        differing = (marks[:, :a] != marks[:, a, None]).sum(axis=0, dtype=np.uint8)
        shared = (differing == 0) * every_lie + (differing <= 2) * differing
        total += 2 * missed[a] * (shared * missed[:a]).sum(axis=0, dtype=np.int32)
    return total
