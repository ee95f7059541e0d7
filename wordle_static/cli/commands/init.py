"""`init`: make a folder ready to play in."""

import os

import click

from wordle_static.check.scaffold import scaffold
from wordle_static.cli.console import Console, shell_word
from wordle_static.cli.options import Command, with_console
from wordle_static.core.prose import printable
from wordle_static.files import templates, writing
from wordle_static.files.reading import PUZZLES
from wordle_static.render.text import shown_path


@click.command(cls=Command)
@click.argument("folder", default=os.curdir, type=click.Path(file_okay=False))
@with_console(boards=False)
def init(folder: str, console: Console) -> None:
    """Make a FOLDER ready to play in, for mypy and VS Code, with a first puzzle.

    It overwrites nothing. Where there is a configuration already, it prints what to add.

    \b
    Example:
      wordle-static init my-wordles
    """
    files, advice = scaffold(folder)
    first = os.path.normpath(os.path.join(folder, PUZZLES, "first.py"))
    if not os.path.lexists(first):
        files[first] = templates.fresh_puzzle(None, first)
    writing.create_all(files)
    console.out(*(f"Wrote {shown_path(os.path.normpath(path))}." for path in files))
    console.out(*map(printable, advice))
    console.out("Add a guess to the puzzle in your editor, or watch it from a terminal:")
    console.out(f"  wordle-static check --watch {shell_word(first)}")
