"""`review`: skill and luck, row by row."""

import click

from wordle_static.analysis import reviews
from wordle_static.analysis.odds import OddsRequest
from wordle_static.cli.console import Console
from wordle_static.cli.game import GameArguments, GivenGame, read_game
from wordle_static.cli.options import (
    SETUP,
    Command,
    at_most_one,
    budget_option,
    gather,
    given,
    suggest_budget,
    with_console,
    with_odds,
    with_setup_hiding,
    with_source,
)
from wordle_static.cli.progress import show_notices
from wordle_static.core.prose import listed, sentence
from wordle_static.daily.days import read_day
from wordle_static.daily.sources import Source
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
@with_odds
@with_setup_hiding("variant")
@with_console("json")
@gather("which", GameArguments)
def review(
    which: GameArguments,
    at_random: bool,
    odds: OddsRequest,
    budget: float | None,
    source: Source,
    console: Console,
) -> int:
    """Rate each guess of a game for skill and luck, from 0 to 99, and say what was better.

    A WORD may also be WORD=FEEDBACK, and then the target need not be known. A DAY is the number or
    ISO date of a game that `play` saved. Several boards need a --target or a FEEDBACK with /
    between them.

    \b
    Examples:
      wordle-static review crane moist knoll --odds real
      wordle-static review puzzles/won.py
      wordle-static review crane elect mouse --target elect/mouse
      wordle-static review --share paste.txt crane moist knoll
      wordle-static review 1000
    """
    for other in ("arguments", "share", "location"):
        at_most_one(other, "at_random")
    if not (which.arguments or at_random):
        raise click.UsageError("Give a puzzle file, a day, the words of a game, or --random.")
    if at_random or which.is_day:
        game, faults, _, day = _saved_game(None if at_random else which.arguments[0], source)
    elif flags := given("location", "start"):
        raise click.UsageError(f"Only a DAY has a source; leave out {listed(flags)}.")
    else:
        game, faults, _, day = read_game(which, console, ends_on_target=True)
    show_notices()
    try:
        found = reviews.review_requested(game, reviews.ReviewRequest(odds, budget, day, faults))
    except reviews.FaultyGameError as error:
        console.err(f"{sentence(str(error))}.")
        if console.wants_json:
            console.json(reviews.NOTHING.to_json())
        return 1
    console.show(found)
    if not reviews.is_settled(found):
        suggest_budget(budget, console)
    return 1 if faults else 0


def _saved_game(day: str | None, source: Source) -> GivenGame:
    """The game that was played on a day, or without a day the last random one."""
    from wordle_static.play.history import game_of, last_random_game

    if flags := given("target", "name", *SETUP):
        raise click.UsageError(
            f"A saved game has its own word and options; leave out {listed(flags)}."
        )
    if day is None:
        return GivenGame(wrap(last_random_game()))
    date = read_day(day, source.start)
    return GivenGame(wrap(game_of(source, date)), day=date)
