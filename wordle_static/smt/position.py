"""A game's unknown words as standard SMT-LIB, for a solver and for people.

A word named `t` is the letters t1, t2 and so on. Every row is such a word, held to the words that
it could be. So a known guess is only a hole with one choice.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product

from wordle_static.core.columns import Columns
from wordle_static.core.feedback import GREY, MARKS, OPEN, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import earning, matching
from wordle_static.core.modes import Mode
from wordle_static.core.tiles import Target, all_of, letter_formulas
from wordle_static.smt.terms import Term, symbol

TARGET = "t"
_ANY_WORD = "?"


def row_name(r: int) -> str:
    return f"g{r + 1}_"


def letter_name(letter: str) -> str:
    return symbol(letter).upper()


def either(claims: Sequence[str]) -> str:
    """The standard wants two operands at least."""
    return f"(or {' '.join(claims)})" if claims[1:] else claims[0] if claims else "false"


def letters_of(word: str) -> Target[Term]:
    return lambda place, letter: Term(f"(= {word}{place + 1} {letter_name(letter)})")


def one_of(word: str, choices: Iterable[str]) -> str:
    """As a trie, which is smaller than a list and lets each letter rule out more."""

    def branches(words: list[str], place: int) -> str:
        claims = []
        for letter, group in groupby(words, key=lambda each: each[place]):
            claim = f"(= {word}{place + 1} {letter_name(letter)})"
            last = place + 1 == len(words[0])
            claims.append(claim if last else f"(and {claim} {branches(list(group), place + 1)})")
        return either(claims)

    return branches(sorted(choices), 0)


class Position:
    """The target is unknown too, unless the game has one."""

    def __init__(self, game: Game) -> None:
        self.game, self.lines = game, game.lines()
        self.places = range(game.words.length)
        self.choices = {row_name(r): self._choices(line) for r, line in enumerate(self.lines)}
        """For each word, what it could be if it were alone. Likely words come first."""
        self.choices[TARGET] = (game.target,) if game.target else game.words.accepted
        self._known_clues: dict[int, list[tuple[Row, str, str]]] = {}
        self.letters = {letter_name(letter): letter for letter in game.words.alphabet}

    def _choices(self, line: Row | Hole) -> Sequence[str]:
        if isinstance(line, Row):
            return (line.word,)
        columns, target = self.game.words.columns, self.game.target
        bits = matching(columns, line.pattern)
        if target and line.feedback:
            bits &= earning(columns, target, line.feedback)
        elif line.feedback and not any(earning(columns, t, line.feedback) for t in columns.words):
            return ()  # which Z3 would take seconds to show
        return columns.members(bits)

    def declarations(self) -> list[str]:
        return [
            f"(declare-datatype Letter ({' '.join(f'({name})' for name in self.letters)}))",
            *(
                " ".join(f"(declare-const {word}{p + 1} Letter)" for p in self.places)
                for word in self.choices
            ),
        ]

    def earns(self, r: int) -> Iterator[str]:
        """The claims that a row gets its feedback from the target. Only the last may win."""
        if self.lines[r].feedback:
            yield from self._demands(Mode.ULTRA, r, TARGET)
        elif r + 1 < len(self.lines):
            yield self.differ(row_name(r), TARGET)

    def follows(self, earlier: int, r: int) -> Iterator[str]:
        """The claims that a row may follow another. One without feedback could be the target."""
        line = self.lines[r]
        yield from self._demands(
            self.game.mode if line.feedback else Mode.ULTRA, earlier, row_name(r)
        )
        if isinstance(line, Hole) or isinstance(self.lines[earlier], Hole):
            yield self.differ(row_name(earlier), row_name(r))

    def differ(self, one: str, other: str) -> str:
        return either([f"(distinct {one}{p + 1} {other}{p + 1})" for p in self.places])

    def _demands(self, mode: Mode, r: int, word: str) -> Iterator[str]:
        """Letter by letter: if the row has it in just these places, its tiles demand this."""
        for row, letter, when in self._clues(r) if mode is not Mode.NORMAL else ():
            if demand := _demand(mode, row, letter):
                yield f"(=> {when} {demand.replace(_ANY_WORD, word)})"

    def _clues(self, r: int) -> list[tuple[Row, str, str]]:
        """Each way that a letter can stand in this row and be marked, and when it does."""
        if r in self._known_clues:
            return self._known_clues[r]
        clues, own, feedback = [], letters_of(row_name(r)), self.lines[r].feedback
        for letter, layout in _layouts(self.choices[row_name(r)]):
            places = (
                own(p, letter) if c == letter else ~own(p, letter) for p, c in enumerate(layout)
            )
            there = all_of(places).spell()
            if feedback:
                clues.append((Row(layout, feedback), letter, there))
                continue
            for marks in product(*(MARKS if c == letter else GREY for c in layout)):
                row = Row(layout, Feedback("".join(marks)))
                marked = _demand(Mode.ULTRA, row, letter).replace(_ANY_WORD, TARGET)
                clues.append((row, letter, f"(and {there} {marked})"))
        return self._known_clues.setdefault(r, clues)


@lru_cache(maxsize=10_000)
def _demand(mode: Mode, row: Row, letter: str) -> str:
    demands = letter_formulas(mode, letters_of(_ANY_WORD), row, letter)
    return all_of(demands).spell() if demands else ""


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
