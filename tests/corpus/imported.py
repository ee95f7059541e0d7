import opening
from opening import SLIPS, play, start

a = start.guess("ELCET")  # error: [unknown-word]
b = opening.start.guess("CRANE")  # error: [hard-mode]
c = play("ELETC")  # error: [unknown-word]
d = start.guess(SLIPS[1])  # error: [unknown-word]
e = play("ELECT").guess(SLIPS[0])  # error: [game-over]
