import sys

from wordle_static import Wordle

game = Wordle("ELECT").guess("ELECT")
for row in game.board:
    if "🟩" in row:
        break
if len(sys.argv) > 999:
    sys.exit()
names = vars(sys)
game = game.guess("CRANE")  # error: [game-over]
