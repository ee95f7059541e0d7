"""Scoring and the modes as SMT-LIB formulas over unknown words.

A word named `g` is the integers g0, g1 and so on. They are unbounded, so a proof holds for every
alphabet.
"""

from collections.abc import Iterable


def both(claims: Iterable[str]) -> str:
    return f"(and true {' '.join(claims)})"


def either(claims: Iterable[str]) -> str:
    return f"(or false {' '.join(claims)})"


def _count(claims: Iterable[str]) -> str:
    return f"(+ 0 0 {' '.join(f'(ite {claim} 1 0)' for claim in claims)})"


class Encoding:
    """A script about a guess `g`, a target `t` and a further word `w`.

    A `layout` such as "abbab" puts one letter in focus: it is 0, and the guess has it at each "a"
    and nowhere else. The rules for the modes are stated for that letter.
    """

    def __init__(self, length: int, layout: str = "") -> None:
        self.places = range(length)
        self.focus = [p for p, letter in enumerate(layout) if letter == "a"]
        self.lines = [f"(declare-const {word}{p} Int)" for word in "gtw" for p in self.places]
        for p in range(len(layout)):
            self.lines.append(f"(assert ({'=' if p in self.focus else 'distinct'} g{p} 0))")

    def define(self, name: str, formula: str) -> str:
        self.lines.append(f"(define-fun {name} () Bool {formula})")
        return name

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
        """Whether `word` may follow, in hard mode, the row that `g` earned against `t`."""
        greens_stay = (f"(=> {self.green('t', i)} {self.green(word, i)})" for i in self.focus)
        return both([*greens_stay, f"(>= {self.copies(word)} {self.revealed(yellows)})"])

    def keeps_ultra(self, word: str, yellows: list[str]) -> str:
        """Whether `word` would have given the same marks."""
        own = self.counting(word)
        return both(
            f"(= {self.green('t', i)} {self.green(word, i)}) (= {yellows[i]} {own[i]})"
            for i in self.focus
        )
