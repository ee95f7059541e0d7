"""The games that a command is asked about together: in folders, puzzle files and logs."""

import os
from collections.abc import Callable, Sequence

import click

from wordle_static.analysis import collection
from wordle_static.analysis.collection import Entry, Skipped
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import read_input
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import listed
from wordle_static.formats.options import Options


def read_games(
    paths: Sequence[str],
    options: Options,
    console: Console,
    read: Callable[[str], bytes] = read_input,
    spared: Sequence[str] = (),
) -> list[Entry | Skipped]:
    """Every game at these paths, and what was left out.

    The `options` are for those in logs. Without a log, only the `spared` ones may be given.
    """
    flags = [f"--{name}" for name in options if name not in spared]
    if flags and all(os.path.isdir(path) or path.endswith((".py", ".ipynb")) for path in paths):
        raise click.UsageError(f"A puzzle file has its own options; leave out {listed(flags)}.")
    found = collection.collect(paths, options, console.err, read)
    match found:
        case [Skipped(name, reason, error=True)] if name in (*paths, "<stdin>"):
            raise InputError(reason if name in reason else f"cannot use {name}: {reason}")
    return found
