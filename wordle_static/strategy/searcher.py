"""Running the kernel on every core, in a way that a deadline or Ctrl-C can stop."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordle_static.core.modes import Mode
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.arena import Arena, Node
from wordle_static.strategy.kernel import search
from wordle_static.strategy.kernel.compiling import logging_compilation
from wordle_static.strategy.kernel.records import IMPOSSIBLE, Array
from wordle_static.strategy.spelling import spelling_of

_QUICK = 25
"""So few members that threads would cost more than they save."""
_LARGEST_BATCH = 256


class Question(NamedTuple):
    """See `Space`."""

    breadth: int = 0
    count_losses: bool = False


EXACT_TOTAL = Question()


class Priced(NamedTuple):
    cost: int
    place: int
    """In the order of trying. It breaks ties, so the result does not depend on the threads."""
    column: int


@dataclass
class Ranking:
    """The cheapest guesses so far. It is valid at every moment of a search."""

    top: int = 1
    beta: int = IMPOSSIBLE
    """What a guess must cost less than, to get in."""
    entries: list[Priced] = field(default_factory=list)
    complete: bool = False

    def add(self, found: list[Priced]) -> None:
        self.entries = sorted(self.entries + found)[: self.top]
        if len(self.entries) == self.top:
            self.beta = self.entries[-1].cost


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Searcher:
    def __init__(self, words: WordList, threads: int | None = None) -> None:
        self.stop = np.zeros(1, np.int64)
        self._threads = threads or usable_cores()
        self._pool = ThreadPoolExecutor(self._threads)
        self._warm_up(words)

    def _warm_up(self, words: WordList) -> None:
        """Load or compile the whole kernel now, so that no budget is spent on it."""
        one = np.arange(1)
        with logging_compilation():
            node = Arena(spelling_of(words), one, one, Mode.HARD, 1, self.stop).root
            self._run(node._replace(allowed=node.legal_after(0, 0)), one, IMPOSSIBLE, EXACT_TOTAL)

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """Searches in this block give up at that time on the monotonic clock."""
        seconds = min(deadline - time.monotonic(), threading.TIMEOUT_MAX)
        timer = threading.Timer(seconds, self.stop.fill, [1])
        self.stop[0] = seconds <= 0
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            self.stop[0] = 0

    def best(self, node: Node, question: Question) -> Priced | None:
        """None if the position cannot always be won."""
        if len(node.members) > _QUICK and not question.breadth:
            return next(iter(self.rank(node, Ranking(), question).entries), None)
        [column], [cost] = self._run(node, np.array([-1]), IMPOSSIBLE, question)
        return Priced(cost, 0, column) if cost < IMPOSSIBLE else None

    def price(self, node: Node, column: int, question: Question) -> int | None:
        """What one guess costs, which may be `IMPOSSIBLE`. None if the search was stopped."""
        ranking = self.rank(node, Ranking(), question, order=(np.array([column]), np.array([0])))
        if ranking.entries:
            return ranking.entries[0].cost
        return IMPOSSIBLE if ranking.complete else None

    def rank(
        self,
        node: Node,
        ranking: Ranking,
        question: Question,
        order: tuple[Array, Array] | None = None,
        on_progress: Callable[[int, int], object] | None = None,
    ) -> Ranking:
        """Fill `ranking` from the guesses of `order`, which is as `Node.in_order` gives it."""
        columns, floors = order or node.in_order()
        floors = floors * (not question.count_losses)
        running: dict[Future[tuple[list[int], list[int]]], tuple[Array, int]] = {}
        start, stopped = 0, False
        try:
            while running or (start < len(columns) and not stopped):
                while len(running) < self._threads and start < len(columns) and not stopped:
                    # Early guesses go singly: they take longest, and each may lower beta.
                    size = _LARGEST_BATCH if len(node.members) <= _QUICK else 1 + start // 8
                    places = (
                        start
                        + np.flatnonzero(floors[start:] < ranking.beta)[: min(size, _LARGEST_BATCH)]
                    )
                    start = int(places[-1]) + 1 if len(places) else len(columns)
                    job = self._pool.submit(
                        self._run, node, columns[places], ranking.beta, question
                    )
                    running[job] = places, ranking.beta
                for job in wait(running, return_when=FIRST_COMPLETED).done:
                    places, beta = running.pop(job)
                    priced = [
                        Priced(cost, *at)
                        for *at, cost in zip(places.tolist(), *job.result(), strict=True)
                    ]
                    stopped |= any(each.cost < 0 for each in priced)
                    ranking.add([each for each in priced if 0 <= each.cost < beta])
                if on_progress:
                    on_progress(start, len(columns))
        except BaseException:  # Ctrl-C, or whatever `on_progress` raises
            self._drain()
            raise
        ranking.complete = not stopped
        return ranking

    def _drain(self) -> None:
        self.stop[0] = 1
        self._pool.shutdown()
        self._pool = ThreadPoolExecutor(self._threads)
        self.stop[0] = 0

    def _run(
        self, node: Node, columns: Array, beta: int, question: Question
    ) -> tuple[list[int], list[int]]:
        scratch, costs = node.arena.scratch(), np.empty_like(columns)
        scratch.allowed[0] = node.allowed
        space = node.arena.space._replace(
            breadth=question.breadth, count_losses=question.count_losses
        )
        search.run(space, scratch, node.members, node.tries, beta, columns, costs)
        return columns.tolist(), costs.tolist()
