"""A bounded cache of bounds, which threads share without a lock.

A position is known by a 128-bit fingerprint. An entry is three words: its data, and each half of
the fingerprint XORed with the data. One that two threads wrote at once therefore matches nothing.
"""

from typing import TypeAlias

import numpy as np

from wordle_static.search.kernel.compiling import compiled
from wordle_static.search.kernel.records import GLANCE, Array, Bound, Frame, Position, Space

WAYS = 4
ENTRY_WORDS = 3
Key: TypeAlias = tuple[int, int]

_GUESS_BITS = 20
_WORTH_BITS = 8


@compiled
def mixed(word: int) -> int:
    """A bijection that spreads each bit over the word: the finaliser of SplitMix64."""
    x = np.uint64(word)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(x ^ (x >> np.uint64(31))))


@compiled
def key_of(space: Space, frame: Frame, at: Position) -> Key:
    query = at.tries << 32 | space.breadth << 1 | at.count_losses
    low, high = mixed(query), mixed(~query)
    for a in at.members:
        low ^= space.keys[frame.ids[a], 0]
        high ^= space.keys[frame.ids[a], 1]
    return low, high


@compiled
def with_clues(key: Key, clues: int) -> Key:
    """In the hard modes, the cost also depends on which guesses are still legal."""
    return key[0] ^ mixed(~clues), key[1] ^ clues


@compiled
def recall(cache: Array, key: Key) -> Bound:
    """A cost of -1 means that nothing is known."""
    bucket = cache[key[0] & (len(cache) - 1)]
    for way in range(WAYS):
        data = bucket[way, 0]
        if bucket[way, 1] ^ data == key[0] and bucket[way, 2] ^ data == key[1]:
            data >>= _WORTH_BITS
            return (
                data >> (_GUESS_BITS + 2),
                data >> _GUESS_BITS & 3,
                data & ((1 << _GUESS_BITS) - 1),
            )
    return -1, GLANCE, 0


@compiled
def remember(cache: Array, key: Key, bound: Bound, size: int) -> None:
    """In a full bucket it displaces the entry that would be cheapest to work out again."""
    cost, work, guess = bound
    most = (1 << _WORTH_BITS) - 1
    worth = 1 if work == GLANCE else min(size, most)
    data = ((cost << 2 | work) << _GUESS_BITS | guess) << _WORTH_BITS | worth
    bucket = cache[key[0] & (len(cache) - 1)]
    victim = 0
    for way in range(WAYS):
        if bucket[way, 1] ^ bucket[way, 0] == key[0]:
            victim = way
            break
        if bucket[way, 0] & most < bucket[victim, 0] & most:
            victim = way
    bucket[victim, 0], bucket[victim, 1], bucket[victim, 2] = data, key[0] ^ data, key[1] ^ data
