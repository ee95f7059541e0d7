"""A word list as numbers, and pattern tables for any of its words."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from wordle_static.core.modes import Mode
from wordle_static.core.wordlist import WordList
from wordle_static.search.kernel.lanes import CACHE_LINE, WIDTH
from wordle_static.search.kernel.outdone import BITS, drop_outdone
from wordle_static.search.kernel.records import Array
from wordle_static.search.kernel.table import SIZES, fill_table, measure, renumber
from wordle_static.search.limits import pattern_bytes

_SAMPLE = 400
_LARGEST_SAMPLE_TABLE = 20_000_000


class Spelling:
    """A word's id is its index in `accepted`, so the likely words have the lowest."""

    def __init__(self, words: WordList) -> None:
        self.words = words
        self.ids = {word: i for i, word in enumerate(words.accepted)}
        codes = np.frombuffer("".join(words.accepted).encode("utf-32-le"), np.uint32)
        points = np.array(list(map(ord, words.alphabet)))
        order = np.argsort(points)
        numbers = order[np.searchsorted(points[order], codes)] + 1
        self.letters = numbers.astype(f"u{pattern_bytes(words)}").reshape(-1, words.length)
        self.patterns: int = 3**words.length

    def ids_of(self, words: Sequence[str]) -> Array:
        return np.array([self.ids[word] for word in words], np.int64)

    def in_lanes(self, guesses: Array) -> Array:
        """[block, place, lane]: the letters."""
        by_block = self.letters[_padded(guesses)].reshape(-1, WIDTH, self.words.length)
        return np.ascontiguousarray(by_block.transpose(0, 2, 1))

    @cached_property
    def _traits(self) -> Array:
        """[id]: as in `kernel.outdone`, numbered over the whole list."""
        letters, length = self.letters.astype(np.int32), self.words.length
        copies = np.tril(letters[:, :, None] == letters[:, None, :], -1).sum(axis=2)
        itself = 2 * length * (len(self.words.alphabet) + 1) + np.arange(len(letters))
        by_letter = 2 * length * letters
        return np.column_stack([by_letter + np.arange(length), by_letter + length + copies, itself])

    def traits(self, guesses: Array, answers: Array) -> Array:
        """As `Space.traits`."""
        known = np.unique(self._traits[answers])
        numbers = np.zeros(self._traits[-1, -1] + 1, np.int32)
        numbers[known] = 1 + np.arange(len(known))
        return numbers.take(self._traits.take(guesses, axis=0))

    def not_outdone(self, guesses: Array, answers: Array) -> Array:
        """The answers and enough of the guesses to play for them as well as with all.

        A likely word gives way only to a likely word or an answer.
        """
        words = np.concatenate([answers, np.setdiff1d(guesses, answers, assume_unique=True)])
        traits, ids = self.traits(words, answers), np.arange(len(words), dtype=np.int32)
        is_unlikely = (words >= len(self.words.likely)) & (ids >= len(answers))
        queue = np.lexsort((-np.count_nonzero(traits, axis=1), is_unlikely))
        counts = np.zeros(traits.max() + 1, np.int32)
        holders = np.empty((len(words) // BITS + 1, len(counts)), np.int64)
        length = drop_outdone(traits, ids, ids[: len(answers)], queue, counts, holders)
        return words[queue[:length]]

    def families(self, answers: Array) -> Array:
        """As `Space.families`."""
        numbers = np.empty((self.words.length, len(answers)), np.int32)
        for place in range(self.words.length):
            others = np.ascontiguousarray(np.delete(self.letters[answers], place, axis=1))
            as_bytes = others.view(f"V{others[0].nbytes}").ravel()
            numbers[place] = np.unique(as_bytes, return_inverse=True)[1]
        return numbers

    def table(self, guesses: Array, answers: Array) -> Array:
        """[block, answer, lane]"""
        padded, length = _padded(guesses), self.words.length
        table = self.rows_of_lanes(len(padded) // WIDTH, len(answers))
        work = self.rows_of_lanes(length * (length + 2))
        fill_table(table, self.letters[padded], self.letters[answers], work)
        return table

    def rows_of_lanes(self, *shape: int) -> Array:
        """An empty array that is aligned for vectors."""
        size = int(np.prod(shape)) * WIDTH * self.letters.itemsize
        raw = np.empty(size + CACHE_LINE, np.uint8)
        return (
            raw[-raw.ctypes.data % CACHE_LINE :][:size]
            .view(self.letters.dtype)
            .reshape(*shape, WIDTH)
        )

    def measure(
        self, table: Array, members: Array, weights: Array | None = None
    ) -> tuple[Array, Array]:
        """For each column, its merit without any bonus, and the sum of its groups' squared weights.

        Without weights, those are its number of groups and the sum of their squared sizes.
        """
        merits, crowding = np.empty((2, len(table) * WIDTH), np.int64)
        weights = np.ones(table.shape[1], np.int64) if weights is None else weights
        measure(table, members, weights, np.zeros(self.patterns, np.int64), merits, crowding)
        return merits, crowding

    def renumber(self, table: Array) -> Array:
        """Make a table ready for the search, and return the number of groups of each column."""
        groups = np.empty(len(table) * WIDTH, np.int64)
        found = np.empty((2, table.shape[1] + SIZES), np.int32)
        renumber(table, np.zeros(self.patterns, np.int32), found, groups)
        return groups

    def by_power(self, guesses: Array, answers: Array, weights: Array | None = None) -> Array:
        """The order of these guesses by how finely they split a sample of the answers."""
        size = min(_SAMPLE, _LARGEST_SAMPLE_TABLE // len(guesses))
        step = -(-len(answers) // size)
        table = self.table(guesses, answers[::step])
        sample = np.arange(table.shape[1], dtype=np.int32)
        merits, crowding = self.measure(
            table, sample, None if weights is None else weights[::step].copy()
        )
        return np.lexsort((crowding[: len(guesses)], -merits[: len(guesses)]))


def number_of(mode: Mode) -> int:
    return list(Mode).index(mode)


def _padded(guesses: Array) -> Array:
    """The last block is filled up with the first guess."""
    return np.concatenate([guesses, np.full(-len(guesses) % WIDTH, guesses[0])])


@lru_cache(maxsize=4)
def spelling_of(words: WordList) -> Spelling:
    return Spelling(words)
