"""Options that mean the same in every command."""

import functools
import math
import os
import sys
from collections.abc import Callable, Collection, Iterable
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.core import ParameterSource

from wordle_static.cli.console import Console
from wordle_static.core import wordlist
from wordle_static.core.alphabets import ALPHABETS
from wordle_static.core.days import FIRST_DAY, SOURCE_VARIABLE, read_day
from wordle_static.core.feedback import Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import Mode
from wordle_static.core.prose import listed
from wordle_static.core.setup import DEFAULT_TRIES, MOST_BOARDS, MOST_TRIES
from wordle_static.core.validation import require_classic
from wordle_static.core.variants import VARIANTS
from wordle_static.files.options import DEFAULTS

if TYPE_CHECKING:
    from wordle_static.daily.sources import Source

Callback = Callable[..., Any]
SETUP = (*DEFAULTS, "length")
ODDS = ("odds", "on", "history", "suggest")
WORD_LENGTH = click.IntRange(LENGTHS[0], LENGTHS[-1])
_AMPLE = 30  # seconds
_SECTIONS = {
    "Options": (),
    "Files, share text and holes": ("--game", "--share", "--limit", "--exclude", "--smtlib"),
    "The day": ("--daily", "--day", "--source", "--start"),
    "The odds": ("--odds", "--on", "--history", "--suggest"),
    "The game": ("--mode", "--tries", "--variant", "--boards"),
    "The words": ("--words", "--answers", "--length", "--alphabet"),
    "Output": ("--output-format", "--palette", "--color"),
}


class Command(click.Command):
    """A command whose help has its options in sections."""

    def get_short_help_str(self, limit: int = 0) -> str:
        """The whole first sentence, which Click would cut to fit one line."""
        return super().get_short_help_str(sys.maxsize)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records: dict[str, list[tuple[str, str]]] = {title: [] for title in _SECTIONS}
        for option in self.get_params(ctx):
            titles = (title for title, flags in _SECTIONS.items() if {*option.opts} & {*flags})
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                records[next(titles, "Options")].append(record)
        for title, lines in records.items():
            if lines:
                with formatter.section(title):
                    formatter.write_dl(lines)


def choice(
    name: str, choices: Iterable[str], text: str, *, hidden: bool = False
) -> Callable[[Callback], Callback]:
    """An option whose first choice is its default."""
    values = [str(value) for value in choices]
    kind = click.Choice(values, case_sensitive=False)
    return click.option(
        name, type=kind, default=values[0], show_default=True, help=text, hidden=hidden
    )


def with_console(*formats: str, boards: bool = True) -> Callable[[Callback], Callback]:
    """Adds the options for output, and passes them on as `console`."""

    def decorate(command: Callback) -> Callback:
        @functools.wraps(command)
        def run(
            color: str, palette: str = Palette.CLASSIC, output_format: str = "full", **others: Any
        ) -> Any:
            return command(console=Console(palette, color, output_format), **others)

        choice("--color", ["auto", "always", "never"], "When to use colour.")(run)
        if boards:
            choice("--palette", Palette, "How to draw the marks.")(run)
        if formats:
            choice("--output-format", ["full", *formats], "How to print results.")(run)
        return run

    return decorate


def gather(name: str, kind: Any) -> Callable[[Callback], Callback]:
    """Passes on the parameters that are fields of `kind` as one value, called `name`."""

    def decorate(command: Callback) -> Callback:
        @functools.wraps(command)
        def run(**values: Any) -> Any:
            fields = {field: values.pop(field) for field in kind._fields if field in values}
            return command(**{name: kind(**fields)}, **values)

        return run

    return decorate


def with_setup(command: Callback, hidden: Collection[str] = ()) -> Callback:
    """Adds the options of a game, and passes on those that the user chose as `options`."""

    @choice("--mode", Mode, "What earlier rows demand of a guess.")
    @click.option(
        "--words",
        metavar="LIST",
        help=f"{listed([*wordlist.SHIPPED, 'a file'], 'or')}, if not the game's usual list.",
    )
    @click.option(
        "--answers",
        metavar="LIST",
        help="The likely answers, if not the list's own. `all` is every accepted word.",
    )
    @click.option(
        "--length", type=WORD_LENGTH, metavar="N", help="The length to take from a mixed list."
    )
    @click.option(
        "--tries",
        type=click.IntRange(1, MOST_TRIES),
        metavar="N",
        help=f"How many guesses a game has, if not the usual: {DEFAULT_TRIES} in classic Wordle.",
    )
    @choice("--variant", VARIANTS, "Which kind of Wordle.", hidden="variant" in hidden)
    @click.option(
        "--boards",
        type=click.IntRange(1, MOST_BOARDS),
        default=1,
        metavar="N",
        help="Several at once, as in Dordle. Their targets and feedback have / between them.",
        hidden="boards" in hidden,
    )
    @click.option(
        "--alphabet", metavar="NAME", help=f"What a tile is: {listed(map(str, ALPHABETS), 'or')}."
    )
    @functools.wraps(command)
    def run(**values: Any) -> Any:
        options = {name: values.pop(name) for name in SETUP}
        return command(options={name: options[name] for name in SETUP if given(name)}, **values)

    return run


def with_setup_hiding(*names: str) -> Callable[[Callback], Callback]:
    """`with_setup`, with `variant` or `boards` left out of the help. Using one gets a reason."""
    return functools.partial(with_setup, hidden=names)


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
    """The puzzle of one day, from one source."""

    source: "Source"
    day: date

    def answer(self, game: Game) -> str:
        require_classic(game, "a day's word is")
        lexicon = game.setup.lexicon
        return self.source.answer(self.day, lexicon.lengths, game.alphabet, lexicon)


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


def with_odds(command: Callback) -> Callback:
    """Adds the options of the odds, and passes them on as `odds`, with the project's setting."""

    @click.option(
        "--odds",
        metavar="even|real|FILE",
        help="How likely each word is: all alike, as the daily game picks, or by a file of words "
        "and weights.  [default: the odds setting, or real for the daily game and even for others]",
    )
    @click.option(
        "--on",
        metavar="DAY",
        help="The day of real odds, if not today, or to take from share text.",
    )
    @click.option("--history", metavar="FILE", help="A schedule of more past answers.")
    @click.option(
        "--suggest",
        type=click.Choice(["any", "familiar"], case_sensitive=False),
        help="Which words to advise.  [default: familiar with real odds, or else any]",
    )
    @functools.wraps(command)
    def run(**values: Any) -> Any:
        from wordle_static.check.settings import read_settings
        from wordle_static.odds.request import OddsRequest

        odds, *others = map(values.pop, ODDS)
        setting = read_settings(os.curdir).valid().odds if odds is None else None
        request = OddsRequest(
            odds,
            *others,
            setting=setting,
            picks_grids=bool(given("share")),
            unfinished=_unfinished,
            tell=_tell,
        )
        code = command(odds=request, **values)
        request.announce()
        return code

    return run


def _unfinished() -> list[date]:
    from wordle_static.daily.play.history import unfinished_days

    return unfinished_days()


def budget_option(default: float | None, text: str) -> Callable[[Callback], Callback]:
    def is_a_number(
        ctx: click.Context, param: click.Parameter, value: float | None
    ) -> float | None:
        if value is not None and math.isnan(value):
            raise click.BadParameter("nan is not a number of seconds.")
        return value

    return click.option(
        "--budget",
        type=click.FloatRange(min=0),
        default=default,
        show_default=True,
        metavar="SECONDS",
        callback=is_a_number,
        help=text,
    )


def suggest_budget(spent: float | None, console: Console) -> None:
    """Say how to search for longer, after an estimate, whose own text can name no flag."""
    if not console.wants_json:
        console.err(f"To search for longer, add --budget {max(10 * (spent or 0), _AMPLE):g}.")


def split_words(values: Iterable[str]) -> list[str]:
    """Words with commas or spaces between them."""
    return [word for value in values for word in value.replace(",", " ").split()]


def given(*names: str) -> list[str]:
    """Which of these parameters the user typed, as flags."""
    ctx = click.get_current_context()
    return [
        parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.human_readable_name
        for parameter in ctx.command.params
        if parameter.name in names
        and ctx.get_parameter_source(parameter.name) is ParameterSource.COMMANDLINE
    ]


def at_most_one(*names: str) -> None:
    """Refuse any two of these parameters together."""
    if len(clashing := given(*names)) > 1:
        raise click.UsageError(f"{listed(clashing)} cannot be used together.")


def not_with(name: str, *others: str) -> None:
    """Refuse one parameter together with any of the others."""
    for other in others:
        at_most_one(name, other)


def leave_out(reason: str, *names: str) -> None:
    """Refuse any of these parameters, since they have no use here."""
    if flags := given(*names):
        raise click.UsageError(f"{reason}; leave out {listed(flags)}.")
