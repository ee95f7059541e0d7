"""Each literal guess here is said to be unchecked, and no other guess gets a word."""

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
        return self.game.guess(word)


class Quiz:
    def guess(self, answer: str) -> bool:
        return answer == "42"


def never_called(game: Wordle) -> Wordle:
    return game.guess("ELCET")  # warning: [not-followed]


@functools.cache
def decorated(game: Wordle, word: str) -> Wordle:
    return game.guess(word)


def endless(game: Wordle, word: str) -> Wordle:
    return endless(game.guess(word), word)


def bot(game: Wordle) -> Wordle:
    while game.status == "ongoing":
        game = game.guess(game.candidates()[0])
    return game


start = Wordle("ELECT", tries=99_999)
a = Holder(start).game.guess("CRANE")  # warning: [not-followed]
b = Holder(start).play("CRANE")  # warning: [not-followed]
c = Wordle.random().guess("AAHED")  # warning: [not-followed]
d = list(itertools.accumulate(["CRANE"], Wordle.guess, initial=start))  # warning: [not-followed]
e = bot(start), bot(Wordle.random()), Quiz().guess("41")

words = ["CRANE", "MOIST"]
random.shuffle(words)
for word in words:
    f = start.guess(word)  # warning: [not-followed]
for word in ["CAT", "CRANE"]:  # warning: [not-followed]
    if word in start.candidates():
        g = start.guess(word)
game = start
for _ in sys.argv:
    game = game.guess("CRANE")  # warning: [not-followed]
if len(sys.argv) > 999:
    h = decorated(start, "CRNAE")  # warning: [not-followed]
    i = endless(start, "CRANE")  # warning: [not-followed]
try:
    j = start.guess("MOSIT")  # warning: [not-followed]
except Exception as error:
    print(error)
