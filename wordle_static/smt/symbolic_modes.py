"""Running the shipped mode rules on an unknown later word `w`.

Forking at every letter, for every row, would be far too slow. So counting a letter in `w`, and
scoring a guess against it, each give a value that forks just once, when it is compared.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import combinations
from typing import cast

from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.modes import Mode, Scorer, breach
from wordle_static.smt.encodings import Encoding, both, either
from wordle_static.smt.symbolic import Letter, Run, decision_tree, name_of


class _Count:
    """The copies of a letter in `w`. It can be compared with a number, and nothing more."""

    __slots__ = ("_length", "_letter", "_run")

    def __init__(self, letter: str, length: int, run: Run) -> None:
        self._letter, self._length, self._run = letter, length, run

    def __lt__(self, number: int) -> bool:
        if number <= self._run.known_copies(self._letter):
            return False
        return self._run.holds(_fewer(self._letter, self._length, number))

    def __le__(self, number: int) -> bool:
        return self < number + 1

    def __gt__(self, number: int) -> bool:
        return not self < number + 1

    def __ge__(self, number: int) -> bool:
        return not self < number

    def __eq__(self, number: object) -> bool:
        return self <= cast("int", number) <= self

    def __bool__(self) -> bool:
        return self > 0


class _Word(tuple[Letter, ...]):
    __slots__ = ()

    def count(self, letter: object) -> int:
        return cast("int", _Count(name_of(letter), len(self), self[0].run))


@cache
def _fewer(letter: str, length: int, number: int) -> str:
    """That `w` has under `number` copies. Z3 is quicker with this than with a sum."""
    copies = [f"(= {letter} w{p})" for p in range(length)]
    return f"(not {either(map(both, combinations(copies, number)))})"


class _Row(Row):
    """Every path asks the same things of a row, so the answers are kept."""

    __slots__ = ()
    places = lru_cache(Row.places)
    revealed = lru_cache(Row.revealed)


class _Score:
    """What a known guess earns against `w`. It can be compared with feedback."""

    def __init__(self, fits: Callable[[Row], str], guess: str, word: _Word) -> None:
        self._fits, self._guess, self._run = fits, guess, word[0].run

    def __eq__(self, marks: object) -> bool:
        return self._run.holds(self._fits(Row(self._guess, cast("Feedback", marks))))


def allowed(words: Encoding, fits: Callable[[Row], str], mode: Mode, row: Row) -> str:
    """The claim that `breach` finds nothing. `fits` is the claim that `w` would give a row."""
    names, score = [f"w{p}" for p in words.places], cast("Scorer", partial(_Score, fits))
    rows = [_Row(*row)]

    def verdict(run: Run) -> str:
        word = _Word([Letter(name, run) for name in names])
        return "true" if breach(mode, rows, word, score=score) is None else "false"

    return decision_tree(verdict, words.name).term
