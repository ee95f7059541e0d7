"""The hard and ultra rules, on bitsets of columns."""

from wordle_static.strategy.kernel.compiling import compiled, entry_point
from wordle_static.strategy.kernel.records import ULTRA, Array, Space

WORD_BITS = 64


@entry_point
def index_letters(letters: Array, having: Array, at_least: Array) -> None:
    for column in range(len(letters)):
        word, bit = column // WORD_BITS, 1 << column % WORD_BITS
        for place in range(letters.shape[1]):
            letter, count = letters[column, place], 1
            for earlier in range(place):
                count += letters[column, earlier] == letter
            having[place, letter, word] |= bit
            at_least[count, letter, word] |= bit


@compiled
def _restrict(allowed: Array, bitset: Array, inside: bool) -> None:
    flip = 0 if inside else -1
    for word in range(len(allowed)):
        allowed[word] &= bitset[word] ^ flip


@entry_point
def narrow(space: Space, before: Array, guess: int, pattern: int, after: Array) -> None:
    """The guesses that are still legal once `guess` has earned `pattern`."""
    for word in range(len(before)):
        after[word] = before[word]
    letters, ultra = space.letters[guess], space.mode == ULTRA
    marks = pattern
    for place in range(len(letters)):
        mark, letter = marks % 3, letters[place]
        marks //= 3
        revealed, others = 0, pattern
        for other in letters:
            revealed += other == letter and others % 3 > 0
            others //= 3
        if mark == 2 or ultra:
            _restrict(after, space.having[place, letter], mark == 2)
        if mark == 1:
            _restrict(after, space.at_least[revealed, letter], True)
        if mark == 0 and ultra:
            _restrict(after, space.at_least[revealed + 1, letter], False)
