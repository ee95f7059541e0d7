"""Formulas in SMT-LIB, and the unknown words that they are about.

The rules are written over anything with `&`, `|` and `~`, and ask a `Target` whether a word has a
letter in a place. `Atoms` and `UnknownWord` are targets that answer with a `Formula`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

from wordle_static.core.codes import as_text


class Formula(str):
    """A Boolean term, as its text in standard SMT-LIB."""

    __slots__ = ()

    def __and__(self, other: "Formula") -> "Formula":
        return _chained("and", self, other)

    def __or__(self, other: "Formula") -> "Formula":
        return _chained("or", self, other)

    def __invert__(self) -> "Formula":
        return Formula(f"(not {self})")

    def implies(self, other: "Formula") -> "Formula":
        return Formula(f"(=> {self} {other})")

    def bitwise(self) -> str:
        """The same term over bit-vectors. It must be made of atoms by `&`, `|` and `~` alone."""
        return self.replace("(", "(bv")


TRUE, FALSE = Formula("true"), Formula("false")


@lru_cache(maxsize=1 << 14)  # thousands of rows share a few of these
def _chained(operator: str, *operands: Formula) -> Formula:
    """An operator applied so that `a & b & c` is one flat `and`, which is easier to read."""
    head = f"({operator} "
    inner = (each[len(head) : -1] if each.startswith(head) else each for each in operands)
    return Formula(f"{head}{' '.join(inner)})")


def conjunction(formulas: Iterable[Formula]) -> Formula:
    """That all of these hold. There may be none."""
    return _applied("and", list(formulas), TRUE)


def disjunction(formulas: Iterable[Formula]) -> Formula:
    """That at least one of these holds. There may be none."""
    return _applied("or", list(formulas), FALSE)


def _applied(operator: str, operands: list[Formula], empty: Formula) -> Formula:
    if len(operands) > 1:  # the standard wants two at least
        return Formula(f"({operator} {' '.join(operands)})")
    return operands[0] if operands else empty


def equal(one: object, other: object) -> Formula:
    """That two terms of one sort are equal."""
    return Formula(f"(= {one} {other})")


def distinct(one: object, other: object) -> Formula:
    """That two terms of one sort differ."""
    return Formula(f"(distinct {one} {other})")


def _symbol(letter: str) -> str:
    """A name for a letter that is safe in a script, whatever the alphabet."""
    text = as_text(letter)
    return text if text.isascii() and text.isalpha() else "".join(f"u{ord(c):04x}" for c in text)


class Atoms:
    """A `Target` whose formulas are Boolean variables: `x2_e` is "the 2nd letter is E"."""

    def __init__(self) -> None:
        self.used: dict[tuple[int, str], Formula] = {}

    def __call__(self, place: int, letter: str) -> Formula:
        return self.used.setdefault((place, letter), Formula(f"x{place + 1}_{_symbol(letter)}"))


@cache
def letter_name(letter: str) -> str:
    """The constant of the sort `Letter` that stands for a letter."""
    return _symbol(letter).upper()


def declare_letters(alphabet: Iterable[str]) -> str:
    """The command that declares the sort `Letter`."""
    constants = " ".join(f"({letter_name(letter)})" for letter in alphabet)
    return f"(declare-datatype Letter ({constants}))"


@dataclass(frozen=True)
class UnknownWord:
    """A `Target` whose letters are variables of the sort `Letter`: `t` is t1, t2 and so on."""

    name: str
    length: int

    @property
    def variables(self) -> list[str]:
        return [f"{self.name}{place + 1}" for place in range(self.length)]

    def declarations(self) -> list[str]:
        return [f"(declare-const {variable} Letter)" for variable in self.variables]

    def __call__(self, place: int, letter: str) -> Formula:
        return Formula(f"(= {self.name}{place + 1} {letter_name(letter)})")

    def differs_from(self, other: "UnknownWord") -> Formula:
        return disjunction(map(distinct, self.variables, other.variables))

    def is_one_of(self, words: Iterable[str]) -> Formula:
        """That it is one of these words, as a trie, which lets each letter rule out more."""
        return self._trie(sorted(words), 0)

    def _trie(self, words: list[str], place: int) -> Formula:
        branches = []
        for letter, group in groupby(words, key=lambda word: word[place]):
            branch = self(place, letter)
            if place + 1 < self.length:
                branch = Formula(f"(and {branch} {self._trie(list(group), place + 1)})")
            branches.append(branch)
        return disjunction(branches)
