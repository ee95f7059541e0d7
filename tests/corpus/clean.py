"""Code that the checker cannot wholly follow. It imports cleanly, so it gets no errors."""

import contextlib
import os
import sys
from collections.abc import Callable

from wordle_static import PuzzleError, Wordle

won = Wordle("ELECT").guess("ELECT")
if won.status == "ongoing":
    won = won.guess("PLATE")
while won.status == "ongoing":
    won = won.guess("PLATE")

try:
    Wordle("ELECT").guess("XXXXX")
except PuzzleError:
    pass
with contextlib.suppress(ValueError):
    Wordle("ELECT").guess("XXXXX")

game = Wordle("ELECT").guess("ELECT")
if len(sys.argv) >= 0:
    game = Wordle("KÄFIG", words="german.txt")
game = game.guess("löwen")  # note: [not-literal]

shared = Wordle("ELECT").guess("ELECT")
rebound = Wordle("ELECT").guess("ELECT")


def restart() -> None:
    global shared
    shared = Wordle("CRANE")


def late() -> Wordle:
    return rebound.guess("PLATE")


def guarded() -> Wordle:
    over = Wordle("ELECT").guess("ELECT")
    if over.status != "ongoing":
        return over
    return over.guess("PLATE")


def shadowed(won: Wordle) -> Wordle:
    return won.guess("PLATE")


restart()
shared = shared.guess("PLATE")  # note: [not-literal]
rebound = Wordle("CRANE")
games = [late(), guarded(), shadowed(rebound)]
games += [won.guess("CLOVE") for won in [rebound]]

board = rebound.board
board = rebound.guess("PLATE").board
boards = [rebound.board]
boards.append(rebound.guess("PLATE").board)
assert rebound.board != rebound.guess("PLATE").board
rows = list(rebound.board)
rows.append("more")
for row in rebound.board:
    print(row)
if len(rebound.rows) == 2:
    print(rebound.board[1])
kept = rebound.board
boards = [kept, rebound.guess("PLATE").board]

if os.path.exists("missing.txt"):
    game = Wordle("ELECT", words="missing.txt")
over = Wordle("ELECT").guess("ELECT")


def only_while_ongoing() -> Wordle:
    return over.guess("PLATE")  # note: [not-literal]


def fails(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except PuzzleError:
        return True
    return False


assert fails(lambda: over.guess("XXXXX"))
