"""`strategy`: the optimal decision tree."""

import os
from typing import Any

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    ODDS,
    Command,
    budget_option,
    given,
    with_console,
    with_odds,
    with_setup_hiding,
)
from wordle_static.cli.progress import progress, show_notices
from wordle_static.files import writing
from wordle_static.files.options import Options
from wordle_static.odds.request import OddsRequest
from wordle_static.puzzle import wrap
from wordle_static.render.sheet import is_sheet_file
from wordle_static.render.text import shown_path
from wordle_static.search.opening import first_word
from wordle_static.search.trees import strategies, tree
from wordle_static.solve.typed import new_game


@click.command(cls=Command)
@click.option(
    "--opener",
    "opening",
    metavar="WORD,WORD...",
    help="Start with these, instead of the best word. For one _, the best word is found.",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="N",
    help="Rank the N best openers, or words for _.",
)
@click.option("--tree", "path", metavar="FILE", help="Write the decision tree, as JSON.")
@click.option("--sheet", metavar="FILE", help="Write a page to print, as HTML.")
@budget_option(None, "Settle for the best strategy that is found in this time.")
@click.option(
    "--threads",
    type=click.IntRange(1, strategies.MOST_THREADS),
    metavar="N",
    help="Instead of all cores.",
)
@click.option("--verify", is_flag=True, help="Have a second, slower search confirm the result.")
@with_odds
@with_setup_hiding("variant", "boards")
@with_console("json", boards=False)
def strategy(
    opening: str | None,
    path: str | None,
    sheet: str | None,
    odds: OddsRequest,
    options: Options,
    console: Console,
    **search: Any,
) -> int:
    """Find the decision tree that always wins, in the least total of guesses.

    If none always wins, find the one that loses fewest. Over all openers this can take minutes.
    Ctrl-C prints the best so far.

    \b
    Examples:
      wordle-static strategy --words original --opener salet --tree salet.json
      wordle-static strategy --opener slate --mode hard --sheet slate.html
      wordle-static strategy --opener crane,_ --top 3
      wordle-static strategy --odds real --top 5
    """
    game = new_game(options, console.err, first_word(opening))
    if path is not None and sheet is not None and os.path.realpath(path) == os.path.realpath(sheet):
        raise click.UsageError("Give --tree and --sheet different files.")
    for file, replaceable in (path, tree.is_tree_file), (sheet, is_sheet_file):
        if file is not None:
            writing.prepare(file, replaceable=replaceable)
    search["opening"] = () if opening is None else opening
    search["odds"] = odds.knowing(is_daily=False) if given(*ODDS) else "even"
    show_notices()
    with progress(console) as update:
        found = strategies.strategy(
            wrap(game), on_progress=update, settle_on_interrupt=True, **search
        )
    console.show(found)
    if path is not None:
        _write(path, strategies.tree_file(found, game), console)
    if sheet is not None:
        _write(sheet, found.sheet(), console)
    if strategies.was_interrupted(found):
        raise KeyboardInterrupt
    return 1 if found.lost else 0


def _write(path: str, text: str, console: Console) -> None:
    writing.replace(path, text)
    console.err(f"Wrote {shown_path(path)}.")
