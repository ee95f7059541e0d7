"""A sealed Wordle. Add guesses, and let `wordle-static check` or mypy score them."""

from wordle_static import Wordle

game = (
    Wordle.sealed("v1.Qcogc2FCfghnbiZUAQ", words="nyt-2023")
    # .guess("CRANE")
)
DISPLAY = game.board
