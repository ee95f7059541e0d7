"""`autoplay`: watch the solver play."""

from collections import Counter
from collections.abc import Sequence

import click

from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.day import Daily, with_daily
from wordle_static.cli.inputs import read_text
from wordle_static.cli.options import Setup, at_most_one, budget_option, with_console, with_setup
from wordle_static.cli.progress import progress
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.formats.schedule import read_words
from wordle_static.render.charts import guess_summary
from wordle_static.render.text import bold, word_grid
from wordle_static.strategy.limits import require_table_fits

_MOST_BOARDS = 10


@click.command()
@click.argument("targets", nargs=-1, metavar="[WORD]...")
@click.option("--all", "everything", is_flag=True, help="Play every likely answer.")
@click.option(
    "--from", "path", metavar="FILE", help="Play the words in a file (- for standard input)."
)
@with_daily
@budget_option(30, "The longest search for one move.")
@with_setup
@with_console("json")
def autoplay(
    targets: Sequence[str],
    everything: bool,
    path: str | None,
    daily: Daily | None,
    budget: float,
    setup: Setup,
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
    if path:
        targets = read_text(path, read_words)
    start = setup.start(console, next(iter(targets), None))
    if daily:
        targets = [daily.answer(start)]
        start = start._replace(length=len(targets[0]))
    # A typed word that is not in the list is probably a slip. Any other is a game to be lost.
    check = position.word_of_length if path or daily else position.accepted_word
    targets = start.words.likely if everything else [check(target, start) for target in targets]
    require_table_fits(start.words, len(start.words.likely))
    from wordle_static.strategy.player import Player

    player, games = Player(start, budget), []
    with progress(console) as update:
        for done, target in enumerate(targets):
            update(done / len(targets), f"{done:,} of {len(targets):,} games")
            games.append(player.play(target))
    if console.wants_json:
        console.json(_as_json(games) | {"exact": player.exact})
    else:
        console.out(*_described(games, console))
        if not player.exact:
            console.err(
                f"Some moves were the best found in {budget:g} s; a larger --budget may do better."
            )
    return 0 if all(game.status == "won" for game in games) else 1


def _as_json(games: Sequence[Game]) -> dict[str, object]:
    return {
        "won": sum(game.status == "won" for game in games),
        "total": sum(len(game.rows) for game in games),
        "worst": max(len(game.rows) for game in games),
        "games": [
            {
                "target": game.target,
                "guesses": [row.word for row in game.rows],
                "won": game.status == "won",
            }
            for game in games
        ],
    }


def _described(games: Sequence[Game], console: Console) -> list[str]:
    lines = []
    for game in games if len(games) <= _MOST_BOARDS else ():
        verdict = (
            "lost, since it is not in the word list" if game.status == "ongoing" else game.verdict()
        )
        lines += [f"{bold(upper(game.target or ''))}: {verdict}", *console.board(game.rows), ""]
    if len(games) == 1:
        return lines[:-1]
    wins = [len(game.rows) for game in games if game.status == "won"]
    rate = len(wins) * 10_000 // len(games) / 100  # rounded down, so that 100% means all
    lines.append(f"Won {len(wins):,} of {counted(len(games), 'game')} ({rate:g}%).")
    if wins:
        lines += guess_summary(Counter(wins))
    if lost := [game.target or "" for game in games if game.status != "won"]:
        lines += ["Lost:", *word_grid(lost)]
    return lines
