"""Running real code on symbolic letters, to get its whole behaviour as one SMT-LIB term.

The letters of the guess are numbers, and those of an unknown word `t` are the variables t0, t1 and
so on. Each comparison that involves a variable forks the run.
"""

from collections.abc import Callable, Sequence
from operator import countOf
from typing import NamedTuple

from wordle_static.core.modes import Scorer
from wordle_static.smt.encodings import NUMERALS


class Run:
    """One path through the code. It follows the answers given, and then says yes."""

    def __init__(self, script: list[bool]) -> None:
        self._script = iter(script)
        self.answers: dict[str, bool] = {}
        self._equals: dict[str, str] = {}

    def holds(self, question: str) -> bool:
        if (answer := self.answers.get(question)) is None:
            answer = self.answers[question] = next(self._script, True)
        return answer

    def equal(self, one: str, other: str) -> bool:
        one, other = self._equals.get(one, one), self._equals.get(other, other)
        if one == other or (one.isdigit() and other.isdigit()):
            return one == other
        if other < one:  # a number sorts first
            one, other = other, one
        if same := self.holds(f"(= {one} {other})"):
            self._equals[other] = one
        return same

    def known_copies(self, letter: str) -> int:
        """How many variables this path has found equal to a known letter."""
        return countOf(self._equals.values(), letter)


class Letter:
    """Comparable and nothing more. It has no hash, so code cannot get around the forks."""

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


class Tree(NamedTuple):
    term: str
    """A nest of `ite`s."""
    leaves: Sequence[str]


def decision_tree(code: Callable[[Run], str], name: Callable[[str], str] = str) -> Tree:
    """All that `code` can return, and when, found by a depth-first walk.

    `name` may shorten each question.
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
            return Tree(term, list(leaves))
        script[-1] = False
        if_yes.append(term)


def scorer_tree(scorer: Scorer, guess: str) -> Tree:
    """The feedback, such as `gybbg`, that `guess` earns against `t`."""
    ours, theirs = [NUMERALS[c] for c in guess], [f"t{p}" for p in range(len(guess))]
    return decision_tree(
        lambda run: scorer([Letter(n, run) for n in ours], [Letter(n, run) for n in theirs])
    )
