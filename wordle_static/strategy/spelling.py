"""A word list as numbers, and pattern tables for any of its words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.kernel.lanes import CACHE_LINE, WIDTH
from wordle_static.strategy.kernel.modes import narrow
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.kernel.table import fill_table, measure, renumber
from wordle_static.strategy.limits import pattern_bytes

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

    def legal(self, game: Game) -> Array:
        """The guesses that a game's mode allows next. Some word must fit its rows."""
        everything = np.arange(len(self.letters))
        if game.mode is Mode.NORMAL:
            return everything
        letters, target = self.in_lanes(everything), self.ids[game.answers()[0]]
        allowed = np.ones(len(letters) * WIDTH, letters.dtype)
        for row in game.rows:
            narrow(number_of(game.mode), letters, allowed, self.ids[row.word], target, allowed)
        return np.flatnonzero(allowed[: len(everything)])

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

    def measure(self, table: Array, members: Array) -> tuple[Array, Array]:
        """For each column, its number of groups and the sum of their squared sizes."""
        groups, crowding = np.empty((2, len(table) * WIDTH), np.int64)
        measure(table, members, np.zeros(self.patterns, np.int32), groups, crowding)
        return groups, crowding

    def renumber(self, table: Array) -> tuple[Array, Array]:
        """Make a table ready for the search, and measure it for all its answers."""
        groups, crowding = np.empty((2, len(table) * WIDTH), np.int64)
        found = np.empty((2, table.shape[1]), np.int32)
        renumber(table, np.zeros(self.patterns, np.int32), found, groups, crowding)
        return groups, crowding

    def by_power(self, guesses: Array, answers: Array) -> Array:
        """The order of these guesses by how finely they split a sample of the answers."""
        size = min(_SAMPLE, _LARGEST_SAMPLE_TABLE // len(guesses))
        sample = answers[:: -(-len(answers) // size)]
        groups, crowding = self.measure(
            self.table(guesses, sample), np.arange(len(sample), dtype=np.int32)
        )
        return np.lexsort((crowding[: len(guesses)], -groups[: len(guesses)]))


def number_of(mode: Mode) -> int:
    return list(Mode).index(mode)


def _padded(guesses: Array) -> Array:
    """The last block is filled up with the first guess."""
    return np.concatenate([guesses, np.full(-len(guesses) % WIDTH, guesses[0])])


@lru_cache(maxsize=4)
def spelling_of(words: WordList) -> Spelling:
    return Spelling(words)
