"""`review`: skill and luck, row by row."""

from collections.abc import Sequence

import click

from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.options import Setup, budget_option, given, with_console, with_setup
from wordle_static.core.errors import InputError
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.verdicts import REVIEW_BUDGET, verdict_table


@click.command()
@click.argument(
    "arguments", nargs=-1, required=True, metavar="FILE | WORD...", type=click.Path(readable=False)
)
@click.option("--target", metavar="WORD", help="The answer, if it is not the last WORD.")
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@budget_option(REVIEW_BUDGET, "The longest search for the whole review.")
@with_setup
@with_console("json")
def review(
    arguments: Sequence[str],
    target: str | None,
    name: str | None,
    budget: float,
    setup: Setup,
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
    elif name is not None:
        raise click.UsageError("--game needs a puzzle file.")
    else:
        moves = position.split_moves(arguments)
        game = setup.start(console, moves[0][0])
        if target is not None:
            game = game._replace(target=position.target_word(target, game, console))
        elif moves[-1][1] is None:
            game = game._replace(target=position.accepted_word(moves[-1][0], game))
        game, faulty, _ = position.from_moves(moves, game, console)
    if faulty:
        console.err("A game with errors cannot be reviewed.")
        if console.wants_json:
            console.json({"rows": []})
        return 1
    if game.secret:
        raise InputError("a review would give this sealed game away; finish it first, or use solve")
    require_table_fits(game.words, len(game.words.likely))
    from wordle_static.strategy.skill import review as judge

    verdicts = judge(game, budget) if game.rows else []
    if console.wants_json:
        console.json({"rows": [verdict._asdict() for verdict in verdicts]})
    else:
        console.out(*verdict_table(verdicts, console.palette))
    return 0
