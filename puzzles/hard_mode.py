"""Hard mode: greens stay, and revealed letters are reused. Try SLOWS as the next guess."""

from wordle_static import Wordle

game = (
    Wordle("KNOLL", mode="hard")
    .guess("ALLEY")  # two yellow Ls, so every later guess needs two
    .guess("SKILL")
)
DISPLAY = game.board
