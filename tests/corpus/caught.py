"""Each of these errors is caught, or never raised, so the file imports cleanly."""

import asyncio
import contextlib
import threading
from collections.abc import Iterator
from contextlib import suppress as quietly

import patch  # noqa: F401
import patched

from wordle_static import PuzzleError, Wordle


async def coroutine() -> Wordle:
    return Wordle("ELECT").guess("ZZZZA")  # warning: [not-followed]


def generator() -> Iterator[Wordle]:
    yield Wordle("ELECT").guess("ZZZZB")  # warning: [not-followed]


class Holder:
    @property
    def game(self) -> Wordle:
        return Wordle("ELECT").guess("ZZZZC")


def dropped() -> None:
    try:
        print(Wordle("ELECT").guess("ZZZZD"))  # warning: [not-followed]
    finally:
        return  # noqa: B012


class Worker(threading.Thread):
    def run(self) -> None:
        print(Wordle("ELECT").guess("ZZZZE"))  # warning: [not-followed]


try:
    asyncio.run(coroutine())
except ValueError:
    pass
try:
    games = list(generator())
except ValueError:
    pass
try:
    print(Holder().game)
except ValueError:
    pass
quiet = contextlib.suppress(PuzzleError)
with quiet:
    Wordle("ELECT").guess("ZZZZF")
with quietly(KeyError, ValueError):
    Wordle("ELECT").guess("ZZZZG")
with contextlib.ExitStack() as stack:
    stack.enter_context(quiet)
    print(Wordle("ELECT").guess("ZZZZH"))  # warning: [not-followed]
dropped()
try:
    try:
        print(Wordle("ELECT").guess("ZZZZI"))  # warning: [not-followed]
    except ValueError as error:
        raise KeyError from error
except KeyError:
    pass

words = {"first": "ZZZZJ"}
view = words.values()
words["first"] = "CRANE"
for word in view:
    print(Wordle("ELECT").guess(word))  # note: [not-literal]
print(Wordle("ELECT").guess(patched.WORD))  # note: [not-literal]
