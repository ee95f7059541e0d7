"""The tile formula: what one coloured tile says about the target.

It is written once, over any values with `&`, `|` and `~`. Given bitsets it filters a word list.
Given `smt` formulas it is what Z3 verifies, solves and explains with, and `prove` shows it equal to
the scorer. No tile depends on another tile's colour, so tiles can be blamed one by one.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple, Protocol, Self, TypeVar

from wordle_static.core.feedback import GREEN, OPEN, YELLOW, Row
from wordle_static.core.modes import Mode


class Truth(Protocol):
    """What the formulas are built from: a bitset of words, or a term for a solver."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __invert__(self) -> Self: ...


T = TypeVar("T", bound=Truth)
Target = Callable[[int, str], T]
"""`target(p, c)` is the claim that the target has letter c in place p."""


class Tile(NamedTuple):
    """One square of the board, counted from 0."""

    row: int
    column: int


def all_tiles(rows: Sequence[Row]) -> list[Tile]:
    return [Tile(r, c) for r, row in enumerate(rows) for c in range(len(row.word))]


def all_of(claims: Iterable[T]) -> T:
    return reduce(and_, claims)


def any_of(claims: Iterable[T]) -> T:
    return reduce(or_, claims)


def at_least(count: int, claims: Sequence[T]) -> T:
    return any_of(map(all_of, combinations(claims, count)))


def supply(guess: str, i: int) -> tuple[int, list[int]]:
    """How many copies of its letter tile i needs to be yellow, and the places that count.

    Each earlier copy in the guess is served first, as a green or as a yellow. A copy in the target
    under a later copy in the guess is a green, and so serves nobody else.
    """
    letter = guess[i]
    return guess[:i].count(letter) + 1, [p for p, c in enumerate(guess) if p < i or c != letter]


def tile_formula(target: Target[T], guess: str, i: int, mark: str) -> T:
    """The claim that tile i of `guess` gets `mark`."""
    green = target(i, guess[i])
    if mark == GREEN:
        return green
    needed, places = supply(guess, i)
    copies = [target(p, guess[i]) for p in places]
    enough = at_least(needed, copies) if needed <= len(copies) else green & ~green
    return ~green & (enough if mark == YELLOW else ~enough)


def row_formula(target: Target[T], row: Row) -> T:
    """The claim that every tile of a row gets its mark.

    A row may leave letters open, as E_E__ does. Those tiles say nothing, and the marks of the
    others do not depend on them, so long as every copy of a letter that is shown is shown.
    """
    return all_of(_tile_formulas(target, row))


def _tile_formulas(target: Target[T], row: Row) -> list[T]:
    known = (i for i, letter in enumerate(row.word) if letter != OPEN)
    return [tile_formula(target, row.word, i, row.feedback[i]) for i in known]


def mode_formulas(mode: Mode, word: Target[T], row: Row) -> list[T]:
    """What a row demands of a later guess, as `core.modes` does. It too may leave letters open."""
    if mode is Mode.NORMAL:
        return []
    if mode is Mode.ULTRA:
        return _tile_formulas(word, row)
    demands = []
    for letter in dict.fromkeys(row.word.replace(OPEN, "")):
        if revealed := row.revealed(letter):
            copies = [word(place, letter) for place in range(len(row.word))]
            demands += [copies[i] for i in row.places(letter, GREEN)]
            demands.append(at_least(len(revealed), copies))
    return demands
