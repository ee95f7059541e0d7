"""Statistics, by the real game's rules."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.play.store import Result

_DAY = timedelta(1)


class Stats(NamedTuple):
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int]
    """Wins by their number of guesses."""

    @property
    def summary(self) -> str:
        rate = round(100 * self.won / self.played) if self.played else 0
        streaks = f"Streak {self.current_streak:,}, best {self.max_streak:,}."
        return f"Played {self.played:,}, won {rate}%. {streaks}"


def stats_of(results: Sequence[Result], today: date) -> Stats:
    """Every finished game counts in the totals. Only a win on its own day extends a streak."""
    on_time = {r.day: r.won for r in results if r.day and r.finished_on <= r.day}
    streaks: dict[date, int] = {}
    for day, won in sorted(on_time.items()):
        streaks[day] = streaks.get(day - _DAY, 0) + 1 if won else 0
    wins = Counter(result.guesses for result in results if result.won)
    return Stats(
        played=len(results),
        won=wins.total(),
        current_streak=streaks.get(today, streaks.get(today - _DAY, 0)),
        max_streak=max(streaks.values(), default=0),
        distribution={n: wins[n] for n in range(1, max([DEFAULT_TRIES, *wins]) + 1)},
    )
