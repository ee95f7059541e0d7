"""Guesses that need not be tried in normal mode, since another tells all that they do.

A word's *traits* are each of its letters in its place, each copy of a letter that it has, and being
that very word. A guess's feedback tells just which of its own traits the target has. A trait that
all the members have, or none, tells nothing. So a guess is *outdone* by one that has all of its
other traits: that one makes the same groups, or splits them further.
"""

import numpy as np

from wordle_static.search.kernel.compiling import entry_point
from wordle_static.search.kernel.records import Array
from wordle_static.search.kernel.scan import COLUMN_BITS

BITS = 64


@entry_point
def drop_outdone(
    traits: Array, ids: Array, members: Array, queue: Array, counts: Array, holders: Array
) -> int:
    """Drop from a queue each guess that an earlier one outdoes, and return how many stay.

    `counts` is all zero, and has an entry for every trait. `holders` is for a bitset of the
    guesses that stay and have a trait, as [word of the bitset, trait].
    """
    for a in members:
        for trait in traits[ids[a]]:
            counts[trait] += 1
    length = 0
    for entry in queue:
        own, rivals = traits[ids[entry % (1 << COLUMN_BITS)]], 0
        for word in range((length + BITS - 1) // BITS):
            rivals = -1
            for trait in own:
                rivals &= holders[word, np.uint32(trait)]
            if rivals:
                break
        if not rivals:
            if length % BITS == 0:  # a trait that tells nothing is as good as had by all
                for trait in range(holders.shape[1]):
                    holders[length // BITS, trait] = 0 if 0 < counts[trait] < len(members) else -1
            for trait in own:
                holders[length // BITS, trait] |= 1 << length % BITS
            queue[length] = entry
            length += 1
    for a in members:
        for trait in traits[ids[a]]:
            counts[trait] = 0
    return length
