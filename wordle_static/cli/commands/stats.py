"""`stats`: how your games have gone."""

from collections.abc import Sequence
from contextlib import closing

import click

from wordle_static.analysis.positions import new_game
from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    SETUP,
    Command,
    at_most_one,
    given,
    with_console,
    with_setup,
    with_source,
)
from wordle_static.core.prose import listed, printable
from wordle_static.core.validation import require_classic
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.formats.options import Options
from wordle_static.play import history
from wordle_static.play.history import PastGame, Stats, earlier_games, stats_of
from wordle_static.play.store import RANDOM, Series, Store, database_path
from wordle_static.render.page import Histogram, Line, Paragraph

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
    if flags := given(*(name for name in SETUP if name not in _KIND)):
        raise click.UsageError(f"Only a log needs its options; leave out {listed(flags)}.")
    kind = new_game(options, console.err)
    if given("location"):
        require_classic(kind, "a source is")
    at_random |= not kind.setup.is_classic
    series = Series.of(RANDOM if at_random else source.name, kind.setup)
    results, games, earlier = [], [], []
    if database_path().exists():
        with closing(Store()) as store:
            with store.transaction(writes=False):
                results = store.results(series)
                games = history.finished_games(store, series, source) if with_games else []
            earlier = [] if at_random else earlier_games(store, source)
    if not results:
        if not kind.setup.is_classic:
            console.err(f"No finished game of {kind.setup.title}.")
        elif at_random:
            console.err("No finished random game.")
        else:
            others = "--random and --source count other games."
            console.err(f"No finished game from {printable(source.name)}. {others}")
    console.err(*earlier)
    _show(stats_of(results, days.today()), games if with_games else None, console)
    return 0


def _count_files(paths: Sequence[str], options: Options, with_games: bool, console: Console) -> int:
    from wordle_static.analysis.collection import finished
    from wordle_static.cli.many import read_games

    if flags := given("at_random", "location", "start"):
        raise click.UsageError(f"A PATH has its own games; leave out {listed(flags)}.")
    kind = new_game({name: options[name] for name in _KIND if name in options}, console.err).setup
    entries, skipped = finished(read_games(paths, options, console, spared=_KIND), kind)
    console.err(*map(str, skipped))
    games = list(map(history.past_game, entries)) if with_games else None
    _show(history.stats_of_entries(entries, days.today()), games, console)
    return 1 if any(each.error for each in skipped) else 0


def _show(found: Stats, games: list[PastGame] | None, console: Console) -> None:
    if console.wants_json:
        listing = {} if games is None else {"games": [game.to_json() for game in games]}
        console.json(found._asdict() | listing)
    else:
        totals: Paragraph = [Line(found.summary), Histogram(found.distribution)]
        console.out(*console.draw([history.listing(games or []), totals]))
