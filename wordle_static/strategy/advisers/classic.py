"""Classic Wordle: the exact search for the best guess in a position, within a budget."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from wordle_static.core.game import Game
from wordle_static.strategy import book
from wordle_static.strategy.advice import EVEN, Advice, Cost, Preferences, from_book
from wordle_static.strategy.arena import Arena, Node, Order
from wordle_static.strategy.kernel.records import IMPOSSIBLE, Array
from wordle_static.strategy.limits import seconds_to_set_up
from wordle_static.strategy.searcher import Query, Ranking, Searcher, StoppedError
from wordle_static.strategy.spelling import Spelling, spelling_of
from wordle_static.strategy.weights import Weights, weigh

_ALWAYS_AFFORDABLE = 0.25

# Each estimate searches so many guesses in every position, for so many first guesses.
_GREEDY = 1, 4
_NARROW = 3, 12
_WIDER = 10, 40
_LEAST_BREADTH_IF_UNEVEN = 5
"""The most promising guesses serve the heavy answers, and so a narrower search loses light ones."""
_WORTH_ESTIMATING = 50
_SLOW_TO_SETTLE = 600

# The shares of a budget by which these must make way.
_ESTIMATES = 0.3
_ESTIMATES_IF_SLOW = 0.8
_BEST_BEFORE_ASKED = 0.7


class Search:
    """The search for classic Wordle: narrow ones for estimates, and then the exact one."""

    def __init__(
        self, game: Game, preferences: Preferences = EVEN, *, counted: bool = False
    ) -> None:
        self._searcher, self._preferences = Searcher(game.words, counted=counted), preferences
        self.now = self._searcher.now

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        searcher, start = self._searcher, self.now()
        weights = weigh(game.answers(), self._preferences.weights)
        familiar = self._preferences.familiar
        if seconds_to_set_up(game) > _ALWAYS_AFFORDABLE + seconds / 3:
            return _sketch(searcher, game, weights, familiar, start + seconds, top, asked)
        searcher.count(seconds_to_set_up(game))
        known = from_book(game, self._preferences) if top else Advice(0, [], True)
        node = Arena.position(game, weights, familiar=familiar, also=asked)
        inquiry = _Inquiry(searcher, game, node, asked, known)
        answers = len(game.answers())
        if answers > _WORTH_ESTIMATING:
            inquiry.estimate(*_GREEDY)  # without a deadline, so that any budget gives an answer
            slow = answers > _SLOW_TO_SETTLE and not inquiry.exact
            with searcher.until(start + seconds * (_ESTIMATES_IF_SLOW if slow else _ESTIMATES)):
                for breadth, width in [_NARROW, _WIDER] if slow else [_NARROW]:
                    inquiry.estimate(breadth, width)
        if asked:
            with searcher.until(start + seconds * _BEST_BEFORE_ASKED):
                inquiry.settle_best()
        with searcher.until(start + seconds):
            inquiry.settle_asked()
            inquiry.settle_best()
            inquiry.settle_order(top)
        if not inquiry.answered:
            inquiry.estimate(*_GREEDY)
        return inquiry.advice(top)


_RUNNERS_UP_ESTIMATED = 4
_WORTH_DIVIDING = 1000


class _Inquiry:
    """The best that is known of each guess in one position, and the searches that add to it.

    Any step may be stopped, and then keeps what it has found.
    """

    def __init__(
        self, searcher: Searcher, game: Game, node: Node, asked: Sequence[str], known: Advice | None
    ) -> None:
        self._searcher, self._game, self._node, self._asked = searcher, game, node, asked
        self._weights, order = node.arena.weights, node.in_order(node.arena.choices)
        openers = [node.arena.column(word) for word in book.openers(game)]
        self._order = order.first(np.isin(order.columns, openers))
        self._costs = {found.word: found for found in known.costs} if known else {}
        self._illegal = {
            word for word in asked if node.arena.column(word) not in node.arena.choices
        }
        self._favourites = list(self._costs)
        self._given = self.exact = known is not None
        """No guess is better than the best that is known."""

    @property
    def answered(self) -> bool:
        return (self.exact or bool(self._ranked())) and all(
            word in self._costs for word in self._asked
        )

    def estimate(self, breadth: int, width: int) -> None:
        """Narrow searches, of the `width` most promising guesses and of those that were asked."""
        breadth = breadth if self._weights.is_even else max(breadth, _LEAST_BREADTH_IF_UNEVEN)
        for word in self._asked:
            self._find_cost(word, breadth)
        for count_losses in (False, True):
            if not self.exact and not (count_losses and any(p.total for p in self._ranked())):
                query, order = Query(breadth, count_losses), self._order.at(slice(width))
                self._rank(Ranking(_RUNNERS_UP_ESTIMATED), query, order)

    def settle_asked(self) -> None:
        for word in self._asked:
            if len(self._node.members) > _WORTH_DIVIDING and self._node.tries > 2:
                with suppress(StoppedError):
                    self._cost_by_groups(word)
            else:
                self._find_cost(word, 0)

    def settle_best(self) -> None:
        """The best estimate goes first, and nothing dearer than it need be costed."""
        for count_losses in (False, True):
            if self.exact:
                return
            order, beta = self._order, IMPOSSIBLE
            for known in self._ranked()[:1]:
                if count_losses or known.total:
                    order = order.first(order.columns == self._node.arena.column(known.word))
                    beta = self._as_kernel_counts(known) + 1
            ranking = self._rank(Ranking(beta=beta), Query(0, count_losses), order)
            if not ranking.complete:
                return
            self.exact = bool(ranking.entries)

    def settle_order(self, top: int) -> None:
        """Choose among the best guesses, and then find the runners-up."""
        if not self.exact or self._given:
            return
        best = self._ranked()[0]
        query = Query(0, best.total is None)
        order = self._order._replace(floors=np.maximum(self._order.floors, best.total or 0))
        self._break_ties(1, self._as_kernel_counts(best), query, order)
        if top > 1 and (ranking := self._rank(Ranking(top), query, order)).complete:
            self._break_ties(top, ranking.entries[-1].cost, query, order)

    def _break_ties(self, top: int, cost: int, query: Query, order: Order) -> None:
        """Familiar words go first, and then those that best split the unlikely candidates too."""
        arena = self._node.arena
        order = order if query.count_losses else order.at(order.floors <= cost)
        candidates = arena.spelling.ids_of(self._game.candidates())
        order = order.at(arena.spelling.by_power(arena.ids[order.columns], candidates))
        order = order.first(arena.is_familiar(order.columns))
        if (ranking := self._rank(Ranking(top, cost + 1), query, order)).complete:
            self._favourites = [arena.word(entry.column) for entry in ranking.entries]

    def advice(self, top: int) -> Advice:
        costs, asked = self._ranked()[:top], tuple(self._costs[word] for word in self._asked)
        exact = self.exact or costs[0].total == self._order.floors.min()
        return Advice(self._weights.total, costs, bool(exact), asked)

    def _ranked(self) -> list[Cost]:
        """The legal guesses, best first."""
        favourites, words = self._favourites, self._node.arena.spelling.words

        def standing(found: Cost) -> tuple[object, ...]:
            favour = favourites.index(found.word) if found.word in favourites else len(favourites)
            return found.rank, favour, not found.exact, not words.is_likely(found.word), found.word

        return sorted(
            (p for p in self._costs.values() if p.word not in self._illegal), key=standing
        )

    def _as_kernel_counts(self, found: Cost) -> int:
        return found.total or self._weights.loss(self._weights.total - found.wins, found.lost)

    def _find_cost(self, word: str, breadth: int) -> None:
        known, column = self._costs.get(word), self._node.arena.column(word)
        for count_losses in () if known and known.exact else (False, True):
            query = Query(breadth, count_losses)
            if (cost := self._searcher.cost_of(self._node, column, query)) is None:
                return
            if cost < IMPOSSIBLE:
                self._learn(column, cost, query)
                return

    def _cost_by_groups(self, word: str) -> None:
        """Cost a guess by adding up its groups.

        With no bar to stop at, each large group is soonest solved in an arena of its own.
        """
        if word in self._costs and self._costs[word].exact:
            return
        column, total, lost = self._node.arena.column(word), self._weights.total, 0
        for group in self._node.children(column).values():
            focused = group if self._searcher.stopped else group.focused()
            self._searcher.count(0 if focused is group else focused.arena.seconds_to_set_up)
            if (best := self._searcher.best(focused, Query())) is not None:
                total += best.cost
            elif (best := self._searcher.best(focused, Query(count_losses=True))) is not None:
                lost += best.cost
        self._learn(column, lost or total, Query(count_losses=lost > 0))

    def _rank(self, ranking: Ranking, query: Query, order: Order) -> Ranking:
        for entry in self._searcher.rank(self._node, ranking, query, order).entries:
            self._learn(entry.column, entry.cost, query)
        return ranking

    def _learn(self, column: int, cost: int, query: Query) -> None:
        word, exact = self._node.arena.word(column), not query.breadth
        if query.count_losses:
            found = _losing(word, self._weights, cost, exact=exact)
        else:
            found = Cost(
                word, self._weights.total, cost, exact or cost == self._weights.least_total
            )
        known = self._costs.get(word)
        if known is None or (found.rank <= known.rank and not known.exact):
            self._costs[word] = found


def _losing(word: str, weights: Weights, loss: int, *, exact: bool) -> Cost:
    """The cost of a guess without a total. A narrow search may lose nothing, and yet find none."""
    cases, answers = weights.lost(loss or weights.loss(min(weights.cases.values()), 1))
    return Cost(word, weights.total - cases, None, exact, answers)


_LOT = 400
_GUESSES = 384
_MOST_TRIED = 8


def _sketch(
    searcher: Searcher,
    game: Game,
    weights: Weights,
    familiar: bool,
    deadline: float,
    top: int,
    asked: Sequence[str],
) -> Advice:
    """Advice on a position so large that its table alone would use up the budget.

    The cost of a guess is a sum over its groups. So the groups are played greedily, a few at a
    time, each lot in a small arena of their own words and a few hundred other guesses. Those that
    were `asked` and, for any `top`, one more are costed, whatever the deadline.
    """
    spelling = spelling_of(game.words)
    answers, legal = spelling.ids_of(game.answers()), spelling.choices(game, familiar=familiar)
    strong = legal[spelling.by_power(legal, answers)]
    # The very strongest all have the same letters, which are spent after one move.
    varied = strong[: -(-len(strong) // 2) : 1 + len(strong) // (2 * _GUESSES)]

    def cost_of(word: str) -> Cost:
        total = lost = 0
        for lot in _lots(spelling, word, answers):
            arena = Arena(
                spelling, lot, varied, game.mode, game.tries_left, weights=weights, also=[word]
            )
            searcher.count(arena.seconds_to_set_up)
            node, column = arena.root, arena.column(word)
            total += (cost := searcher.cost_of(node, column, Query(1)) or 0)
            if cost == IMPOSSIBLE:
                lost += searcher.cost_of(node, column, Query(1, count_losses=True)) or 0
        if total < IMPOSSIBLE:
            return Cost(word, weights.total, total, False)
        return _losing(word, weights, lost, exact=False)

    costs = {word: cost_of(word) for word in asked}
    for guess in strong[: _MOST_TRIED if top else 0]:
        began, word = searcher.now(), game.words.accepted[guess]
        costs[word] = costs.get(word) or cost_of(word)
        if 2 * searcher.now() - began > deadline:  # another would end after it
            break
    ranked = sorted(
        (p for p in costs.values() if spelling.ids[p.word] in legal), key=lambda p: p.rank
    )
    return Advice(weights.total, ranked[:top], False, tuple(costs[word] for word in asked))


def _lots(spelling: Spelling, word: str, answers: Array) -> Iterator[Array]:
    """The answers, divided so that each group of this guess stays together."""
    patterns = spelling.table(spelling.ids_of([word]), answers)[0, :, 0]
    order = np.argsort(patterns, kind="stable")
    start = 0
    for end in [*np.flatnonzero(np.diff(patterns[order])) + 1, len(order)]:
        if end - start >= _LOT or end == len(order):
            yield answers[order[start:end]]
            start = end
