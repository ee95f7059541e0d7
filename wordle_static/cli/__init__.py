"""The command line. Each command is a module, loaded only when it is asked for."""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import NoReturn

import click

from wordle_static.cli.repeats import vet_repeats
from wordle_static.core.errors import InputError
from wordle_static.core.prose import printable

_COMMANDS = (
    "check",
    "solve",
    "new",
    "init",
    "play",
    "stats",
    "review",
    "autoplay",
    "strategy",
    "prove",
    "lsp",
)
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for SIGINT and SIGPIPE


class _Commands(click.Group):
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
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            near = get_close_matches(args[0].lower(), _COMMANDS, n=1)
            ctx.fail(
                f"No such command {args[0]!r}." + (f" Did you mean {near[0]!r}?" if near else "")
            )
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            vet_repeats(click.Context(command, ctx, name), rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> object:
        """Left to Click, Ctrl-C and a closed pipe would exit with 1, like a fault in a puzzle."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except EOFError as error:  # Click would take it for Ctrl-C
            raise RuntimeError(f"unexpected end of data: {error}") from error
        except BrokenPipeError:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, sys.stdout.fileno())  # for Python's last flush
            sys.exit(_PIPE_CLOSED)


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
        sys.exit(_INTERRUPTED)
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
