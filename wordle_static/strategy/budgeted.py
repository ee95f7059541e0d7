"""The best guess in a position, within a budget of time."""

import time
from collections.abc import Iterable, Sequence

import numpy as np

from wordle_static.core.game import Game
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.advice import Advice, Price, from_book
from wordle_static.strategy.arena import Arena, Node
from wordle_static.strategy.kernel.records import IMPOSSIBLE
from wordle_static.strategy.searcher import Question, Ranking, Searcher

# Each estimate searches so many guesses in every position, for so many first guesses.
_GREEDY = 1, 4
_ESTIMATES = [(3, 12), (10, 40)]
_EXACT = 0, None
_WORTH_ESTIMATING = 100


class BudgetedSearch:
    def __init__(self, words: WordList) -> None:
        self._searcher = Searcher(words)

    def advise(self, game: Game, budget: float, top: int, asked: Sequence[str] = ()) -> Advice:
        """The game must be going on, with a candidate. `asked` are priced too, however poor."""
        deadline = time.monotonic() + budget
        node = Arena.position(game, self._searcher.stop)
        inquiry = _Inquiry(self._searcher, node, top, asked, from_book(game))
        large = len(node.members) > _WORTH_ESTIMATING
        if large:
            inquiry.glance()
        with self._searcher.until(deadline):
            # Losses are counted only once it is known that no guess always wins.
            for count_losses in (False, True):
                for breadth, width in [*_ESTIMATES, _EXACT] if large else [_EXACT]:
                    inquiry.search(Question(breadth, count_losses), width)
            inquiry.break_ties(game)
        if not inquiry.answered:
            inquiry.glance()
        return inquiry.advice()


class _Inquiry:
    """The best that is known of each guess in one position."""

    def __init__(
        self, searcher: Searcher, node: Node, top: int, asked: Sequence[str], known: Advice | None
    ) -> None:
        self._searcher, self._node, self._top, self._asked = searcher, node, top, asked
        self._order = node.in_order()
        self._prices = {price.word: price for price in known.prices} if known else {}
        self._from_book = known is not None
        self._exact = bool(known and known.exact)
        self._favourite = known.prices[0].word if known else None

    @property
    def answered(self) -> bool:
        return bool(self._prices) and all(word in self._prices for word in self._asked)

    def glance(self) -> None:
        """Quick enough to need no deadline, so that any budget gives some answer."""
        breadth, width = _GREEDY
        for count_losses in (False, True):
            self.search(Question(breadth, count_losses), width)

    def search(self, question: Question, width: int | None) -> None:
        def is_open(known: Iterable[Price]) -> bool:
            return not (question.count_losses and any(price.total for price in known))

        for word in self._asked:
            known = [self._prices[word]] if word in self._prices else []
            if is_open(known) and not any(price.exact for price in known):
                column = self._node.arena.column(word)
                self._learn(column, self._searcher.price(self._node, column, question), question)
        if not self._exact and is_open(self._prices.values()):
            order = self._order[0][:width], self._order[1][:width]
            ranking = self._searcher.rank(self._node, Ranking(self._top), question, order)
            for cost, _, column in ranking.entries:
                self._learn(column, cost, question)
            self._exact = bool(ranking.entries) and ranking.complete and not question.breadth

    def _learn(self, column: int, cost: int | None, question: Question) -> None:
        if cost is None or cost == IMPOSSIBLE:
            return
        word, answers = self._node.arena.word(column), len(self._node.members)
        exact = not question.breadth
        if question.count_losses:  # a narrow search may win all here, and yet have found no total
            price = Price(word, answers - max(cost, 1), None, exact)
        else:
            price = Price(word, answers, cost, exact)
        if word not in self._prices or price.rank <= self._prices[word].rank:
            self._prices[word] = price

    def break_ties(self, game: Game) -> None:
        """Of the best guesses, favour the one that best splits every candidate, likely or not."""
        if not self._exact or self._from_book:
            return
        node, spelling = self._node, self._node.arena.spelling
        best = min(self._prices.values(), key=lambda price: price.rank)
        question = Question(count_losses=best.total is None)
        cost = best.total or len(node.members) - best.wins
        ties = self._searcher.rank(
            node, Ranking(len(self._order[0]), cost + 1), question, self._order
        )
        if ties.complete:
            columns = np.array([tie.column for tie in ties.entries])
            candidates = spelling.ids_of(game.candidates())
            column = int(columns[spelling.by_power(node.arena.ids[columns], candidates)[0]])
            self._learn(column, cost, question)
            self._favourite = node.arena.word(column)

    def advice(self) -> Advice:
        def order(price: Price) -> tuple[object, ...]:
            return price.rank, price.word != self._favourite, not price.exact, price.word

        prices = sorted(self._prices.values(), key=order)[: self._top]
        asked = tuple(self._prices[word] for word in self._asked)
        return Advice(len(self._node.members), prices, self._exact, asked)
