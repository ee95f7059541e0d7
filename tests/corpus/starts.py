from wordle_static import Boards, Wordle, seal

seeded = Wordle.random(seed=1).guess("CLASP").guess("CRANE")  # error: [game-over]
gift = Wordle.sealed(seal("Knoll")).guess("KNOLL").guess("CRANE")  # error: [game-over]
short = Wordle.sealed(seal("AB"))  # error: [bad-setup]
spaced = Boards.sealed(seal("ELECT / MOUSE")).guess("ELCET")  # error: [unknown-word]
listed = Wordle("fight", words=["fight", "light"]).guess("CRANE")  # error: [unknown-word]
empty = Wordle.random(answers=())  # error: [bad-setup]
