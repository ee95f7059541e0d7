"""`strategy`: the optimal decision tree."""

from typing import TYPE_CHECKING

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import Setup, at_most_one, with_console, with_setup
from wordle_static.cli.position import accepted_word
from wordle_static.cli.progress import progress
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.formats import tree, writing
from wordle_static.render.charts import guess_summary
from wordle_static.render.text import bold, shown_path
from wordle_static.strategy import verifier
from wordle_static.strategy.limits import require_table_fits

if TYPE_CHECKING:
    from wordle_static.strategy.optimal import Plan


@click.command()
@click.option("--opener", metavar="WORD", help="Start with this word, instead of the best one.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Rank the N best openers.")
@click.option("--tree", "path", metavar="FILE", help="Write the decision tree, as JSON.")
@click.option("--threads", type=click.IntRange(1, 1024), metavar="N", help="Instead of all cores.")
@with_setup
@with_console("json", boards=False)
def strategy(
    opener: str | None,
    top: int | None,
    path: str | None,
    threads: int | None,
    setup: Setup,
    console: Console,
) -> int:
    """Find the decision tree that always wins, in the least total of guesses.

    Over all openers this can take many minutes. Ctrl-C prints the best so far.

    \b
    Example:
      wordle-static strategy --words original --opener salet --tree salet.json
    """
    at_most_one("opener", "top")
    game = setup.start(console, opener)
    opener = None if opener is None else accepted_word(opener, game)
    require_table_fits(game.words, len(game.words.likely))
    if path is not None:
        writing.prepare(path, replaceable=tree.is_tree_file)
    from wordle_static.strategy.optimal import Planner

    planner = Planner(game, threads)
    with progress(console) as update:
        found = planner.plan(opener, top or 1, update)
    total = verifier.total_of(found.lengths) if found.tree else None

    if console.wants_json:
        ranking = [{"opener": word, "total": cost} for word, cost in found.ranking]
        document = {
            "opener": found.opener,
            "total": total,
            "answers": len(game.words.likely),
            "worst": max(found.lengths, default=None),
            "exact": found.exact,
            "distribution": dict(sorted(found.lengths.items())),
        }
        console.json(document | ({"ranking": ranking} if top else {}))
    else:
        console.out(*_described(found, game, total, ranked=bool(top)))
    if path is not None and found.tree and total:
        writing.replace(path, tree.to_json(found.tree, game, total, exact=found.exact))
        console.err(f"Wrote {shown_path(path)}.")
    if not found.exact:
        raise KeyboardInterrupt
    return 0 if found.tree else 1


def _described(found: "Plan", game: Game, total: int | None, *, ranked: bool) -> list[str]:
    answers, tries = len(game.words.likely), counted(game.tries, "try", "tries")
    if total is None:
        opening = f" that opens with {upper(found.opener)}" if found.opener else ""
        if not found.exact:
            return [f"Ctrl-C came before any strategy{opening} was found. This is not exact."]
        return [f"No strategy{opening} always wins within {tries}."]
    quality = "exact" if found.exact else "not exact: the best found before Ctrl-C"
    opener = bold(upper(found.opener or ""))
    lines = [
        f"{opener} wins all {counted(answers, 'answer')} ({quality}).",
        *guess_summary(found.lengths),
    ]
    if ranked:
        lines += [
            "",
            *(f"{n:4}. {upper(word)} {cost:,}" for n, (word, cost) in enumerate(found.ranking, 1)),
        ]
    return lines
