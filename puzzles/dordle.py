"""Each guess is played on both boards."""

from wordle_static import Boards

game = Boards("ELECT", "MOUSE").guess("PLATE").guess("MOUSE")
DISPLAY = game.board
