"""`review`: skill and luck, row by row."""

from collections.abc import Sequence

import click

from wordle_static.analysis import reviewing
from wordle_static.analysis.positions import Move
from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    SETUP,
    at_most_one,
    budget_option,
    given,
    start,
    suggest_budget,
    with_classic_setup,
    with_console,
    with_source,
)
from wordle_static.cli.progress import show_notices
from wordle_static.cli.sections import Command
from wordle_static.core.arguments import accepted_word
from wordle_static.core.game import Game
from wordle_static.core.prose import listed, sentence
from wordle_static.daily.days import read_day
from wordle_static.daily.sources import Source
from wordle_static.formats.options import Options
from wordle_static.puzzle import wrap


@click.command(cls=Command)
@click.argument(
    "arguments",
    nargs=-1,
    metavar="[FILE | DAY | WORD...]",
    type=click.Path(readable=False),
)
@click.option("--random", "at_random", is_flag=True, help="The last random game that you finished.")
@click.option("--target", metavar="WORD", help="The target, if it is not the last WORD.")
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@click.option("--share", metavar="FILE", help="Share text (- for standard input) for the WORDs.")
@budget_option(None, "Search for this long in all, instead of doing a fixed amount of work.")
@with_source
@with_classic_setup
@with_console("json")
def review(
    arguments: Sequence[str],
    at_random: bool,
    target: str | None,
    name: str | None,
    share: str | None,
    budget: float | None,
    source: Source,
    options: Options,
    console: Console,
) -> int:
    """Rate each guess of a game for skill and luck, from 0 to 99, and say what was better.

    A WORD may also be WORD=FEEDBACK, and then the target need not be known. A DAY is the number or
    ISO date of a game that `play` saved.

    \b
    Examples:
      wordle-static review crane moist knoll
      wordle-static review puzzles/won.py
      wordle-static review --share paste.txt crane moist knoll
      wordle-static review 1000
    """
    for other in ("arguments", "share", "location"):
        at_most_one(other, "at_random")
    if not (arguments or at_random):
        raise click.UsageError("Give a puzzle file, a day, the words of a game, or --random.")
    if at_random or (share is None and position.is_day(arguments, options)):
        game, faults, _ = _saved(None if at_random else arguments[0], source)
    elif flags := given("location", "start"):
        raise click.UsageError(f"Only a DAY has a source; leave out {listed(flags)}.")
    elif share is not None:
        moves, fresh = position.shared_moves(share, arguments, options, console)
        game, faults, _ = _typed(moves, fresh, target, console)
    elif position.is_file(arguments, options):
        game, faults, _ = position.from_file(arguments[0], name, console)
    else:
        moves = position.split_moves(arguments, options)
        game, faults, _ = _typed(moves, start(options, console, moves[0][0]), target, console)
    show_notices()
    try:
        found = reviewing.review_with_faults(game, faults, budget)
    except reviewing.FaultyGameError as error:
        console.err(f"{sentence(str(error))}.")
        if console.wants_json:
            console.json(reviewing.NOTHING.to_json())
        return 1
    console.show(found)
    if not reviewing.is_settled(found):
        suggest_budget(budget, console)
    return 1 if faults else 0


def _saved(day: str | None, source: Source) -> position.Position:
    """Without a day, the last random one."""
    from wordle_static.play.history import game_of, last_random_game

    if flags := given("target", "name", *SETUP):
        raise click.UsageError(
            f"A saved game has its own word and options; leave out {listed(flags)}."
        )
    game = last_random_game() if day is None else game_of(source, read_day(day, source.start))
    return position.Position(wrap(game), frozenset())


def _typed(
    moves: Sequence[Move], game: Game, target: str | None, console: Console
) -> position.Position:
    last_word, last_feedback = moves[-1]
    if target is not None:
        game = game.aimed_at(position.chosen_target(target, game, console))
    elif last_feedback is None:
        game = game.aimed_at(accepted_word(game, last_word))
    return position.from_moves(moves, game, console)
