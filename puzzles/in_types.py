"""Wordle in types alone. Add guesses, and hover over DISPLAY to see the board."""

from in_types_target import TARGET

from wordle_static.typelevel import W, Wordle

game = (
    Wordle(TARGET)
    .guess(W.CRANE)
)
DISPLAY = game.board
STATUS = game.status
