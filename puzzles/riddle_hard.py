"""A riddle: just one word fits these rows. Add it as a last guess that is all green."""

from wordle_static import Wordle

game = (
    Wordle(words="nyt-2023", mode="hard", tries=5)
    .guess("STEER", "bbybb")
    .guess("RHYME", "bbbby")
    .guess("ABIDE", "bbbby")
    .guess("LAPEL", "ybbyb")
    # .guess("?????", "ggggg")
)
DISPLAY = game.board
