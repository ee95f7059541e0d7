"""The kernel in one position."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordle_static.core.game import Game
from wordle_static.search.clock import StoppedError
from wordle_static.search.driver.arena import Arena, Order
from wordle_static.search.driver.searcher import Ranking, Searcher
from wordle_static.search.engine import Bar, Query
from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.weights import Weights

_WORTH_DIVIDING = 1000


class KernelEngine:
    is_quick = True

    def __init__(
        self, searcher: Searcher, game: Game, weights: Weights, familiar: bool, also: Sequence[str]
    ) -> None:
        """The words in `also` can be costed too, even if they are no choices."""
        self._searcher = searcher
        self._node = node = Arena.position(game, weights, familiar=familiar, also=also)
        accepted, order = game.words.accepted, node.in_order(node.arena.choices)
        words = [accepted[i] for i in node.arena.ids.tolist()]
        self._columns = {word: column for column, word in enumerate(words)}
        self._order = [words[column] for column in order.columns.tolist()]
        if game.tries_left == 1:
            self._order = [word for word in self._order if word in weights.cases]
        self._floors = np.zeros(len(words), np.int64)
        self._floors[order.columns] = order.floors
        self.least_total = int(order.floors.min())

    def guesses(self, query: Query, *, any_best: bool = False) -> Sequence[str]:
        return self._order

    def cheapest(self, words: Sequence[str], query: Query, bar: Bar) -> Iterator[tuple[int, str]]:
        node, columns = self._node, np.array([self._columns[word] for word in words], np.int64)
        is_large = len(node.members) > _WORTH_DIVIDING and node.tries > 2
        if is_large and len(words) == 1 and not query.breadth and bar == Bar():
            cost = self._cost_by_groups(int(columns[0]), query)
            yield from [(cost, words[0])] * (cost < IMPOSSIBLE)
            return
        floors = np.maximum(self._floors[columns], bar.least)
        hopeful = slice(None) if query.count_losses else floors < bar.beta
        order = Order(columns, floors).at(hopeful)
        ranking = self._searcher.rank(node, Ranking(bar.top, bar.beta), query, order)
        yield from ((entry.cost, node.arena.word(entry.column)) for entry in ranking.entries)
        if not ranking.complete:
            raise StoppedError

    def _cost_by_groups(self, column: int, query: Query) -> int:
        """With no bar to stop at, each large group is soonest solved in an arena of its own."""
        total = 0 if query.count_losses else self._node.arena.weights.total
        for group in self._node.children(column).values():
            self._searcher.clock.spend(0)
            focused = group.focused()
            self._searcher.clock.count(0 if focused is group else focused.arena.seconds_to_set_up)
            if best := self._searcher.best(focused, Query()):
                total += 0 if query.count_losses else best.cost
            elif query.count_losses and (best := self._searcher.best(focused, query)):
                total += best.cost
            else:
                return IMPOSSIBLE
        return total
