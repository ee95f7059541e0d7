"""Filling all the holes of a game together. This is a real search, and Z3 does it.

Every row is an unknown word, held to the words that it could be. So a known guess is only a hole
with one choice.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordle_static.core import rules
from wordle_static.core.feedback import GREY, MARKS, OPEN, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import earning, matching
from wordle_static.core.modes import Mode, breach
from wordle_static.core.tiles import all_of, mode_formulas
from wordle_static.core.variant import Variant
from wordle_static.core.wordlist import Columns
from wordle_static.smt.engine import Answer, Solver, shrink_core, uninterrupted
from wordle_static.smt.formula import (
    FALSE,
    Formula,
    UnknownWord,
    conjunction,
    declare_letters,
    letter_name,
)
from wordle_static.smt.solve import DisagreementError

EFFORT = 30_000_000
"""The limit on each question to Z3, in its own units."""


class Filled(NamedTuple):
    """What the search for fillings found."""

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
    """Up to `limit` fillings, the likeliest first, or the rows that leave none."""
    search = _Search(GameFormulas(game), effort)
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
    conflict, minimal = shrink_core(search.core(rows), search.check, search.core)
    return Filled([], conflict, minimal, exhaustive=True)


def _replay(game: Game, words: Sequence[str], target: str) -> None:
    """Put a filling to the ordinary rules. Nothing that Z3 finds is shown until they accept it."""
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


class _Clue(NamedTuple):
    """One way that a letter can stand in a row and be marked."""

    row: Row
    """It has that letter alone, such as E_E__."""
    when: Formula


class GameFormulas:
    """A game as formulas about its unknown words: a guess for each row, and the target.

    A letter's marks do not depend on the guess's other letters, so a row is said clue by clue.
    """

    def __init__(self, game: Game) -> None:
        self.game, self.lines, length = game, game.lines(), game.words.length
        self.guesses = [UnknownWord(f"g{r + 1}_", length) for r in range(len(self.lines))]
        self.target = UnknownWord("t", length)
        self.choices = dict(zip(self.guesses, map(self._choices, self.lines), strict=True))
        """For each word, what it could be if it were alone. Likely words come first."""
        self.choices[self.target] = game.targets or game.words.accepted
        self._known_clues: dict[int, list[_Clue]] = {}

    def _choices(self, line: Row | Hole) -> Sequence[str]:
        if isinstance(line, Row):
            return (line.word,)
        columns, target = self.game.words.columns, self.game.target
        bits = matching(columns, line.pattern)
        if target and line.feedback:
            bits &= earning(columns, target, line.feedback)
        elif line.feedback and not any(earning(columns, t, line.feedback) for t in columns.words):
            return ()  # which Z3 would take seconds to show
        return columns.words_in(bits)

    def declarations(self) -> list[str]:
        words = (" ".join(word.declarations()) for word in self.choices)
        return [declare_letters(self.game.words.alphabet), *words]

    def earns(self, r: int) -> Iterator[Formula]:
        """That a row gets its feedback from the target. Only the last may win."""
        if self.lines[r].feedback:
            yield from self._could_be_target(self.target, r)
        elif r + 1 < len(self.lines):
            yield self.guesses[r].differs_from(self.target)

    def follows(self, earlier: int, r: int) -> Iterator[Formula]:
        """That a row may follow another. One without feedback must be able to be the target."""
        line, guess = self.lines[r], self.guesses[r]
        if line.feedback:
            yield from self._keeps_mode(guess, earlier)
        else:
            yield from self._could_be_target(guess, earlier)
        if isinstance(line, Hole) or isinstance(self.lines[earlier], Hole):
            yield self.guesses[earlier].differs_from(guess)

    def _could_be_target(self, word: UnknownWord, r: int) -> Iterator[Formula]:
        for row, when in self._clues(r):
            yield when.implies(_about(word, _says(self.game.setup.variant, row)))

    def _keeps_mode(self, word: UnknownWord, r: int) -> Iterator[Formula]:
        for row, when in self._clues(r) if self.game.mode is not Mode.NORMAL else ():
            if demand := _demands(self.game.mode, row):
                yield when.implies(_about(word, demand))

    def _clues(self, r: int) -> list[_Clue]:
        if r not in self._known_clues:
            self._known_clues[r] = list(self._find_clues(self.guesses[r], self.lines[r].feedback))
        return self._known_clues[r]

    def _find_clues(self, guess: UnknownWord, feedback: Feedback | None) -> Iterator[_Clue]:
        for letter, layout in _layouts(self.choices[guess]):
            there = all_of(
                guess(p, letter) if c == letter else ~guess(p, letter) for p, c in enumerate(layout)
            )
            if feedback:
                yield _Clue(Row(layout, feedback), there)
                continue
            for marks in product(*(MARKS if c == letter else GREY for c in layout)):
                row = Row(layout, Feedback("".join(marks)))
                marked = _about(self.target, _says(self.game.setup.variant, row))
                yield _Clue(row, conjunction([there, marked]))


def _layouts(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The ways that these words have their letters, such as E and E_E__."""
    if not words:
        return
    columns = Columns(words)
    for letter in sorted(set("".join(words))):
        layouts = {"": columns.everything}
        for place in range(len(words[0])):
            here = columns.having(place, letter)
            longer = [(each + letter, bits & here) for each, bits in layouts.items()]
            longer += [(each + OPEN, bits & ~here) for each, bits in layouts.items()]
            layouts = {each: bits for each, bits in longer if bits}
        yield from ((letter, each) for each in layouts if letter in each)


_ANY_WORD = "?"
"""A clue's formula is built once about this name, and `_about` puts each word's in its place."""


@lru_cache(maxsize=10_000)
def _says(variant: Variant, row: Row) -> Formula:
    """What a clue says about the target."""
    return variant.formula(UnknownWord(_ANY_WORD, len(row.word)), row)


@lru_cache(maxsize=10_000)
def _demands(mode: Mode, row: Row) -> Formula | None:
    """What a clue demands of a later guess, if anything."""
    demands = mode_formulas(mode, UnknownWord(_ANY_WORD, len(row.word)), row)
    return all_of(demands) if demands else None


def _about(word: UnknownWord, formula: Formula) -> Formula:
    return Formula(formula.replace(_ANY_WORD, word.name))


class _Search:
    """Z3 at work on one game. Each row holds under an assumption, so that a core names rows.

    Each word is also assumed to be likely. Z3 is not even told its other choices until a core shows
    that assumption to be in the way, so most searches never read most of the list.
    """

    def __init__(self, formulas: GameFormulas, effort: int) -> None:
        self._formulas, self._choices = formulas, formulas.choices
        self._holds = [_holds(guess) for guess in formulas.guesses]
        self._solver = Solver("\n".join(self._script()), effort, finite=True)
        for word, choices in self._choices.items():
            likely = word.is_one_of(filter(formulas.game.words.is_likely, choices))
            self._solver.require((_holds(word) & _is_likely(word)).implies(likely))
        self._told: set[UnknownWord] = set()

    def _script(self) -> Iterator[str]:
        formulas = self._formulas
        yield from formulas.declarations()
        for word in self._choices:
            yield f"(declare-const {_holds(word)} Bool) (declare-const {_is_likely(word)} Bool)"
        yield f"(assert {_holds(formulas.target)})"
        for r, own in enumerate(self._holds):
            yield from (f"(assert {own.implies(each)})" for each in formulas.earns(r))
            for earlier in range(r):
                both = self._holds[earlier] & own
                for each in formulas.follows(earlier, r):
                    yield f"(assert {both.implies(each)})"

    def check(self, rows: Sequence[int]) -> Answer:
        """Can these rows hold together? As many words stay likely as Z3's cores allow."""
        likely, held = list(self._choices), [self._holds[r] for r in rows]
        while (answer := self._solver.check([*held, *map(_is_likely, likely)])) is Answer.UNSAT:
            core = self._solver.core()
            blamed = [word for word in likely if _is_likely(word) in core]
            if not blamed:
                break
            # A word that has had to be unlikely before is the first to be let go again.
            likely.remove(word := min(blamed, key=self._reluctance))
            if word not in self._told:
                self._told.add(word)
                self._solver.require(_holds(word).implies(word.is_one_of(self._choices[word])))
        return answer

    def _reluctance(self, word: UnknownWord) -> tuple[bool, bool]:
        return word == self._formulas.target, word not in self._told

    def core(self, rows: Sequence[int]) -> list[int]:
        """After `UNSAT`: those of these rows that Z3 blames."""
        names = self._solver.core()
        return [r for r in rows if self._holds[r] in names]

    def words(self) -> list[str]:
        """After `SAT`: the word of each row, and then the target."""
        letters = {letter_name(letter): letter for letter in self._formulas.game.words.alphabet}
        values = self._solver.values()
        return ["".join(letters[values[v]] for v in word.variables) for word in self._choices]

    def forbid(self, words: Sequence[str]) -> None:
        """Rule out one filling, so that the next check finds another."""
        pairs = zip(self._formulas.guesses, words, strict=True)
        same = conjunction(guess.is_one_of([word]) for guess, word in pairs)
        self._solver.require(same.implies(FALSE))


def _holds(word: UnknownWord) -> Formula:
    return Formula(f"holds_{word.name}")


def _is_likely(word: UnknownWord) -> Formula:
    return Formula(f"likely_{word.name}")
