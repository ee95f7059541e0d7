"""The rules stated a second time, as formulas over unknown words, for `prove` to compare with.

A word named `g` is the integers g0, g1 and so on. They are unbounded, so a proof holds for every
alphabet. In a word that is known, the letters a, b, … stand for 0, 1, …
"""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

from wordle_static.core.feedback import OPEN
from wordle_static.core.tiles import Target
from wordle_static.smt.formula import Formula, conjunction, disjunction, distinct, equal

NUMERALS = {letter: str(n) for n, letter in enumerate(ascii_lowercase + OPEN)}


@cache
def letters_of(word: str) -> Target[Formula]:
    """The word of this name, as the shipped formulas want it."""
    return cache(lambda p, letter: equal(NUMERALS[letter], f"{word}{p}"))


def _count(formulas: Iterable[Formula]) -> str:
    """The integer term for how many of these hold."""
    return f"(+ 0 0 {' '.join(f'(ite {formula} 1 0)' for formula in formulas)})"


class Specification:
    """A script about a guess `g`, a target `t` and a later word `w`.

    A `layout` such as "abbab" puts one letter in focus: it is 0, and the guess has it at each "a"
    and nowhere else. Counts and the modes are stated for that letter.
    """

    def __init__(self, length: int, layout: str = "") -> None:
        self.places = range(length)
        self.focus = [p for p, letter in enumerate(layout) if letter == "a"]
        self.lines = [f"(declare-const {word}{p} Int)" for word in "gtw" for p in self.places]
        self._names: dict[Formula, Formula] = {}
        for p in range(len(layout)):
            relation = equal if p in self.focus else distinct
            self.lines.append(f"(assert {relation(f'g{p}', 0)})")

    def fix_guess(self, guess: str) -> None:
        self.lines += [f"(assert (= g{i} {NUMERALS[c]}))" for i, c in enumerate(guess)]

    def define(self, name: str, formula: Formula) -> Formula:
        self.lines.append(f"(define-fun {name} () Bool {formula})")
        return Formula(name)

    def name(self, formula: Formula) -> Formula:
        """A short name for a formula that is used again and again."""
        if formula not in self._names:
            self._names[formula] = self.define(f"f{len(self._names)}", formula)
        return self._names[formula]

    def same(self, one: str, other: str) -> Formula:
        return conjunction(equal(f"{one}{p}", f"{other}{p}") for p in self.places)

    def green(self, word: str, i: int) -> Formula:
        return equal(f"g{i}", f"{word}{i}")

    def crossing_off(self, word: str) -> list[Formula]:
        """Which tiles of `g` are yellow, if each crosses off the first copy that is still free."""
        free = [~self.green(word, p) for p in self.places]
        yellows = []
        for i in self.places:
            missed = ~self.green(word, i)
            offers = [missed & free[p] & equal(f"g{i}", f"{word}{p}") for p in self.places]
            yellows.append(self.define(f"crossed_{word}{i}", disjunction(offers)))
            for p in self.places:
                taken = offers[p] & ~disjunction(offers[:p])
                free[p] = self.define(f"free_{word}{i}_{p}", free[p] & ~taken)
        return yellows

    def counting(self, word: str) -> list[Formula]:
        """Which tiles of `g` are yellow, if unmatched copies must outnumber earlier claims."""
        missed = [~self.green(word, p) for p in self.places]
        yellows = []
        for i in self.places:
            spare = _count(missed[p] & equal(f"{word}{p}", f"g{i}") for p in self.places)
            earlier = _count(missed[p] & equal(f"g{p}", f"g{i}") for p in range(i))
            yellow = missed[i] & Formula(f"(> {spare} {earlier})")
            yellows.append(self.define(f"counted_{word}{i}", yellow))
        return yellows

    def copies(self, word: str) -> str:
        """How many copies of the letter in focus a word has."""
        return _count(equal(f"{word}{p}", 0) for p in self.places)

    def revealed(self, yellows: list[Formula]) -> str:
        """How many copies are green or yellow against `t`."""
        return _count(self.green("t", i) | yellows[i] for i in self.focus)

    def keeps_hard(self, word: str, yellows: list[Formula]) -> Formula:
        """That `word` may follow, in hard mode, the row that `g` earned against `t`."""
        greens_stay = (self.green("t", i).implies(self.green(word, i)) for i in self.focus)
        reused = Formula(f"(>= {self.copies(word)} {self.revealed(yellows)})")
        return conjunction([*greens_stay, reused])

    def keeps_ultra(self, word: str, yellows: list[Formula]) -> Formula:
        """That `word` would have given `g` the same marks as `t` did."""
        own = self.counting(word)
        return conjunction(
            equal(self.green("t", i), self.green(word, i)) & equal(yellows[i], own[i])
            for i in self.focus
        )
