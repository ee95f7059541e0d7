"""Sets of words as integers: bit k stands for word k of a list."""

import re
from collections.abc import Iterable, Sequence

from wordle_static.core.feedback import Row
from wordle_static.core.tiles import row_formula


class Columns:
    """Words of one length, indexed by place and letter."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._length = len(words[0])
        self._text = "".join(reversed(words))  # a numeral's lowest bit comes last
        self._zeros = {ord(letter): "0" for letter in set(self._text)}
        self._known: dict[tuple[int, str], int] = {}

    def having(self, place: int, letter: str) -> int:
        """The words with this letter in this place."""
        if (place, letter) not in self._known:
            column = self._text[place :: self._length]
            self._known[place, letter] = int(column.translate(self._zeros | {ord(letter): "1"}), 2)
        return self._known[place, letter]

    def fitting(self, rows: Iterable[Row]) -> int:
        bits = self.everything
        for row in rows:
            bits &= row_formula(self.having, row)
        return bits

    def members(self, bits: int) -> tuple[str, ...]:
        if bits == self.everything:
            return tuple(self.words)
        return tuple([self.words[one.start()] for one in re.finditer("1", f"{bits:b}"[::-1])])
