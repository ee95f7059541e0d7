"""A riddle: just one word fits these rows. Add it as a last guess that is all green."""

from wordle_static import Wordle

game = (
    Wordle(words="nyt-2023", tries=4)
    .guess("HYDRA", "bbybb")
    .guess("LOUSY", "bybbb")
    .guess("GRAFT", "bbbyb")
    # .guess("?????", "ggggg")
)
DISPLAY = game.board
