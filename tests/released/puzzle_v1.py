"""A sealed Wordle. Add guesses, and let `wordle-static check` or mypy score them."""

from wordle_static import Wordle

game = (
    Wordle.sealed("v1.9bFlIsp9NRrZAumsPl5E", words="words.txt", mode="hard", tries=4)
    .guess("GRÖßER")
)
DISPLAY = game.board
