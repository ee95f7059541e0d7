"""The exact search in plain Python. It shares no bound with the kernel, so each checks the other.

A position is some answers, a number of tries and the legal guesses. Its *cost* is the least total
of guesses that wins every answer, where each answer counts as often as it weighs:

    cost(answers) = weight(answers) + min over guesses of sum(cost(group) for group in groups)

Nearly all guesses are never tried, because of two bounds. At best, a group's heaviest answer is
guessed next and the others right after it, which is the group's `floor`. So a guess costs at least
three times the weight less its *merit*: the weight of the heaviest answer of each of its groups,
and its own if it may win now. A *scan* finds the merit of all guesses at once, as `traits` tells.

`beta` is always the cost to beat. A result under it is exact, and any other is a lower bound.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import chain
from operator import and_
from typing import TypeAlias

from wordle_static.core.modes import Mode
from wordle_static.search.clock import Clock
from wordle_static.search.engine import LEAST_TO_WIN_ALL
from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.traits import Guesses, Index, Memo, Tally, Traits, levels, tally

Answers: TypeAlias = tuple[int, ...]
"""By their numbers, which go from the heaviest to the lightest."""
Options: TypeAlias = Iterator[tuple[int, Guesses]]
"""Guesses by the least that they can cost, cheapest first."""

_SLOW_TO_SCAN = 40
_MOST_KNOWN = 500_000


class Table:
    """Some answers, and for each two of them the guesses that tell them apart."""

    def __init__(self, index: Index, answers: Sequence[str], mode: Mode, clock: Clock) -> None:
        self.index, self.words, self.mode, self.clock = index, answers, mode, clock
        self.traits = [index.traits[answer] for answer in answers]
        self.winning = Memo[int, Guesses](lambda a: index.just(answers[a]))
        self._with_any = Memo(index.with_any)
        self._apart = Memo(self._apart_from_earlier)
        self._allowed = Memo[tuple[Traits, Traits], Guesses](lambda row: index.allowed(mode, *row))

    def _apart_from_earlier(self, a: int) -> list[Guesses]:
        self.clock.spend(self.index.seconds * 3 * a)
        own, with_any = self.traits[a], self._with_any
        return [with_any[own & ~other] | with_any[other & ~own] for other in self.traits[:a]]

    def firsts(self, answers: Answers, legal: Guesses) -> Iterator[Guesses]:
        """For each answer, the guesses for which it is the first of its group. The hot loop."""
        self.clock.spend(self.index.seconds * len(answers) * (len(answers) / 2 + 8))
        for n, a in enumerate(answers):
            guesses, apart = legal, self._apart[a]
            for earlier in answers[:n]:
                guesses &= apart[earlier]
            yield guesses

    def groups(self, guess: Traits, answers: Answers) -> list[list[int]]:
        """The answers that a guess does not win, by their feedback."""
        self.clock.spend(2e-7 * (len(answers) + 50))
        traits, found = self.traits, defaultdict[Traits, list[int]](list)
        for a in answers:
            found[traits[a] & guess].append(a)
        found.pop(guess, None)
        return list(found.values())

    def legal_after(self, legal: Guesses, guess: Traits, answer: int) -> Guesses:
        if self.mode is Mode.NORMAL:
            return legal
        return legal & self._allowed[guess, guess & self.traits[answer]]

    def families(self, answers: Answers, tries: int) -> Iterator[list[Answers]]:
        """For each place, the answers that differ only there, as those that end in IGHT do.

        Only those count on which the tries may run out. With any guess allowed, four hardly do.
        """
        is_tight = len(answers) > tries + 1 and (tries < 4 or self.mode is not Mode.NORMAL)
        for rests in self._rests if is_tight else ():
            found = defaultdict[str, list[int]](list)
            for a in answers:
                found[rests[a]].append(a)
            yield [tuple(each) for each in found.values() if len(each) > tries]

    def picked_off(self, family: Answers) -> Tally:
        """How many of a family each guess singles out. It leaves all the others in one group."""
        shared = reduce(and_, (self.traits[a] for a in family))
        return tally((1, self._with_any[self.traits[a] ^ shared]) for a in family)

    @cached_property
    def _rests(self) -> list[list[str]]:
        places = range(self.index.list.length)
        return [[word[:p] + word[p + 1 :] for word in self.words] for p in places]


@dataclass(slots=True)
class _Known:
    """What is known of a position's cost."""

    least: int
    is_exact: bool
    merit: int = 0
    """The highest of any guess."""


class Search:
    """The least total of guesses, or `IMPOSSIBLE` where no play wins every answer.

    With a `breadth`, only so many guesses are tried in each position. A cost is then that of some
    real strategy, though perhaps not of the best.
    """

    def __init__(self, table: Table, weights: Mapping[str, int], breadth: int = 0) -> None:
        self.table, self._breadth = table, breadth
        self._weights = [weights[answer] for answer in table.words]
        self._known: dict[tuple[Answers, int, Guesses], _Known] = {}

    # What is minimised. `Losses` has these five anew, and shares the rest.

    def price(self, answers: Answers) -> int:
        """What it costs to make one more guess."""
        return self.weight(answers)

    def floor(self, answers: Sequence[int], tries: int) -> int:
        """The least conceivable cost. For two answers, or for one try, it is the real one."""
        if tries < 2 and len(answers) > tries:
            return IMPOSSIBLE
        return 2 * self.weight(answers) - self._weights[answers[0]]

    def floor_by_merit(self, answers: Answers, merit: int) -> int:
        return 3 * self.weight(answers) - merit

    def last_options(
        self,
        answers: Answers,
        legal: Guesses,
        firsts: Iterable[Guesses],
        winning: Iterable[Guesses],
    ) -> Options:
        """The exact costs with two tries left, when a guess must tell all answers apart."""
        for guesses in firsts:
            if not (legal := legal & guesses):
                return
        total = 2 * self.weight(answers)
        for a, itself in zip(answers, winning, strict=True):
            if itself & legal:
                legal ^= itself
                yield total - self._weights[a], itself
        yield total, legal

    def hopeful(self, answers: Answers, tries: int, legal: Guesses) -> Guesses:
        """The guesses that pick off enough of each family to leave tries for the rest of it."""
        hopeful = legal
        for family in chain.from_iterable(self.table.families(answers, tries)):
            counts = list(levels(self.table.picked_off(family), legal))
            rest = (tries - 2) * counts[0][0] + 1
            hopeful &= sum(guesses for picked, guesses in counts if picked + rest >= len(family))
        return hopeful

    # The search

    def has_tried_enough(self, guesses: int, best: int) -> bool:
        """A narrow search goes on a little while none of its guesses wins every answer."""
        return 0 < self._breadth <= guesses and (best < IMPOSSIBLE or guesses >= LEAST_TO_WIN_ALL)

    def weight(self, answers: Iterable[int]) -> int:
        return sum(map(self._weights.__getitem__, answers))

    def merits(
        self,
        answers: Answers,
        legal: Guesses,
        firsts: Iterable[Guesses],
        winning: Iterable[Guesses],
    ) -> Iterator[tuple[int, Guesses]]:
        """The guesses that tell anything, by their merit, highest first."""
        weights = [self._weights[a] for a in answers]
        counts = tally([*zip(weights, firsts, strict=True), *zip(weights, winning, strict=True)])
        return (level for level in levels(counts, legal) if level[0] > weights[0])

    def cost(self, answers: Answers, tries: int, legal: Guesses, beta: int = IMPOSSIBLE) -> int:
        """The cost of a position: that of its best guess."""
        if len(answers) < 3 or tries < 2:
            return self.floor(answers, tries)
        known = self._bound(answers, tries, legal)
        if known.is_exact or known.least >= beta:
            return known.least
        best, hopeful = beta, self.hopeful(answers, tries, legal)
        for tried, (merit, guess) in enumerate(self._guesses(answers, hopeful)):
            floor = self.floor_by_merit(answers, merit)
            if max(known.least, floor) >= best or self.has_tried_enough(tried, best):
                break
            best = min(best, self.cost_of(guess, answers, tries, legal, best, floor, known.merit))
        known.least, known.is_exact = best, best < beta or best == IMPOSSIBLE
        return best

    def cost_of(
        self,
        guess: Traits,
        answers: Answers,
        tries: int,
        legal: Guesses,
        beta: int = IMPOSSIBLE,
        floor: int | None = None,
        ceiling: int = IMPOSSIBLE,
    ) -> int:
        """The cost of one guess. It rises from its floor in three passes, until it reaches `beta`.

        `ceiling` is the highest merit in this position, which no guess can pass in a part of it.
        """
        table, tries = self.table, tries - 1
        every = table.groups(guess, answers)
        if floor is None:
            floor = self.price(answers) + sum(self.floor(group, tries) for group in every)
        groups = [tuple(group) for group in every if len(group) > 2 and tries > 1]
        groups.sort(key=lambda group: (len(group) > _SLOW_TO_SCAN, -len(group)))
        floors = [self.floor(group, tries) for group in groups]
        leasts = [
            max(f, self.floor_by_merit(g, ceiling)) for f, g in zip(floors, groups, strict=True)
        ]
        total = floor + sum(leasts) - sum(floors)

        unsettled = []
        for group, least in zip(groups, leasts, strict=True):
            if total >= beta:
                break
            allowed = table.legal_after(legal, guess, group[0])
            known = self._bound(group, tries, allowed)
            total += max(known.least - least, 0)
            if not known.is_exact:
                unsettled.append((group, allowed, max(known.least, least)))

        # Large groups are the likeliest to be lost. Small ones raise a total for the least work.
        unsettled.sort(key=lambda each: len(each[0]), reverse=beta == IMPOSSIBLE)
        for group, allowed, least in unsettled:
            if total >= beta:
                break
            room = beta if beta == IMPOSSIBLE else beta - total + least
            total += self.cost(group, tries, allowed, room) - least
        return min(total, IMPOSSIBLE)

    def _scan(
        self, answers: Answers, legal: Guesses
    ) -> tuple[Iterator[Guesses], Iterator[Guesses]]:
        return self.table.firsts(answers, legal), map(self.table.winning.__getitem__, answers)

    def _guesses(self, answers: Answers, legal: Guesses) -> Iterator[tuple[int, Traits]]:
        """Each guess with its merit, highest first."""
        index = self.table.index
        for merit, guesses in self.merits(answers, legal, *self._scan(answers, legal)):
            while guesses:
                guesses ^= 1 << (last := guesses.bit_length() - 1)
                yield merit, index.traits[index.words[last]]

    def _bound(self, answers: Answers, tries: int, legal: Guesses) -> _Known:
        """What is known of a position, after a look one move deep if it is new."""
        key = answers, min(tries, len(answers)), 0 if self.table.mode is Mode.NORMAL else legal
        if (known := self._known.get(key)) is None:
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            known = self._known[key] = self._look_ahead(answers, tries, legal)
        return known

    def _look_ahead(self, answers: Answers, tries: int, legal: Guesses) -> _Known:
        if tries == 2:
            options = self.last_options(answers, legal, *self._scan(answers, legal))
            return _Known(next(options, (IMPOSSIBLE, 0))[0], True)
        if (least := self._cost_of_families(answers, tries, legal)) >= IMPOSSIBLE:
            return _Known(IMPOSSIBLE, True)
        merit, _ = next(self.merits(answers, legal, *self._scan(answers, legal)))
        floor = self.floor_by_merit(answers, merit)
        # So near perfect that no group can have three answers, and so the floor is reached.
        shortfall = self.weight(answers) + self._weights[answers[0]] - merit
        return _Known(max(least, floor), shortfall < 2 * self._weights[answers[-1]], merit)

    def _cost_of_families(self, answers: Answers, tries: int, legal: Guesses) -> int:
        """Tries run out on families, and the whole costs at least what its parts do alone."""
        places = (each for each in self.table.families(answers, tries) if each != [answers])
        return max((sum(self.cost(f, tries, legal) for f in each) for each in places), default=0)


class Losses(Search):
    """The least weight of answers that are lost, for a position that cannot always be won."""

    def price(self, answers: Answers) -> int:
        return 0

    def floor(self, answers: Sequence[int], tries: int) -> int:
        return self.weight(answers[tries:]) if tries < 2 else 0

    def floor_by_merit(self, answers: Answers, merit: int) -> int:
        return 0

    def last_options(
        self,
        answers: Answers,
        legal: Guesses,
        firsts: Iterable[Guesses],
        winning: Iterable[Guesses],
    ) -> Options:
        """The last try wins the heaviest answer of each group."""
        counts = tally(zip((self._weights[a] for a in answers), firsts, strict=True))
        weight, unhelped = self.weight(answers), self._weights[answers[0]]
        return ((weight - won, each) for won, each in levels(counts, legal) if won > unhelped)

    def hopeful(self, answers: Answers, tries: int, legal: Guesses) -> Guesses:
        return legal
