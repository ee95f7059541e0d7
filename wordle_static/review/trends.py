"""`review_all`: a review of many games, with how they went over time and what cost the most."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import TypeAlias, Unpack

from wordle_static.core import days
from wordle_static.core.diagnostics import InputError
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Status
from wordle_static.core.letters import upper
from wordle_static.core.prose import Progress, counted, sentence, unheard
from wordle_static.core.riddles import began_as_riddle
from wordle_static.core.setup import DEFAULT_TRIES, Setup
from wordle_static.odds.chances import Odds
from wordle_static.odds.request import (
    OddsOptions,
    OddsRequest,
    Path,
    has_real_lists,
    request_of,
)
from wordle_static.puzzle import AnyWordle, unwrap_with_holes
from wordle_static.render.page import Chart, Column, Histogram, Line, Page, Paragraph, Table
from wordle_static.render.result import Result, as_made
from wordle_static.review import reviews
from wordle_static.review.batch import Played, rate_games
from wordle_static.review.collection import Collected, Skipped, collect, in_order_of_play
from wordle_static.review.habits import CostlyGuess, Habit, costly_guesses, habits_of, routines_in
from wordle_static.review.rating import TOP_SCORE
from wordle_static.review.reviews import Review
from wordle_static.search.arguments import seconds
from wordle_static.search.limits import require_table_fits

GivenGames: TypeAlias = (
    Path
    | Iterable[AnyWordle | Path]
    | Mapping[int, AnyWordle]
    | Mapping[date, AnyWordle]
    | Mapping[str, AnyWordle]
)

_WORST_KEPT, _SHOWN = 10, 5
_SEASON = 91
"""The most days over which real odds count as the same for an opener."""


@dataclass(frozen=True)
class ReviewedGame(Review):
    """The review of one of many games. The solver does not play it."""

    name: str
    """Where it is from, such as a file and a line."""
    day: str | int | None
    """An ISO date or a puzzle's number, if it came with either."""
    status: Status

    @property
    def _label(self) -> str:
        if self.day is None:
            return self.name
        return f"#{self.day}" if isinstance(self.day, int) else self.day


@dataclass(frozen=True)
class Reviews(Result):
    """The reviews of many games, and what they show together."""

    games: tuple[ReviewedGame, ...]
    """By day if every game has one, and otherwise as they were given."""
    skill: int | None
    """The mean of the games', as is luck. None without a game."""
    luck: int | None
    distribution: Mapping[int, int]
    """The wins, by their number of guesses."""
    habits: tuple[Habit, ...]
    """Costliest first, as are the `worst` guesses."""
    worst: tuple[CostlyGuess, ...]
    skipped: tuple[Skipped, ...]

    def _page(self) -> Page:
        left_out = f" {len(self.skipped):,} left out." if self.skipped else ""
        if not self.games:
            return [[Line(f"There is no game to review.{left_out}")]]
        return [
            [Line(self._record() + left_out), Histogram(self.distribution)],
            self._over_time(),
            self._habits(),
            self._worst(),
            [Line("A cost is in guesses, on average. ~ marks an estimate.")] if self.worst else [],
        ]

    def _record(self) -> str:
        ends = Counter(game.status for game in self.games)
        wins = [len(game.rows) for game in self.games if game.status == "won"]
        parts = [f"{len(wins):,} won, in {fmean(wins):.2f} guesses on average"] if wins else []
        parts += [f"{ends[end]:,} {end}" for end in ("lost", "ongoing") if ends[end]]
        return f"{counted(len(self.games), 'game')}: {'; '.join(parts)}."

    def _over_time(self) -> Paragraph:
        about = "" if all(row.exact for game in self.games for row in game.rows) else "~"
        scores = Line(lead=f"Skill {about}{self.skill}, luck {self.luck}")
        if not self.games[1:]:
            return [scores]
        span = f", from {self.games[0]._label} to {self.games[-1]._label}:"
        return [
            scores._replace(text=span),
            Chart("skill", [game.skill or 0 for game in self.games], TOP_SCORE),
            Chart("luck", [game.luck or 0 for game in self.games], TOP_SCORE),
        ]

    def _habits(self) -> Paragraph:
        columns = [Column("cost", digits=6), Column("times", digits=1), Column("habit")]
        rows = [[f"{h.cost:.2f}", f"{h.times:,}", sentence(h.text)] for h in self.habits[:_SHOWN]]
        if not rows:
            return [Line("No guess fell short of the best.")]
        return [Line(lead="The habits that cost the most:"), Table(columns, rows)]

    def _worst(self) -> Paragraph:
        columns = [Column("cost", digits=6), Column("row", digits=1)]
        columns += map(Column, ["guess", "best", "game"])
        rows = [
            [
                f"{'' if guess.exact else '~'}{guess.cost:.2f}",
                str(guess.row),
                upper(guess.word),
                upper(guess.best),
                self.games[guess.game - 1]._label,
            ]
            for guess in self.worst[:_SHOWN]
        ]
        return [Line(lead="The worst guesses:"), Table(columns, rows)] if rows else []


def review_all(
    games: GivenGames,
    *,
    budget: float | None = None,
    on_progress: Progress | None = None,
    **options: Unpack[OddsOptions],
) -> Reviews:
    """Review many games, and find the habits and the guesses that cost the most.

    `games` is the path of a folder, a puzzle file or a log; or some games and paths; or a mapping
    from days to games. One that cannot be reviewed is among the `skipped`. The other arguments are
    those of `review`, with one `budget` for all the games.
    """
    request = request_of(options)
    return review_collected(list(_given(games)), request, budget, on_progress or unheard)


def _given(games: GivenGames) -> Iterator[Collected | Skipped]:
    if isinstance(games, Mapping):
        for day, game in games.items():
            when = day if isinstance(day, int) else days.read_day(days.spelled(day))
            yield Collected(str(when), unwrap_with_holes(game), when)
        return
    several = games if isinstance(games, Iterable) and not isinstance(games, str) else [games]
    for number, each in enumerate(several, 1):
        if isinstance(each, str | os.PathLike):
            yield from collect([os.fsdecode(each)], {}, unheard)
        else:
            yield Collected(f"game {number}", unwrap_with_holes(each))


def review_collected(
    found: Sequence[Collected | Skipped],
    odds: OddsRequest,
    budget: float | None,
    progress: Progress,
) -> Reviews:
    """`review_all`, once the games have been read."""
    budget = None if budget is None else seconds(budget)
    checked = [_reviewable(each, odds) if isinstance(each, Collected) else each for each in found]
    entries = in_order_of_play([each for each in checked if isinstance(each, Collected)])
    routines, rows = routines_in(e.game for e in entries), sum(len(e.game.rows) for e in entries)
    done, games, costly = 0, dict[int, ReviewedGame](), list[CostlyGuess]()

    def on_rated(more: int) -> None:
        nonlocal done
        progress((done := done + more) / rows, f"Reviewing {counted(len(entries), 'game')}")

    for season in _seasons(entries, odds):
        share = budget and budget * len(season) / len(entries)
        rated = rate_games(list(season.values()), share, on_rated)
        for (i, played), ratings in zip(season.items(), rated, strict=True):
            name, game, day, _ = entries[i]
            review = as_made(reviews.from_ratings(game, ratings, played.odds))
            day_shown = str(day) if isinstance(day, date) else day
            games[i] = ReviewedGame(**vars(review), name=name, day=day_shown, status=game.status)
            costly += costly_guesses(i + 1, played.game, review.rows, played.odds, routines)
    skipped = tuple(each for each in checked if isinstance(each, Skipped))
    return _summed_up(tuple(games[i] for i in range(len(entries))), sorted(costly), skipped)


def _reviewable(entry: Collected, odds: OddsRequest) -> Collected | Skipped:
    game = entry.game
    if game.secret:
        return Skipped(entry.name, "this sealed game is not over")
    if began_as_riddle(game):
        return Skipped(entry.name, "this is a riddle, whose rows are not the player's")
    if game.holes or not game.rows:
        return Skipped(entry.name, "this game has holes" if game.holes else "it has no guess yet")
    try:
        reviews.check_reviewable(game)
        game = reviews.infer_target(game)
        require_table_fits(game.before(0))
        if not has_real_lists(game):  # with those, only the options could be at fault
            odds.for_game(game, entry.day)
    except InputError as error:
        return Skipped(entry.name, str(error), isinstance(error, reviews.FaultyGameError))
    return entry._replace(game=game, is_copied=entry.is_copied or not entry.game.has_host)


def _seasons(entries: Sequence[Collected], request: OddsRequest) -> Iterator[dict[int, Played]]:
    """The games by their index, in lots whose days are close enough to share their openers."""
    daily = request.knowing(is_daily=True)
    day_of = [(daily if e.is_copied else request).day_of(e.game, e.day) for e in entries]
    season: dict[int, Played] = {}
    odds: dict[tuple[Setup, int | None], Odds] = {}
    first = 0
    for i in sorted(range(len(entries)), key=lambda i: day_of[i] or 0):
        game, day = entries[i].game, day_of[i]
        if season and (day or 0) >= first + _SEASON:
            yield season
            season, odds = {}, {}
        first = first if season else day or 0
        if (key := (game.setup, day)) not in odds:
            odds[key] = request.for_game(game, day)
        season[i] = Played(odds[key].applied_to(game).without_target(), odds[key], day)
    if season:
        yield season


def _summed_up(
    games: tuple[ReviewedGame, ...], costly: Sequence[CostlyGuess], skipped: tuple[Skipped, ...]
) -> Reviews:
    wins = Counter(len(game.rows) for game in games if game.status == "won")
    return Reviews(
        games=games,
        skill=int(fmean(game.skill or 0 for game in games)) if games else None,
        luck=round(fmean(game.luck or 0 for game in games)) if games else None,
        distribution=FrozenMap((n, wins[n]) for n in range(1, max([DEFAULT_TRIES, *wins]) + 1)),
        habits=habits_of(costly),
        worst=tuple(sorted(costly, key=lambda guess: -guess.cost)[:_WORST_KEPT]),
        skipped=skipped,
    )
