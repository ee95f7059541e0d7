"""Riddles: games without a target whose rows leave one word, which must not be shown unasked.

A file has no word to say that it is a riddle. It is known by its rows, and by its tries.
"""

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.game import Game
from wordle_static.core.knowledge import misfits, tile_claim
from wordle_static.core.letters import upper
from wordle_static.core.setup import Setup

MOST_ROWS = 10


def tries_for(rows: int, setup: Setup) -> int:
    """One for the answer, but never the usual number, since a real game may have such rows too."""
    return rows + 2 if rows + 1 == setup.usual_tries else rows + 1


def without_each_row(game: Game) -> list[Game]:
    """For each row, the game that its player would know if that row were missing."""
    rows = game.rows
    return [Game(game.setup, rows=rows[:r] + rows[r + 1 :]) for r in range(len(rows))]


def is_riddle(game: Game) -> bool:
    """Whether it is a riddle as it was set: one word fits, and every row is needed for that."""
    return (
        0 < len(game.rows) <= MOST_ROWS
        and game.tries == tries_for(len(game.rows), game.setup)
        and game.setup.is_classic
        and not (game.has_host or game.status == "won")
        and game.candidate_bits.bit_count() == 1
        and all(each.candidate_bits.bit_count() > 1 for each in without_each_row(game))
    )


def began_as_riddle(game: Game) -> bool:
    """Whether it is a riddle, with or without later guesses."""
    if game.tries_left > 2 or game.has_host:
        return False
    return any(is_riddle(game.before(game.tries - left)) for left in (1, 2))


def is_unsolved_riddle(game: Game) -> bool:
    return game.status != "won" and began_as_riddle(game)


def wrong_answer(game: Game, word: str) -> Problem | None:
    """Why a word does not solve a riddle, in terms that tell no more than the rows do."""
    for tile, _ in misfits(game.rows, word) if is_riddle(game) else ():
        message = f"{upper(word)} is not the answer: {tile_claim(game.rows, tile)}"
        evidence = Evidence(tile.row, (tile.column,), "this rules it out")
        return Problem(Code.CONTRADICTION, message, "word", evidence=evidence)
    return None
