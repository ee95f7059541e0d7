"""The best that is known of each guess in one position, and the searches that add to it."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from wordle_static.core.game import Game
from wordle_static.strategy.advice import Advice, Price
from wordle_static.strategy.arena import Node, Order
from wordle_static.strategy.kernel.records import IMPOSSIBLE
from wordle_static.strategy.ranking import Ranking
from wordle_static.strategy.searcher import Question, Searcher, StoppedError

_RUNNERS_UP_ESTIMATED = 4
_WORTH_DIVIDING = 1000


class Inquiry:
    """Any step may be stopped, and then keeps what it has found."""

    def __init__(
        self, searcher: Searcher, node: Node, asked: Sequence[str], known: Advice | None
    ) -> None:
        self._searcher, self._node, self._asked = searcher, node, asked
        self._order, self._answers = node.in_order(), len(node.members)
        self._prices = {price.word: price for price in known.prices} if known else {}
        self._illegal = {word for word in asked if not node.allowed[node.arena.column(word)]}
        self._favourites = list(self._prices)
        self._given = self.exact = known is not None
        """No guess is better than the best that is known."""

    @property
    def answered(self) -> bool:
        return (self.exact or bool(self._ranked())) and all(
            word in self._prices for word in self._asked
        )

    def estimate(self, breadth: int, width: int) -> None:
        """Narrow searches, of the `width` most promising guesses and of those that were asked."""
        for word in self._asked:
            self._price(word, breadth)
        for count_losses in (False, True):
            if not self.exact and not (count_losses and any(p.total for p in self._ranked())):
                question, order = Question(breadth, count_losses), self._order.at(slice(width))
                self._rank(Ranking(_RUNNERS_UP_ESTIMATED), question, order)

    def settle_asked(self) -> None:
        for word in self._asked:
            if self._answers > _WORTH_DIVIDING and self._node.tries > 2:
                with suppress(StoppedError):
                    self._price_by_parts(word)
            else:
                self._price(word, 0)

    def settle_best(self) -> None:
        """The best estimate goes first, and nothing dearer than it need be priced."""
        for count_losses in (False, True):
            if self.exact:
                return
            order, beta = self._order, IMPOSSIBLE
            for known in self._ranked()[:1]:
                if count_losses or known.total:
                    order = order.first(order.columns == self._node.arena.column(known.word))
                    beta = self._cost(known) + 1
            ranking = self._rank(Ranking(beta=beta), Question(0, count_losses), order)
            if not ranking.complete:
                return
            self.exact = bool(ranking.entries)

    def settle_order(self, game: Game, top: int) -> None:
        """Choose among the best guesses, and then find the runners-up."""
        if not self.exact or self._given:
            return
        best = self._ranked()[0]
        question = Question(0, best.total is None)
        order = self._order._replace(floors=np.maximum(self._order.floors, best.total or 0))
        self._break_ties(game, 1, self._cost(best), question, order)
        if top > 1 and (ranking := self._rank(Ranking(top), question, order)).complete:
            self._break_ties(game, top, ranking.entries[-1].cost, question, order)

    def _break_ties(
        self, game: Game, top: int, cost: int, question: Question, order: Order
    ) -> None:
        """Familiar words go first, and then those that best split the unlikely candidates too."""
        arena = self._node.arena
        order = order if question.count_losses else order.at(order.floors <= cost)
        candidates = arena.spelling.ids_of(game.candidates())
        order = order.at(arena.spelling.by_power(arena.ids[order.columns], candidates))
        order = order.first(arena.is_familiar(order.columns))
        if (ranking := self._rank(Ranking(top, cost + 1), question, order)).complete:
            self._favourites = [arena.word(entry.column) for entry in ranking.entries]

    def advice(self, top: int) -> Advice:
        prices, asked = self._ranked()[:top], tuple(self._prices[word] for word in self._asked)
        exact = self.exact or prices[0].total == self._order.floors.min()
        return Advice(self._answers, prices, bool(exact), asked)

    def _ranked(self) -> list[Price]:
        """The legal guesses, best first."""
        favourites, words = self._favourites, self._node.arena.spelling.words

        def standing(price: Price) -> tuple[object, ...]:
            favour = favourites.index(price.word) if price.word in favourites else len(favourites)
            return price.rank, favour, not price.exact, not words.is_likely(price.word), price.word

        return sorted(
            (p for p in self._prices.values() if p.word not in self._illegal), key=standing
        )

    def _cost(self, price: Price) -> int:
        return price.total or self._answers - price.wins

    def _price(self, word: str, breadth: int) -> None:
        known, column = self._prices.get(word), self._node.arena.column(word)
        for count_losses in () if known and known.exact else (False, True):
            question = Question(breadth, count_losses)
            if (cost := self._searcher.price(self._node, column, question)) is None:
                return
            if cost < IMPOSSIBLE:
                self._learn(column, cost, question)
                return

    def _price_by_parts(self, word: str) -> None:
        """With no bar to stop at, each large part is soonest solved in an arena of its own."""
        if word in self._prices and self._prices[word].exact:
            return
        column, total, lost = self._node.arena.column(word), self._answers, 0
        for part in self._node.children(column).values():
            focused = part if self._searcher.stopped else part.focused()
            self._searcher.count(0 if focused is part else focused.arena.seconds_to_set_up)
            if (best := self._searcher.best(focused, Question())) is not None:
                total += best.cost
            elif (best := self._searcher.best(focused, Question(count_losses=True))) is not None:
                lost += best.cost
        self._learn(column, lost or total, Question(count_losses=lost > 0))

    def _rank(self, ranking: Ranking, question: Question, order: Order) -> Ranking:
        for entry in self._searcher.rank(self._node, ranking, question, order).entries:
            self._learn(entry.column, entry.cost, question)
        return ranking

    def _learn(self, column: int, cost: int, question: Question) -> None:
        word, exact = self._node.arena.word(column), not question.breadth
        if question.count_losses:  # a narrow search may win all here, and yet have found no total
            price = Price(word, self._answers - max(cost, 1), None, exact)
        else:
            price = Price(word, self._answers, cost, exact or cost == 2 * self._answers - 1)
        known = self._prices.get(word)
        if known is None or (price.rank <= known.rank and not known.exact):
            self._prices[word] = price
