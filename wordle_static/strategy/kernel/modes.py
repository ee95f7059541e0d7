"""The hard and ultra rules, on bitsets of columns."""

from wordle_static.strategy.kernel.compiling import compiled, entry_point
from wordle_static.strategy.kernel.records import GREEN, GREY, ULTRA, YELLOW, Array, Space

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


@compiled
def _revealed(letters: Array, pattern: int, letter: int) -> int:
    """How many copies of a letter are green or yellow."""
    count = 0
    for each in letters:
        count += each == letter and pattern % 3 != GREY
        pattern //= 3
    return count


@entry_point
def narrow(space: Space, before: Array, guess: int, pattern: int, after: Array) -> None:
    """The guesses that are still legal once `guess` has earned `pattern`: `core.modes` again."""
    for word in range(len(before)):
        after[word] = before[word]
    letters, ultra, marks = space.letters[guess], space.mode == ULTRA, pattern
    for place in range(len(letters)):
        letter, mark = letters[place], marks % 3
        marks //= 3
        if mark == GREEN:  # it stays
            _restrict(after, space.having[place, letter], True)
            continue
        revealed = _revealed(letters, pattern, letter)
        if mark == YELLOW:  # every copy that was revealed is used again
            _restrict(after, space.at_least[revealed, letter], True)
        if ultra:  # the letter is not here
            _restrict(after, space.having[place, letter], False)
        if ultra and mark == GREY:  # and there is no further copy
            _restrict(after, space.at_least[revealed + 1, letter], False)
