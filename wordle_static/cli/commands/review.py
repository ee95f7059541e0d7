"""`review`: skill and luck, row by row."""

from collections.abc import Sequence

import click

from wordle_static import analysis
from wordle_static.analysis import reviewing
from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.options import budget_option, given, start, with_console, with_setup
from wordle_static.cli.progress import show_notices
from wordle_static.core.vetting import accepted_word
from wordle_static.formats.options import Options


@click.command()
@click.argument(
    "arguments", nargs=-1, required=True, metavar="FILE | WORD...", type=click.Path(readable=False)
)
@click.option("--target", metavar="WORD", help="The answer, if it is not the last WORD.")
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@budget_option(reviewing.BUDGET, "The longest search for the whole review.")
@with_setup
@with_console("json")
def review(
    arguments: Sequence[str],
    target: str | None,
    name: str | None,
    budget: float,
    options: Options,
    console: Console,
) -> int:
    """Rate each guess of a game for skill and luck, from 0 to 99.

    A WORD may also be WORD=FEEDBACK, and then the target need not be known.

    \b
    Examples:
      wordle-static review crane moist knoll
      wordle-static review puzzles/won.py
    """
    if position.is_file(arguments):
        if given("target"):
            raise click.UsageError("A puzzle file has its own target; leave out --target.")
        game, faulty, _ = position.from_file(arguments[0], name, console)
    else:
        moves = position.split_moves(arguments)
        fresh, (last_word, last_feedback) = start(options, console, moves[0][0]), moves[-1]
        if target is not None:
            fresh = fresh.aimed_at(position.chosen_target(target, fresh, console))
        elif last_feedback is None:
            fresh = fresh.aimed_at(accepted_word(fresh, last_word))
        game, faulty, _ = position.from_moves(moves, fresh, console)
    if faulty:
        console.err("A game with errors cannot be reviewed.")
        if console.wants_json:
            console.json({"rows": []})
        return 1
    show_notices()
    console.show(analysis.review(game, budget=budget))
    return 0
