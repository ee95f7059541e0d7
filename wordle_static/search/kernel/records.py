"""The arrays that the kernel works on.

A *pattern* is a number that stands for a guess's feedback. Guesses are *columns*, in blocks of
`WIDTH`. The answers come first among them, so answer a is column a. *Members* are the answers that
are still possible, and a guess splits them into *groups* by pattern. Each answer has a whole
*weight*, and members are always in the order of their columns, which is heaviest first. A guess's
*merit* is the weight of the heaviest member of each group, and its own once more if it is a member
and so might win at once. On even odds, where all weigh 1, that counts its groups.
"""

from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

NORMAL, HARD, ULTRA = range(3)

# How much work is behind a lower bound, or is to be spent on one.
GLANCE, PROBE, SCAN, EXACT = range(4)
# The rows of `Space.weights`: what an answer weighs in a total, in a loss, and in a count.
TOTALS, LOSSES, ONES = range(3)

Bound: TypeAlias = tuple[int, int, int]
"""A cost, the work behind it, and a guess: the best one if `EXACT`, a promising one if `SCAN`."""


class Frame(NamedTuple):
    """Some answers, and the guesses that can be played among them."""

    table: Array
    """[block, answer, lane]: the pattern."""
    letters: Array
    """[block, place, lane]"""
    ids: Array
    """[column]: its number in the arena's own frame, by which a `Bound` names it."""
    ceilings: Array
    """[block]: more than any of its patterns, so no guess there makes more groups."""
    end: int
    """How much of `Scratch.pool` is taken."""


class Position(NamedTuple):
    """What is to be costed."""

    members: Array
    tries: int
    count_losses: bool
    """Its cost is the weight of the answers that are not won, instead of the total of guesses."""
    depth: int
    last: int
    """The guess that led to it, unless `depth` is 0."""


class Space(NamedTuple):
    """What all threads share."""

    most_groups: int
    weights: Array
    """[row, answer]"""
    everyone: Array
    """0, 1, 2...: the members of a frame that is new."""
    families: Array
    """[place, answer]: one number for all the answers that differ only in that place."""
    traits: Array
    """[column]: the numbers of its traits. Any that no answer has is 0."""
    keys: Array
    """[answer]: two random words."""
    cache: Array
    stop: Array
    """Set from outside to abandon the search."""
    mode: int
    breadth: int
    """If not 0, try only so many guesses in each position. Costs are then upper bounds."""


class Scratch(NamedTuple):
    """One thread's working memory."""

    fuel: Array
    """The work that may still be done. It is counted, in rough proportion to time."""
    pool: Array
    """A stack of the tables of frames."""

    # What must outlive a recursive call has a row for each depth.
    members: Array
    allowed: Array
    """[depth, column]: 1 for a legal guess."""
    clues: Array
    ids: Array
    ceilings: Array
    family: Array
    """[depth, 0] has a family, and [depth, 1] the members that are in none so far."""
    groups: Array
    queue: Array

    unsorted: Array
    patterns: Array
    tally: Array
    """[pattern, trait or bucket]: all zero between uses."""
    masses: Array
    """[pattern]: the weight of a group. All zero between uses."""
    runs: Array
    holders: Array
    bonus: Array
    """[column]: what a scan adds to its merit. All zero between uses."""
    spare: Array
    """[column]: the losses that it can still afford."""
    merits: Array
    """[lane]"""
