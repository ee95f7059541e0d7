"""The host has no target, and dodges. `wordle-static solve --best` this file for a shortest win."""

from wordle_static import Absurdle

game = Absurdle().guess("ABLER").guess("PIONY")
DISPLAY = game.board
