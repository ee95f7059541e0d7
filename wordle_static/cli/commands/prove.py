"""`prove`: have Z3 prove the rules."""

import itertools

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import WORD_LENGTH, Command, with_console
from wordle_static.cli.progress import progress
from wordle_static.core.letters import upper
from wordle_static.smt.prove import Outcome, Theorem, caveats, theorems

_COLOURS = {"proved": "green", "refuted": "red", "unknown": "yellow"}


@click.command(cls=Command)
@click.option("--length", type=WORD_LENGTH, default=5, show_default=True, help="Letters in a word.")
@with_console("json", boards=False)
def prove(length: int, console: Console) -> int:
    """Have Z3 prove the rules for all guesses and targets, in a dictionary or not.

    \b
    Example:
      wordle-static prove --length 6
    """
    console.err(*caveats(length))
    results = []
    for theorem in theorems(length):
        result, example = _prove(theorem, console)
        entry = {"name": theorem.name, "statement": theorem.statement, "result": result}
        results.append(entry | {"counterexample": example and example._asdict()})
        if not console.wants_json:
            console.out(f"{click.style(f'{result:8}', fg=_COLOURS[result])} {theorem.statement}")
            if example:
                words = zip(("guess", "target", "next guess"), example, strict=True)
                shown = ", ".join(f"{role} {upper(word)}" for role, word in words if word)
                console.out(f"{'':8} {shown}")
    if console.wants_json:
        console.json({"theorems": results})
    return 0 if all(entry["result"] == "proved" for entry in results) else 1


def _prove(theorem: Theorem, console: Console) -> Outcome:
    done = itertools.count(1)
    with progress(console) as update:
        return theorem.prove(lambda: update(next(done) / len(theorem.cases), theorem.name))
