"""Filling all the holes of a game together. This is a real search, and Z3 does it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_static.core import rules
from wordle_static.core.feedback import OPEN, Hole
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode, breach
from wordle_static.smt.engine import Answer, Solver, uninterrupted
from wordle_static.smt.position import TARGET, Position, one_of, row_name
from wordle_static.smt.solve import DisagreementError

EFFORT = 30_000_000
"""For each question to Z3, in its own units."""


class Filled(NamedTuple):
    fillings: list[tuple[str, ...]] | None
    """A word for every row. Empty if there provably is none, and None if Z3 could not tell."""
    conflict: Sequence[int] = ()
    """Rows, from 0, that cannot all hold."""
    minimal: bool = True
    """Without any one of them, the others provably can."""
    exhaustive: bool = False
    """There provably is no other filling."""


@uninterrupted()
def fill(game: Game, limit: int, effort: int = EFFORT) -> Filled:
    search = _Search(Position(game), effort)
    rows, found = list(range(len(game.lines()))), list[tuple[str, ...]]()
    while (answer := search.check(rows)) is Answer.SAT and len(found) < limit:
        *words, target = search.words()
        _replay(game, words, target)
        found.append(tuple(words))
        search.forbid(words)
    if found:
        found.sort(key=lambda words: (-sum(map(game.words.is_likely, words)), words))
        return Filled(found, exhaustive=answer is Answer.UNSAT)
    if answer is Answer.UNKNOWN:
        return Filled(None)

    core, minimal = search.core(rows), True
    for r in reversed(core):
        if r in core:
            others = [other for other in core if other != r]
            if (without := search.check(others)) is Answer.UNSAT:
                core = search.core(others)
            minimal &= without is not Answer.UNKNOWN
    return Filled([], core, minimal, exhaustive=True)


class _Search:
    """Each row holds under an assumption of its own, so that a core names rows.

    Each word is also assumed to be likely. Z3 is not even told its other choices until a core shows
    that assumption to be in the way, so most searches never read most of the list.
    """

    def __init__(self, position: Position, effort: int) -> None:
        self._position = position
        self._solver = Solver("\n".join(self._script()), effort, finite=True)
        for word, choices in position.choices.items():
            likely = [each for each in choices if position.game.words.is_likely(each)]
            self._assert(f"(and {_holds(word)} likely_{word})", one_of(word, likely))
        self._told: set[str] = set()

    def _script(self) -> Iterator[str]:
        position = self._position
        yield from position.declarations()
        for word in position.choices:
            yield f"(declare-const {_holds(word)} Bool) (declare-const likely_{word} Bool)"
        yield f"(assert {_holds(TARGET)})"
        for r in range(len(position.lines)):
            own = _holds(row_name(r))
            yield from (f"(assert (=> {own} {claim}))" for claim in position.earns(r))
            for earlier in range(r):
                both = f"(and {_holds(row_name(earlier))} {own})"
                yield from (
                    f"(assert (=> {both} {claim}))" for claim in position.follows(earlier, r)
                )

    def _assert(self, condition: str, claim: str) -> None:
        self._solver.add(f"(assert (=> {condition} {claim}))")

    def check(self, rows: Sequence[int]) -> Answer:
        """Can these rows hold together? As many words stay likely as Z3's cores allow."""
        likely, held = list(self._position.choices), [_holds(row_name(r)) for r in rows]
        while (
            answer := self._solver.check([*held, *(f"likely_{w}" for w in likely)])
        ) is Answer.UNSAT:
            core = self._solver.core()
            # A word that has had to be unlikely before is the first to be let go again.
            blamed = sorted((w for w in likely if f"likely_{w}" in core), key=self._reluctance)
            if not blamed:
                break
            likely.remove(word := blamed[0])
            if word not in self._told:
                self._told.add(word)
                self._assert(_holds(word), one_of(word, self._position.choices[word]))
        return answer

    def _reluctance(self, word: str) -> tuple[bool, bool]:
        return word == TARGET, word not in self._told

    def core(self, rows: Sequence[int]) -> list[int]:
        names = self._solver.core()
        return [r for r in rows if _holds(row_name(r)) in names]

    def words(self) -> list[str]:
        """Those of the model: each row, and then the target."""
        position, values = self._position, self._solver.values()
        return [
            "".join(position.letters[values[f"{word}{p + 1}"]] for p in position.places)
            for word in position.choices
        ]

    def forbid(self, words: Sequence[str]) -> None:
        same = " ".join(one_of(row_name(r), [word]) for r, word in enumerate(words))
        self._assert(f"(and true {same})", "false")


def _holds(word: str) -> str:
    return f"holds_{word}"


def _replay(game: Game, words: Sequence[str], target: str) -> None:
    """Nothing that Z3 finds is shown until the ordinary rules have accepted it."""
    played = Game(game.setup, target)
    for line, word in zip(game.lines(), words, strict=True):
        pattern = line.pattern if isinstance(line, Hole) else line.word
        misfit = any(
            known not in (OPEN, letter) for known, letter in zip(pattern, word, strict=True)
        )
        misfit |= isinstance(line, Hole) and words.count(word) > 1
        misfit |= line.feedback is None and bool(breach(Mode.ULTRA, played.rows, word))
        played, problems = rules.step(played, word, line.feedback)
        if problems or misfit or target != (game.target or target):
            raise DisagreementError(f"Z3 fills the holes with {' '.join(words)}, against the rules")
