"""`autoplay`: watch the solver play."""

from collections.abc import Sequence

import click

from wordle_static.cli.console import Console
from wordle_static.cli.inputs import TargetFile, read_targets
from wordle_static.cli.options import (
    ODDS,
    Command,
    Daily,
    at_most_one,
    budget_option,
    not_with,
    with_console,
    with_daily,
    with_odds,
    with_setup,
)
from wordle_static.cli.progress import progress, show_notices
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.validation import accepted_target, any_target
from wordle_static.files.options import Options
from wordle_static.odds.request import OddsRequest
from wordle_static.search.autoplay import BUDGET, follow_all, play_all
from wordle_static.search.opening import first_word
from wordle_static.search.trees import tree
from wordle_static.solve.typed import new_game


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
@budget_option(BUDGET, "The longest search for one move.")
@with_odds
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
    odds: OddsRequest,
    options: Options,
    console: Console,
) -> int:
    """Let the solver play, seeing only the feedback.

    \b
    Examples:
      wordle-static autoplay knoll
      wordle-static autoplay --from answers.csv
      wordle-static autoplay --all --mode hard
      wordle-static autoplay --all --opener parse,clint
      wordle-static autoplay knoll --tree salet.json --words original
    """
    at_most_one("targets", "everything", "path", "daily", "day")
    not_with("tree_path", "opener", *ODDS)
    saved = None if tree_path is None else tree.read(tree_path)
    alphabet = alphabet_named(options.get("alphabet"))
    filed = read_targets(path, alphabet, console) if path else TargetFile([], list)
    first_guess = saved.tree.guess if saved else first_word(opener)
    game = new_game(options, console.err, next(iter(targets or filed.words), first_guess))
    if not (targets or everything or daily or path) and game.setup.variant.has_target:
        raise click.UsageError("Give some words, or one of --all, --from, --daily and --day.")
    if everything and game.setup.boards > 1:
        raise click.UsageError("--all is for one board; give targets such as elect/mouse.")
    # A typed word that the list lacks is probably a slip. One from a file is a game to be lost.
    words = [daily.answer(game)] if daily else [accepted_target(game, word) for word in targets]
    words += (any_target(game, word) for word in (game.words.likely if everything else filed.words))
    show_notices()
    if saved:
        tally = follow_all(game, words, saved)
    else:
        days = (lambda: [daily.day]) if daily else filed.days
        odds = odds.knowing(is_daily=daily.source.is_real) if daily else odds
        with progress(console) as update:
            tally = play_all(game, words, opener, budget, odds, days, update)
    console.show(tally)
    if not (tally.is_settled or console.wants_json):
        console.err(
            f"Some moves were the best found in {budget:g} s; a larger --budget may do better."
        )
    return 0 if tally.won == len(tally.games) else 1
