"""However a non-word gets to a game, it is an error, a warning or a note."""

import heapq
import operator
import textwrap
from collections import deque
from collections.abc import Callable
from enum import Enum
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple, TypeVar

from wordle_static import Wordle

T = TypeVar("T")
w = "ELCET"  # error: [unknown-word]


class Scopes:
    w = "PLATE"
    games = tuple([Wordle(t).guess(w) for t in ["ELECT"]])

    class Nested:
        game = Wordle("ELECT").guess(w)


def label(kind: object, game: Wordle) -> Callable[[T], T]:
    return lambda thing: thing


@label(ValueError, Wordle("ELECT").guess("ZZZZA"))  # error: [unknown-word]
class Decorated:
    def __init_subclass__(cls, game: Wordle) -> None: ...


class WithKeyword(Decorated, game=Wordle("ELECT").guess("ZZZZB")): ...  # error: [unknown-word]


assert len(__name__), Wordle("ELECT").guess("ZZZZC")  # warning: [not-followed]


class Pair(NamedTuple):
    game: Wordle
    word: str


class Player:
    def __init__(self) -> None:
        self.go = Wordle("ELECT").guess  # note: [not-literal]

    def __lshift__(self, word: str) -> Wordle:
        return Wordle("ELECT").guess(word)  # note: [not-literal]


class Mine(Wordle):
    pass


class Opener(Enum):
    FIRST = "ZZZZD"


def go(game: Wordle, first: str) -> Wordle:
    return game.guess(first)  # note: [not-literal]


def drain(game: Wordle) -> Wordle:
    queue = deque(["CRANE", "ZZZZE"])
    while queue:
        game = game.guess(queue.popleft())  # note: [not-literal]
    return game


def fill(words: list[str]) -> None:
    heapq.heappush(words, "ZZZZF")


start = [Wordle("ELECT")][0]
g, word = Pair(start, "ZZZZG")
a = g.guess(word)  # note: [not-literal]
b = Player().go("ZZZZH")
c = operator.methodcaller("guess", "zzzzi")(start)  # note: [not-literal]
d = partial(go, start, first="ZZZZJ")()  # error: [unknown-word]
e = Mine("ELECT").guess("ELC" + "ET")  # warning: [not-followed]  # note: [not-literal]
f = start.guess("ELC" + "ET")  # error: [unknown-word]
h = start.guess(Opener.FIRST.value)  # note: [not-literal]
i = SimpleNamespace(play=go).play(start, "ZZZZK")
j = sorted(["ZZZZL"], key=lambda each: start.guess(each).tries_left)  # note: [not-literal]
k = Player() << "ZZZZM"
heap: list[str] = []
fill(heap)
m = start.guess(heap[0])  # note: [not-literal]
for line in textwrap.dedent("  CRANE ⬜⬜⬜🟨🟨\n  ZZZZP=bbbbb").splitlines():
    pasted = start.guess(line[:5])  # note: [not-literal]
late = "CRANE"
lazy = (start.guess(late) for _ in range(1))  # note: [not-literal]
late = "ZZZZN"
n = list(lazy)
o = start.guess(max(["CRANE", "ZZZZO"]))  # note: [not-literal]
