"""The statistics of saved games or of those in files, by the real game's rules."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.core import days
from wordle_static.core.letters import upper
from wordle_static.core.prose import Tell, listed, printable
from wordle_static.core.setup import DEFAULT_TRIES, Setup
from wordle_static.daily.play.history import reading
from wordle_static.daily.play.store import RANDOM, Finished, Series, Store
from wordle_static.daily.sources import Source
from wordle_static.render.page import Column, Paragraph, Table

if TYPE_CHECKING:
    from wordle_static.review.collection import Collected

_DAY = timedelta(1)
_COLUMNS = [Column("day"), Column("number", digits=1), Column("result"), Column("guesses")]


class PastGame(NamedTuple):
    """A finished game, as it is listed."""

    day: str | None
    """An ISO date. A random game has neither a day nor a number."""
    number: int | None
    guesses: list[str]
    result: str
    name: str | None = None
    """Where it is from, if it is not a saved game."""

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key != "name" or value}


class Stats(NamedTuple):
    """The totals and streaks of one series of games."""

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


def saved_stats(
    source: Source, setup: Setup, tell: Tell, *, at_random: bool, with_games: bool
) -> tuple[Stats, list[PastGame]]:
    """The statistics of the saved games of this kind, and those games if they are wanted."""
    at_random |= not setup.is_classic
    series = Series.of(RANDOM if at_random else source.name, setup)
    with reading() as store:
        results = store.results(series) if store else []
        games = _finished_games(store, series, source) if store and with_games else []
        others = store.sources_besides(source.name) if store and not results else []
    if not results:
        tell(_none_finished(source, setup, others, at_random=at_random))
    return stats_of(results, days.today()), games


def _none_finished(source: Source, setup: Setup, others: list[str], *, at_random: bool) -> str:
    if not setup.is_classic:
        return f"No finished game of {setup.title}."
    if at_random:
        return "No finished random game."
    names = ["--random" if name == RANDOM else printable(name) for name in others]
    elsewhere = f" You have games from {listed(names)}." if names else ""
    return f"No finished game from {printable(source.name)}.{elsewhere}"


def _finished_games(store: Store, series: Series, source: Source) -> list[PastGame]:
    """The finished games of a series, by day or else in the order played."""
    games = [
        PastGame(
            day=str(found.day) if found.day else None,
            number=source.number(found.day) if found.day and found.day >= source.start else None,
            guesses=store.load(key).guesses,
            result="won" if found.won else "lost",
        )
        for key, found in store.finished(series).items()
    ]
    return sorted(games, key=lambda game: game.day or "")


def past_game(entry: "Collected") -> PastGame:
    """A finished game from a file, as a saved one is listed."""
    day, words = _date_of(entry), [row.word for row in entry.game.rows]
    number = days.number_of(day) if day and day >= days.FIRST_DAY else None
    return PastGame(str(day) if day else None, number, words, entry.game.status, entry.name)


def _date_of(entry: "Collected") -> date | None:
    return days.date_of(entry.day) if isinstance(entry.day, int) else entry.day


def listing(games: list[PastGame]) -> Paragraph:
    rows = [
        [
            game.day or game.name or "random",
            "" if game.number is None else str(game.number),
            f"won in {len(game.guesses)}" if game.result == "won" else game.result,
            printable(" ".join(map(upper, game.guesses))),
        ]
        for game in games
    ]
    return [Table(_COLUMNS, rows)] if rows else []


def stats_of(results: Sequence[Finished], today: date) -> Stats:
    """The statistics of one series, whose results are in the order played."""
    is_daily = any(result.day for result in results)
    current, best = _days_in_a_row(results, today) if is_daily else _wins_in_a_row(results)
    wins = Counter(result.guesses for result in results if result.won)
    return Stats(
        played=len(results),
        won=wins.total(),
        current_streak=current,
        max_streak=best,
        distribution={n: wins[n] for n in range(1, max([DEFAULT_TRIES, *wins]) + 1)},
    )


def stats_of_entries(entries: Sequence["Collected"], today: date) -> Stats:
    """The statistics of games from files. If all have a day, each counts as played on it."""
    is_dated = all(entry.day is not None for entry in entries)
    results = []
    for entry in entries:
        day, game = _date_of(entry) if is_dated else None, entry.game
        results.append(Finished(day, day or today, game.status == "won", len(game.rows)))
    return stats_of(results, today)


def _days_in_a_row(results: Sequence[Finished], today: date) -> tuple[int, int]:
    """The current streak and the best. Only a win on its own day extends one."""
    on_time = {r.day: r.won for r in results if r.day and r.finished_on <= r.day}
    streaks: dict[date, int] = {}
    for day, won in sorted(on_time.items()):
        streaks[day] = streaks.get(day - _DAY, 0) + 1 if won else 0
    return streaks.get(today, streaks.get(today - _DAY, 0)), max(streaks.values(), default=0)


def _wins_in_a_row(results: Sequence[Finished]) -> tuple[int, int]:
    current = best = 0
    for result in results:
        current = current + 1 if result.won else 0
        best = max(best, current)
    return current, best
