"""Running real code on symbolic letters, to get its whole behaviour as one formula.

The letters of the guess are numbers, and those of an unknown word `t` are the variables t0, t1 and
so on. Each comparison that involves a variable forks the run.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from operator import countOf
from typing import NamedTuple, cast

from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.modes import Mode, Scorer, breach
from wordle_static.smt.formula import FALSE, TRUE, Formula, conjunction, disjunction, equal
from wordle_static.smt.specification import NUMERALS, Specification

_comparison = cache(equal)  # a few of these are asked on every path


class Run:
    """One path through the code. It follows the answers given, and then says yes."""

    def __init__(self, script: list[bool]) -> None:
        self._script = iter(script)
        self.answers: dict[Formula, bool] = {}
        self._equals: dict[str, str] = {}

    def holds(self, question: Formula) -> bool:
        if (answer := self.answers.get(question)) is None:
            answer = self.answers[question] = next(self._script, True)
        return answer

    def equal(self, one: str, other: str) -> bool:
        one, other = self._equals.get(one, one), self._equals.get(other, other)
        if one == other or (one.isdigit() and other.isdigit()):
            return one == other
        if other < one:  # a number sorts first
            one, other = other, one
        if same := self.holds(_comparison(one, other)):
            self._equals[other] = one
        return same

    def known_copies(self, letter: str) -> int:
        """How many variables this path has found equal to a known letter."""
        return countOf(self._equals.values(), letter)


class Letter:
    """A letter that can only be compared. It has no hash, so code cannot get around the forks."""

    __slots__ = ("name", "run")

    def __init__(self, name: str, run: Run) -> None:
        self.name, self.run = name, run

    def __eq__(self, other: object) -> bool:
        return self.run.equal(self.name, name_of(other))


def name_of(letter: object) -> str:
    if isinstance(letter, Letter):
        return letter.name
    if isinstance(letter, str) and letter in NUMERALS:
        return NUMERALS[letter]
    raise TypeError(f"a symbolic letter cannot be compared with {letter!r}")


class DecisionTree(NamedTuple):
    """All that some code can return, and when."""

    formula: Formula
    """A nest of `ite`s."""
    leaves: Sequence[str]


def decision_tree(code: Callable[[Run], str], name: Callable[[Formula], str] = str) -> DecisionTree:
    """Walk every path of `code`, depth first.

    The code returns the name of a formula. `name` may shorten each question.
    """
    leaves: dict[str, None] = {}
    script: list[bool] = []
    if_yes: list[str] = []  # for each "no" of the script, the finished other side
    while True:
        run = Run(script)
        term = code(run)
        leaves[term] = None
        script = list(run.answers.values())
        while script and not script[-1]:
            script.pop()
            (question, _), yes = run.answers.popitem(), if_yes.pop()
            if yes != term:
                term = f"(ite {name(question)} {yes} {term})"
        if not script:
            return DecisionTree(Formula(term), list(leaves))
        script[-1] = False
        if_yes.append(term)


def scorer_tree(scorer: Scorer, guess: str) -> DecisionTree:
    """The feedback, such as `gybbg`, that `guess` earns against `t`."""
    ours, theirs = [NUMERALS[c] for c in guess], [f"t{p}" for p in range(len(guess))]
    return decision_tree(
        lambda run: scorer([Letter(n, run) for n in ours], [Letter(n, run) for n in theirs])
    )


# The mode rules run on an unknown later word `w`. Forking at every letter, for every row, would be
# far too slow. So counting a letter in `w`, and scoring a guess against it, each give a value that
# forks just once, when it is compared.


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
    """The later word `w`."""

    __slots__ = ()

    def count(self, letter: object) -> int:
        return cast("int", _Count(name_of(letter), len(self), self[0].run))


@cache
def _fewer(letter: str, length: int, number: int) -> Formula:
    """That `w` has under `number` copies. Z3 is quicker with this than with a sum."""
    copies = [equal(letter, f"w{p}") for p in range(length)]
    return ~disjunction(map(conjunction, combinations(copies, number)))


class _Row(Row):
    """A row that keeps its answers, since every path asks the same things of it."""

    __slots__ = ()
    places = lru_cache(Row.places)
    revealed = lru_cache(Row.revealed)


class _Score:
    """What a known guess earns against `w`. It can be compared with feedback."""

    def __init__(self, fits: Callable[[Row], Formula], guess: str, word: _Word) -> None:
        self._fits, self._guess, self._run = fits, guess, word[0].run

    def __eq__(self, marks: object) -> bool:
        return self._run.holds(self._fits(Row(self._guess, cast("Feedback", marks))))


def mode_allows(
    spec: Specification, fits: Callable[[Row], Formula], mode: Mode, row: Row
) -> Formula:
    """That `breach` finds nothing in `w` after a row. `fits` says that `w` would give a row."""
    names, score = [f"w{p}" for p in spec.places], cast("Scorer", partial(_Score, fits))
    rows = [_Row(*row)]

    def verdict(run: Run) -> Formula:
        word = _Word([Letter(name, run) for name in names])
        return TRUE if breach(mode, rows, word, score=score) is None else FALSE

    return decision_tree(verdict, spec.name).formula
