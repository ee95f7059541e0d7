"""The plain search in one position of any size: which guesses it plays, and in what tables."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import isqrt

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.search import limits
from wordle_static.search.clock import Clock
from wordle_static.search.engine import Bar, Query
from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.plain import Losses, Options, Search, Table
from wordle_static.search.traits import Guesses, Index, Memo, index_of, thinned
from wordle_static.search.weights import Weights

_SAMPLE = 80
"""Answers that are enough to tell the promising guesses."""
_WORTH_GATHERING, _WORTH_COMPARING = 12, 100


class PlainEngine:
    """A position that is too large for one table is searched group by group."""

    def __init__(
        self,
        index: Index,
        weights: Weights,
        mode: Mode,
        tries: int,
        clock: Clock,
        legal: Guesses,
        *,
        is_rough: bool = False,
    ) -> None:
        """If it `is_rough`, it is only to be estimated, and a large table would not pay."""
        self._index, self._weights, self._mode, self._clock = index, weights, mode, clock
        self._answers = sorted(weights.cases, key=weights.cases.__getitem__, reverse=True)
        self._everyone, self._tries = tuple(range(len(self._answers))), tries
        self.choices = legal
        widest = _SAMPLE if is_rough else isqrt(15 * limits.LARGEST_PLAIN_TABLE // len(index.words))
        self._is_large = len(self._answers) > widest
        self.is_quick = len(self._answers) <= _SAMPLE
        self._searches = Memo(self._search)
        self._floors = Memo[bool, dict[str, int]](lambda losses: dict(self._by_floor(losses)))

    @classmethod
    def of(cls, game: Game, weights: Weights, clock: Clock, *, familiar: bool) -> "PlainEngine":
        """Where a game stands."""
        index = index_of(game.words)
        legal = index.choices(game, familiar=familiar)
        return cls(index, weights, game.mode, game.tries_left, clock, legal)

    # What it is asked

    @property
    def least_total(self) -> int:
        return next(iter(self._floors[False].values()), IMPOSSIBLE)

    def guesses(self, query: Query, *, any_best: bool = False) -> Sequence[str]:
        floors = self._floors[query.count_losses]
        if not any_best or self._is_large:
            return list(floors)
        needed = set(self._table.index.words)
        return [word for word in floors if word in needed]

    def cheapest(self, words: Sequence[str], query: Query, bar: Bar) -> Iterator[tuple[int, str]]:
        beta, costs = bar.beta, list[int]()
        floors = self._floors[query.count_losses] if words[1:] else {}
        for word in words:
            if max(floors.get(word, 0), bar.least) >= beta:
                continue
            if (cost := self._cost_of(word, query, beta)) < beta:
                yield cost, word
                costs = sorted([*costs, cost])[: bar.top]
                beta = costs[-1] if len(costs) == bar.top else beta

    def cost(self, query: Query, beta: int = IMPOSSIBLE) -> int:
        """That of the best guess, if it is under `beta`. Otherwise it is at least `beta`."""
        if not self._is_large or self._tries < 2:
            return self._searches[query].cost(self._everyone, self._tries, self._allowed, beta)
        for tried, (word, floor) in enumerate(self._by_floor(query.count_losses)):
            if floor >= beta or self._searches[query].has_tried_enough(tried, beta):
                break
            beta = min(beta, self._cost_of(word, query, beta))
        return beta

    # How it answers

    def _cost_of(self, word: str, query: Query, beta: int) -> int:
        search, guess = self._searches[query], self._index.traits[word]
        if not self._is_large:
            at = self._everyone, self._tries, self._allowed
            return search.cost_of(guess, *at, beta, ceiling=self._ceiling)
        groups = sorted(self._table.groups(guess, self._everyone), key=len, reverse=True)
        floors = [search.floor(group, self._tries - 1) for group in groups]
        total = search.price(self._everyone) + sum(floors)
        for group, floor in zip(groups, floors, strict=True):
            if total < beta and len(group) > 2:
                room = beta if beta == IMPOSSIBLE else beta - total + floor
                total += self._after(guess, group, query).cost(query, room) - floor
        return min(total, IMPOSSIBLE)

    def _after(self, guess: int, group: Sequence[int], query: Query) -> "PlainEngine":
        weights = self._weights.among(self._answers[a] for a in group)
        legal = self._table.legal_after(self._allowed, guess, group[0])
        at = self._table.index, weights, self._mode, self._tries - 1, self._clock, legal
        return PlainEngine(*at, is_rough=bool(query.breadth))

    def _search(self, query: Query) -> Search:
        weights = self._weights
        if not query.count_losses:
            return Search(self._table, weights.cases, query.breadth)
        losses = {word: weights.loss(cases, 1) for word, cases in weights.cases.items()}
        return Losses(self._table, losses, query.breadth)

    @cached_property
    def _table(self) -> Table:
        """With only the guesses that are needed, since shorter sets are quicker."""
        index, answers = self._index, self._answers
        if self._mode is Mode.NORMAL and len(answers) >= _WORTH_COMPARING and not self._is_large:
            self._clock.count(index.seconds * 10 * len(index.words))
            index = index.among(index.not_outdone(answers, self.choices)[::-1])
        elif self.choices != index.everything and len(answers) >= _WORTH_GATHERING:
            index = index.among(index.words_in(self.choices)[::-1])
        return Table(index, answers, self._mode, self._clock)

    @property
    def _allowed(self) -> Guesses:
        """The legal guesses, in the table's own index."""
        index = self._table.index
        return self.choices if index is self._index else index.everything

    @cached_property
    def _merits(self) -> list[tuple[int, Guesses]]:
        """Those of all the choices. In a large position they go by a sample."""
        some = tuple(thinned(self._everyone, _SAMPLE)) if self._is_large else self._everyone
        return list(self._searches[Query()].merits(some, self.choices, *self._scan(some)))

    @property
    def _ceiling(self) -> int:
        return self._merits[0][0]

    def _scan(self, answers: Sequence[int]) -> tuple[Iterator[Guesses], Iterator[Guesses]]:
        index, words = self._index, [self._answers[a] for a in answers]
        self._clock.count(index.seconds * 2 * len(words) ** 2)
        return index.firsts(words, self.choices), map(index.just, words)

    def _by_floor(self, count_losses: bool) -> Iterator[tuple[str, int]]:
        """The choices that tell anything, each with the least that it can cost, cheapest first."""
        options = self._options(self._searches[Query(0, count_losses)])
        return ((word, floor) for floor, each in options for word in self._index.words_in(each))

    def _options(self, search: Search) -> Options:
        everyone, tries = self._everyone, self._tries
        if 1 in (tries, len(everyone)):  # only an answer will do
            most = search.floor(everyone, 1) + search.weight([0])
            return (
                (most - search.weight([a]), self._index.just(self._answers[a])) for a in everyone
            )
        if self._is_large:
            floor = search.floor(everyone, tries)
            return ((floor, each) for _, each in self._merits)
        if tries == 2:
            return search.last_options(everyone, self.choices, *self._scan(everyone))
        return ((search.floor_by_merit(everyone, merit), each) for merit, each in self._merits)
