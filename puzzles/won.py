"""A game with its target in plain sight, won in three. Change a guess and see what happens."""

from wordle_static import Wordle

game = (
    Wordle("ELECT")
    .guess("PLATE")
    .guess("CLOVE", "🟨🟩⬜⬜🟨")  # feedback is optional here: a claim, and it is checked
    .guess("ELECT")
)
DISPLAY = game.board
