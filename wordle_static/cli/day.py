"""The options that name a day's puzzle and its source."""

import functools
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from wordle_static.cli.options import Callback, given
from wordle_static.core.game import Game
from wordle_static.daily.days import FIRST_DAY, SOURCE_VARIABLE, read_day

if TYPE_CHECKING:
    from wordle_static.daily.sources import Source


def with_source(command: Callback) -> Callback:
    """Adds `--source` and `--start`, and passes them on as `source`."""

    @click.option(
        "--source",
        "location",
        metavar="URL_OR_FILE",
        envvar=SOURCE_VARIABLE,
        show_envvar=True,
        help="A service, saved page or schedule, instead of the real game.",
    )
    @click.option(
        "--start",
        type=click.DateTime(["%Y-%m-%d"]),
        metavar="DATE",
        help="The date of the source's puzzle 0.",
    )
    @functools.wraps(command)
    def run(location: str | None, start: datetime | None, **others: Any) -> Any:
        from wordle_static.daily.sources import Source

        if start and not location:
            raise click.UsageError("--start needs a --source.")
        source = Source(location, start.date() if start else FIRST_DAY, _tell)
        return command(source=source, **others)

    return run


def _tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


class Daily(NamedTuple):
    source: "Source"
    day: date

    def answer(self, game: Game) -> str:
        return self.source.answer(self.day, game.setup.lexicon.lengths, game.alphabet)


def with_daily(command: Callback) -> Callback:
    """Adds `--daily`, `--day` and the source, and passes them on as `daily`, if they are used."""

    @click.option("--daily", is_flag=True, help="Take today's word.")
    @click.option("--day", metavar="DAY", help="Take a past day's word, by number or date.")
    @with_source
    @functools.wraps(command)
    def run(daily: bool, day: str | None, source: "Source", **others: Any) -> Any:
        wanted = daily or day is not None
        if not wanted and given("location", "start"):
            raise click.UsageError("A source needs --daily or --day.")
        return command(
            daily=Daily(source, read_day(day, source.start)) if wanted else None, **others
        )

    return run
