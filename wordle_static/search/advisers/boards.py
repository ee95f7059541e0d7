"""A good guess for several boards at once.

Each target has to be played, so games differ only in their *waste*: the guesses that win no board.
A shortlist of guesses is tried on many *deals*, which give each open board a target, and the waste
still to come is estimated from the candidates that each board would keep. Where tries are
short and deals are few, the shortlist is played out instead.

The work is capped by counts and not by a clock, so that load does not change the advice.
"""

import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from math import log, prod, tanh
from typing import NamedTuple

from wordle_static.core.game import Game
from wordle_static.search.adviser import Advice, Adviser, Cost
from wordle_static.search.clock import Clock
from wordle_static.search.traits import index_of, tally, thinned

_SHOWN = 4
_CASES = 1000
_LAST_BOARD_SECONDS = 0.5

_MOST_ANSWERS = 4000
"""Of all boards together. Any more are sampled."""
_SAMPLE = 60
_MOST_TARGETS_DEALT = 4000
_DEALS_A_CANDIDATE = 20
_FEWEST_DEALS = 500

_LONGLIST = 300
_SHORTLIST = 40
"""So many candidates, and so many words of any kind."""
_WORTH_OF_A_WIN = 6
"""For the shortlist: what a sure win of a board adds to the logarithm of a guess's power."""

# What good play wastes on a single board, by its number of candidates.
_SIZES = 1, 2, 3, 5, 10, 25, 60, 200, 2_300, 2_000_000
_WASTE = 0, 0.5, 0.7, 0.88, 1.05, 1.3, 1.55, 1.85, 2.42, 4.2
_OUTLASTING = 0.63
"""The share of that which outlasts a guess at another board, as fitted to seeded games."""

_SPREAD = 0.25
"""How far real waste strays from its estimate, as the scale of a logistic curve."""
_COST_OF_A_LOSS = 20
"""In guesses."""

_TIGHT = 2
"""With so few tries to spare, the estimate is too rough to tell which guess loses least."""
_MOST_STEPS = 200_000
_WON = -1

_Deal = tuple[int, ...]


class _Twins(NamedTuple):
    """Open boards with the same feedback. No other board has any of their candidates."""

    answers: Sequence[str]
    boards: int
    sample: list[int]
    """The traits of the answers, or of some if they are very many."""


class Search:
    """The search for several boards. Its costs are estimates, as if summed over `_CASES` games."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._index = index_of(game.words)
        self._last_board = Adviser(game.boards[0], counted=True)

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        boards = game.open_boards
        if len(boards) == 1:
            seconds = min(seconds, _LAST_BOARD_SECONDS)
            return self._last_board.advise(boards[0], seconds, _SHOWN, asked)._replace(exact=False)
        alike, twins, traits = Counter(boards), [], self._index.traits
        for board, count in alike.items():
            sample = thinned(board.answers(), max(_MOST_ANSWERS // len(alike), 4 * count))
            count = min(count, len(sample))
            twins.append(_Twins(board.answers(), count, [traits[word] for word in sample]))
        spare = game.tries_left - len(boards)
        # A word that must be played anyway tells most about the other boards if it is played now.
        sure = [word for answers, count, _ in twins if len(answers) <= count for word in answers]
        words = (self._likely_first(sure) or self._ranked(twins, spare))[:top]
        if not asked:
            return Advice(_CASES, list(map(Cost, words)), False)
        deals, costs = _deals(twins), []
        for word in *words, *asked:
            waste, risk = self._estimate(word, twins, deals, spare)
            wins = round(_CASES * (1 - risk)) * (spare >= 0)
            costs.append(Cost(word, wins, round(_CASES * (len(boards) + waste))))
        return Advice(_CASES, costs[: len(words)], False, tuple(costs[len(words) :]))

    def _likely_first(self, words: Sequence[str]) -> list[str]:
        return sorted(set(words), key=lambda word: (not self._index.list.is_likely(word), word))

    def _ranked(self, twins: Sequence[_Twins], spare: int) -> list[str]:
        """A shortlist, best first. `spare` is the waste that the tries allow."""
        words, deals = self._shortlist(twins, spare), _deals(twins)
        estimates = [self._estimate(word, twins, deals, spare) for word in words]
        costs = [round(waste + _COST_OF_A_LOSS * risk, 9) for waste, risk in estimates]
        order = sorted(range(len(words)), key=costs.__getitem__)
        if 0 <= spare <= _TIGHT and _is_small(twins):
            targets = [target for alike in twins for target in alike.sample]
            ending = _Ending([self._index.traits[word] for word in words], targets)
            order = ending.reordered(order, deals, spare)
        return [words[n] for n in order]

    def _shortlist(self, twins: Sequence[_Twins], spare: int) -> list[str]:
        """The guesses that split the boards finely and evenly, or may win one.

        They are chosen among those with the most groups. With no try to spare, one must win.
        """
        index, everything = self._index, self._index.everything
        chance = {word: n / len(answers) for answers, n, _ in twins for word in answers}
        samples = [(thinned(answers, _SAMPLE), n) for answers, n, _ in twins]
        groups = tally(
            (n * _SAMPLE // len(some), first)
            for some, n in samples
            for first in index.firsts(some, everything)
        )
        strong = list(index.in_order(groups, everything))

        def worth(word: str) -> float:
            power = _WORTH_OF_A_WIN * chance.get(word, 0)
            for _, boards, sample in twins:
                sizes = index.sizes(word, sample).values()
                power += boards * log(len(sizes) / sum(size * size for size in sizes))
            return round(power, 9)

        surest = sorted(chance, key=chance.__getitem__, reverse=True)[:_SHORTLIST]
        words = surest + [word for word in strong if word in chance][:_LONGLIST]
        words += strong[:_LONGLIST] if spare > 0 else []
        words = sorted(self._likely_first(words), key=worth, reverse=True)
        candidates = [word for word in words if word in chance]
        return self._likely_first(words[:_SHORTLIST] + candidates[:_SHORTLIST])

    def _estimate(
        self, word: str, twins: Sequence[_Twins], deals: Sequence[_Deal], spare: int
    ) -> tuple[float, float]:
        """The mean waste from a guess on, and the risk of more than there is to spare."""
        own, kept = self._index.traits[word], list[int]()
        for answers, _, sample in twins:
            scale = (len(answers) - 1) / (len(sample) - 1 or 1)
            sizes = self._index.sizes(word, sample)
            left = {key: 1 + round((size - 1) * scale) for key, size in sizes.items()} | {own: 0}
            kept += [left[target & own] for target in sample]
        waste = risk = 0.0
        outcomes = Counter(tuple(sorted(map(kept.__getitem__, deal))) for deal in deals)
        for outcome, times in outcomes.items():
            missed, to_come = outcome[0] > 0, _waste_to_come(outcome)
            over = to_come + missed - max(spare, 0) - 0.5
            is_open = to_come and missed <= max(spare, 0)
            waste += times * (missed + to_come)
            risk += times * ((1 + tanh(over / (2 * _SPREAD))) / 2 if is_open else over > 0)
        return waste / len(deals), risk / len(deals)


def _is_small(twins: Sequence[_Twins]) -> bool:
    """Whether every deal is dealt, and every candidate is on the shortlist."""
    deals = prod(len(alike.answers) ** alike.boards for alike in twins)
    return bool(deals <= _FEWEST_DEALS) and sum(len(g.answers) for g in twins) <= _SHORTLIST


def _deals(twins: Sequence[_Twins]) -> list[_Deal]:
    """Different targets for the boards, numbered through the samples. All deals, if few."""
    packs: list[tuple[range, int]] = []
    for _, boards, sample in twins:
        first = packs[-1][0].stop if packs else 0
        packs.append((range(first, first + len(sample)), boards))
    choices = [pack for pack, boards in packs for _ in range(boards)]
    wanted = min(_DEALS_A_CANDIDATE * max(map(len, choices)), _MOST_TARGETS_DEALT // len(choices))
    wanted = max(wanted, _FEWEST_DEALS)
    if prod(map(len, choices)) <= wanted:
        return [deal for deal in product(*choices) if len(set(deal)) == len(deal)]
    # Of the generator's methods, only this one is promised to stay the same in every Python.
    chance, dealt = random.Random(0).random, []
    for pack, boards in packs:
        # Going round and round a shuffled pack deals each candidate about equally often.
        cards, places = (sorted(each, key=lambda _: chance()) for each in (pack, range(wanted)))
        for start in range(0, len(pack), len(pack) // boards)[:boards]:
            dealt.append([cards[(start + place) % len(pack)] for place in places])
    return list(zip(*dealt, strict=True))


@lru_cache(maxsize=50_000)
def _waste_to_come(left: tuple[int, ...]) -> float:
    """From the candidates that each board has left, in rising order.

    The boards are taken in that order, and each gains from all the guesses spent before its turn.
    """
    waste = 0.0
    for won, candidates in enumerate(filter(None, left)):
        waste += _waste_alone(candidates) * _OUTLASTING ** (won + waste)
    return waste


@lru_cache(maxsize=4096)
def _waste_alone(candidates: int) -> float:
    n = bisect(_SIZES, candidates)
    share = log(candidates / _SIZES[n - 1]) / log(_SIZES[n] / _SIZES[n - 1])
    return _WASTE[n - 1] + share * (_WASTE[n] - _WASTE[n - 1])


class _OutOfStepsError(Exception):
    pass


class _Ending:
    """Perfect play over every deal with only the shortlist, which must have every candidate."""

    def __init__(self, guesses: list[int], targets: list[int]) -> None:
        """Both are given by their traits."""
        self._patterns = [[_WON if t == guess else t & guess for t in targets] for guess in guesses]
        self._guess_of = [guesses.index(target) for target in targets]
        self._known: dict[tuple[tuple[_Deal, ...], int], tuple[int, int]] = {}
        self._steps = 0

    def reordered(self, guesses: list[int], deals: list[_Deal], spare: int) -> list[int]:
        """The guesses, ordered by playing them out.

        As many as the steps allow are played out, from the first on. The rest stay behind.
        """
        dealt = tuple(deals)
        costs: dict[int, tuple[int, int]] = {}
        with suppress(_OutOfStepsError):
            for guess in guesses:
                costs[guess] = self._find_cost(guess, dealt, spare)
        return sorted(costs, key=lambda guess: (costs[guess], guess)) + guesses[len(costs) :]

    def _find_cost(self, guess: int, deals: tuple[_Deal, ...], spare: int) -> tuple[int, int]:
        """The deals that are lost, and the waste over all deals."""
        self._steps += len(deals) * len(deals[0])
        if self._steps > _MOST_STEPS:
            raise _OutOfStepsError
        patterns, groups = self._patterns[guess], defaultdict(list)
        for deal in deals:
            still_open = tuple(target for target in deal if patterns[target] != _WON)
            groups[tuple(patterns[target] for target in deal)].append(still_open)
        lost = waste = 0
        for feedback, group in groups.items():
            missed = _WON not in feedback
            lost_later, waste_later = self._least(tuple(group), spare - missed)
            lost, waste = lost + lost_later, waste + waste_later + missed * len(group)
        return lost, waste

    def _least(self, deals: tuple[_Deal, ...], spare: int) -> tuple[int, int]:
        if spare < 0:
            return len(deals), 0
        if len(deals) == 1:
            return 0, 0
        if (deals, spare) not in self._known:
            sure = set(deals[0]).intersection(*deals)
            targets = [min(sure)] if sure else sorted(set().union(*deals))
            least = min(self._find_cost(self._guess_of[target], deals, spare) for target in targets)
            # Any other word is wasted on every deal.
            for guess in range(len(self._patterns) if spare and not sure else 0):
                if least <= (0, len(deals)):
                    break
                least = min(least, self._find_cost(guess, deals, spare))
            self._known[deals, spare] = least
        return self._known[deals, spare]
