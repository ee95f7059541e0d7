"""Scoring as SMT-LIB formulas over unknown words.

A word named `g` is the integers g0, g1 and so on. They are unbounded, so a proof holds for every
alphabet. In a word that is known, the letters a, b, … stand for 0, 1, …
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

from wordle_static.core.tiles import Target

PLACEHOLDER = "_"
NUMERALS = {letter: str(n) for n, letter in enumerate(ascii_lowercase + PLACEHOLDER)}


class Claim(str):
    """A formula that the shipped ones can be built from. Thousands of rows share a few of them."""

    __slots__ = ()

    def __and__(self, other: "Claim") -> "Claim":
        return _applied("and", self, other)

    def __or__(self, other: "Claim") -> "Claim":
        return _applied("or", self, other)

    def __invert__(self) -> "Claim":
        return _applied("not", self)


@lru_cache(maxsize=1 << 14)
def _applied(operator: str, *operands: str) -> Claim:
    return Claim(f"({operator} {' '.join(operands)})")


@cache
def letters_of(word: str) -> Target[Claim]:
    return cache(lambda p, letter: Claim(f"(= {NUMERALS[letter]} {word}{p})"))


def spelled(shape: Sequence[int]) -> str:
    return "".join(ascii_lowercase[n] for n in shape)


def both(claims: Iterable[str]) -> str:
    return f"(and true {' '.join(claims)})"


def either(claims: Iterable[str]) -> str:
    return f"(or false {' '.join(claims)})"


def _count(claims: Iterable[str]) -> str:
    return f"(+ 0 0 {' '.join(f'(ite {claim} 1 0)' for claim in claims)})"


class Encoding:
    """A script about a guess `g`, a target `t` and a later word `w`.

    A `layout` such as "abbab" puts one letter in focus: it is 0, and the guess has it at each "a"
    and nowhere else.
    """

    def __init__(self, length: int, layout: str = "") -> None:
        self.places = range(length)
        self.focus = [p for p, letter in enumerate(layout) if letter == "a"]
        self.lines = [f"(declare-const {word}{p} Int)" for word in "gtw" for p in self.places]
        self._names: dict[str, str] = {}
        for p in range(len(layout)):
            self.lines.append(f"(assert ({'=' if p in self.focus else 'distinct'} g{p} 0))")

    def fix_guess(self, guess: str) -> None:
        self.lines += [f"(assert (= g{i} {NUMERALS[c]}))" for i, c in enumerate(guess)]

    def define(self, name: str, formula: str) -> str:
        self.lines.append(f"(define-fun {name} () Bool {formula})")
        return name

    def name(self, formula: str) -> str:
        """A short name for a formula that is used again and again."""
        if formula not in self._names:
            self._names[formula] = self.define(f"f{len(self._names)}", formula)
        return self._names[formula]

    def green(self, word: str, i: int) -> str:
        return f"(= g{i} {word}{i})"

    def copies(self, word: str) -> str:
        return _count(f"(= {word}{p} 0)" for p in self.places)

    def crossing_off(self, word: str) -> list[str]:
        """Which tiles of `g` are yellow, if each crosses off the first copy that is still free."""
        free = [f"(not {self.green(word, p)})" for p in self.places]
        yellows = []
        for i in self.places:
            offers = [
                f"(and (not {self.green(word, i)}) {free[p]} (= g{i} {word}{p}))"
                for p in self.places
            ]
            yellows.append(self.define(f"crossed_{word}{i}", either(offers)))
            for p in self.places:
                taken = f"(and {offers[p]} (not {either(offers[:p])}))"
                free[p] = self.define(f"free_{word}{i}_{p}", f"(and {free[p]} (not {taken}))")
        return yellows

    def counting(self, word: str) -> list[str]:
        """Which tiles of `g` are yellow, if unmatched copies must outnumber earlier claims."""
        yellows = []
        for i in self.places:
            missed = [f"(not {self.green(word, p)})" for p in self.places]
            spare = _count(f"(and {missed[p]} (= {word}{p} g{i}))" for p in self.places)
            earlier = _count(f"(and {missed[p]} (= g{p} g{i}))" for p in range(i))
            yellow = f"(and {missed[i]} (> {spare} {earlier}))"
            yellows.append(self.define(f"counted_{word}{i}", yellow))
        return yellows

    def revealed(self, yellows: list[str]) -> str:
        """How many copies are green or yellow against `t`."""
        return _count(f"(or {self.green('t', i)} {yellows[i]})" for i in self.focus)

    def keeps_hard(self, word: str, yellows: list[str]) -> str:
        """That `word` may follow, in hard mode, the row that `g` earned against `t`."""
        greens_stay = (f"(=> {self.green('t', i)} {self.green(word, i)})" for i in self.focus)
        return both([*greens_stay, f"(>= {self.copies(word)} {self.revealed(yellows)})"])

    def keeps_ultra(self, word: str, yellows: list[str]) -> str:
        """That `word` would have given `g` the same marks as `t` did."""
        own = self.counting(word)
        greens = (f"(= {self.green('t', i)} {self.green(word, i)})" for i in self.focus)
        return both([*greens, *(f"(= {yellows[i]} {own[i]})" for i in self.focus)])
