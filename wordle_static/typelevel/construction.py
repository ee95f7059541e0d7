"""Scoring as a list of overloads, of which a type checker takes the first that matches.

A tile asks two things of the target. It is green if the target has its letter in its place. It is
yellow if the target has the *copy* of that letter (first E, second E, …) that the tile needs.
"""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from wordle_static.core.feedback import GREEN, MARKS, YELLOW

LENGTH = 5
Places = tuple[int, ...]


class Copy(NamedTuple):
    letter: int
    number: int


def groups(size: int) -> list[Places]:
    """Types cannot count. A target has a second E if one of its groups of two is all Es."""
    return list(combinations(range(LENGTH), size))


def needed_copy(guess: Sequence[int], i: int, later_greens: Places) -> Copy:
    """Tile i is served after every earlier copy of its letter, and after the later green ones."""
    rivals = [*range(i), *later_greens]
    return Copy(guess[i], 1 + sum(guess[p] == guess[i] for p in rivals))


def later_green_sets(i: int) -> list[Places]:
    """Which later tiles are green is not known in advance, so a tile has a need for each case."""
    later = range(i + 1, LENGTH)
    return [places for size in range(len(later) + 1) for places in combinations(later, size)]


def later_greens(feedback: str, i: int) -> Places:
    return tuple(p for p in range(i + 1, LENGTH) if feedback[p] == GREEN)


def overload_order() -> list[str]:
    """Every possible feedback, most greens first and then most yellows.

    An overload tests its greens and yellows, and takes its greys on trust. That is sound because
    any overload that could claim more has been tried already.
    """
    every = map("".join, product(MARKS, repeat=LENGTH))
    possible = (feedback for feedback in every if feedback.replace(GREEN, "") != YELLOW)
    return sorted(possible, key=lambda feedback: (-feedback.count(GREEN), -feedback.count(YELLOW)))
