"""Code that imports cleanly for reasons that the checker can only suspect. It gets no errors."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordle_static import PuzzleError, Wordle


class Settings:
    opener = "HI"

    @classmethod
    def mend(cls) -> None:
        cls.opener = "CRANE"


def require_length(word: str) -> None:
    if len(word) != 5:
        raise LookupError(word)


@contextmanager
def refused() -> Iterator[None]:
    with suppress(PuzzleError):
        yield


def bot(game: Wordle) -> Wordle:
    best = ""
    for word in game.candidates():
        best = max(best, word)
    return game.guess(best or "")  # note: [not-literal]


def worker(label: str) -> None:
    bot(Wordle("ELECT"))


Settings.mend()
game = Wordle("ELECT").guess(Settings.opener)  # note: [not-literal]
for word in ["PLATE", "HI"]:
    try:
        require_length(word)
    except LookupError:
        continue
    game = Wordle("ELECT").guess(word)  # note: [not-literal]
with refused():
    game = Wordle("ELECT").guess("ELCET")  # warning: [not-followed]
thread = threading.Thread(target=worker, args=("first",), name="first")


def solve(label: str) -> Wordle:
    game = bot(Wordle("ELECT"))
    return game.guess(game.candidates()[0]) if game.status == "ongoing" else game  # note: [not-literal]


other = threading.Thread(target=solve, args=["second"])
