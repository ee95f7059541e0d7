"""Running the kernel on every core, to rank guesses, in a way that a deadline or Ctrl-C stops."""

import heapq
import math
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordle_static.core.modes import Mode
from wordle_static.core.prose import unheard
from wordle_static.core.wordlist import WordList
from wordle_static.search import limits
from wordle_static.search.clock import Clock, StoppedError
from wordle_static.search.driver.arena import Arena, Node, Order
from wordle_static.search.driver.spelling import spelling_of
from wordle_static.search.engine import Query
from wordle_static.search.kernel import IMPOSSIBLE, folders, search
from wordle_static.search.kernel.compiling import logging_compilation
from wordle_static.search.kernel.records import Array, Position

_LARGEST_BATCH = 256
_TURNS_FOR_EACH_MORE = 8


class Ranked(NamedTuple):
    cost: int
    tie: int
    """The lower goes first among equals, so the result does not depend on the threads."""
    column: int


@dataclass
class Ranking:
    """The cheapest guesses so far. It is valid at every moment of a search."""

    top: int = 1
    beta: int = IMPOSSIBLE
    """What a guess must cost less than, to get in on its cost alone."""
    entries: list[Ranked] = field(default_factory=list)
    complete: bool = False

    def add(self, found: list[Ranked]) -> None:
        self.entries = sorted(self.entries + found)[: self.top]
        if len(self.entries) == self.top:
            self.beta = self.entries[-1].cost

    def bars(self, ties: Array) -> Array:
        """What each of some guesses must cost less than, given how it would fare in a tie."""
        last = self.entries[-1].tie if len(self.entries) == self.top else -1
        return self.beta + (ties < last)


class Turn(NamedTuple):
    number: int
    first: int
    places: Array

    @property
    def shares(self) -> int:
        """How much effort it may take, and how many new guesses it has."""
        return 1 + self.number // _TURNS_FOR_EACH_MORE


class Turns:
    """Places in an order of guesses, in batches.

    Early guesses go singly, since each may lower the bar. One that outlasts its turn comes back
    later, with more effort. By then a bar is mostly set, and refutes it at once. Without this, a
    guess that splits well but cannot always win would hold up the safe ones behind it.
    """

    def __init__(self, guesses: int, *, quick: bool) -> None:
        self._waiting: list[Turn] = []
        start = 0
        while start < guesses:
            size = min(
                _LARGEST_BATCH if quick else 1 + start // _TURNS_FOR_EACH_MORE, _LARGEST_BATCH
            )
            self._waiting.append(Turn(start, start, np.arange(start, min(start + size, guesses))))
            start += size

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def take(self) -> Turn:
        return heapq.heappop(self._waiting)

    def put_back(self, turn: Turn, unfinished: Array) -> None:
        """The first of them is the one that was cut short. The others were not begun."""
        later = 2 * (turn.number + _TURNS_FOR_EACH_MORE)
        for number, places in (later, unfinished[:1]), (turn.number, unfinished[1:]):
            if len(places):
                heapq.heappush(self._waiting, Turn(number, int(places[0]), places))


_QUICK = 25
"""So few members that threads would cost more than they save."""
_FUEL_A_SECOND = 800_000_000
_AMPLE_FUEL = 1 << 62


class _Work(NamedTuple):
    columns: list[int]
    costs: list[int]
    """Of as many of the columns as were costed."""
    fuel: int


def _share(node: Node) -> int:
    """About enough fuel to cost a guess that sets no trap."""
    return 2_000_000 + 200 * len(node.members) ** 2


class Searcher:
    """What runs the kernel, on a pool of threads.

    On a counted clock it has one thread, so it gives the same results on every run.
    """

    def __init__(
        self, words: WordList, threads: int | None = None, clock: Clock | None = None
    ) -> None:
        self.clock, self._stop = clock or Clock(), np.zeros(1, np.int64)
        self._threads = 1 if self.clock.counted else threads or limits.usable_cores()
        self._pool = ThreadPoolExecutor(self._threads)
        self._warm_up(words)

    def _warm_up(self, words: WordList) -> None:
        """Load or compile the whole kernel now, since no deadline can stop that."""
        one = np.arange(1)
        with logging_compilation():
            node = Arena(spelling_of(words), one, one, Mode.HARD, 1).root
            node.arena.spelling.measure(node.arena.frame.table, node.members)
            self._run(node.after(0, node.members), one, IMPOSSIBLE, Query(), _AMPLE_FUEL)
        folders.note_compiled(words)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """In this block the kernel stops at a real deadline. For a counted one it has fuel."""
        if self.clock.counted or (seconds := self._seconds_left()) > threading.TIMEOUT_MAX:
            yield
            return
        timer = threading.Timer(seconds, self._stop.fill, [1])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            self._stop[0] = 0

    def _seconds_left(self) -> float:
        return self.clock.deadline - self.clock.now()

    @property
    def _stopped(self) -> bool:
        return bool(self._stop[0]) or self._seconds_left() <= 0

    def best(self, node: Node, query: Query) -> Ranked | None:
        """The cheapest guess of a position.

        None if the position cannot always be won. Of equals, it is a familiar word.
        """
        if len(node.members) <= _QUICK or query.breadth:
            self.clock.spend(0)
            with self._watching():
                work = self._run(node, np.array([-1]), IMPOSSIBLE, query, self._fuel_left())
            self.clock.count(work.fuel / _FUEL_A_SECOND)
            if not work.costs:
                raise StoppedError
            if work.costs[0] == IMPOSSIBLE:
                return None
            if query.breadth or node.arena.is_familiar(np.array(work.columns))[0]:
                return Ranked(work.costs[0], 0, work.columns[0])
        ranking = self.rank(node, Ranking(), query, node.in_order(), familiar_first=True)
        if not ranking.complete:
            raise StoppedError
        return next(iter(ranking.entries), None)

    def rank(
        self,
        node: Node,
        ranking: Ranking,
        query: Query,
        order: Order,
        *,
        familiar_first: bool = False,
        on_progress: Callable[[int, int], object] = unheard,
    ) -> Ranking:
        """Fill `ranking` from the guesses of `order`. Of equals, the earlier goes first."""
        columns, settled = order.columns, 0
        floors = np.ones_like(columns) if query.count_losses else order.floors
        ties = np.arange(len(columns))
        if familiar_first:
            ties += len(columns) * ~node.arena.is_familiar(columns)
        turns = Turns(len(columns), quick=len(node.members) <= _QUICK)
        running: dict[Future[_Work], tuple[Turn, Array, int]] = {}
        with self._watching(), self._drained():
            while running or (turns and not self._stopped):
                while len(running) < self._threads and turns and not self._stopped:
                    turn = turns.take()
                    bars = ranking.bars(ties[turn.places])
                    hopeful = floors[turn.places] < bars
                    places = turn.places[hopeful]
                    settled += len(turn.places) - len(places)
                    if len(places):
                        beta, fuel = int(bars[hopeful].max()), self._fuel_left()
                        if turns:  # else there is nothing to make way for
                            fuel = min(fuel, turn.shares * _share(node))
                        job = self._pool.submit(self._run, node, columns[places], beta, query, fuel)
                        running[job] = turn, places, beta
                for job in wait(running, return_when=FIRST_COMPLETED).done:
                    (turn, places, beta), work = running.pop(job), job.result()
                    costed = zip(work.costs, ties[places].tolist(), work.columns, strict=False)
                    ranking.add([Ranked(*each) for each in costed if each[0] < beta])
                    turns.put_back(turn, places[len(work.costs) :])
                    settled += len(work.costs)
                    self.clock.count(work.fuel / _FUEL_A_SECOND)
                on_progress(settled, len(columns))
        ranking.complete = not turns
        return ranking

    def _fuel_left(self) -> int:
        left = self._seconds_left() * _FUEL_A_SECOND if self.clock.counted else math.inf
        return int(min(left + 1, _AMPLE_FUEL))

    @contextmanager
    def _drained(self) -> Iterator[None]:
        """No thread outlives a block that Ctrl-C ends, or whatever `on_progress` raises."""
        try:
            yield
        except BaseException:
            self._stop[0] = 1
            self._pool.shutdown()
            self._pool, self._stop[0] = ThreadPoolExecutor(self._threads), 0
            raise

    def _run(self, node: Node, columns: Array, beta: int, query: Query, fuel: int) -> _Work:
        arena, costs = node.arena, np.empty_like(columns)
        scratch = arena.scratch()
        scratch.allowed[0], scratch.clues[0], scratch.fuel[0] = node.allowed, node.clues, fuel
        space = arena.space._replace(stop=self._stop, breadth=query.breadth)
        at = Position(node.members, node.tries, query.count_losses, depth=0, last=0)
        ends = np.array(node.ends or [len(node.members)])
        head_start = 0 if query.count_losses else node.head_start
        beta = min(beta + head_start, IMPOSSIBLE)
        costed = search.run(space, scratch, arena.frame, at, ends, beta, columns, costs)
        if head_start:
            costs -= head_start * (np.isin(columns, node.members) & (costs < IMPOSSIBLE))
        return _Work(columns.tolist(), costs[:costed].tolist(), fuel - int(scratch.fuel[0]))
