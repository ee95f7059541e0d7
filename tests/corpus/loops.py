from functools import reduce

from wordle_static import Wordle

game = Wordle("ELECT")
for word in ["PLATE", "ELCET"]:  # error: [unknown-word]
    game = game.guess(word)

GUESSES = (
    "PLATE",
    "CLVOE",  # error: [unknown-word]
)
second = Wordle("ELECT").guess(GUESSES[1])
folded = reduce(Wordle.guess, ["PLATE", "ELETC"], Wordle("ELECT"))  # error: [unknown-word]
folded = reduce(lambda g, w: g.guess(w), ["ELECT", "CRANE"], Wordle("ELECT"))  # error: [game-over]

game = Wordle("ELECT")
for word in "plate elect clove".split():
    game = game.guess(word.upper())
    if game.status == "won":
        break
else:
    game = game.guess("XXXXX")
game = game.guess("CRANE")  # error: [game-over]

game = Wordle()
marks = ["bbbbb", "bgbbb"]  # error: [contradiction]
for n, (word, feedback) in enumerate(zip(["CRANE", "LEMON"], marks, strict=True)):
    game = game.guess(word, feedback)
    print(n, game)

game = Wordle(mode="hard")
for word, feedback in {"ALLEY": "byybb", "SLOWS": "bybbb"}.items():  # error: [hard-mode]
    game = game.guess(word, feedback)

game, turn = Wordle("KNOLL", tries=2), 0
WORDS = """
    CRANE MOIST
    FUDGY
"""
while game.status == "ongoing":
    game = game.guess(WORDS.split()[turn])
    turn += 1
game = game.guess("KNOLL")  # error: [game-over]

openings = [Wordle("ELECT").guess(w) for w in ("CRANE", "CAT", "MOSIT") if len(w) == 5]  # error: [unknown-word]
game = Wordle("ELECT")
boards = [(game := game.guess(w)).board for w in ("ELECT", "PLATE")]  # error: [game-over]
