"""The best openers of the shipped lists, in normal and hard mode. Later moves are quick to find.

`python -m wordle_static.search.book [LIST:MODE ...]` searches them out again.
"""

import json
import sys
from functools import cache
from pathlib import Path

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import DEFAULT_TRIES, Setup
from wordle_static.core.wordlist import shipped

PATH = Path(__file__).with_name("book.json")
_OPENERS = 4


@cache
def entries() -> dict[str, dict[str, int]]:
    """By LIST:MODE, the best openers and their totals, best first."""
    return dict(json.loads(PATH.read_text(encoding="utf-8")))


def openers(game: Game) -> dict[str, int]:
    """The best openers and their totals, if this is the first move of a game in the book."""
    if game.rows or game.tries != DEFAULT_TRIES or not game.setup.is_classic:
        return {}
    return entries().get(f"{game.setup.lexicon.name}:{game.mode}", {})


def regenerate(keys: list[str]) -> None:
    from wordle_static.search.trees.optimal import Planner

    for key in keys or list(entries()):
        name, mode = key.split(":")
        entries()[key] = dict(
            Planner(Game(Setup(shipped(name), Mode(mode)))).plan(top=_OPENERS).ranking
        )
        text = json.dumps(dict(sorted(entries().items())), indent=1)
        PATH.write_text(text + "\n", encoding="utf-8")
        print(key, entries()[key], flush=True)


if __name__ == "__main__":
    regenerate(sys.argv[1:])
