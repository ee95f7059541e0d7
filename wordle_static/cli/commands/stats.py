"""`stats`: how your games have gone."""

from contextlib import closing

import click

from wordle_static.analysis.positions import new_game
from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    Command,
    at_most_one,
    given,
    with_console,
    with_kind,
    with_source,
)
from wordle_static.core.prose import printable
from wordle_static.core.validation import require_classic
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.play import history
from wordle_static.play.history import earlier_games, stats_of
from wordle_static.play.store import RANDOM, Series, Store, database_path
from wordle_static.render.page import Histogram, Line, Paragraph


@click.command(cls=Command)
@click.option("--random", "at_random", is_flag=True, help="Count the random games instead.")
@click.option("--games", "with_games", is_flag=True, help="Also list the finished games.")
@with_kind
@with_source
@with_console("json", boards=False)
def stats(
    at_random: bool, with_games: bool, variant: str, boards: int, source: Source, console: Console
) -> None:
    """Show games played, win rate, streaks and the histogram.

    Each source has its own, and so has each variant and each number of boards.

    \b
    Examples:
      wordle-static stats --games
      wordle-static stats --source club.csv
      wordle-static stats --boards 4
    """
    at_most_one("location", "at_random")
    kind = new_game({"variant": variant, "boards": boards}, console.err)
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
    found = stats_of(results, days.today())
    if not results:
        if not kind.setup.is_classic:
            console.err(f"No finished game of {kind.setup.title}.")
        elif at_random:
            console.err("No finished random game.")
        else:
            others = "--random and --source count other games."
            console.err(f"No finished game from {printable(source.name)}. {others}")
    console.err(*earlier)
    if console.wants_json:
        listed = {"games": [game._asdict() for game in games]} if with_games else {}
        console.json(found._asdict() | listed)
    else:
        totals: Paragraph = [Line(found.summary), Histogram(found.distribution)]
        console.out(*console.draw([history.listing(games), totals]))
