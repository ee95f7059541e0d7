"""Rating the guesses of many games at once. Each position is searched only once."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import NamedTuple

from wordle_static.core.game import Game
from wordle_static.odds.chances import Odds
from wordle_static.review.rating import Rating, rate_guesses
from wordle_static.search import limits

_FOR_OPENERS = 2.0
"""In counted seconds, for all the openers together. It settles one good opener."""
_FOR_A_LATER_POSITION = 0.15
_MOST_THREADS = 8


class Played(NamedTuple):
    """A game as the adviser must see it, with its odds."""

    game: Game
    odds: Odds
    day: int | None
    """The puzzle that its odds are for, if they go by the day."""


class _Position(NamedTuple):
    """A position, with the day whose odds it is rated under."""

    before: Game
    day: int | None
    """A day's answer moves the cost of an opener by next to nothing, so first moves have none."""


def _positions(played: Played) -> Iterator[tuple[_Position, str]]:
    for r, row in enumerate(played.game.rows):
        yield _Position(played.game.before(r), played.day if r else None), row.word


def rate_games(
    games: Sequence[Played], budget: float | None, on_rated: Callable[[int], object]
) -> list[list[Rating]]:
    """The ratings of each game's rows. All openers are rated under the first game's odds.

    Without a budget, each position gets a fixed amount of work on a core of its own, so the result
    does not depend on the cores or on their load. `on_rated` hears of each further number of rows.
    """
    guesses: defaultdict[_Position, Counter[str]] = defaultdict(Counter)
    odds: dict[_Position, Odds] = {}
    counted = budget is None
    for played in games:
        for position, word in _positions(played):
            guesses[position][word] += 1
            odds.setdefault(position, played.odds)

    def rate(position: _Position, seconds: float) -> dict[str, Rating]:
        words = [word for word, _ in guesses[position].most_common()]
        ratings = rate_guesses(position.before, words, odds[position], seconds, counted=counted)
        return dict(zip(words, ratings, strict=True))

    by_size = sorted(guesses, key=lambda position: position.before.candidate_bits.bit_count())
    rated: dict[_Position, dict[str, Rating]] = {}
    found = _in_parallel(rate, by_size[::-1]) if budget is None else _in_turn(rate, by_size, budget)
    for position, ratings in found:
        rated[position] = ratings
        on_rated(guesses[position].total())
    return [[rated[position][word] for position, word in _positions(each)] for each in games]


_Rate = Callable[[_Position, float], dict[str, Rating]]
_Rated = Iterator[tuple[_Position, dict[str, Rating]]]


def _in_parallel(rate: _Rate, positions: Sequence[_Position]) -> _Rated:
    """The ratings of each position, found on threads. The kernel lets go of Python's lock."""
    pool = ThreadPoolExecutor(min(limits.usable_cores(), _MOST_THREADS))
    try:
        jobs = {
            pool.submit(rate, p, _FOR_A_LATER_POSITION if p.before.rows else _FOR_OPENERS): p
            for p in positions
        }
        for job in as_completed(jobs):
            yield jobs[job], job.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _in_turn(rate: _Rate, positions: Sequence[_Position], budget: float) -> _Rated:
    """The ratings of each position, found one by one.

    Each gets an even share of the time that is left, so the quick ones leave theirs.
    """
    deadline = time.monotonic() + budget
    for done, position in enumerate(positions):
        left = max(deadline - time.monotonic(), 0)
        yield position, rate(position, left / (len(positions) - done))
