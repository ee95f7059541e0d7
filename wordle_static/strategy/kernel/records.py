"""The arrays that the kernel works on.

A *pattern* is feedback as a number in base 3, first tile lowest: 0 grey, 1 yellow, 2 green. Guesses
are *columns*, in blocks of `WIDTH`. The answers come first among them, so answer a is column a.
*Members* are the answers that are still possible, and a guess splits them into *parts* by pattern.
"""

from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

IMPOSSIBLE = 1 << 30
"""The cost of a position that cannot always be won."""
NORMAL, HARD, ULTRA = range(3)
GREY, YELLOW, GREEN = range(3)

# How much work is behind a lower bound, or is to be spent on one.
GLANCE, SCAN, EXACT = range(3)

Bound: TypeAlias = tuple[int, int, int]
"""A cost, the work behind it, and a guess: the best one if `EXACT`, a promising one if `SCAN`."""


class Space(NamedTuple):
    """What all threads share."""

    table: Array
    """[block, answer, lane]: the pattern."""
    ceilings: Array
    """[block]: the most parts that any of its guesses makes of all the answers."""
    most_parts: int
    letters: Array
    """[column, place]"""
    having: Array
    """[place, letter]: a bitset of columns."""
    at_least: Array
    """[count, letter]: a bitset of columns."""
    keys: Array
    """[answer]: two random words."""
    cache: Array
    stop: Array
    """Set from outside to abandon the search."""
    mode: int
    breadth: int
    """If not 0, try only so many guesses in each position. Costs are then upper bounds."""
    count_losses: bool
    """Minimise the answers that are not won, instead of the total of guesses."""


class Scratch(NamedTuple):
    """One thread's working memory. What must outlive a recursive call has a row per depth."""

    members: Array
    allowed: Array
    parts: Array
    queue: Array
    unsorted: Array
    patterns: Array
    tally: Array
    """[pattern or count]: all zero between uses."""
    counts: Array
    """[lane]"""
    seen: Array
    """[lane, pattern]"""
