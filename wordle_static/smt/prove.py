"""Theorems about the rules, for all words of one length.

Each theorem is split into cases, and each case is a script that has a model exactly if the theorem
fails there.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from string import ascii_lowercase
from typing import Literal, NamedTuple

from wordle_static.core.feedback import GREEN, GREY, MARKS, YELLOW, score_letters
from wordle_static.core.letters import shape as shape_of
from wordle_static.core.letters import shapes
from wordle_static.core.modes import Scorer
from wordle_static.core.tiles import Target, tile_formula
from wordle_static.smt.encodings import Claim, Encoding, both, either, letters_of, spelled
from wordle_static.smt.engine import Answer, Solver, uninterrupted
from wordle_static.smt.mode_laws import (
    Law,
    RowsOfGuess,
    modes_equal_formulas,
    target_is_legal,
    ultra_implies_hard,
)
from wordle_static.smt.symbolic import scorer_tree

LONGEST_SYMBOLIC_RUN = 5
"""Each further letter gives the scorer some thirty times as many paths."""
EFFORT = 20_000_000

Formula = Callable[[Target[Claim], str, int, str], Claim]


class Counterexample(NamedTuple):
    guess: str
    target: str
    later: str | None = None
    """The word that is guessed after that row, in a theorem that has one."""


class Outcome(NamedTuple):
    result: Literal["proved", "refuted", "unknown"]
    counterexample: Counterexample | None = None


class Theorem(NamedTuple):
    name: str
    statement: str
    cases: Sequence[Callable[[], Outcome]]

    def prove(self, on_case: Callable[[], object] = lambda: None) -> Outcome:
        for case in self.cases:
            if (outcome := case()).result != "proved":
                return outcome
            on_case()
        return Outcome("proved")


class Prover:
    def __init__(
        self,
        length: int,
        scorer: Scorer = score_letters,
        formula: Formula = tile_formula,
        effort: int = EFFORT,
    ) -> None:
        self._length, self._scorer, self._formula, self._effort = length, scorer, formula, effort
        self._places = range(length)
        self._scored = cache(partial(scorer_tree, scorer))
        self._rows: dict[str, RowsOfGuess] = {}

    def theorems(self) -> list[Theorem]:
        n = self._length
        # Theorems about one letter are split by where the guess has it. That letter is 0.
        layouts = ["".join(each) for each in product("ab", repeat=n) if "a" in each]

        def by_layout(case: Callable[[str], Outcome]) -> list[Callable[[], Outcome]]:
            return [partial(case, layout) for layout in layouts]

        def by_shape(case: Callable[[str], Outcome]) -> list[Callable[[], Outcome]]:
            return [partial(case, spelled(shape)) for shape in shapes(n)]

        def by_row(law: Law) -> list[Callable[[], Outcome]]:
            return by_shape(partial(self._after_each_row, law))

        about_formulas = [
            Theorem(
                "crossing-off-equals-counting",
                "Crossing letters off, counting them and the tile formula all agree.",
                by_layout(self._ways_agree),
            ),
            Theorem(
                "letter-counts",
                "A letter's greens and yellows number the lesser of its counts in the two words.",
                by_layout(self._letter_counts),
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
        if n > LONGEST_SYMBOLIC_RUN:
            return [
                *about_formulas,
                Theorem(
                    "target-is-legal",
                    "Guessing the target never breaks the hard or the ultra rule.",
                    by_layout(self._target_keeps_the_formulas),
                ),
                Theorem(
                    "ultra-implies-hard",
                    "A guess that keeps the ultra rule keeps the hard one.",
                    by_layout(self._ultra_formula_implies_hard),
                ),
            ]
        return [
            Theorem(
                "scorer-equals-formula",
                "The running scorer equals the tile formula.",
                by_shape(self._scorer_equals_formula),
            ),
            *about_formulas,
            Theorem(
                "target-is-legal",
                "The running mode rules allow the target after any one row that it gave.",
                by_row(target_is_legal),
            ),
            Theorem(
                "ultra-implies-hard",
                "After any one row, the running hard rule allows whatever the ultra rule does.",
                by_row(ultra_implies_hard),
            ),
            Theorem(
                "modes-equal-formulas",
                "After any one row, the running mode rules equal the formulas that fill holes.",
                by_row(modes_equal_formulas),
            ),
        ]

    def _tile(self, guess: str, i: int, mark: str) -> str:
        return self._formula(letters_of("t"), guess, i, mark)

    def _scorer_equals_formula(self, guess: str) -> Outcome:
        words = Encoding(self._length)
        words.fix_guess(guess)
        for i, mark in product(self._places, MARKS):
            words.define(f"{mark}_{i}", self._tile(guess, i, mark))
        for marks in map("".join, product(MARKS, repeat=self._length)):
            exactly = (
                f"{mark}_{i}" if mark == marks[i] else f"(not {mark}_{i})"
                for i, mark in product(self._places, MARKS)
            )
            words.define(marks, both(exactly))
        return self._decide(words, self._scored(guess).term)

    def _ways_agree(self, layout: str) -> Outcome:
        words = Encoding(self._length, layout)
        crossed, counted = words.crossing_off("t"), words.counting("t")
        claims = []
        for i in words.focus:
            green = words.green("t", i)
            marks = {GREEN: green, YELLOW: crossed[i], GREY: f"(not (or {green} {crossed[i]}))"}
            claims += [f"(= {marks[mark]} {self._tile(layout, i, mark)})" for mark in MARKS]
            claims.append(f"(= {crossed[i]} {counted[i]})")
        return self._decide(words, both(claims))

    def _letter_counts(self, layout: str) -> Outcome:
        words = Encoding(self._length, layout)
        ours, theirs = len(words.focus), words.copies("t")
        lesser = f"(ite (< {ours} {theirs}) {ours} {theirs})"
        return self._decide(words, f"(= {words.revealed(words.counting('t'))} {lesser})")

    def _all_green(self) -> Outcome:
        words, guess = Encoding(self._length), ascii_lowercase[: self._length]

        def letter_of_guess(p: int, c: str) -> Claim:
            return Claim(f"(= t{p} g{guess.index(c)})")

        greens = both(self._formula(letter_of_guess, guess, i, GREEN) for i in self._places)
        return self._decide(words, f"(= {greens} {both(f'(= g{p} t{p})' for p in self._places)})")

    def _lone_yellow(self) -> Outcome:
        words = Encoding(self._length)
        yellows = words.counting("t")
        patterns = (
            both(yellows[p] if p == i else words.green("t", p) for p in self._places)
            for i in self._places
        )
        return self._decide(words, f"(not {either(patterns)})")

    def _other_patterns_occur(self) -> Outcome:
        """By a witness for each: a yellow takes the target's letter from the next non-green."""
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

    def _target_keeps_the_formulas(self, layout: str) -> Outcome:
        words = Encoding(self._length, layout)
        row = words.crossing_off("t")
        return self._decide(words, both([words.keeps_hard("t", row), words.keeps_ultra("t", row)]))

    def _ultra_formula_implies_hard(self, layout: str) -> Outcome:
        words = Encoding(self._length, layout)
        row = words.counting("t")
        claim = f"(=> {words.keeps_ultra('w', row)} {words.keeps_hard('w', row)})"
        return self._decide(words, claim, later=True)

    def _after_each_row(self, law: Law, guess: str) -> Outcome:
        if guess not in self._rows:
            self._rows[guess] = RowsOfGuess(guess, self._scored(guess).leaves)
        rows = self._rows[guess]
        return self._decide(rows.words, rows.claim(law), later=law is not target_is_legal)

    @uninterrupted()
    def _decide(self, words: Encoding, claim: str, *, later: bool = False) -> Outcome:
        solver = Solver("\n".join([*words.lines, f"(assert (not {claim}))"]), self._effort)
        answer = solver.check()
        if answer is not Answer.SAT:
            return Outcome("proved" if answer is Answer.UNSAT else "unknown")
        numbers = [solver.integer(f"{word}{p}") for word in "gtw" for p in self._places]
        letters, n = spelled(shape_of(numbers)), self._length
        example = Counterexample(letters[:n], letters[n:-n], letters[-n:] if later else None)
        return Outcome("refuted", example)
