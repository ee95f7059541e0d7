"""A good guess for several boards at once.

Each target has to be played, so games differ only in their *waste*: the guesses that win no board.
A shortlist of guesses is tried on many *deals*, which give each open board a target, and the waste
still to come is estimated from the candidates that each board would keep. Where tries are
short and deals are few, the shortlist is played out instead.

The work is capped by counts and not by a clock, so that load does not change the advice.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from math import prod
from typing import NamedTuple

import numpy as np

from wordle_static.core.game import Game
from wordle_static.strategy.advice import Advice, Adviser, Cost
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.limits import pattern_bytes
from wordle_static.strategy.spelling import spelling_of

_SHOWN = 4
_CASES = 1000
_LAST_BOARD_SECONDS = 0.5

# A shipped list is within the first two, so nothing of it is sampled.
_MOST_GUESSES = 20_000
_TABLE_BYTES = 50_000_000
_MOST_TARGETS_DEALT = 16_000
_DEALS_A_CANDIDATE = 20
_FEWEST_DEALS = 500

_SHORTLIST = 40
"""So many candidates, and so many words of any kind."""
_WORTH_OF_A_WIN = 6
"""For the shortlist: what a sure win of a board adds to the logarithm of a guess's power."""

# What good play wastes on a single board, by its number of candidates.
_SIZES = np.log([1, 2, 3, 5, 10, 25, 60, 200, 2_300, 1_000_000])
_WASTE = np.array([0, 0.5, 0.7, 0.88, 1.05, 1.3, 1.55, 1.85, 2.42, 4])
_OUTLASTING = 0.63
"""The share of that which outlasts a guess at another board, as fitted to seeded games."""

_SPREAD = 0.25
"""How far real waste strays from its estimate, as the scale of a logistic curve."""
_COST_OF_A_LOSS = 20
"""In guesses."""

_TIGHT = 2
"""With so few tries to spare, the estimate is too rough to tell which guess loses least."""
_MOST_STEPS = 200_000

_Deal = tuple[int, ...]


class _Twins(NamedTuple):
    """Open boards with the same feedback. No other board has any of their candidates."""

    answers: Array
    boards: int


class Search:
    """The search for several boards. Its costs are estimates, as if summed over `_CASES` games."""

    def __init__(self, game: Game, *, counted: bool = False) -> None:
        self._words, self._spelling = game.words, spelling_of(game.words)
        self._last_board = Adviser(game.boards[0], counted=True)

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        boards = game.open_boards
        if len(boards) == 1:
            seconds = min(seconds, _LAST_BOARD_SECONDS)
            return self._last_board.advise(boards[0], seconds, _SHOWN, asked)._replace(exact=False)
        twins = [
            _Twins(self._spelling.ids_of(board.answers()), count)
            for board, count in Counter(boards).items()
        ]
        spare = game.tries_left - len(boards)
        # A word that must be played anyway tells most about the other boards if it is played now.
        sure = sorted(i for answers, count in twins if len(answers) <= count for i in answers)
        words = [self._words.accepted[i] for i in (sure or self._ranked(twins, spare))[:top]]
        costs = self._costs([*words, *asked], twins, spare) if asked else list(map(Cost, words))
        return Advice(_CASES, costs[: len(words)], False, tuple(costs[len(words) :]))

    def _costs(self, words: Sequence[str], twins: Sequence[_Twins], spare: int) -> list[Cost]:
        guesses, boards = self._spelling.ids_of(words), sum(count for _, count in twins)
        twins = [_Twins(answers, min(count, len(answers))) for answers, count in twins]
        tables = [self._spelling.table(guesses, answers) for answers, _ in twins]
        patterns = _patterns(tables, np.arange(len(guesses)))
        wastes, risks = _estimates(self._kept(patterns, twins), _deals(twins), max(spare, 0))
        return [
            Cost(word, round(_CASES * (1 - risk)) * (spare >= 0), round(_CASES * (boards + waste)))
            for word, waste, risk in zip(words, wastes, risks, strict=True)
        ]

    def _ranked(self, twins: Sequence[_Twins], spare: int) -> list[int]:
        """The ids of a shortlist, best first. `spare` is the waste that the tries allow."""
        guesses = self._guesses(twins, spare)
        room = _TABLE_BYTES // (pattern_bytes(self._words) * len(guesses) * len(twins))
        samples = [_Twins(_thinned(answers, max(room, 2 * n)), n) for answers, n in twins]
        tables = [self._spelling.table(guesses, sample.answers) for sample in samples]
        columns = self._shortlist(guesses, twins, tables)
        patterns, deals = _patterns(tables, columns), _deals(samples)
        waste, risk = _estimates(self._kept(patterns, twins), deals, max(spare, 0))
        # Likely words have the lowest ids, and so the lowest columns: they come first among equals.
        order = np.argsort((waste + _COST_OF_A_LOSS * risk).round(9), kind="stable").tolist()
        if 0 <= spare <= _TIGHT and _is_small(twins):
            ending = _Ending(np.hstack(patterns), self._spelling.patterns - 1)
            order = ending.reordered(order, deals, spare)
        ranked: list[int] = guesses[columns[order]].tolist()
        return ranked

    def _guesses(self, twins: Sequence[_Twins], spare: int) -> Array:
        """The guesses to consider, in order. With no try to spare, only a candidate will do."""
        each = _MOST_GUESSES // 2 // len(twins)
        candidates = np.concatenate([_thinned(alike.answers, each) for alike in twins])
        others = _thinned(np.arange(len(self._words.accepted)), _MOST_GUESSES if spare > 0 else 0)
        playable = np.zeros(len(self._words.accepted), bool)
        playable[candidates] = playable[others] = True
        return np.flatnonzero(playable)

    def _shortlist(self, guesses: Array, twins: Sequence[_Twins], tables: Sequence[Array]) -> Array:
        """The columns of the guesses that split the boards finely and evenly, or may win one."""
        power, chance = np.zeros(len(guesses)), np.zeros(len(self._words.accepted))
        for alike, table in zip(twins, tables, strict=True):
            members = np.arange(table.shape[1], dtype=np.int32)
            groups, crowding = self._spelling.measure(table, members)
            power += alike.boards * np.log(groups / crowding)[: len(guesses)]
            chance[alike.answers] = alike.boards / len(alike.answers)
        chance = chance[guesses]
        order = np.argsort(-(power + _WORTH_OF_A_WIN * chance).round(9), kind="stable")
        return np.union1d(order[:_SHORTLIST], order[chance[order] > 0][:_SHORTLIST])

    def _kept(self, patterns: Sequence[Array], twins: Sequence[_Twins]) -> Array:
        """[guess, target in each board's sample]: the candidates left, or 0 for a win."""
        kept, winning = [], self._spelling.patterns - 1
        for each, (answers, _) in zip(patterns, twins, strict=True):
            guesses, sampled = each.shape
            keys = each + np.arange(guesses)[:, None] * self._spelling.patterns
            _, group, sizes = np.unique(keys.ravel(), return_inverse=True, return_counts=True)
            rivals = (
                (sizes[group].reshape(each.shape) - 1) * (len(answers) - 1) / (sampled - 1 or 1)
            )
            kept.append(np.where(each == winning, 0, 1 + np.rint(rivals).astype(int)))
        return np.hstack(kept)


def _patterns(tables: Sequence[Array], columns: Array) -> list[Array]:
    """[guess, target] for each board."""
    return [table[columns // WIDTH, :, columns % WIDTH] for table in tables]


def _is_small(twins: Sequence[_Twins]) -> bool:
    """Whether every deal is dealt, and every candidate is on the shortlist."""
    deals = prod(len(answers) ** boards for answers, boards in twins)
    return bool(deals <= _FEWEST_DEALS) and sum(len(g.answers) for g in twins) <= _SHORTLIST


def _thinned(ids: Array, most: int) -> Array:
    """Evenly spaced."""
    return ids if len(ids) <= most else ids[np.linspace(0, len(ids) - 1, most).astype(int)]


def _deals(twins: Sequence[_Twins]) -> Array:
    """[board, deal]: different targets, numbered through the twins. All deals, if few."""
    sizes, counts = [len(alike.answers) for alike in twins], [alike.boards for alike in twins]
    firsts = np.repeat(np.cumsum(sizes) - sizes, counts)[:, None]
    wanted = max(_FEWEST_DEALS, _DEALS_A_CANDIDATE * max(sizes))
    wanted = min(wanted, _MOST_TARGETS_DEALT // sum(counts))
    if prod(choices := np.repeat(sizes, counts).tolist()) <= wanted:
        deals = np.indices(choices).reshape(len(choices), -1) + firsts
        return np.compress(np.diff(np.sort(deals, axis=0), axis=0).all(axis=0), deals, axis=1)
    # The old generator, since NumPy promises never to change its stream.
    shuffler, dealt = np.random.RandomState(0), []
    for size, count in zip(sizes, counts, strict=True):
        # Going round and round a shuffled pack deals each candidate about equally often.
        places = shuffler.permutation(wanted) + np.arange(count)[:, None] * (size // count)
        dealt.append(shuffler.permutation(size)[places % size])
    shuffled: Array = np.vstack(dealt) + firsts
    return shuffled


def _estimates(kept: Array, deals: Array, spare: int) -> tuple[Array, Array]:
    """For each guess, the mean waste from it on, and the risk of more than there is to spare."""
    left = np.sort(kept[:, deals], axis=1)
    missed = left[:, 0] > 0
    to_come = _waste_to_come(left)
    over = to_come + missed - spare - 0.5
    risk = np.where(to_come > 0, (1 + np.tanh(over / (2 * _SPREAD))) / 2, over > 0)
    risk[missed > spare] = 1
    return (missed + to_come).mean(axis=1), risk.mean(axis=1)


def _waste_to_come(left: Array) -> Array:
    """From [guess, board, deal]: the candidates left, with the boards in rising order of that.

    The boards are taken in that order, and each gains from all the guesses spent before its turn.
    """
    alone = np.interp(np.log(np.arange(left.max() + 1).clip(1)), _SIZES, _WASTE)
    waste, won = np.zeros((2, *left[:, 0].shape))
    for board in left.swapaxes(0, 1):
        waste += alone[board] * _OUTLASTING ** (won + waste)
        won += board > 0
    total: Array = waste
    return total


class _OutOfStepsError(Exception):
    pass


class _Ending:
    """Perfect play over every deal with only the shortlist, which must have every candidate."""

    def __init__(self, patterns: Array, winning: int) -> None:
        """`patterns` is [guess, target]."""
        self._patterns: list[list[int]] = patterns.tolist()
        self._guess_of: list[int] = (patterns == winning).argmax(axis=0).tolist()
        self._winning = winning
        self._known: dict[tuple[tuple[_Deal, ...], int], tuple[int, int]] = {}
        self._steps = 0

    def reordered(self, guesses: list[int], deals: Array, spare: int) -> list[int]:
        """The guesses, ordered by playing them out.

        As many as the steps allow are played out, from the first on. The rest stay behind.
        """
        dealt = tuple(map(tuple, deals.T.tolist()))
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
            still_open = tuple(target for target in deal if patterns[target] != self._winning)
            groups[tuple(patterns[target] for target in deal)].append(still_open)
        lost = waste = 0
        for feedback, group in groups.items():
            missed = self._winning not in feedback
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
