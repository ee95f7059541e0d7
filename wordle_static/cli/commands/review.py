"""`review`: skill and luck, row by row or over many games."""

from collections.abc import Callable
from functools import cache

import click

from wordle_static.cli.console import Console
from wordle_static.cli.game import (
    GameArguments,
    GivenGame,
    need_words,
    read_game,
    read_games,
    typed_game,
)
from wordle_static.cli.inputs import read_grids, read_input
from wordle_static.cli.options import (
    SETUP,
    Command,
    budget_option,
    gather,
    given,
    leave_out,
    not_with,
    suggest_budget,
    with_console,
    with_odds,
    with_setup_hiding,
    with_source,
)
from wordle_static.cli.progress import progress, show_notices
from wordle_static.core.days import read_day
from wordle_static.core.prose import full_sentence
from wordle_static.daily.sources import Source
from wordle_static.odds.request import OddsRequest
from wordle_static.puzzle import unwrap, unwrap_with_holes, wrap
from wordle_static.review import collection, reviews
from wordle_static.solve.typed import TypedGame

_OTHER_GAME = ("words", "answers", "length", "alphabet", "variant", "boards")


@click.command(cls=Command)
@click.argument(
    "arguments",
    nargs=-1,
    metavar="[PATH... | DAY | WORD...]",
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

    A WORD may also be WORD=FEEDBACK, and then the target need not be known. A DAY names a game that
    `play` saved, by its number or ISO date, or as today or yesterday. Several boards need a
    --target or a FEEDBACK with / between them.

    A folder, several puzzle files or a log with a game to a line get one summary: skill and luck
    over time, the costliest habits and the worst guesses.

    \b
    Examples:
      wordle-static review crane moist knoll
      wordle-static review puzzles/won.py
      wordle-static review crane elect mouse --target elect/mouse
      wordle-static review --share paste.txt crane moist knoll
      wordle-static review --share chat.txt --on yesterday
      wordle-static review 1000
      wordle-static review march.txt
    """
    not_with("at_random", "arguments", "share", "location")
    if not which.is_day:
        leave_out("Only a DAY has a source", "location", "start")
    if which.share is not None and not which.arguments:
        return _review_grids(which, which.share, odds, source, console)
    read = cache(read_input)  # a pipe can be read only once
    if which.are_many_paths or _is_log(which, read):
        return _review_many(which, read, odds, budget, console)
    if not (which.arguments or at_random):
        raise click.UsageError(
            "Give a puzzle file, a day, the words of a game, a log, or --random."
        )
    if at_random or which.is_day:
        game, faults, _, day = _saved_game(None if at_random else which.arguments[0], source)
    else:
        game, faults, _, day = read_game(which, console, ends_on_target=True, on=odds.on, read=read)
    is_typed = not (at_random or which.is_file or (which.target and which.share is None))
    show_notices()
    try:
        reviews.check_reviewable(unwrap(game), faults)
    except reviews.FaultyGameError as error:
        console.err(full_sentence(error))
        if console.wants_json:
            console.json(reviews.NOTHING.to_json())
        return 1
    odds = odds.knowing(is_daily=source.is_real if which.is_day else is_typed or None, day=day)
    console.show(found := reviews.review(game, budget=budget, odds=odds))
    if not reviews.is_settled(found):
        suggest_budget(budget, console)
    return 1 if faults else 0


def _is_log(which: GameArguments, read: Callable[[str], bytes]) -> bool:
    if which.is_day or not which.is_file:
        return False
    [path] = which.arguments
    return collection.is_log(read(path), path)


def _review_many(
    which: GameArguments,
    read: Callable[[str], bytes],
    odds: OddsRequest,
    budget: float | None,
    console: Console,
) -> int:
    from wordle_static.review.trends import review_collected

    leave_out("Each of many games has its own", "target", "name")
    games = read_games(which.arguments, which.options, console, read)
    show_notices()
    with progress(console) as report:
        found = review_collected(games, odds, budget, report)
    console.err(*map(str, found.skipped))
    console.show(found)
    breaks_mode = any(row.breach for game in found.games for row in game.rows)
    return 1 if breaks_mode or any(each.error for each in found.skipped) else 0


def _review_grids(
    which: GameArguments, path: str, odds: OddsRequest, source: Source, console: Console
) -> int:
    from wordle_static.review.grids import review_grids

    need_words("name", "budget")
    games, odds = [], odds.knowing(is_daily=True)
    may_be_other = given(*_OTHER_GAME) or source.is_file
    for share in read_grids(path, odds.on):
        typed = TypedGame(which.options, (), share)
        day = odds.on if typed.day is None else typed.day
        known = None if day is None or may_be_other else odds.history.get(day)
        if (target := known if which.target is None else which.target) is None:
            raise click.UsageError("Share text needs the words that were guessed, or a --target.")
        found = typed_game(typed._replace(target=target), console)
        game = unwrap_with_holes(found.game)
        games.append((game, share, odds.for_game(game, odds.day_of(game, found.day))))
    console.show(reviewed := review_grids(games))
    return 1 if any(grid.problem for grid in reviewed.grids) else 0


def _saved_game(day: str | None, source: Source) -> GivenGame:
    """The game that was played on a day, or without a day the last random one."""
    from wordle_static.daily.play.history import game_of, last_random_game

    leave_out("A saved game has its own word and options", "target", "name", *SETUP)
    if day is None:
        return GivenGame(wrap(last_random_game()))
    date = read_day(day, source.start)
    return GivenGame(wrap(game_of(source, date)), day=date)
