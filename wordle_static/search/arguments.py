"""What every search asks of its arguments. A refusal comes before any work is done."""

import sys

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.puzzle import AnyWordle, unwrap


class NoNextGuessError(InputError):
    """The game is over, or no word fits."""


def ongoing_position(game: AnyWordle) -> Game:
    """What a player knows, in a game that can go on."""
    known = unwrap(game).without_target().admitting_own_words()
    if known.status != "ongoing":
        raise NoNextGuessError(f"there is no next guess: the game is {known.status}")
    if not known.candidate_bits:
        raise NoNextGuessError("there is no next guess: no word in the list fits")
    return known


def seconds(budget: object) -> float:
    if not isinstance(budget, int | float) or not budget >= 0:
        raise InputError("the budget must be a number of seconds, from 0 up")
    return min(budget, sys.maxsize)
