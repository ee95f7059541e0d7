"""A good guess for several boards at once.

Each target has to be played, so games differ only in their *waste*: the guesses that win no board.
A shortlist of guesses is tried on many *deals*, which give each open board a target, and the waste
still to come is estimated from the candidates that each board would keep. Where tries are
short and deals are few, the shortlist is played out instead.

The work is capped by counts and not by a clock, so that load does not change the advice.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordle_static.core.game import Game
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.advice import Suggested
from wordle_static.strategy.coaches.ending import Ending
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.limits import pattern_bytes
from wordle_static.strategy.spelling import spelling_of

if TYPE_CHECKING:
    from wordle_static.strategy.budgeted import BudgetedSearch

_SUGGESTIONS = 4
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


class _Group(NamedTuple):
    """Open boards with the same feedback. All saw the same guesses, so groups share no word."""

    answers: Array
    boards: int


class Coach:
    def __init__(self, words: WordList) -> None:
        self._words = words
        self._spelling = spelling_of(words)

    def suggest(self, game: Game, seconds: float) -> Suggested:
        boards = game.open_boards
        groups = [
            _Group(self._spelling.ids_of(board.answers()), count)
            for board, count in Counter(boards).items()
        ]
        # A word that must be played anyway tells most about the other boards if it is played now.
        if sure := [i for answers, count in groups if len(answers) <= count for i in answers]:
            return self._suggested(sorted(sure))
        if len(boards) == 1:
            advice = self._search.advise(boards[0], min(seconds, _LAST_BOARD_SECONDS), _SUGGESTIONS)
            return Suggested([price.word for price in advice.prices], exact=False)
        return self._suggested(self._ranked(groups, spare=game.tries_left - len(boards)))

    @cached_property
    def _search(self) -> "BudgetedSearch":
        """Most games never need it, and it is slow to load."""
        from wordle_static.strategy.budgeted import BudgetedSearch

        return BudgetedSearch(self._words, counted=True)

    def _suggested(self, ids: Sequence[int]) -> Suggested:
        return Suggested([self._words.accepted[i] for i in ids[:_SUGGESTIONS]], exact=False)

    def _ranked(self, groups: Sequence[_Group], spare: int) -> list[int]:
        """Best first. `spare` is the waste that the tries allow."""
        guesses = self._guesses(groups, spare)
        room = _TABLE_BYTES // (pattern_bytes(self._words) * len(guesses) * len(groups))
        samples = [_Group(_thinned(answers, max(room, 2 * n)), n) for answers, n in groups]
        tables = [self._spelling.table(guesses, sample.answers) for sample in samples]
        columns = self._shortlist(guesses, groups, tables)
        patterns = [table[columns // WIDTH, :, columns % WIDTH] for table in tables]
        kept = [self._kept(p, len(g.answers)) for p, g in zip(patterns, groups, strict=True)]
        deals = _deals(samples)
        costs = _costs(np.hstack(kept), deals, max(spare, 0))
        # Likely words have the lowest ids, and so the lowest columns: they come first among equals.
        order = np.argsort(costs.round(9), kind="stable").tolist()
        if 0 <= spare <= _TIGHT and _is_small(groups):
            ending = Ending(np.hstack(patterns), self._spelling.patterns - 1)
            order = ending.reordered(order, deals, spare)
        ranked: list[int] = guesses[columns[order]].tolist()
        return ranked

    def _guesses(self, groups: Sequence[_Group], spare: int) -> Array:
        """In order. With no try to spare, only a candidate will do."""
        each = _MOST_GUESSES // 2 // len(groups)
        candidates = np.concatenate([_thinned(group.answers, each) for group in groups])
        others = _thinned(np.arange(len(self._words.accepted)), _MOST_GUESSES if spare > 0 else 0)
        playable = np.zeros(len(self._words.accepted), bool)
        playable[candidates] = playable[others] = True
        return np.flatnonzero(playable)

    def _shortlist(
        self, guesses: Array, groups: Sequence[_Group], tables: Sequence[Array]
    ) -> Array:
        """The columns of the guesses that split the boards finely and evenly, or may win one."""
        power, chance = np.zeros(len(guesses)), np.zeros(len(self._words.accepted))
        for group, table in zip(groups, tables, strict=True):
            members = np.arange(table.shape[1], dtype=np.int32)
            parts, crowding = self._spelling.measure(table, members)
            power += group.boards * np.log(parts / crowding)[: len(guesses)]
            chance[group.answers] = group.boards / len(group.answers)
        chance = chance[guesses]
        order = np.argsort(-(power + _WORTH_OF_A_WIN * chance).round(9), kind="stable")
        return np.union1d(order[:_SHORTLIST], order[chance[order] > 0][:_SHORTLIST])

    def _kept(self, patterns: Array, answers: int) -> Array:
        """[guess, target in a sample of so many answers]: the candidates left, or 0 for a win."""
        guesses, sampled = patterns.shape
        keys = patterns + np.arange(guesses)[:, None] * self._spelling.patterns
        _, part, sizes = np.unique(keys.ravel(), return_inverse=True, return_counts=True)
        rivals = (sizes[part].reshape(patterns.shape) - 1) * (answers - 1) / (sampled - 1)
        return np.where(patterns == self._spelling.patterns - 1, 0, 1 + np.rint(rivals).astype(int))


def _is_small(groups: Sequence[_Group]) -> bool:
    """Whether every deal is dealt, and every candidate is on the shortlist."""
    deals = prod(len(answers) ** boards for answers, boards in groups)
    return bool(deals <= _FEWEST_DEALS) and sum(len(g.answers) for g in groups) <= _SHORTLIST


def _thinned(ids: Array, most: int) -> Array:
    """Evenly spaced."""
    return ids if len(ids) <= most else ids[np.linspace(0, len(ids) - 1, most).astype(int)]


def _deals(groups: Sequence[_Group]) -> Array:
    """[board, deal]: different targets, numbered through the groups. All deals, if few."""
    sizes, counts = [len(group.answers) for group in groups], [group.boards for group in groups]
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


def _costs(kept: Array, deals: Array, spare: int) -> Array:
    """For each guess, the mean waste from it on, with a price on the risk of too much."""
    left = np.sort(kept[:, deals], axis=1)
    missed = left[:, 0] > 0
    to_come = _waste_to_come(left)
    over = to_come + missed - spare - 0.5
    risk = np.where(to_come > 0, (1 + np.tanh(over / (2 * _SPREAD))) / 2, over > 0)
    risk[missed > spare] = 1
    costs: Array = (missed + to_come + _COST_OF_A_LOSS * risk).mean(axis=1)
    return costs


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
