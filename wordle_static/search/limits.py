"""How large a search may be. Asking needs neither NumPy nor Numba, so a refusal is instant."""

import os

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.wordlist import WordList

_GIGABYTE = 1_000_000_000
_LARGEST_TABLE = 2 * _GIGABYTE
LARGEST_PLAIN_TABLE = 300_000_000
"""In bytes. The plain search's grows with the square of its answers, so past this it divides."""
LARGEST_CACHE = 1 << 22
"""In buckets, which then take 403 MB. Past that, the kernel forgets positions."""
SECONDS_A_BYTE = 3e-9
"""To fill in a table and play greedily on it. It is no measurement, so no load changes it."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pattern_bytes(words: WordList) -> int:
    """The size of an integer that holds any pattern, and any letter's number."""
    largest = max(3**words.length, len(words.alphabet))
    return next(size for size in (1, 2, 4) if largest < 256**size)


def seconds_to_set_up(game: Game) -> float:
    entries = len(game.answers()) * len(game.words.accepted)
    return entries * pattern_bytes(game.words) * SECONDS_A_BYTE


def require_table_fits(game: Game) -> None:
    words, answers = game.words, len(game.answers())
    size = answers * len(words.accepted) * pattern_bytes(words)
    if size > _LARGEST_TABLE:
        raise InputError(
            f"{answers:,} answers by {len(words.accepted):,} guesses need a table of "
            f"{size / _GIGABYTE:.1f} GB, and the limit is {_LARGEST_TABLE // _GIGABYTE} GB; "
            "give the game fewer likely answers",
            "answers",
        )
