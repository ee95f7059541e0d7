"""`solve`: the words that fit, and what went wrong if none does."""

from collections.abc import Sequence

import click

from wordle_static.cli.console import Console
from wordle_static.cli.game import GameArguments, need_words, read_game, typed_game
from wordle_static.cli.inputs import read_grids, read_past_answers
from wordle_static.cli.options import (
    ODDS,
    Command,
    budget_option,
    gather,
    given,
    not_with,
    split_words,
    suggest_budget,
    with_console,
    with_odds,
    with_setup,
)
from wordle_static.files.options import Options
from wordle_static.files.reading import STDIN
from wordle_static.odds.request import OddsRequest
from wordle_static.puzzle import AnyWordle, unwrap_with_holes
from wordle_static.solve import best, holes, solution
from wordle_static.solve.hints import BEST, COUNT
from wordle_static.solve.responses import Response, SolveRequest, respond
from wordle_static.solve.typed import TypedGame, new_game

_NEED_WORDS = (
    "name",
    "why",
    "hint",
    "best",
    "compare",
    "interactive",
    "odds",
    "history",
    "suggest",
)
_OF_A_NEW_GAME = ("hint", "exclude", "odds", "why", "everything")
"""The options that have something to say before any guess."""


def _ideas(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> list[str]:
    """The words of every `--compare`."""
    ideas = split_words(values)
    if values and not ideas:
        raise click.UsageError("--compare needs a word.")
    return ideas


@click.command(cls=Command)
@click.argument(
    "arguments", nargs=-1, metavar="FILE | WORD=FEEDBACK...", type=click.Path(readable=False)
)
@click.option("--best", is_flag=True, help="Also search for the best next guess.")
@click.option(
    "--hint",
    type=click.IntRange(COUNT, BEST),
    metavar="1|2|3|4",
    help="Print only a hint: how many words are left, a letter, its place, or the best guess.",
)
@click.option(
    "--compare",
    multiple=True,
    metavar="WORD,WORD...",
    callback=_ideas,
    help="Compare these guesses with the best one. It implies --best.",
)
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="A list or schedule of past answers, which then stop being likely.",
)
@click.option("--why", metavar="WORD", help="Say which tiles rule this word out.")
@click.option("--all", "everything", is_flag=True, help="List every word that fits, with any odds.")
@click.option("--interactive", is_flag=True, help="Ask for row after row, and advise each time.")
@budget_option(best.BUDGET, "The longest search for --best.")
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@click.option("--share", metavar="FILE", help="Share text (- for standard input) for the WORDs.")
@click.option("--target", metavar="WORD", help="To score bare words, and to fill holes against.")
@click.option(
    "--limit",
    type=click.IntRange(1, holes.MOST_FILLINGS),
    default=holes.LIMIT,
    show_default=True,
    metavar="N",
    help="The most ways to fill the holes.",
)
@click.option("--smtlib", is_flag=True, help="Print the constraints as an SMT-LIB script instead.")
@with_setup
@with_console("json")
@gather("which", GameArguments)
@gather("request", SolveRequest)
@with_odds
def solve(
    which: GameArguments,
    request: SolveRequest,
    odds: OddsRequest,
    exclude: Sequence[str],
    interactive: bool,
    smtlib: bool,
    console: Console,
) -> int:
    """List the words that fit the feedback so far, likeliest first.

    Of a puzzle file it uses the feedback, and never the target. Marks are g for green, y for
    yellow and b for grey, or the squares themselves. A WORD may be a hole: _, or a pattern such as
    c___e. Share text without WORDs is all holes, and may be a chat, of which --on picks a day.

    \b
    Examples:
      wordle-static solve crane bybbg moist bgbbb --best
      wordle-static solve crane=bybbg --hint 2
      wordle-static solve crane=bybbg --compare horde,moist
      wordle-static solve --interactive
      wordle-static solve puzzles/helper.py --why serve
      wordle-static solve --share paste.txt crane route
      wordle-static solve --target elect --mode hard _=bgbyy c___e=ygbby
    """
    not_with("smtlib", "why", "best", "compare", "exclude", "interactive", *ODDS)
    not_with("hint", "why", "best", "compare", "limit", "smtlib", "everything")
    request = request._replace(best=request.best or interactive)
    if not (which.arguments or request.wants_advice or given("share", "smtlib", *_OF_A_NEW_GAME)):
        raise click.UsageError("Give a puzzle file, or guesses such as crane=bybbg.")
    if [*which.arguments, which.share, *exclude].count(STDIN) + interactive > 1:
        raise click.UsageError("Standard input can be read for only one thing; name a file.")
    if which.share is None or which.arguments:
        terse = bool(request.hint)
        found = read_game(which, console, ideas=request.compare, terse=terse, on=odds.on)
    elif which.target is None:
        return _pool(which.share, which.options, odds.on, request, console)
    else:
        grids = [
            TypedGame(which.options, (), share, which.target)
            for share in read_grids(which.share, odds.on)
        ]
        if grids[1:]:
            return _fill_each(grids, request, console)
        found = typed_game(grids[0], console)

    game, faults, name, day = found
    known = unwrap_with_holes(game)
    past = [word for path in exclude for word in read_past_answers(path, known.alphabet, console)]
    odds = odds.knowing(is_daily=False) if exclude or smtlib else odds
    request = request._replace(
        past_answers=past, game_name=name, game_odds=odds.for_game(known, day)
    )
    if interactive:
        from wordle_static.cli.dialogue import converse

        odds.announce()
        return 0 if converse(game, request, _respond, console).candidates() else 1
    if smtlib:
        script, solved = solution.smtlib(game)
        console.out(script)
    else:
        solved = _respond(game, request, console).is_solved
    return 1 if faults or not solved else 0


def _respond(game: AnyWordle, request: SolveRequest, console: Console) -> Response:
    """Make the call, and print its response."""
    if request.wants_advice or request.hint:
        from wordle_static.cli.progress import show_notices

        show_notices()
    response = respond(game, request)
    console.show(response)
    if not response.is_settled:
        suggest_budget(request.budget, console)
    return response


def _fill_each(grids: Sequence[TypedGame], request: SolveRequest, console: Console) -> int:
    """Print the ways to fill in each of several people's grids."""
    from wordle_static.review.grids import FilledGrids

    need_words(*_NEED_WORDS, "smtlib", "exclude")
    filled, is_sound = [], True
    for grid in grids:
        found = typed_game(grid, console)
        response = respond(found.game, request)
        filled.append((grid.share.name if grid.share else None, response))
        is_sound &= response.is_solved and not found.faults
    console.show(FilledGrids(tuple(filled)))
    return 0 if is_sound else 1


def _pool(
    path: str, options: Options, on: int | None, request: SolveRequest, console: Console
) -> int:
    """Print the targets that the grids in some share text leave possible."""
    from wordle_static.review.grids import pool

    need_words(*_NEED_WORDS)
    need_words("smtlib", "exclude", "limit", what="its words or a --target")
    grids = [share.grid for share in read_grids(path, on)]
    found = pool(new_game(options, console.err, grids[0][0]), grids, everything=request.everything)
    console.show(found)
    return 0 if found.candidates else 1
