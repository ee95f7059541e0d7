"""`history`: was this word used, and when?"""

from collections.abc import Sequence

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    Command,
    at_most_one,
    given,
    split_words,
    with_console,
    with_source,
)
from wordle_static.cli.progress import progress
from wordle_static.daily import past
from wordle_static.daily.play.history import unfinished_days
from wordle_static.daily.sources import Source


@click.command(cls=Command)
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--on", metavar="DAY", help="Show the word of a past day: a number, date or yesterday."
)
@click.option("--update", is_flag=True, help="First fetch the past days that the history lacks.")
@with_source
@with_console("json", boards=False)
def history(
    words: Sequence[str], on: str | None, update: bool, source: Source, console: Console
) -> int:
    """Say whether a word has been the daily answer, and when. It never shows today's.

    \b
    Examples:
      wordle-static history knoll horde
      wordle-static history --on yesterday
      wordle-static history --update
    """
    at_most_one("words", "on")
    if given("location", "start"):
        past.check_is_like_real(source)
    is_whole = True
    if update:
        with progress(console) as report:
            is_whole = past.update(source, console.err, report)
    console.show(past.look_up(split_words(words), on, source, unfinished_days(source)))
    return 0 if is_whole else 1
