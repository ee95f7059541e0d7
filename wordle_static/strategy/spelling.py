"""A word list as numbers, and pattern tables for any of its words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordle_static.core.feedback import GREEN, GREY, YELLOW, Feedback
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.kernel.table import fill_table, measure
from wordle_static.strategy.limits import pattern_bytes

_DIGITS = GREY + YELLOW + GREEN
_SAMPLE = 400
_CACHE_LINE = 64


class Spelling:
    """A word's id is its index in `accepted`."""

    def __init__(self, words: WordList) -> None:
        self.words = words
        self.ids = {word: i for i, word in enumerate(words.accepted)}
        codes = np.frombuffer("".join(words.accepted).encode("utf-32-le"), np.uint32)
        numbers = np.searchsorted(list(map(ord, words.alphabet)), codes) + 1
        self.letters = numbers.astype(f"u{pattern_bytes(words)}").reshape(-1, words.length)
        self.patterns: int = 3**words.length

    def ids_of(self, words: Sequence[str]) -> Array:
        return np.array([self.ids[word] for word in words], np.int64)

    def feedback(self, pattern: int) -> Feedback:
        return Feedback("".join(_DIGITS[pattern // 3**i % 3] for i in range(self.words.length)))

    def pattern(self, feedback: Feedback) -> int:
        return sum(_DIGITS.index(mark) * 3**i for i, mark in enumerate(feedback))

    def table(self, guesses: Array, answers: Array) -> Array:
        """[block, answer, lane]. The last block is padded with the first guess."""
        padded = np.concatenate([guesses, np.full(-len(guesses) % WIDTH, guesses[0])])
        table = self._aligned(len(padded) // WIDTH, len(answers), WIDTH)
        length = self.words.length
        work = self._aligned(length * (length + 2), WIDTH)
        fill_table(table, self.letters[padded], self.letters[answers], work)
        return table

    def _aligned(self, *shape: int) -> Array:
        size = int(np.prod(shape)) * self.letters.itemsize
        raw = np.empty(size + _CACHE_LINE, np.uint8)
        return raw[-raw.ctypes.data % _CACHE_LINE :][:size].view(self.letters.dtype).reshape(shape)

    def measure(self, table: Array, members: Array) -> tuple[Array, Array]:
        """For each column, its number of parts and the sum of their squared sizes."""
        parts, crowding = np.empty((2, len(table) * WIDTH), np.int64)
        measure(table, members, np.zeros(self.patterns, np.int32), parts, crowding)
        return parts, crowding

    def by_power(self, guesses: Array, answers: Array) -> Array:
        """The order of these guesses by how finely they split a sample of the answers."""
        sample = answers[:: -(-len(answers) // _SAMPLE)]
        parts, crowding = self.measure(
            self.table(guesses, sample), np.arange(len(sample), dtype=np.int32)
        )
        return np.lexsort((crowding[: len(guesses)], -parts[: len(guesses)]))


@lru_cache(maxsize=4)
def spelling_of(words: WordList) -> Spelling:
    return Spelling(words)
