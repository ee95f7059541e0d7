"""`solve`: the words that fit, and what went wrong if none does."""

from collections.abc import Sequence

import click

from wordle_static import analysis
from wordle_static.analysis import advising, solving
from wordle_static.analysis.result import page_of
from wordle_static.analysis.searching import NoNextGuessError
from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.options import at_most_one, budget_option, start, with_console, with_setup
from wordle_static.core.prose import sentence
from wordle_static.formats.options import Options
from wordle_static.puzzle import Wordle
from wordle_static.render.page import Line, Page


@click.command()
@click.argument(
    "arguments", nargs=-1, metavar="FILE | WORD=FEEDBACK...", type=click.Path(readable=False)
)
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@click.option("--share", metavar="FILE", help="Share text (- for standard input) for the WORDs.")
@click.option("--why", metavar="WORD", help="Say which tiles rule this word out.")
@click.option("--smtlib", is_flag=True, help="Print the constraints as an SMT-LIB script instead.")
@click.option("--best", is_flag=True, help="Also search for the best next guess.")
@budget_option(advising.BUDGET, "The longest search for --best.")
@with_setup
@with_console("json")
def solve(
    arguments: Sequence[str],
    name: str | None,
    share: str | None,
    why: str | None,
    smtlib: bool,
    best: bool,
    budget: float,
    options: Options,
    console: Console,
) -> int:
    """List the words that fit the feedback so far, likely answers first.

    Of a puzzle file it uses the feedback, and never the target. Marks are g for green, y for
    yellow and b for grey, or the squares themselves.

    \b
    Examples:
      wordle-static solve crane=bybbg --best
      wordle-static solve puzzles/helper.py --why serve
      wordle-static solve --share paste.txt crane route
    """
    at_most_one("smtlib", "why")
    at_most_one("smtlib", "best")
    if not (arguments or share or smtlib or best):
        raise click.UsageError("Give a puzzle file, or guesses such as crane=bybbg.")
    game, faulty, name = _position(arguments, name, share, options, console)
    solution = analysis.solve(game) if why is None else analysis.why(game, why)
    if smtlib:
        console.out(solving.smtlib(game))
    else:
        advice, advice_page = _best(game, budget) if best else ({}, [])
        if console.wants_json:
            console.json(solution.to_json() | advice | ({"game": name} if name else {}))
        else:
            console.out(*console.draw(page_of(solution) + advice_page))
    return 1 if faulty or not solution.candidates else 0


def _position(
    arguments: Sequence[str],
    name: str | None,
    share: str | None,
    options: Options,
    console: Console,
) -> position.Position:
    if share is not None:
        return position.from_share(share, arguments, options, console)
    if position.is_file(arguments):
        return position.from_file(arguments[0], name, console)
    if bare := [argument for argument in arguments if "=" not in argument]:
        raise click.UsageError(f"{bare[0]} is neither a puzzle file nor WORD=FEEDBACK.")
    moves = position.split_moves(arguments)
    return position.from_moves(
        moves, start(options, console, moves[0][0] if moves else ""), console
    )


def _best(game: Wordle, budget: float) -> tuple[dict[str, object], Page]:
    """What `--best` adds to the JSON, and to the text."""
    from wordle_static.cli.progress import show_notices

    show_notices()
    try:
        found = analysis.best(game, budget=budget)
    except NoNextGuessError as error:
        return {"best": None}, [[Line(f"{sentence(str(error))}.")]]
    return {"best": found.to_json()}, page_of(found)
