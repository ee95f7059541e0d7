"""`autoplay`: watch the solver play."""

from collections.abc import Sequence

import click

from wordle_static.analysis import playing
from wordle_static.cli.console import Console
from wordle_static.cli.day import Daily, with_daily
from wordle_static.cli.inputs import read_words
from wordle_static.cli.options import at_most_one, budget_option, start, with_console, with_setup
from wordle_static.cli.progress import progress, show_notices
from wordle_static.core.vetting import accepted_word, any_word
from wordle_static.formats.options import Options


@click.command()
@click.argument("targets", nargs=-1, metavar="[WORD]...")
@click.option("--all", "everything", is_flag=True, help="Play every likely answer.")
@click.option(
    "--from", "path", metavar="FILE", help="Play the words in a file (- for standard input)."
)
@with_daily
@budget_option(playing.BUDGET, "The longest search for one move.")
@with_setup
@with_console("json")
def autoplay(
    targets: Sequence[str],
    everything: bool,
    path: str | None,
    daily: Daily | None,
    budget: float,
    options: Options,
    console: Console,
) -> int:
    """Let the solver play, seeing only the feedback.

    \b
    Examples:
      wordle-static autoplay knoll
      wordle-static autoplay --all --mode hard
    """
    at_most_one("targets", "everything", "path", "daily", "day")
    if not (targets or everything or daily or path):
        raise click.UsageError("Give some words, or one of --all, --from, --daily and --day.")
    if path:  # a word there that is not in the list is a game to be lost
        targets = read_words(path, console)
        game = start(options, console, targets[0])
        targets = [any_word(target, game.setup.lengths) for target in targets]
    elif targets:  # but one that is typed is probably a slip
        game = start(options, console, targets[0])
        targets = [accepted_word(game, target) for target in targets]
    else:
        game = start(options, console)
        targets = [daily.answer(game)] if daily else game.words.likely
    show_notices()
    with progress(console) as update:
        tally = playing.play_all(game, targets, budget, update)
    console.show(tally)
    if not (tally.exact or console.wants_json):
        console.err(
            f"Some moves were the best found in {budget:g} s; a larger --budget may do better."
        )
    return 0 if tally.won == len(targets) else 1
