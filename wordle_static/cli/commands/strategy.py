"""`strategy`: the optimal decision tree."""

import click

from wordle_static.analysis import planning
from wordle_static.cli.console import Console
from wordle_static.cli.options import at_most_one, start, with_console, with_setup
from wordle_static.cli.progress import progress, show_notices
from wordle_static.formats import tree, writing
from wordle_static.formats.options import Options
from wordle_static.puzzle import wrap
from wordle_static.render.text import shown_path


@click.command()
@click.option("--opener", metavar="WORD", help="Start with this word, instead of the best one.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Rank the N best openers.")
@click.option("--tree", "path", metavar="FILE", help="Write the decision tree, as JSON.")
@click.option(
    "--threads",
    type=click.IntRange(1, planning.MOST_THREADS),
    metavar="N",
    help="Instead of all cores.",
)
@with_setup
@with_console("json", boards=False)
def strategy(
    opener: str | None,
    top: int | None,
    path: str | None,
    threads: int | None,
    options: Options,
    console: Console,
) -> int:
    """Find the decision tree that always wins, in the least total of guesses.

    Over all openers this can take many minutes. Ctrl-C prints the best so far.

    \b
    Example:
      wordle-static strategy --words original --opener salet --tree salet.json
    """
    at_most_one("opener", "top")
    game, opening = start(options, console, opener or ""), [] if opener is None else [opener]
    if path is not None:
        writing.prepare(path, replaceable=tree.is_tree_file)
    show_notices()
    with progress(console) as update:
        found = planning.plan(wrap(game), opening, top, threads, update, hurries=True)
    console.show(found)
    if path is not None and found.tree and found.total:
        writing.replace(path, tree.to_json(found.tree, game, found.total, exact=found.exact))
        console.err(f"Wrote {shown_path(path)}.")
    if not found.exact:
        raise KeyboardInterrupt
    return 0 if found.tree else 1
