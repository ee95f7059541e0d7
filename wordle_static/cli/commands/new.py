"""`new`: write a puzzle file with a sealed target, or a riddle."""

import os
import random

import click

from wordle_static.check import mypy_config
from wordle_static.cli.console import Console, shell_word
from wordle_static.cli.options import (
    Command,
    Daily,
    at_most_one,
    given,
    with_console,
    with_daily,
    with_setup,
)
from wordle_static.core import riddles, rules
from wordle_static.core.prose import listed, unheard
from wordle_static.files import templates, writing
from wordle_static.files.options import Options
from wordle_static.files.tokens import SALT_SIZE, seal
from wordle_static.puzzle import unwrap, wrap
from wordle_static.render.text import shown_path
from wordle_static.solve.riddles import riddle as compose_riddle
from wordle_static.solve.typed import chosen_target, new_game


@click.command(cls=Command)
@click.argument("path", type=click.Path(readable=False))
@click.option("--target", metavar="WORD", help="Seal this word, say for a friend.")
@click.option("--seed", type=int, help="The same seed gives the same puzzle.")
@click.option("--typelevel", is_flag=True, help="Write a game for checkers without plugins.")
@click.option(
    "--riddle",
    type=click.IntRange(1, riddles.MOST_ROWS),
    metavar="ROWS",
    help="Write so many coloured rows, which leave exactly one word.",
)
@with_daily
@with_setup
@with_console(boards=False)
def new(
    path: str,
    target: str | None,
    seed: int | None,
    typelevel: bool,
    riddle: int | None,
    daily: Daily | None,
    options: Options,
    console: Console,
) -> None:
    """Write a puzzle file with a sealed target: a random likely answer, unless you name one.

    \b
    Example:
      wordle-static new puzzles/friday.py --mode hard
      wordle-static new puzzles/for_a_friend.py --riddle 3
    """
    at_most_one("target", "daily", "day")
    at_most_one("riddle", "typelevel")
    at_most_one("riddle", "tries")
    if typelevel and (fixed := given("mode", "tries", "length", "variant", "boards", "alphabet")):
        raise click.UsageError(
            f"A --typelevel game has the usual rules; leave out {listed(fixed)}."
        )
    writing.refuse_to_overwrite(path)
    game = new_game(
        options if seed is None else {**options, "seed": seed}, console.err, target or ""
    )
    chance = random.Random(seed)
    if daily:
        word = daily.answer(game)
    elif target is not None:
        word = chosen_target(game, target, unheard if riddle else console.err)
    else:
        word = rules.draw(game, chance) if game.setup.variant.has_target and not riddle else ""
    game = game.with_target(word) if word else game

    if typelevel:
        files = templates.typelevel_puzzle(word, path)
    elif riddle:
        composed = compose_riddle(wrap(game), riddle, seed)
        files = {path: templates.riddle_puzzle(unwrap(composed), path)}
    else:
        token = seal(word, chance.randbytes(SALT_SIZE))
        files = {path: templates.sealed_puzzle(token, game, path)}
    writing.create_all(files)
    move = "the answer" if riddle else "a guess"
    console.out(f"Wrote {listed(map(shown_path, files))}. Add {move}, then run:")
    console.out(f"  wordle-static check {shell_word(path)}")
    if not path.endswith(".py"):
        console.err("warning: in a folder, check and mypy pass over a name that lacks .py")
    if not (typelevel or any(map(mypy_config.loads_plugin, [os.curdir, os.path.dirname(path)]))):
        console.out(
            "No mypy configuration here loads the plugin, so mypy would pass any guess.",
            "`wordle-static init` sets that up.",
        )
