"""However a non-word gets to a game, it is an error or a warning."""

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
        self.go = Wordle("ELECT").guess

    def __lshift__(self, word: str) -> Wordle:
        return Wordle("ELECT").guess(word)  # warning: [not-followed]


class Mine(Wordle):
    pass


class Opener(Enum):
    FIRST = "ZZZZD"


def go(game: Wordle, first: str) -> Wordle:
    return game.guess(first)


def drain(game: Wordle) -> Wordle:
    queue = deque(["CRANE", "ZZZZE"])
    while queue:
        game = game.guess(queue.popleft())  # warning: [not-followed]
    return game


def fill(words: list[str]) -> None:
    heapq.heappush(words, "ZZZZF")


start = [Wordle("ELECT")][0]
g, word = Pair(start, "ZZZZG")
a = g.guess(word)  # warning: [not-followed]
b = Player().go("ZZZZH")  # warning: [not-followed]
c = operator.methodcaller("guess", "zzzzi")(start)  # warning: [not-followed]
d = partial(go, start, first="ZZZZJ")()  # error: [unknown-word]
e = Mine("ELECT").guess("ELC" + "ET")  # warning: [not-followed]
f = start.guess("ELC" + "ET")  # error: [unknown-word]
h = start.guess(Opener.FIRST.value)  # warning: [not-followed]
i = SimpleNamespace(play=go).play(start, "ZZZZK")  # warning: [not-followed]
j = sorted(["ZZZZL"], key=lambda each: start.guess(each).tries_left)  # warning: [not-followed]
k = Player() << "ZZZZM"
heap: list[str] = []
fill(heap)
m = start.guess(heap[0])  # warning: [not-followed]
for line in textwrap.dedent("  CRANE ⬜⬜⬜🟨🟨\n  ZZZZP=bbbbb").splitlines():
    pasted = start.guess(line[:5])  # warning: [not-followed]
late = "CRANE"
lazy = (start.guess(late) for _ in range(1))  # warning: [not-followed]
late = "ZZZZN"
n = list(lazy)
o = start.guess(max(["CRANE", "ZZZZO"]))  # warning: [not-followed]
