"""A riddle: just one word fits these rows. Add it as a last guess that is all green."""

from wordle_static import Wordle

game = (
    Wordle(words="nyt-2023", tries=4)
    .guess("PINTO", "ybbbb")
    .guess("ACUTE", "yybbb")
    .guess("LUMPY", "ybbyb")
    # .guess("?????", "ggggg")
)
DISPLAY = game.board
