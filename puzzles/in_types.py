"""Wordle in types alone. Add guesses, and hover over DISPLAY to see the board."""

from in_types_target import TARGET

from wordle_static.typelevel import W, Wordle, show

game = (
    Wordle(TARGET)
    .guess(W.CRANE)
)
DISPLAY = show(game.board)
STATUS = game.status
