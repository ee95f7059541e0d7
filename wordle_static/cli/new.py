"""`new`: write a puzzle file with a sealed target."""

import random
import shlex

import click

from wordle_static.cli.console import Console, shown_path
from wordle_static.cli.options import Setup, with_console, with_setup
from wordle_static.cli.position import target_word
from wordle_static.core import writing
from wordle_static.core.seal import SALT_SIZE, seal


@click.command()
@click.argument("path", type=click.Path(readable=False))
@click.option("--target", metavar="WORD", help="Seal this word, say for a friend.")
@click.option("--seed", type=int, help="The same seed gives the same puzzle.")
@with_setup
@with_console(boards=False)
def new(path: str, target: str | None, seed: int | None, setup: Setup, console: Console) -> None:
    """Write a puzzle file with a sealed target: a random likely answer, unless you name one.

    \b
    Example:
      wordle-static new puzzles/friday.py --mode hard
    """
    writing.refuse_to_overwrite(path)
    game = setup.start(console, target)
    chance = random.Random(seed)
    word = (
        chance.choice(game.words.likely) if target is None else target_word(target, game, console)
    )
    token = seal(word, chance.randbytes(SALT_SIZE))
    writing.create(path, writing.sealed_puzzle(token, game, setup.words, setup.answers, path))
    console.out(f"Wrote {shown_path(path)}. Add a guess to it, then run:")
    console.out(f"  wordle-static check {shlex.quote(shown_path(path))}")
