import wordle_static as ws
from wordle_static import Wordle as Game

TARGET = "ELECT"
start = ws.Wordle(TARGET).guess("PLATE")
won = start.guess(TARGET)
other = start.guess("CLOVE")
other = other.guess(TARGET)
other = Game(target="CRANE").guess("PLATE")


def too_late() -> Game:
    return won.guess("CLOVE")  # error: [game-over]


too_late()
unbound = Game.guess(won, "CLOVE")  # error: [game-over]
one, two = Game("CRANE"), won
three = two.guess("CLOVE")  # error: [game-over]


class Holder:
    game = Game("CRANE").guess("CRNAE")  # error: [unknown-word]


if __name__ == "__main__":
    print(won.guess("CLOVE"))  # error: [game-over]
