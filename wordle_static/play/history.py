"""Games that were played here, read back, and their statistics by the real game's rules."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import printable
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.play.store import RANDOM, Result, Saved, Series, Store, database_path
from wordle_static.render.page import Column, Paragraph, Table

if TYPE_CHECKING:
    from wordle_static.analysis.collection import Entry

_COLUMNS = [Column("day"), Column("number", digits=1), Column("result"), Column("guesses")]


class PastGame(NamedTuple):
    day: str | None
    """An ISO date. A random game has neither a day nor a number."""
    number: int | None
    guesses: list[str]
    result: str
    name: str | None = None
    """Where it is from, if it is not a saved game."""

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key != "name" or value}


def restore(store: Store, saved: Saved) -> Game:
    game, problems = saved.deal.start()
    if problems or game is None:
        way_out = ". Give it another with --words, in `play`" if game is None else ""
        raise InputError(f"cannot resume the game in {store.path}: {problems[0].message}{way_out}")
    if any(len(word) != game.words.length for word in saved.guesses):
        raise store.damaged_guess()
    return game.replay(saved.guesses)


def game_of(source: Source, day: date) -> Game:
    """The source is not asked, since a saved game has its word."""
    if database_path().exists():
        with closing(Store()) as store, store.transaction(writes=False):
            if (saved := store.daily(source.name, day)) and saved.guesses:
                return restore(store, saved)
    raise InputError(
        f"no game of {day} is saved from {source.name}; `stats --games` lists those that are"
    )


def unfinished_days() -> list[date]:
    """The days whose real game has been dealt here, and is not over."""
    if database_path().exists():
        with suppress(InputError), closing(Store()) as store, store.transaction(writes=False):
            return store.unfinished_days(Source().name)
    return []


def last_random_game() -> Game:
    """Of the classic ones that are finished."""
    if database_path().exists():
        with closing(Store()) as store, store.transaction(writes=False):
            if keys := list(store.finished(Series(RANDOM))):
                return restore(store, store.load(keys[-1]))
    raise InputError("no random game of classic Wordle is finished")


def finished_games(store: Store, series: Series, source: Source) -> list[PastGame]:
    """By day, or else in the order played."""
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


def past_game(entry: "Entry") -> PastGame:
    """A finished game from a file, as a saved one is listed."""
    day, words = _date_of(entry), [row.word for row in entry.game.rows]
    number = days.number_of(day) if day and day >= days.FIRST_DAY else None
    return PastGame(str(day) if day else None, number, words, entry.game.status, entry.name)


def _date_of(entry: "Entry") -> date | None:
    return days.FIRST_DAY + timedelta(entry.day) if isinstance(entry.day, int) else entry.day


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
    """Every finished game counts in the totals. They are of one series, in the order played."""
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


def stats_of_entries(entries: Sequence["Entry"], today: date) -> Stats:
    """Those of games from files. If every one has a day, each counts as played on it."""
    is_dated = all(entry.day is not None for entry in entries)
    results = [
        Result(day, day or today, entry.game.status == "won", len(entry.game.rows))
        for entry in entries
        for day in [_date_of(entry) if is_dated else None]
    ]
    return stats_of(results, today)


def _days_in_a_row(results: Sequence[Result], today: date) -> tuple[int, int]:
    """The current streak and the best. Only a win on its own day extends one."""
    on_time = {r.day: r.won for r in results if r.day and r.finished_on <= r.day}
    streaks: dict[date, int] = {}
    for day, won in sorted(on_time.items()):
        streaks[day] = streaks.get(day - _DAY, 0) + 1 if won else 0
    return streaks.get(today, streaks.get(today - _DAY, 0)), max(streaks.values(), default=0)


def _wins_in_a_row(results: Sequence[Result]) -> tuple[int, int]:
    current = best = 0
    for result in results:
        current = current + 1 if result.won else 0
        best = max(best, current)
    return current, best


def earlier_games(store: Store, source: Source) -> list[str]:
    """Lines that say where a schedule's games are, if it seems to have been moved.

    They are not merged, since that could not be undone if it were another club's schedule.
    """
    lines = []
    with store.transaction(writes=False):
        is_new = not store.results(Series(source.name))
        for name in store.sources_besides(source.name):
            if source.may_have_been(name, is_new=is_new):
                found = stats_of(store.results(Series(name)), days.today())
                shown = found.summary if found.played else "None is finished."
                lines.append(f"Earlier games are kept under {printable(name)}. {shown}")
    advice = "To go on with them, give the schedule the path and --start that it had then."
    return [*lines, advice] if lines else []
