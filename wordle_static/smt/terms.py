"""SMT-LIB terms that the tile formula can be built from."""

from typing import NamedTuple

from wordle_static.core.codes import as_text


class Logic(NamedTuple):
    conjunction: str
    disjunction: str
    negation: str


BOOLEANS = Logic("and", "or", "not")
BIT_VECTORS = Logic("bvand", "bvor", "bvnot")


class Term:
    """An atom, or an operator with operands. `spell` writes it in either logic."""

    __slots__ = ("_head", "_operands")

    def __init__(self, head: str, *operands: "Term") -> None:
        self._head = head
        self._operands = operands

    def __and__(self, other: "Term") -> "Term":
        return Term("and", *self._flattened("and"), *other._flattened("and"))

    def __or__(self, other: "Term") -> "Term":
        return Term("or", *self._flattened("or"), *other._flattened("or"))

    def __invert__(self) -> "Term":
        return Term("not", self)

    def _flattened(self, head: str) -> tuple["Term", ...]:
        return self._operands if self._head == head else (self,)

    def spell(self, logic: Logic = BOOLEANS) -> str:
        if not self._operands:
            return self._head
        operator = logic[BOOLEANS.index(self._head)]
        return f"({operator} {' '.join(operand.spell(logic) for operand in self._operands)})"


def symbol(letter: str) -> str:
    """A name for a letter that is safe in a script, whatever the alphabet."""
    text = as_text(letter)
    return text if text.isascii() and text.isalpha() else "".join(f"u{ord(c):04x}" for c in text)


class Atoms:
    """A `Target` whose claims are variables: `x2_e` is "the 2nd letter is E"."""

    def __init__(self) -> None:
        self.used: dict[tuple[int, str], str] = {}

    def __call__(self, place: int, letter: str) -> Term:
        return Term(self.used.setdefault((place, letter), f"x{place + 1}_{symbol(letter)}"))
