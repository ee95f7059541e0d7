"""The best openers of the shipped lists. Every later move is quick enough to search for.

`python -m wordle_static.strategy.book [LIST:MODE ...]` searches them out again.
"""

import json
import sys
from functools import cache
from itertools import product
from pathlib import Path

from wordle_static.core import wordlist
from wordle_static.core.game import DEFAULT_TRIES, Game
from wordle_static.core.modes import Mode

PATH = Path(__file__).with_name("book.json")
_OPENERS = 4


@cache
def entries() -> dict[str, dict[str, int]]:
    """By LIST:MODE, the best openers and their totals, best first."""
    return dict(json.loads(PATH.read_text(encoding="utf-8")))


def openers(game: Game) -> dict[str, int]:
    """Nothing, unless this is the first move of a game that the book knows."""
    if game.rows or game.tries != DEFAULT_TRIES:
        return {}
    return entries().get(f"{game.lexicon.name}:{game.mode}", {})


def regenerate(keys: list[str]) -> None:
    from wordle_static.strategy.optimal import Planner

    for key in keys or map(":".join, product(wordlist.SHIPPED, Mode)):
        name, mode = key.split(":")
        found = Planner(Game(wordlist.load(name), Mode(mode))).plan(top=_OPENERS)
        if not found.exact:
            raise SystemExit(f"{key} was interrupted, and is not saved")
        entries()[key] = dict(found.ranking)
        PATH.write_text(
            json.dumps(dict(sorted(entries().items())), indent=1) + "\n", encoding="utf-8"
        )
        print(key, entries()[key], flush=True)


if __name__ == "__main__":
    regenerate(sys.argv[1:])
