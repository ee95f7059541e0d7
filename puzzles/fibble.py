"""One tile in each row lies. `wordle-static solve` this file to see which."""

from wordle_static import Fibble

game = Fibble().guess("PLATE", "bgbyg").guess("CRANE", "ybbby").guess("MOIST", "bbbbg")
DISPLAY = game.board
