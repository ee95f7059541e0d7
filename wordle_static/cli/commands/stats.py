"""`stats`: how your games have gone."""

from contextlib import closing

import click

from wordle_static.cli.console import Console
from wordle_static.cli.day import with_source
from wordle_static.cli.options import at_most_one, with_console
from wordle_static.core.prose import printable
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.play.stats import earlier_games, stats_of
from wordle_static.play.store import RANDOM, Store, database_path
from wordle_static.render.page import Histogram, Line


@click.command()
@click.option("--random", "at_random", is_flag=True, help="Count the random games instead.")
@with_source
@with_console("json", boards=False)
def stats(at_random: bool, source: Source, console: Console) -> None:
    """Show games played, win rate, streaks and the histogram. Each source has its own.

    \b
    Example:
      wordle-static stats --source club.csv
    """
    at_most_one("location", "at_random")
    results, earlier = [], []
    if database_path().exists():
        with closing(Store()) as store:
            with store.transaction(writes=False):
                results = store.results(RANDOM if at_random else source.name)
            earlier = [] if at_random else earlier_games(store, source)
    found = stats_of(results, days.today())
    if not results:
        console.err(f"No finished game from {'--random' if at_random else printable(source.name)}.")
    console.err(*earlier)
    if console.wants_json:
        console.json(found._asdict())
    else:
        console.out(*console.draw([[Line(found.summary), Histogram(found.distribution)]]))
