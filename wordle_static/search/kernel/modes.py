"""The hard and ultra rules, for a block of guesses at a time: `core.modes` again.

A row is given as two columns: its guess, and any target that would have earned its feedback.
"""

from wordle_static.search.kernel.cache import mixed
from wordle_static.search.kernel.compiling import compiled, entry_point
from wordle_static.search.kernel.lanes import WIDTH, equal, fill, greater, load, store, total
from wordle_static.search.kernel.records import ULTRA, Array


@compiled
def _clue(letters: Array, guess: int, target: int, place: int) -> tuple[int, bool, int, bool]:
    """A tile's letter; whether it is green; the copies revealed; whether that is all of them."""
    word = letters[guess // WIDTH, :, guess % WIDTH]
    hidden = letters[target // WIDTH, :, target % WIDTH]
    letter, played, present = word[place], 0, 0
    for other in range(len(word)):
        played += word[other] == letter
        present += hidden[other] == letter
    return int(letter), hidden[place] == letter, min(played, present), played > present


@entry_point
def narrow(mode: int, letters: Array, before: Array, guess: int, target: int, after: Array) -> int:
    """Mark the guesses that are still legal after a row, and count them."""
    blocks, length = len(letters), letters.shape[1]
    for block in range(blocks):
        store(after, block, load(before, block))
    for place in range(length):
        number, green, revealed, no_more = _clue(letters, guess, target, place)
        if not revealed and mode != ULTRA:
            continue
        letter, least = fill(letters, number), fill(letters, revealed)
        most = least if no_more and mode == ULTRA else fill(letters, length)
        for block in range(blocks):
            legal, copies = load(after, block), fill(letters, 0)
            for other in range(length):
                copies = copies - equal(load(letters, block * length + other), letter)
            legal = legal - (legal & (greater(least, copies) | greater(copies, most)))
            here = legal & equal(load(letters, block * length + place), letter)
            store(after, block, here if green else legal - here if mode == ULTRA else legal)
    count = 0
    for block in range(blocks):
        count += total(load(after, block))
    return count


@entry_point
def clues_after(mode: int, letters: Array, before: int, guess: int, target: int) -> int:
    """A fingerprint of what `narrow` demands, which is far quicker to take than to apply.

    In hard mode a legal row reveals all that the earlier ones did, so they can be forgotten.
    """
    clues = before if mode == ULTRA else 0
    word = letters[guess // WIDTH, :, guess % WIDTH]
    for place in range(len(word)):
        letter, green, revealed, no_more = _clue(letters, guess, target, place)
        if mode == ULTRA:
            clues += mixed(((letter << 8 | place) << 8 | revealed) << 2 | green << 1 | no_more)
            continue
        if green:
            clues += mixed(~(letter << 8 | place))
        earlier = 0
        for other in range(place):
            earlier += word[other] == letter
        if earlier < revealed:
            clues += mixed(letter)
    return clues
