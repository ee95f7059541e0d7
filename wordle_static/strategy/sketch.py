"""Advice on a position so large that its table alone would use up the budget.

The cost of a guess is a sum over its parts. So the parts are played greedily, a few at a time, each
lot in a small arena of their own words and a few hundred other guesses.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from wordle_static.core.game import Game
from wordle_static.strategy.advice import Advice, Price
from wordle_static.strategy.arena import Arena
from wordle_static.strategy.kernel.records import IMPOSSIBLE, Array
from wordle_static.strategy.searcher import Question, Searcher
from wordle_static.strategy.spelling import Spelling, spelling_of

_LOT = 400
_GUESSES = 384
_MOST_TRIED = 8


def sketch(
    searcher: Searcher, game: Game, deadline: float, top: int, asked: Sequence[str]
) -> Advice:
    """Those that were `asked` and, for any `top`, one more are priced, whatever the deadline."""
    spelling = spelling_of(game.words)
    answers, legal = spelling.ids_of(game.answers()), spelling.legal(game)
    strong = legal[spelling.by_power(legal, answers)]
    # The very strongest all have the same letters, which are spent after one move.
    varied = strong[: -(-len(strong) // 2) : 1 + len(strong) // (2 * _GUESSES)]

    def price(word: str) -> Price:
        total = lost = 0
        for lot in _lots(spelling, word, answers):
            arena = Arena(spelling, lot, varied, game.mode, game.tries_left, also=[word])
            searcher.count(arena.seconds_to_set_up)
            node, column = arena.root, arena.column(word)
            total += (cost := searcher.price(node, column, Question(1)) or 0)
            if cost == IMPOSSIBLE:
                lost += searcher.price(node, column, Question(1, count_losses=True)) or 0
        if total < IMPOSSIBLE:
            return Price(word, len(answers), total, False)
        return Price(word, len(answers) - max(lost, 1), None, False)

    prices = {word: price(word) for word in asked}
    for guess in strong[: _MOST_TRIED if top else 0]:
        began, word = searcher.now(), game.words.accepted[guess]
        prices[word] = prices.get(word) or price(word)
        if 2 * searcher.now() - began > deadline:  # another would end after it
            break
    ranked = sorted(
        (p for p in prices.values() if spelling.ids[p.word] in legal), key=lambda p: p.rank
    )
    return Advice(len(answers), ranked[:top], False, tuple(prices[word] for word in asked))


def _lots(spelling: Spelling, word: str, answers: Array) -> Iterator[Array]:
    """The answers, divided so that each part of this guess stays together."""
    patterns = spelling.table(spelling.ids_of([word]), answers)[0, :, 0]
    order = np.argsort(patterns, kind="stable")
    start = 0
    for end in [*np.flatnonzero(np.diff(patterns[order])) + 1, len(order)]:
        if end - start >= _LOT or end == len(order):
            yield answers[order[start:end]]
            start = end
