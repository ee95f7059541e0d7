"""Options that are given more than once. Click would keep the last value, and say nothing."""

import os
from collections.abc import Callable, Sequence

import click

from wordle_static.core.letters import normalise
from wordle_static.core.prose import listed, quoted

# These name what a command is to work on or to write, so a second value is a second request. Any
# other option is a setting, which an alias may give and its user override. Each has the function
# under which two spellings of one value are equal.
_REQUESTS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(["--why", "--target", "--opener"], normalise),
    **dict.fromkeys(["--share", "--from", "--tree", "--sheet", "--save"], os.path.realpath),
    **dict.fromkeys(["--game", "--day"], str),
}


def vet_repeats(ctx: click.Context, args: Sequence[str]) -> None:
    """Refuse two requests where one can be met, and say which of two settings counts."""
    for flag, values in _values_by_flag(ctx, args).items():
        if len(set(map(_REQUESTS.get(flag, str), values))) < 2:
            continue
        repeat = f"{flag} was given as {listed(map(quoted, dict.fromkeys(values)))}"
        if flag in _REQUESTS:
            ctx.fail(f"{repeat}; it takes one, so run the command once for each.")
        click.echo(f"warning: {repeat}; using {quoted(values[-1])}", err=True)


def _values_by_flag(ctx: click.Context, args: Sequence[str]) -> dict[str, Sequence[str]]:
    """As Click reads them for a twin of the command, whose options keep every value."""
    options = [each for each in ctx.command.params if isinstance(each, click.Option)]
    twins = {
        each.opts[0]: click.Option(each.opts, multiple=True)
        for each in options
        if not (each.is_flag or each.multiple)
    }
    twin = click.Command(None, params=[*twins.values()], add_help_option=False)
    parsed = twin.make_context(None, [*args], ignore_unknown_options=True, resilient_parsing=True)
    if set(ctx.help_option_names) & set(parsed.args):
        return {}
    return {flag: parsed.params[str(option.name)] or () for flag, option in twins.items()}
