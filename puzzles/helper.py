"""No target: copy in the colours of a game elsewhere, then `wordle-static solve` this file."""

from wordle_static import Wordle

game = (
    Wordle()
    .guess("CRANE", "bybbg")  # g is green, y is yellow and b is grey
    .guess("MOIST", "⬜🟩⬜⬜⬜")
)
DISPLAY = game.board
