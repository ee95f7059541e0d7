"""Theorems about the rules, for all words of one length.

Each theorem is split into cases, and each case is a script that has a model exactly if the theorem
fails there.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from string import ascii_lowercase
from typing import Literal, NamedTuple

from wordle_static.core.feedback import (
    GREEN,
    GREY,
    MARKS,
    OPEN,
    YELLOW,
    Feedback,
    Row,
    score_letters,
)
from wordle_static.core.letters import shape, shapes
from wordle_static.core.modes import Mode, Scorer
from wordle_static.core.tiles import Target, mode_formulas, tile_formula
from wordle_static.smt.engine import Answer, Solver, uninterrupted
from wordle_static.smt.formula import Formula, conjunction, disjunction, equal
from wordle_static.smt.specification import Specification, letters_of
from wordle_static.smt.symbolic import mode_allows, scorer_tree

LONGEST_SYMBOLIC_RUN = 5
"""The longest word that the running code is proved for. A letter more is thirty times the paths."""
EFFORT = 20_000_000
"""The limit on each case, in Z3's own units."""

TileFormula = Callable[[Target[Formula], str, int, str], Formula]


class Counterexample(NamedTuple):
    guess: str
    target: str
    later: str | None = None
    """The word that is guessed after that row, in a theorem that has one."""


class Outcome(NamedTuple):
    result: Literal["proved", "refuted", "unknown"]
    counterexample: Counterexample | None = None


Case = Callable[[], Outcome]


class Theorem(NamedTuple):
    name: str
    statement: str
    cases: Sequence[Case]

    def prove(self, on_case: Callable[[], object] = lambda: None) -> Outcome:
        for case in self.cases:
            if (outcome := case()).result != "proved":
                return outcome
            on_case()
        return Outcome("proved")


class Prover:
    """The theorems for one length, and the cases that they are proved by."""

    def __init__(
        self,
        length: int,
        scorer: Scorer = score_letters,
        formula: TileFormula = tile_formula,
        effort: int = EFFORT,
    ) -> None:
        self._length, self._scorer, self._formula, self._effort = length, scorer, formula, effort
        self._places = range(length)
        self._scored = cache(partial(scorer_tree, scorer))
        self._rows_of = cache(lambda guess: _RowsOfGuess(guess, self._scored(guess).leaves))

    def theorems(self) -> list[Theorem]:
        if self._length > LONGEST_SYMBOLIC_RUN:
            return [*self._about_scoring(), *self._about_specified_modes()]
        scorer = Theorem(
            "scorer-equals-formula",
            "The running scorer equals the tile formula.",
            self._by_shape(self._scorer_equals_formula),
        )
        return [scorer, *self._about_scoring(), *self._about_running_modes()]

    def _about_scoring(self) -> list[Theorem]:
        n = self._length
        return [
            Theorem(
                "crossing-off-equals-counting",
                "Crossing letters off, counting them and the tile formula all agree.",
                self._by_layout(self._ways_agree),
            ),
            Theorem(
                "letter-counts",
                "A letter's greens and yellows number the lesser of its counts in the two words.",
                self._by_layout(self._letter_counts),
            ),
            Theorem(
                "all-green", "All green means that the guess is the target.", [self._all_green]
            ),
            Theorem(
                "impossible-patterns",
                f"Exactly {n} patterns never occur: {n - 1} greens and one yellow.",
                [self._lone_yellow, self._other_patterns_occur],
            ),
        ]

    def _about_specified_modes(self) -> list[Theorem]:
        return [
            Theorem(
                "target-is-legal",
                "Guessing the target never breaks the hard or the ultra rule.",
                self._by_layout(self._target_is_legal),
            ),
            Theorem(
                "ultra-implies-hard",
                "A guess that keeps the ultra rule keeps the hard one.",
                self._by_layout(self._ultra_implies_hard),
            ),
        ]

    def _about_running_modes(self) -> list[Theorem]:
        return [
            Theorem(
                "target-is-legal",
                "The running mode rules allow the target after any one row that it gave.",
                self._by_row(_RowsOfGuess.target_is_legal, later=False),
            ),
            Theorem(
                "ultra-implies-hard",
                "After any one row, the running hard rule allows whatever the ultra rule does.",
                self._by_row(_RowsOfGuess.ultra_implies_hard, later=True),
            ),
            Theorem(
                "modes-equal-formulas",
                "After any one row, the running mode rules equal the formulas that fill holes.",
                self._by_row(_RowsOfGuess.modes_equal_formulas, later=True),
            ),
        ]

    # Ways to split a theorem into cases

    def _by_layout(self, case: Callable[[str], Outcome]) -> list[Case]:
        """A case for each set of places in which the guess can have one letter."""
        layouts = map("".join, product("ab", repeat=self._length))
        return [partial(case, layout) for layout in layouts if "a" in layout]

    def _by_shape(self, case: Callable[[str], Outcome]) -> list[Case]:
        """A case for each way that the letters of the guess can repeat."""
        return [partial(case, _spelled(each)) for each in shapes(self._length)]

    def _by_row(self, law: "Callable[[_RowsOfGuess, Row], Formula]", *, later: bool) -> list[Case]:
        """A case for each shape, in which the law holds after whichever row `t` gives."""

        def case(guess: str) -> Outcome:
            rows = self._rows_of(guess)
            claims = (rows.gives("t", row).implies(law(rows, row)) for row in rows.rows)
            return self._decide(rows.spec, conjunction(claims), later=later)

        return self._by_shape(case)

    # The cases

    def _tile(self, guess: str, i: int, mark: str) -> Formula:
        return self._formula(letters_of("t"), guess, i, mark)

    def _scorer_equals_formula(self, guess: str) -> Outcome:
        spec = Specification(self._length)
        spec.fix_guess(guess)
        tiles = {
            (i, mark): spec.define(f"{mark}_{i}", self._tile(guess, i, mark))
            for i, mark in product(self._places, MARKS)
        }
        for marks in map("".join, product(MARKS, repeat=self._length)):
            exactly = (tile if mark == marks[i] else ~tile for (i, mark), tile in tiles.items())
            spec.define(marks, conjunction(exactly))
        return self._decide(spec, self._scored(guess).formula)

    def _ways_agree(self, layout: str) -> Outcome:
        spec = Specification(self._length, layout)
        crossed, counted = spec.crossing_off("t"), spec.counting("t")
        claims = []
        for i in spec.focus:
            green = spec.green("t", i)
            marks = {GREEN: green, YELLOW: crossed[i], GREY: ~(green | crossed[i])}
            claims += [equal(marks[mark], self._tile(layout, i, mark)) for mark in MARKS]
            claims.append(equal(crossed[i], counted[i]))
        return self._decide(spec, conjunction(claims))

    def _letter_counts(self, layout: str) -> Outcome:
        spec = Specification(self._length, layout)
        ours, theirs = len(spec.focus), spec.copies("t")
        lesser = f"(ite (< {ours} {theirs}) {ours} {theirs})"
        return self._decide(spec, equal(spec.revealed(spec.counting("t")), lesser))

    def _all_green(self) -> Outcome:
        spec, guess = Specification(self._length), ascii_lowercase[: self._length]

        def letter_of_guess(p: int, c: str) -> Formula:
            return equal(f"t{p}", f"g{guess.index(c)}")

        greens = conjunction(self._formula(letter_of_guess, guess, i, GREEN) for i in self._places)
        return self._decide(spec, equal(greens, spec.same("g", "t")))

    def _lone_yellow(self) -> Outcome:
        spec = Specification(self._length)
        yellows = spec.counting("t")
        patterns = (
            conjunction(yellows[p] if p == i else spec.green("t", p) for p in self._places)
            for i in self._places
        )
        return self._decide(spec, ~disjunction(patterns))

    def _other_patterns_occur(self) -> Outcome:
        """Score a witness for each: a yellow takes the target's letter from the next non-green."""
        target = ascii_lowercase[: self._length]
        for marks in map("".join, product(MARKS, repeat=self._length)):
            open_places = [p for p in self._places if marks[p] != GREEN]
            following = dict(zip(open_places, open_places[1:] + open_places[:1], strict=True))
            letters = (
                "z" if mark == GREY else target[following.get(p, p)] for p, mark in enumerate(marks)
            )
            guess = "".join(letters)
            if marks.replace(GREEN, "") != YELLOW and self._scorer(guess, target) != marks:
                return Outcome("refuted", Counterexample(guess, target))
        return Outcome("proved")

    def _target_is_legal(self, layout: str) -> Outcome:
        spec = Specification(self._length, layout)
        yellows = spec.crossing_off("t")
        return self._decide(spec, spec.keeps_hard("t", yellows) & spec.keeps_ultra("t", yellows))

    def _ultra_implies_hard(self, layout: str) -> Outcome:
        spec = Specification(self._length, layout)
        yellows = spec.counting("t")
        claim = spec.keeps_ultra("w", yellows).implies(spec.keeps_hard("w", yellows))
        return self._decide(spec, claim, later=True)

    @uninterrupted()
    def _decide(self, spec: Specification, claim: Formula, *, later: bool = False) -> Outcome:
        """Ask Z3 for words that break a claim. `later` says whether `w` is one of them."""
        solver = Solver("\n".join([*spec.lines, f"(assert {~claim})"]), self._effort)
        answer = solver.check()
        if answer is not Answer.SAT:
            return Outcome("proved" if answer is Answer.UNSAT else "unknown")
        numbers = [solver.integer(f"{word}{p}") for word in "gtw" for p in self._places]
        letters, n = _spelled(shape(numbers)), self._length
        example = Counterexample(letters[:n], letters[n:-n], letters[-n:] if later else None)
        return Outcome("refuted", example)


def _spelled(numbers: Sequence[int]) -> str:
    return "".join(ascii_lowercase[n] for n in numbers)


class _RowsOfGuess:
    """The rows that one guess can make, and the laws of the running mode rules after each.

    `feedbacks` are the leaves of the scorer's decision tree, so no row that occurs is missed.
    """

    def __init__(self, guess: str, feedbacks: Iterable[str]) -> None:
        self.spec = Specification(len(guess))
        self.spec.fix_guess(guess)
        self.rows = [Row(guess, Feedback(marks)) for marks in feedbacks]
        self._later_is_target = self.spec.name(self.spec.same("w", "t"))
        self._tile = cache(
            lambda word, *tile: self.spec.name(tile_formula(letters_of(word), *tile))
        )
        self._allows = cache(partial(mode_allows, self.spec, cache(partial(self.gives, "w"))))

    def gives(self, word: str, row: Row) -> Formula:
        """That a word, as the target, would give this row."""
        return conjunction(self._tile(word, row.word, *tile) for tile in enumerate(row.feedback))

    def target_is_legal(self, row: Row) -> Formula:
        return self._later_is_target.implies(conjunction(self._allows(mode, row) for mode in Mode))

    def ultra_implies_hard(self, row: Row) -> Formula:
        return self._allows(Mode.ULTRA, row).implies(self._allows(Mode.HARD, row))

    def modes_equal_formulas(self, row: Row) -> Formula:
        """That they agree on the whole row, and on the row cut into its letters, as in a hole."""
        letters = [_only(letter, row) for letter in dict.fromkeys(row.word)]
        claims = (
            equal(self._allows(mode, row), self._demands(mode, rows))
            for mode in Mode
            for rows in ([row], letters)
        )
        return conjunction(dict.fromkeys(claims))

    def _demands(self, mode: Mode, rows: Iterable[Row]) -> Formula:
        formulas = (each for row in rows for each in mode_formulas(mode, letters_of("w"), row))
        return conjunction(sorted(map(self.spec.name, formulas)))  # equal sets are then said once


def _only(letter: str, row: Row) -> Row:
    """The row with its other letters left open, such as E_E__."""
    return Row("".join(c if c == letter else OPEN for c in row.word), row.feedback)


def theorems(length: int) -> list[Theorem]:
    """The theorems about words of this length, none of them proved yet."""
    return Prover(length).theorems()


def caveats(length: int) -> list[str]:
    """What the theorems of this length do not cover."""
    if length <= LONGEST_SYMBOLIC_RUN:
        return []
    return [
        f"Above {LONGEST_SYMBOLIC_RUN} letters the running code has too many paths, so the two "
        "theorems that equate it with the formulas are left out, and those about the modes are "
        "proved of formulas alone."
    ]
