"""The command line. Each command is a module, loaded only when it is asked for."""

import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

import click

from wordle_static.cli.interrupts import INTERRUPTED, exit_on_ctrl_c
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise
from wordle_static.core.prose import listed, printable, quoted

_COMMANDS = (
    "check",
    "rule",
    "solve",
    "new",
    "init",
    "play",
    "stats",
    "history",
    "review",
    "autoplay",
    "strategy",
    "prove",
    "lsp",
)
_PIPE_CLOSED = 141  # what a shell reports for SIGPIPE

# These name what a command is to work on or to write, so a second value is a second task. Any
# other option is a setting, which an alias may give and its user override. Each has the function
# under which two spellings of one value are equal.
_SUBJECTS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(["--why", "--target", "--opener"], normalise),
    **dict.fromkeys(["--share", "--from", "--tree", "--sheet", "--save"], os.path.realpath),
    **dict.fromkeys(["--game", "--day"], str),
}


class _Commands(click.Group):
    """The commands, each of which is imported when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.commands.{cmd_name}"), cmd_name
        )
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            name, command, rest = super().resolve_command(ctx, args)
        except click.NoSuchCommand:  # Click knows only of the commands that are loaded
            raise click.NoSuchCommand(args[0], possibilities=_COMMANDS, ctx=ctx) from None
        if command and not ctx.resilient_parsing:
            _validate_repeats(click.Context(command, ctx, name), rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> object:
        """Run the command, with exit codes of their own for Ctrl-C and for a closed pipe.

        Left to Click, they would exit with 1, like a fault in a puzzle.
        """
        try:
            with exit_on_ctrl_c():
                return super().invoke(ctx)
        except EOFError as error:  # Click would take it for Ctrl-C
            raise RuntimeError(f"unexpected end of data: {error}") from error
        except BrokenPipeError:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, sys.stdout.fileno())  # for Python's last flush
            sys.exit(_PIPE_CLOSED)


def _validate_repeats(ctx: click.Context, args: Sequence[str]) -> None:
    """Refuse an option that is repeated to name two tasks, and warn of a repeated setting.

    Click would keep the last value, and say nothing.
    """
    for flag, values in _values_by_flag(ctx, args).items():
        if len(set(map(_SUBJECTS.get(flag, str), values))) < 2:
            continue
        repeat = f"{flag} was given as {listed(map(quoted, dict.fromkeys(values)))}"
        if flag in _SUBJECTS:
            ctx.fail(f"{repeat}; it takes one, so run the command once for each.")
        click.echo(f"warning: {repeat}; using {quoted(values[-1])}", err=True)


def _values_by_flag(ctx: click.Context, args: Sequence[str]) -> dict[str, Sequence[str]]:
    """Every value of each option, as Click reads them for a twin that keeps them all."""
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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wordle-static", message="%(prog)s %(version)s")
def program() -> None:
    """Wordle as a static-analysis engine: the editor is the game.

    \b
    Example:
      wordle-static new surprise.py && wordle-static check surprise.py
    """


def main() -> NoReturn:
    atexit.register(gc.freeze)  # a last sweep of Numba's objects would be a sixth of a short search
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:  # the caller has closed it
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(program.main(prog_name="wordle-static", standalone_mode=False) or 0)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.ClickException as error:
        click.UsageError(printable(error.format_message()), getattr(error, "ctx", None)).show()
    except (InputError, OSError) as error:
        option = getattr(error, "option", None)
        pointer = f" (see --{option})" if option else ""
        click.echo(f"error: {printable(str(error))}{pointer}", err=True)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        click.echo(f"internal error: {type(error).__name__}: {printable(str(error))}", err=True)
        click.echo("This is a bug. `python -X dev -m wordle_static` shows where.", err=True)
    sys.exit(2)
