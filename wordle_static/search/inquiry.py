"""How a budget is spent on one position of classic Wordle, by either search."""

from collections.abc import Sequence

from wordle_static.core.game import Game
from wordle_static.search import book
from wordle_static.search.adviser import Advice, Cost
from wordle_static.search.clock import Clock
from wordle_static.search.engine import LEAST_TO_WIN_ALL, Bar, Engine, Query
from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.traits import Guesses, index_of, thinned
from wordle_static.search.weights import Weights

# Each estimate searches so many guesses in every position, for so many first guesses.
_GREEDY = 1, 4
_NARROW = 3, 12
_WIDER = 10, 40
_WORTH_ESTIMATING = 50
_SLOW_TO_SETTLE = 600
_RUNNERS_UP_ESTIMATED = 4
_CANDIDATES_FOR_TIES = 150

# The shares of a budget by which these must make way.
_ESTIMATES = 0.3
_ESTIMATES_IF_SLOW = 0.8
_BEST_BEFORE_ASKED = 0.7


class Inquiry:
    """The best that is known of each guess in one position, and the searches that add to it.

    Any step may be stopped, and then keeps what it has found. So one engine can follow another.
    """

    def __init__(
        self,
        game: Game,
        weights: Weights,
        clock: Clock,
        choices: Guesses,
        top: int,
        asked: Sequence[str],
        known: Advice | None,
        opener: str | None = None,
    ) -> None:
        self._game, self._weights, self._clock, self._choices = game, weights, clock, choices
        self._top, self._asked, self._index = top, asked, index_of(game.words)
        self._candidates = set(game.candidates())
        self._costs = {found.word: found for found in known.costs} if known else {}
        self._illegal = {word for word in asked if not self._index.just(word) & choices}
        self._favourites = list(self._costs)
        self._openers = [opener] if opener and not game.rows else list(book.openers(game))
        self._given = self._exact = known is not None
        """No guess is better than the best that is known."""
        self.is_settled = False
        """All that was asked is exact."""

    def pursue(self, engine: Engine, deadline: float) -> None:
        """Estimates, and then the exact search. However soon the deadline, there is advice."""
        if self.is_settled:
            return
        clock, answers = self._clock, len(self._weights.cases)
        start, seconds = clock.now(), deadline - clock.now()
        greedy = _GREEDY if engine.is_quick else (1, 1)
        if answers > _WORTH_ESTIMATING:
            self._estimate(engine, *greedy)
            slow = answers > _SLOW_TO_SETTLE and not self._exact
            with clock.until(start + seconds * (_ESTIMATES_IF_SLOW if slow else _ESTIMATES)):
                for breadth, width in [_NARROW, _WIDER] if slow else [_NARROW]:
                    if slow or engine.is_quick or not self._always_wins():
                        self._estimate(engine, breadth, width)
        with clock.until(start + seconds * _BEST_BEFORE_ASKED * bool(self._asked)):
            self._settle_best(engine)
        with clock.until(deadline):
            self.settle(engine)
        if not (self._exact or self._ranked()) or set(self._asked) - set(self._costs):
            self._estimate(engine, *greedy)
        self._exact = self._exact or self._ranked()[0].total == engine.least_total

    def settle(self, engine: Engine) -> None:
        for word in self._asked:
            self._find_cost(engine, word, 0)
        self._settle_best(engine)
        if not self._given:
            self._settle_order(engine)
        self.is_settled = True

    def advice(self) -> Advice:
        asked = tuple(self._costs[word] for word in self._asked)
        return Advice(self._weights.total, self._ranked()[: self._top], self._exact, asked)

    def _estimate(self, engine: Engine, breadth: int, width: int) -> None:
        """Narrow searches, of the `width` most promising guesses and of those that were asked."""
        if engine.is_quick and not self._weights.is_even:
            breadth = max(breadth, LEAST_TO_WIN_ALL)
        for word in self._asked:
            self._find_cost(engine, word, breadth)
        for query in Query(breadth), Query(breadth, count_losses=True):
            if not self._exact and not (query.count_losses and self._always_wins()):
                words = _first(self._openers, engine.guesses(query))
                self._rank(engine, words[:width], query, Bar(_RUNNERS_UP_ESTIMATED))

    def _always_wins(self) -> bool:
        return any(found.total for found in self._ranked())

    def _settle_best(self, engine: Engine) -> None:
        """The best estimate goes first, and nothing dearer than it need be costed."""
        for query in Query(), Query(count_losses=True):
            if not self._exact:
                self._clock.spend(0)
                words, beta = engine.guesses(query, any_best=True), IMPOSSIBLE
                for known in self._ranked()[: query.count_losses or self._always_wins()]:
                    words, beta = [known.word, *words], self._as_searches_count(known) + 1
                self._exact = bool(self._rank(engine, words, query, Bar(1, beta)))

    def _settle_order(self, engine: Engine) -> None:
        """Choose among the best guesses, and then find the runners-up.

        Equals go by `_appeal`, and then by how well they split all the candidates, faint ones too.
        """
        query = Query(count_losses=not self._always_wins())
        least, words = self._as_searches_count(self._ranked()[0]), engine.guesses(query)
        candidates = thinned(self._game.candidates(), _CANDIDATES_FOR_TIES)
        self._clock.spend(self._index.seconds * 4 * len(candidates) ** 2)
        telling = set(words)
        ties = (w for w in self._index.by_groups(candidates, self._choices) if w in telling)
        in_order = sorted(ties, key=self._appeal)
        self._favourites = self._rank(engine, in_order, query, Bar(1, least + 1, least))
        if self._top > 1:
            last = self._rank(engine, words, query, Bar(self._top, least=least))[-1]
            bar = Bar(self._top, self._as_searches_count(self._costs[last]) + 1, least)
            self._favourites = self._rank(engine, in_order, query, bar)

    def _appeal(self, word: str) -> tuple[bool, bool]:
        """A word that may win now is first, and then a likely one."""
        return word not in self._candidates, not self._game.words.is_likely(word)

    def _ranked(self) -> list[Cost]:
        """The legal guesses, best first."""
        favourites = self._favourites

        def standing(found: Cost) -> tuple[object, ...]:
            favour = favourites.index(found.word) if found.word in favourites else len(favourites)
            return found.rank, favour, not found.exact, self._appeal(found.word), found.word

        legal = (found for found in self._costs.values() if found.word not in self._illegal)
        return sorted(legal, key=standing)

    def _as_searches_count(self, found: Cost) -> int:
        return found.total or self._weights.loss(self._weights.total - found.wins, found.lost)

    def _find_cost(self, engine: Engine, word: str, breadth: int) -> None:
        if word not in self._costs or not self._costs[word].exact:
            self._clock.spend(0)
            if not self._rank(engine, [word], Query(breadth), Bar()):
                self._rank(engine, [word], Query(breadth, count_losses=True), Bar())

    def _rank(self, engine: Engine, words: Sequence[str], query: Query, bar: Bar) -> list[str]:
        """The words that clear the bar, cheapest first."""
        costs = {}
        for cost, word in engine.cheapest(list(dict.fromkeys(words)), query, bar):
            costs[word], found = cost, self._as_cost(word, cost, query)
            known = self._costs.get(word)
            if known is None or (found.rank <= known.rank and not known.exact):
                self._costs[word] = found
        return sorted(costs, key=costs.__getitem__)[: bar.top]

    def _as_cost(self, word: str, cost: int, query: Query) -> Cost:
        weights, exact = self._weights, not query.breadth
        if not query.count_losses:
            return Cost(word, weights.total, cost, exact or cost == weights.least_total)
        # A narrow search may lose nothing, and yet have found no total.
        cases, answers = weights.lost(cost or weights.loss(min(weights.cases.values()), 1))
        return Cost(word, weights.total - cases, None, exact, answers)


def _first(favoured: Sequence[str], words: Sequence[str]) -> list[str]:
    """The words, with any that are favoured in front."""
    return [w for w in favoured if w in words] + [w for w in words if w not in favoured]
