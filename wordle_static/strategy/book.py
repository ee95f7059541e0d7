"""The best openers of the shipped lists, in normal and hard mode. Later moves are quick to find.

`python -m wordle_static.strategy.book [LIST:MODE ...]` searches them out again.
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
_LATEST_ODDS = 1989
"""The first puzzle with today's factors. Under them, first moves hardly differ by the day."""
_ON_LATEST_ODDS = {
    Mode.NORMAL: {"taser": 3.2039, "parse": 3.2094, "saint": 3.2142, "slate": 3.2163},
    Mode.HARD: {"slice": 3.3128, "strap": 3.3230, "strep": 3.3403},
}
"""What `strategy --odds real --on 2021 --top 4` finds."""
_ON_EARLIER_ODDS = {Mode.NORMAL: "slate", Mode.HARD: "slept"}
"""What it finds for puzzle 1,806, so that later days owe nothing to their own answers."""


@cache
def entries() -> dict[str, dict[str, int]]:
    """By LIST:MODE, the best openers and their totals, best first."""
    return dict(json.loads(PATH.read_text(encoding="utf-8")))


def openers(game: Game) -> dict[str, int]:
    """The best openers and their totals, if this is the first move of a game in the book."""
    if game.rows or game.tries != DEFAULT_TRIES or not game.setup.is_classic:
        return {}
    return entries().get(f"{game.setup.lexicon.name}:{game.mode}", {})


def real_openers(game: Game, puzzle: int) -> dict[str, float | None]:
    """Strong familiar openers on real odds, best first, with their mean guesses if known."""
    if game.tries != DEFAULT_TRIES or game.mode not in _ON_LATEST_ODDS:
        return {}
    if puzzle < _LATEST_ODDS:
        return {_ON_EARLIER_ODDS[game.mode]: None}
    return {**_ON_LATEST_ODDS[game.mode]}


def regenerate(keys: list[str]) -> None:
    from wordle_static.strategy.optimal import Planner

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
