"""Wordle's rules as Z3 constraints, to which you can add your own.

>>> import z3
>>> from wordle_static import Wordle, constraints
>>> problem = constraints.Problem(Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb"))
>>> target = problem.target
>>> problem.add(z3.Distinct(*target), target.has("g"), target[0] != constraints.letter("f"))
>>> problem.words(target)
['porge', 'rogue', 'rouge']

Bad input is a `ValueError`, and a question that Z3 cannot settle raises `Undecided`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, islice
from operator import ne
from typing import Any

import z3  # type: ignore[import-untyped]

from wordle_static.core.alphabets import PLAIN, alphabet_named
from wordle_static.core.codes import as_text, decoded
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN, OPEN, YELLOW, Feedback, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.tiles import at_least, mode_formulas, tile_formula
from wordle_static.core.validation import any_word, not_a_string, require_count
from wordle_static.core.wordlist import MOST_WORDS
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.smt import readable, terms
from wordle_static.smt.questions import Undecided, Values, question
from wordle_static.smt.solve import DisagreementError
from wordle_static.smt.terms import (
    MARK_NUMBERS,
    Constraint,
    Number,
    Numbers,
    Ruled,
    Scope,
    Term,
    Word,
    constraints_in,
    letters_of,
    name_of,
    number_of,
    require_own_thread,
)

__all__ = ["Conflict", "Problem", "Proof", "Undecided", "Word", "earns", "letter", "marks"]

_EFFORT = 100_000_000


def letter(text: str, *, alphabet: str | None = None) -> Term:
    """A letter as a Z3 term. With an `alphabet`, the text is read as a game in it would be."""
    require_own_thread()
    tiles = alphabet_named(alphabet or "symbols")
    return z3.IntVal(terms.number_of(terms.one_letter(text, tiles)))


def marks(guess: Word | str, target: Word | str) -> Numbers:
    """A term for the mark of each tile: 0 for grey, 1 for yellow and 2 for green.

    Either side may be a `Word` or a string. Marks can also be compared with feedback, as text.
    """
    scope, guess, target = _operands(guess, target)
    unknown = tuple(side for side in (guess, target) if isinstance(side, Word))

    @lru_cache(maxsize=1)
    def scored(*values: str) -> str:
        known = iter(values)
        return score_letters(*(s if isinstance(s, str) else next(known) for s in (guess, target)))

    def mark(i: int) -> Term:
        green, yellow = (_gets(guess, target, i, each) for each in (GREEN, YELLOW))
        term = z3.If(green, MARK_NUMBERS[GREEN], z3.If(yellow, MARK_NUMBERS[YELLOW], 0))
        if scope:
            name = f"marks({name_of(guess)}, {name_of(target)})[{i}]"
            scope.ruled(Ruled(term, name, unknown, lambda *w: MARK_NUMBERS[scored(*w)[i]]))
        return Number(term, lambda text: [MARK_NUMBERS[each] for each in Feedback(text)])

    return Numbers(map(mark, range(len(guess))))


def earns(guess: Word | str, target: Word | str, feedback: str) -> Term:
    """The constraint that a guess gets this feedback from a target, under the classic rules.

    Either side may be a `Word` or a string.
    """
    scope, guess, target = _operands(guess, target)
    if not isinstance(feedback, str):
        raise InputError(not_a_string("feedback", feedback))
    term = marks(guess, target) == feedback
    name = f"earns({name_of(guess)}, {name_of(target)}, {Feedback(feedback)})"
    return scope.named(name, term) if scope else term


def _gets(guess: Word | str, target: Word | str, i: int, mark: str) -> Term:
    """The tile formula, for a guess and a target that may each be unknown."""
    places = letters_of(target)
    if isinstance(guess, str):
        return tile_formula(lambda p, letter: places[p] == number_of(letter), guess, i, mark)
    if isinstance(target, Word) or mark == GREEN:
        return _gets_as(guess[i], guess, places, i, mark)
    # With a case for each letter of the target, guesses that differ only in other letters simplify
    # to one term, so that a long listing is quick to check.
    known = letters_of("".join(dict.fromkeys(target)))
    return z3.Or([(guess[i] == each) & _gets_as(each, guess, places, i, mark) for each in known])


def _gets_as(letter: Term, guess: Word, target: Sequence[Term], i: int, mark: str) -> Term:
    """The tile formula for an unknown guess, whose tile i has this letter.

    It reads two things in a guess. One is how many copies of the letter come earlier, so there is
    a case for each count. The other is where later copies are, since those do not count in the
    target, so the formula is shown a target without them.
    """

    @cache
    def has_it(place: int, _: str) -> Term:
        there = target[place] == letter
        return there & (guess[place] != letter) if place > i else there

    def with_earlier(copies: int) -> Term:
        layout = ("a" * copies).ljust(i, OPEN) + "a".ljust(len(guess) - i, OPEN)
        return tile_formula(has_it, layout, i, mark)

    term, earlier = with_earlier(0), [guess[place] == letter for place in range(i)]
    for copies in range(1, i + 1) if mark != GREEN else ():
        term = z3.If(at_least(copies, earlier), with_earlier(copies), term)
    return term


def _operands(guess: object, target: object) -> tuple[Scope | None, Word | str, Word | str]:
    require_own_thread()
    for side in (guess, target):
        if isinstance(side, Word):
            return side._scope, side._scope.word(guess), side._scope.word(target)
    first = any_word(guess, PLAIN)
    return None, first, any_word(target, PLAIN, [len(first)])


@dataclass(frozen=True)
class Proof:
    """Whether a claim follows from a problem. It is true if it does."""

    proved: bool
    counterexample: Mapping[Word, str] | Any = None
    """A value for every word, under which all holds but the claim. It is None after a proof."""

    def __bool__(self) -> bool:
        return self.proved


@dataclass(frozen=True, eq=False)
class Conflict:
    """Rows and added constraints that cannot all hold, though without any one of them they can.

    Iterating gives each `Row`, and then each constraint.
    """

    rows: tuple[Row, ...]
    constraints: tuple[Term, ...]
    """The very terms that were added."""
    _lines: Sequence[str] = field(repr=False)

    def __iter__(self) -> Iterator[Row | Term]:
        return iter((*self.rows, *self.constraints))

    def __len__(self) -> int:
        return len(self.rows) + len(self.constraints)

    def __contains__(self, item: object) -> bool:
        return (
            any(z3.eq(item, c) for c in self.constraints) if z3.is_expr(item) else item in self.rows
        )

    def __str__(self) -> str:
        return "\n".join(["These cannot all hold:", *(f"  {line}" for line in self._lines)])


class Problem:
    """Unknown words and the constraints on them. It begins with a game's target and its rows.

    The game's real target, sealed or not, is never asserted. `effort` limits each question, in Z3's
    own units, which do not depend on the machine.
    """

    def __init__(self, game: AnyWordle, *, effort: int = _EFFORT) -> None:
        require_count("effort", effort or 0, 2**32 - 1)
        self._game, self._effort = unwrap(game).without_target(), effort
        self._own_scope = Scope(self._game)
        words, boards = self._game.words, self._game.boards
        possible = words.columns.words_in(self._game.setup.variant.possible(words))
        names = [f"target{n}" for n in range(1, len(boards) + 1)] if boards[1:] else ["target"]
        self._boards = {
            self._scope.declare(name, possible): board
            for name, board in zip(names, boards, strict=True)
        }
        self._differ = [one != other for one, other in combinations(self._boards, 2)]
        self._added: list[Term] = []
        self._constraints = [c for term in self._differ for c in constraints_in(self._scope, term)]

    @property
    def _scope(self) -> Scope:
        require_own_thread()
        return self._own_scope

    # Unknowns

    @property
    def target(self) -> Word:
        """The hidden word, of which the rows are already asserted."""
        if self.targets[1:]:
            raise InputError(f"{self._game.setup.title} has a target for each board: use `targets`")
        return self.targets[0]

    @property
    def targets(self) -> tuple[Word, ...]:
        """The hidden word of each board. They all differ."""
        require_own_thread()
        return tuple(self._boards)

    def word(self, name: str | None = None, *, likely: bool = False, listed: bool = True) -> Word:
        """Another unknown: an accepted or a `likely` word, or if not `listed`, any letters."""
        if likely and not listed:
            raise InputError("a word cannot be likely without being listed")
        if name is None:
            numbered = (f"word{n}" for n in range(1, len(self._scope.words) + 2))
            name = next(each for each in numbered if each not in self._scope.words)
        words = self._game.words
        return self._scope.declare(
            name, words.likely if likely else words.accepted if listed else None
        )

    # Constraints

    def add(self, *constraints: Term | Iterable[Term]) -> None:
        """Assert Z3 terms, or lists of them. If one is refused, none is added."""
        given = _terms(constraints)
        self._constraints += [c for term in given for c in constraints_in(self._scope, term)]
        self._added += given

    def allows(self, word: Word) -> Term:
        """The constraint that the game's mode allows this word as the next guess."""
        game, word = self._game, self._scope.unknown(word)
        demands = [each for row in game.rows for each in mode_formulas(game.mode, word._at, row)]

        def by_the_rules(value: str) -> bool:
            return not breach(game.mode, game.rows, value)

        return self._scope.ruled(Ruled(z3.And(demands), f"allows({word})", (word,), by_the_rules))

    def assertions(self) -> list[Term]:
        """All that the problem says, with its word list, for a solver of your own."""
        ranges = (terms.is_among(w, w._choices, z3.main_ctx()) for w in self._scope.words.values())
        return [*ranges, *self._differ, *self._rows(), *self._added]

    def _rows(self) -> list[Term]:
        """What each row says of the boards that it was played on."""
        boards = self._boards.items()
        return [
            z3.And([board.formula(word._at, r) for word, board in boards if board.rows[r:]])
            for r in range(len(self._game.rows))
        ]

    # Questions

    def words(self, word: Word) -> list[str]:
        """Every word that it can be, sorted."""
        return [value for (value,) in self.solutions(word)]

    def solutions(self, *words: Word, limit: int | None = None) -> list[tuple[str, ...]]:
        """Every way that these words can be together, or any `limit` of them, sorted."""
        require_count("limit", limit, MOST_WORDS)
        if not (words := tuple(map(self._scope.unknown, words))):
            raise InputError("name the words whose values you want")
        found = self._solve(list(dict.fromkeys(words)), self._constraints, limit)
        return sorted(tuple(as_text(values[word]) for word in words) for values in found)

    def prove(self, claim: Term) -> Proof:
        """Whether a claim holds however the words are chosen. In a `conflict`, every claim does."""
        [claim] = _terms([claim], single=True)
        constraints_in(self._scope, claim)
        denial = constraints_in(self._scope, z3.Not(claim))
        for values in self._solve([], [*self._constraints, *denial], 1):
            return Proof(
                False, {word: as_text(values[word]) for word in self._scope.words.values()}
            )
        return Proof(True)

    def conflict(self) -> Conflict | None:
        """A minimal set of rows and added constraints that cannot all hold, or None if all can."""
        if self._solve([], self._constraints, 1):
            return None
        rows, added = self._game.rows, self._added
        with question(self._scope, self._effort) as asked:
            blamed = asked.conflict(self._differ, [*self._rows(), *added])
        if blamed is None:
            raise DisagreementError("Z3 satisfies the rows, which bitsets could not")
        numbers = [i for i in blamed if i < len(rows)]
        constraints = tuple(added[i - len(rows)] for i in blamed[len(numbers) :])
        lines = [f"row {r + 1}: {upper(rows[r].word)} {rows[r].feedback}" for r in numbers]
        lines += readable.descriptions(self._scope, constraints)
        return Conflict(decoded(tuple(rows[r] for r in numbers)), constraints, lines)

    def smtlib(self, *, word_list: bool = True) -> str:
        """The problem in standard SMT-LIB. Without the word list, any string is a word."""
        return readable.script(self._scope, self._boards, self._added, word_list=word_list)

    def _solve(
        self, wanted: Sequence[Word], constraints: Sequence[Constraint], limit: int | None
    ) -> list[Values]:
        choices = {w: w._choices for w in self._scope.words.values() if w._choices is not None}
        choices |= {word: board.candidates() for word, board in self._boards.items()}
        with question(self._scope, self._effort) as asked:
            search = asked.search(wanted, *asked.narrow(choices, constraints))
            found = list(islice(search, limit or MOST_WORDS + 1))
            if found[MOST_WORDS:]:
                raise InputError(f"there are over {MOST_WORDS:,} solutions; give a limit")
            asked.confirm(constraints, found)
        for word, board in self._boards.items():
            _confirm_rows(board, {values[word] for values in found})
        return found


def _terms(given: Iterable[object], *, single: bool = False) -> list[Term]:
    """Terms alone or in lists. A plain `bool` is Python's verdict, and so a lost constraint."""
    flat: list[object] = []
    for each in given:
        is_several = isinstance(each, Iterable) and not (single or isinstance(each, str | Word))
        flat += each if is_several else [each]  # type: ignore[arg-type]
    if bools := [each for each in flat if isinstance(each, bool)]:
        raise InputError(f"Python has made {bools[0]} of this; only a Z3 term is a constraint")
    return flat


def _confirm_rows(board: Game, targets: Iterable[str]) -> None:
    """Score the rows against each target in the ordinary way."""
    for r, row in enumerate(board.rows, 1):
        lies = 0 if r == len(board.rows) and board.status == "won" else board.setup.variant.lies
        for target in targets:
            if sum(map(ne, score_letters(row.word, target), row.feedback)) != lies:
                raise DisagreementError(f"{target} was found, but does not fit row {r}")
