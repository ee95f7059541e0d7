"""What is claimed of the shipped mode rules, after one row."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.modes import Mode
from wordle_static.core.tiles import letter_formulas, tile_formula
from wordle_static.smt.encodings import PLACEHOLDER, Encoding, both, letters_of
from wordle_static.smt.symbolic_modes import allowed

Law = Callable[["RowsOfGuess", Row], str]


class RowsOfGuess:
    """A script about the rows that one guess can make, which the laws share.

    `feedbacks` are the leaves of the scorer's decision tree, so no row that occurs is missed.
    """

    def __init__(self, guess: str, feedbacks: Iterable[str]) -> None:
        self.words = Encoding(len(guess))
        self.words.fix_guess(guess)
        same = both(f"(= w{p} t{p})" for p in self.words.places)
        self.later_is_target = self.words.name(same)
        self._rows = [Row(guess, Feedback(marks)) for marks in feedbacks]
        self._tile = cache(
            lambda word, *tile: self.words.name(tile_formula(letters_of(word), *tile))
        )
        self.allows = cache(partial(allowed, self.words, cache(partial(self._gives, "w"))))

    def claim(self, law: Law) -> str:
        """That the law holds after whichever row `t` gives."""
        return both(f"(=> {self._gives('t', row)} {law(self, row)})" for row in self._rows)

    def _gives(self, word: str, row: Row) -> str:
        return both(self._tile(word, row.word, i, mark) for i, mark in enumerate(row.feedback))


def target_is_legal(rows: RowsOfGuess, row: Row) -> str:
    return f"(=> {rows.later_is_target} {both(rows.allows(mode, row) for mode in Mode)})"


def ultra_implies_hard(rows: RowsOfGuess, row: Row) -> str:
    return f"(=> {rows.allows(Mode.ULTRA, row)} {rows.allows(Mode.HARD, row)})"


def modes_equal_formulas(rows: RowsOfGuess, row: Row) -> str:
    """Both for the whole row, and for each letter's tiles among placeholders, as in a hole."""
    whole = dict.fromkeys(row.word, row)
    alone = {letter: Row(_only(letter, row.word), row.feedback) for letter in whole}

    def demands(mode: Mode, seen: dict[str, Row]) -> str:
        each = (letter_formulas(mode, letters_of("w"), seen[letter], letter) for letter in seen)
        return both(rows.words.name(formula) for formulas in each for formula in formulas)

    claims = (
        f"(= {rows.allows(mode, row)} {demands(mode, seen)})"
        for mode in Mode
        for seen in (whole, alone)
    )
    return both(dict.fromkeys(claims))


def _only(letter: str, word: str) -> str:
    return "".join(c if c == letter else PLACEHOLDER for c in word)
