"""Each guess here that cannot be scored has its note, and only probable faults get warnings."""

import functools
import itertools
import random
import sys
from dataclasses import dataclass

from wordle_static import Wordle


@dataclass
class Holder:
    game: Wordle

    def play(self, word: str) -> Wordle:
        return self.game.guess(word)  # note: [not-literal]


class Quiz:
    def guess(self, answer: str) -> bool:
        return answer == "42"


def never_called(game: Wordle) -> Wordle:
    return game.guess("ELCET")  # warning: [not-followed]  # note: [not-literal]


@functools.cache
def decorated(game: Wordle, word: str) -> Wordle:
    return game.guess(word)  # note: [not-literal]


def endless(game: Wordle, word: str) -> Wordle:
    return endless(game.guess(word), word)  # note: [not-literal]


def bot(game: Wordle) -> Wordle:
    while game.status == "ongoing":
        game = game.guess(game.candidates()[0])  # note: [not-literal]
    return game


start = Wordle("ELECT", tries=99_999)
a = Holder(start).game.guess("CRANE")  # note: [not-literal]
b = Holder(start).play("CRANE")
c = Wordle.random().guess("AAHED")  # note: [not-literal]
d = list(itertools.accumulate(["CRANE"], Wordle.guess, initial=start))  # note: [not-literal]
e = bot(start), bot(Wordle.random()), Quiz().guess("41")

words = ["CRANE", "MOIST"]
random.shuffle(words)
for word in words:
    f = start.guess(word)  # note: [not-literal]
for word in ["CAT", "CRANE"]:
    if word in start.candidates():
        g = start.guess(word)  # note: [not-literal]
game = start
for _ in sys.argv:
    game = game.guess("CRANE")  # note: [not-literal]
if len(sys.argv) > 999:
    h = decorated(start, "CRNAE")
    i = endless(start, "CRANE")
try:
    j = start.guess("MOSIT")  # warning: [not-followed]
except Exception as error:
    print(error)
