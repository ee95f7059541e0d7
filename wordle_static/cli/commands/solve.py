"""`solve`: the words that fit, and what went wrong if none does."""

from collections.abc import Sequence
from typing import NamedTuple

import click

from wordle_static import analysis
from wordle_static.analysis import advising, filling, pooling
from wordle_static.analysis import solution as solving
from wordle_static.analysis.result import as_made, page_of
from wordle_static.analysis.searching import NoNextGuessError
from wordle_static.analysis.solution import is_solved
from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import STDIN, read_past_answers, read_text
from wordle_static.cli.options import (
    at_most_one,
    budget_option,
    given,
    split_words,
    start,
    suggest_budget,
    with_console,
    with_setup,
)
from wordle_static.cli.sections import Command
from wordle_static.core.arguments import require_classic
from wordle_static.core.feedback import BETWEEN_BOARDS, OPEN
from wordle_static.core.holes import is_hole
from wordle_static.core.prose import listed, sentence
from wordle_static.formats.options import Options
from wordle_static.puzzle import AnyWordle, unwrap_with_holes
from wordle_static.render.page import Line


@click.command(cls=Command)
@click.argument(
    "arguments", nargs=-1, metavar="FILE | WORD=FEEDBACK...", type=click.Path(readable=False)
)
@click.option("--best", is_flag=True, help="Also search for the best next guess.")
@click.option(
    "--compare",
    multiple=True,
    metavar="WORD,WORD...",
    help="Price these guesses beside the best one. It implies --best.",
)
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="A list or schedule of past answers, which then stop being likely.",
)
@click.option("--interactive", is_flag=True, help="Ask for row after row, and advise each time.")
@budget_option(advising.BUDGET, "The longest search for --best.")
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@click.option("--share", metavar="FILE", help="Share text (- for standard input) for the WORDs.")
@click.option("--target", metavar="WORD", help="To score bare words, and to fill holes against.")
@click.option(
    "--limit",
    type=click.IntRange(1, filling.MOST_FILLINGS),
    default=filling.LIMIT,
    show_default=True,
    metavar="N",
    help="The most ways to fill the holes.",
)
@click.option("--why", metavar="WORD", help="Say which tiles rule this word out.")
@click.option("--smtlib", is_flag=True, help="Print the constraints as an SMT-LIB script instead.")
@with_setup
@with_console("json")
def solve(
    arguments: Sequence[str],
    name: str | None,
    share: str | None,
    target: str | None,
    limit: int,
    why: str | None,
    smtlib: bool,
    best: bool,
    compare: Sequence[str],
    exclude: Sequence[str],
    interactive: bool,
    budget: float,
    options: Options,
    console: Console,
) -> int:
    """List the words that fit the feedback so far, likely answers first.

    Of a puzzle file it uses the feedback, and never the target. Marks are g for green, y for
    yellow and b for grey, or the squares themselves. A WORD may be a hole: _, or a pattern such as
    c___e. Share text without WORDs is all holes, and without --target may be many people's.

    \b
    Examples:
      wordle-static solve crane=bybbg --best
      wordle-static solve crane=bybbg --compare horde,moist
      wordle-static solve --interactive --exclude past.txt
      wordle-static solve puzzles/helper.py --why serve
      wordle-static solve --share paste.txt crane route
      wordle-static solve --target elect --mode hard _=bgbyy c___e=ygbby
    """
    for other in ("why", "best", "compare", "exclude", "interactive"):
        at_most_one("smtlib", other)
    ideas, best = split_words(compare), best or interactive or bool(compare)
    if compare and not ideas:
        raise click.UsageError("--compare needs a word.")
    if not (arguments or share or smtlib or best or exclude):
        raise click.UsageError("Give a puzzle file, or guesses such as crane=bybbg.")
    if [*arguments, share, *exclude].count(STDIN) + interactive > 1:
        raise click.UsageError("Standard input can be read for only one thing; name a file.")
    if share is not None and not arguments and target is None:
        return _pooled(share, options, console)
    game, faults, name = _position(arguments, name, share, target, ideas, options, console)
    alphabet = unwrap_with_holes(game).alphabet
    past = [word for path in exclude for word in read_past_answers(path, alphabet, console)]
    question = _Question(name, why, past, limit, budget if best else None, console)
    if interactive:
        from wordle_static.cli.dialogue import converse

        return 0 if converse(game, ideas, question.advise, console).candidates() else 1
    if smtlib:
        script, solved = solving.smtlib(game)
        console.out(script)
    else:
        solved, _ = question.answer(game, ideas)
    return 1 if faults or not solved else 0


def _pooled(path: str, options: Options, console: Console) -> int:
    from wordle_static.formats.share import read_shares

    if flags := given("name", "why", "best", "compare", "interactive"):
        raise click.UsageError(f"Share text needs its words, for {listed(flags)}.")
    if flags := given("smtlib", "exclude", "limit"):
        raise click.UsageError(f"Share text needs its words or a --target, for {listed(flags)}.")
    grids = [share.grid for share in read_text(path, read_shares)]
    game = start(options, console, grids[0][0])
    require_classic(game, "grids are pooled")
    found = pooling.pool(game.words, grids)
    console.show(found)
    return 0 if found.candidates else 1


def _position(
    arguments: Sequence[str],
    name: str | None,
    share: str | None,
    target: str | None,
    ideas: Sequence[str],
    options: Options,
    console: Console,
) -> position.Position:
    if share is not None:
        moves, game = position.shared_moves(share, arguments, options, console)
    elif position.is_file(arguments, options):
        return position.from_file(arguments[0], name, console)
    else:
        moves = position.split_moves(arguments, options)
        shapes = (
            marks if word == OPEN or BETWEEN_BOARDS in (marks or "") else word
            for word, marks in moves
        )
        game = start(options, console, next(filter(None, [target, *shapes, *ideas]), ""))
        for word, feedback in moves:
            if (
                feedback is None
                and target is None
                and not (game.has_host or is_hole(word, game.setup))
            ):
                raise click.UsageError(f"{word} is neither a puzzle file nor WORD=FEEDBACK.")
    if target is not None:
        game = game.aimed_at(position.chosen_target(target, game, console))
    return position.from_moves(moves, game, console)


class _Question(NamedTuple):
    """What the options ask of a position."""

    name: str | None
    why: str | None
    past: Sequence[str]
    limit: int
    budget: float | None
    """None if no best guess is wanted."""
    console: Console

    def advise(self, game: AnyWordle, ideas: Sequence[str]) -> str | None:
        return self.answer(game, ideas)[1]

    def answer(self, game: AnyWordle, ideas: Sequence[str]) -> tuple[bool, str | None]:
        """Print it. Whether anything fits comes back, with the best guess if there is one."""
        name, why, past, limit, budget, console = self
        solution = (
            analysis.solve(game, exclude=past, limit=limit)
            if why is None
            else analysis.why(game, why, exclude=past)
        )
        document, page, found = solution.to_json(), page_of(solution), None
        if budget is not None:
            from wordle_static.cli.progress import show_notices

            show_notices()
            try:
                found = analysis.best(game, budget=budget, compare=ideas, exclude=past)
                page += page_of(found)
            except NoNextGuessError as error:
                page.append([Line(f"{sentence(str(error))}.")])
            document["best"] = found.to_json() if found else None
        if console.wants_json:
            console.json(document | ({"game": name} if name else {}))
        else:
            console.out(*console.draw(page))
        if found and not advising.is_settled(found):
            suggest_budget(budget, console)
        return is_solved(solution), as_made(found).word if found else None
