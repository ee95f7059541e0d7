"""`autoplay`: watch the solver play."""

from collections.abc import Sequence

import click

from wordle_static.analysis import playing
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import read_words
from wordle_static.cli.options import (
    Daily,
    at_most_one,
    budget_option,
    start,
    with_console,
    with_daily,
    with_setup,
)
from wordle_static.cli.progress import progress, show_notices
from wordle_static.cli.sections import Command
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.arguments import accepted_target, any_target, require_classic
from wordle_static.formats import tree
from wordle_static.formats.options import Options


@click.command(cls=Command)
@click.argument("targets", nargs=-1, metavar="[WORD]...")
@click.option("--all", "everything", is_flag=True, help="Play every likely answer.")
@click.option(
    "--from", "path", metavar="FILE", help="Play the words in a file (- for standard input)."
)
@with_daily
@click.option("--opener", metavar="WORD,WORD...", help="Always play these first, until one wins.")
@click.option(
    "--tree", "tree_path", metavar="FILE", help="Play by a tree that `strategy --tree` wrote."
)
@budget_option(playing.BUDGET, "The longest search for one move.")
@with_setup
@with_console("json")
def autoplay(
    targets: Sequence[str],
    everything: bool,
    path: str | None,
    daily: Daily | None,
    opener: str | None,
    tree_path: str | None,
    budget: float,
    options: Options,
    console: Console,
) -> int:
    """Let the solver play, seeing only the feedback.

    \b
    Examples:
      wordle-static autoplay knoll
      wordle-static autoplay --all --mode hard
      wordle-static autoplay --all --opener parse,clint
      wordle-static autoplay knoll --tree salet.json --words original
    """
    at_most_one("targets", "everything", "path", "daily", "day")
    at_most_one("opener", "tree_path")
    saved = None if tree_path is None else tree.read(tree_path)
    if path:
        targets = read_words(path, alphabet_named(options["alphabet"]), console)
    # In a list of several lengths, the first word that is given picks one.
    first = saved.tree.guess if saved else (opener or "").split(",")[0]
    game = start(options, console, targets[0] if targets else first)
    if not (targets or everything or daily or path):
        if game.setup.variant.has_target:
            raise click.UsageError("Give some words, or one of --all, --from, --daily and --day.")
    elif path:  # a word there that is not in the list is a game to be lost
        targets = [any_target(game, target) for target in targets]
    elif targets:  # but one that is typed is probably a slip
        targets = [accepted_target(game, target) for target in targets]
    elif daily:
        require_classic(game, "a day's word is")
        targets = [daily.answer(game)]
    elif game.setup.boards > 1:
        raise click.UsageError("--all is for one board; give targets such as elect/mouse.")
    else:
        targets = [any_target(game, target) for target in game.words.likely]
    if saved:
        require_classic(game, "a tree is")
        tally = playing.follow_all(game, targets, saved)
    else:
        show_notices()
        with progress(console) as update:
            tally = playing.play_all(
                game, targets, budget, update, () if opener is None else opener
            )
    console.show(tally)
    if not (tally.exact or saved or console.wants_json) and game.setup.is_classic:
        console.err(
            f"Some moves were the best found in {budget:g} s; a larger --budget may do better."
        )
    return 0 if tally.won == len(tally.games) else 1
