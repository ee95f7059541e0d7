"""Compiling the search kernel before anyone waits for it. Importing this loads none of it."""

from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.strategy.advice import without_search


def warm_up(game: AnyWordle) -> None:
    """Leave on disk the machine code that searches in this game's list need."""
    from wordle_static.strategy.searcher import Searcher

    Searcher(unwrap(game).words)


def needs_kernel(game: AnyWordle) -> bool:
    """For its best guess, or for its review once it is over."""
    return game.status != "ongoing" or without_search(unwrap(game).without_target()) is None
