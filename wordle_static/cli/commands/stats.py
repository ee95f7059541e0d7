"""`stats`: how your games have gone."""

from collections.abc import Sequence

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    SETUP,
    Command,
    at_most_one,
    given,
    leave_out,
    with_console,
    with_setup,
    with_source,
)
from wordle_static.core import days
from wordle_static.core.validation import require_classic
from wordle_static.daily.play.stats import (
    PastGame,
    Stats,
    listing,
    past_game,
    saved_stats,
    stats_of_entries,
)
from wordle_static.daily.sources import Source
from wordle_static.files.options import Options
from wordle_static.render.page import Histogram, Line, Paragraph
from wordle_static.solve.typed import new_game

_KIND = ("variant", "boards")


@click.command(cls=Command)
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(readable=False))
@click.option("--random", "at_random", is_flag=True, help="Count the random games instead.")
@click.option("--games", "with_games", is_flag=True, help="Also list the finished games.")
@with_setup
@with_source
@with_console("json", boards=False)
def stats(
    paths: Sequence[str],
    at_random: bool,
    with_games: bool,
    options: Options,
    source: Source,
    console: Console,
) -> int:
    """Show games played, win rate, streaks and the histogram.

    They are of the games that `play` saved, or else of those at each PATH: a folder, a puzzle file
    or a log with a game to a line. Each source, variant and number of boards is counted apart.

    \b
    Examples:
      wordle-static stats --games
      wordle-static stats --source club.csv
      wordle-static stats --boards 4
      wordle-static stats march.txt
    """
    at_most_one("location", "at_random")
    if paths:
        return _count_files(paths, options, with_games, console)
    leave_out("Only a log needs its options", *(name for name in SETUP if name not in _KIND))
    kind = new_game(options, console.err)
    if given("location"):
        require_classic(kind, "a source is")
    found, games = saved_stats(
        source, kind.setup, console.err, at_random=at_random, with_games=with_games
    )
    _show(found, games if with_games else None, console)
    return 0


def _count_files(paths: Sequence[str], options: Options, with_games: bool, console: Console) -> int:
    from wordle_static.cli.game import read_games
    from wordle_static.review.collection import finished

    leave_out("A PATH has its own games", "at_random", "location", "start")
    kind = new_game({name: options[name] for name in _KIND if name in options}, console.err).setup
    entries, skipped = finished(read_games(paths, options, console, spared=_KIND), kind)
    console.err(*map(str, skipped))
    games = list(map(past_game, entries)) if with_games else None
    _show(stats_of_entries(entries, days.today()), games, console)
    return 1 if any(each.error for each in skipped) else 0


def _show(found: Stats, games: list[PastGame] | None, console: Console) -> None:
    if console.wants_json:
        listed = {} if games is None else {"games": [game.to_json() for game in games]}
        console.json(found._asdict() | listed)
    else:
        totals: Paragraph = [Line(found.summary), Histogram(found.distribution)]
        console.out(*console.draw([listing(games or []), totals]))
