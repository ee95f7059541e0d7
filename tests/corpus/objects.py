"""A word that an object or an unfollowed call may take to a game is not lost in silence."""

import asyncio
import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from wordle_static import Wordle


def start() -> Wordle:
    return Wordle("ELECT")


def play(game: Wordle, word: str) -> Wordle:
    return game.guess(word)


class Player:
    def __init__(self, opener: str) -> None:
        self.opener = opener

    def move(self, game: Wordle, word: str) -> Wordle:
        return game.guess(word)  # note: [not-literal]

    def skip(self) -> None: ...


@dataclass
class Move:
    word: str


def words() -> Iterator[str]:
    yield "CRANE"


async def main() -> None:
    print(Wordle("ELECT").guess("PLATE"))


asyncio.run(main())
players = [Player("CRANE")]
players.reverse()
a = players[0].move(start(), "CRANE")
b = start().guess(players[0].opener)  # note: [not-literal]
c = start().guess(Move("CRANE").word)  # note: [not-literal]
d = start().guess(next(words()))  # note: [not-literal]
e = [start().guess(w) for w in itertools.chain(["CRANE"])]  # note: [not-literal]
f = functools.partial(play, start())("CRANE")
Player("CRANE").skip()
g = start().guess("ELCET")  # error: [unknown-word]


def never_called() -> None:
    for word in SLIPS:
        print(play(start(), word))  # error: [unknown-word]


SLIPS = ("PLATE", "ELCET")
