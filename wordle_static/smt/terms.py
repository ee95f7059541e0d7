"""Unknown words, and the constraints on them, as Z3's own terms.

A letter is an integer, and its number depends on its text alone. So a user can write a letter
without naming a problem, and letters compare in the order of their code points.
"""

import re
import threading
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache, reduce
from typing import Any, NamedTuple, NoReturn, SupportsIndex, TypeAlias

import z3  # type: ignore[import-untyped]

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.codes import MEANINGS
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN, GREY, YELLOW
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, quoted
from wordle_static.core.validation import any_word, not_a_string
from wordle_static.smt.formula import Formula, UnknownWord, conjunction, disjunction

Term: TypeAlias = z3.ExprRef
MARK_NUMBERS = {GREY: 0, YELLOW: 1, GREEN: 2}
_ALL_PLACES: set[str] = set()
"""The name of every word's every letter, by which one of another problem is known."""
_owner: list[threading.Thread] = []
_claiming = threading.Lock()


def require_own_thread() -> None:
    """All of Z3's public terms share one context, which two threads at once would corrupt."""
    with _claiming:
        if not (_owner and _owner[0].is_alive()):
            _owner[:] = [threading.current_thread()]
        if _owner[0] is not threading.current_thread():
            raise InputError(
                f"Z3's terms belong to one thread, which is {quoted(_owner[0].name)}; "
                "use processes to solve problems side by side"
            )


@cache
def number_of(letter: str) -> int:
    """A letter's code point. A letter of several code points has them as the digits of a number."""
    text = MEANINGS[letter].text if letter in MEANINGS else letter
    return reduce(lambda number, sign: number * 0x110000 + ord(sign), text, 0)


def one_letter(text: object, alphabet: Alphabet) -> str:
    if not isinstance(text, str):
        raise InputError(not_a_string("a letter", text))
    if len(letter := alphabet.read(text)) != 1:
        raise InputError(f"{quoted(text)} is not one letter")
    return letter


Reader = Callable[[str], Sequence[int]]
"""From the text of some letters, or of some marks, to their numbers."""


class _Equality(z3.BoolRef):  # type: ignore[misc]
    """Z3's own `a == b` passes for False in `or`, `in` and `any`, and so loses a constraint."""

    def __bool__(self) -> bool:
        if self.arg(0).eq(self.arg(1)):
            return True
        raise InputError("only Z3 can tell whether this holds; use z3.And, z3.Or and z3.Not")


def _reading_strings(compare: Callable[[Term, object], Term]) -> Any:
    def method(self: "Number", other: object) -> Term:
        term = compare(self, _numbers(other, self.read, 1)[0] if isinstance(other, str) else other)
        return _Equality(term.ast, term.ctx) if z3.is_eq(term) else term

    return method


def _numbers(text: str, read: Reader, count: int) -> Sequence[int]:
    if len(numbers := read(text)) != count:
        raise InputError(f"{quoted(text)} has {counted(len(numbers), 'tile')}, and not {count}")
    return numbers


class Number(z3.ArithRef):  # type: ignore[misc]
    """An integer term for a letter, a mark or a count. The first two compare with strings too."""

    def __init__(self, term: Term, read: Reader) -> None:
        super().__init__(term.ast, term.ctx)
        self.read = read

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = (
        _reading_strings(getattr(z3.ArithRef, f"__{name}__"))
        for name in ("eq", "ne", "lt", "le", "gt", "ge")
    )

    def __hash__(self) -> NoReturn:
        """A set or a dict would take two unknown letters to differ, and so prove what is false."""
        raise InputError("a set or dict cannot compare letters; use z3.Distinct, or z3.Or with ==")

    def __deepcopy__(self, _: object = None) -> "Number":
        return self


class Numbers(tuple[Number, ...]):
    """Some letters, or some marks. Comparing them gives a term, where a tuple would give False."""

    def __getitem__(self, place: SupportsIndex | slice) -> Any:
        if isinstance(place, slice):
            return Numbers(super().__getitem__(place))
        return super().__getitem__(place)

    def __eq__(self, other: Any) -> Any:
        if isinstance(other, str):
            other = _numbers(other, self[0].read, len(self))
        if len(other) != len(self):
            raise InputError(f"cannot compare {counted(len(self), 'tile')} with {len(other)}")
        return z3.And([a == b for a, b in zip(self, other, strict=True)])

    def __ne__(self, other: object) -> Any:
        return z3.Not(self == other)

    def __hash__(self) -> int:
        return super().__hash__()


def _no_count(text: str) -> NoReturn:
    raise InputError(f"a count cannot be compared with {quoted(text)}")


class Word:
    """An unknown word of a `Problem`. `word[0]`, `word[1]` and so on are Z3 terms, its letters."""

    __module__ = "wordle_static.constraints"

    def __init__(self, scope: "Scope", name: str, choices: Sequence[str] | None) -> None:
        self._scope, self._name, self._choices = scope, name, choices
        names = [f"{name}[{place}]" for place in range(scope.length)]
        _ALL_PLACES.update(names)
        self._letters = Numbers(Number(z3.Int(each), scope.numbers) for each in names)

    def __getitem__(self, place: int | slice) -> Term:
        return self._letters[place]

    def __iter__(self) -> Iterator[Term]:
        return iter(self._letters)

    def __len__(self) -> int:
        return len(self._letters)

    def has(self, letter: str | Term) -> Term:
        """The constraint that it has this letter, in any place."""
        name, copies = self._copies(letter)
        return self._scope.named(f"{self}.has({name})", z3.Or(copies))

    def count(self, letter: str | Term) -> Term:
        """How many copies of this letter it has, as an integer term."""
        name, copies = self._copies(letter)
        total = z3.Sum([z3.If(copy, 1, 0) for copy in copies])
        return self._scope.named(f"{self}.count({name})", Number(total, _no_count))

    def _copies(self, given: str | Term) -> tuple[str, list[Term]]:
        if z3.is_int(given):
            return " ".join(str(given).split()), [place == given for place in self]
        letter = self._scope.letter(given)
        return upper(letter), [self._at(place, letter) for place in range(len(self))]

    def _at(self, place: int, letter: str) -> Term:
        """The word as a `Target` of the tile formula."""
        return self[place] == number_of(letter)

    def __eq__(self, other: object) -> Any:
        """The constraint that it is another `Word`, or a string."""
        other = self._scope.word(other)
        same = z3.And([a == b for a, b in zip(self, letters_of(other), strict=True)])
        return self._scope.named(f"({self} == {name_of(other)})", same)

    def __ne__(self, other: object) -> Any:
        return z3.Not(self == other)

    def __hash__(self) -> int:
        return id(self)

    def __contains__(self, letter: object) -> NoReturn:
        raise InputError(f"`in` can only give True or False; write {self}.has({letter!r})")

    def __repr__(self) -> str:
        return self._name


class Named(NamedTuple):
    """A term that we built for the user, and what it is called where people read it."""

    term: Term
    name: str


class Ruled(NamedTuple):
    """A term about the rules of the game, with a way to get its value from the plain rules."""

    term: Term
    name: str
    words: tuple[Word, ...]
    by_the_rules: Callable[..., int]
    """From a string for each of those words to 0, 1 or 2."""


class Scope:
    """The unknown words of one problem, the letters that they may have, and the named terms."""

    def __init__(self, game: Game) -> None:
        self.length, self._alphabet = game.words.length, game.alphabet
        self.letters = {number_of(letter): letter for letter in game.words.alphabet}
        self.words: dict[str, Word] = {}
        self.places: dict[int, Word] = {}
        """The word of each unknown letter, by the id of its term."""
        self.names: dict[int, Named] = {}
        self.rules: dict[int, Ruled] = {}

    def declare(self, name: object, choices: Sequence[str] | None) -> Word:
        """A new word, which is one of these choices or else any string of the letters."""
        if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)):
            raise InputError("a word's name must be made of ASCII letters, digits and _")
        if name in self.words:
            raise InputError(f"this problem already has a word named {name}")
        word = self.words[name] = Word(self, name, choices)
        self.places |= {place.get_id(): word for place in word}
        return word

    def named(self, name: str, term: Term) -> Term:
        self.names.setdefault(term.get_id(), Named(term, name))
        return term

    def ruled(self, ruled: Ruled) -> Term:
        self.rules[ruled.term.get_id()] = ruled
        return self.named(ruled.name, ruled.term)

    def letter(self, text: object) -> str:
        return self._spelled(one_letter(text, self._alphabet))

    def numbers(self, text: str) -> list[int]:
        """The number of each letter in a text."""
        return list(map(number_of, self._spelled(self._alphabet.read(text))))

    def _spelled(self, letters: str) -> str:
        """The same letters, which must all be of the alphabet."""
        for letter in letters:
            self.require_letter(number_of(letter), quoted(upper(letter)))
        return letters

    def require_letter(self, number: int, shown: str) -> None:
        if number not in self.letters:
            raise InputError(f"{shown} is outside the alphabet: no word of the list has it")

    def word(self, given: object) -> Word | str:
        """One of this problem's words, or a string of its letters. That need not be in the list."""
        if isinstance(given, Word):
            return self.unknown(given)
        return self._spelled(any_word(given, self._alphabet, [self.length]))

    def unknown(self, given: object) -> Word:
        if not isinstance(given, Word):
            raise InputError(f"expected a Word of this problem, not {type(given).__name__}")
        if given._scope is not self:
            raise InputError(f"{given} is a word of another problem")
        return given

    def compared_letters(self, term: Term) -> list[Term]:
        """If a term says that an unknown letter is or is not some numbers, those."""
        return _compared_with(term, self.places)


def _compared_with(term: Term, ids: Container[int]) -> list[Term]:
    sides = term.children() if z3.is_eq(term) or z3.is_distinct(term) else []
    is_about_one = any(side.get_id() in ids for side in sides)
    return list(filter(z3.is_int_value, sides)) if is_about_one else []


class Constraint(NamedTuple):
    """A Boolean term, and what it is about."""

    term: Term
    words: frozenset[Word]
    has_other_unknowns: bool
    ruled: tuple[Ruled, ...]


def constraints_in(scope: Scope, given: object) -> list[Constraint]:
    """What a user wrote, validated, and taken apart at each outer `And`."""
    if not (z3.is_bool(given) and given.ctx is z3.main_ctx()):  # type: ignore[attr-defined]
        kind = "a term of another sort or context" if z3.is_expr(given) else type(given).__name__
        raise InputError(f"a constraint must be a Boolean Z3 term, not {kind}")
    parts = (term for term in subterms([given], within=z3.is_and) if not z3.is_and(term))
    return [_constraint(scope, part) for part in parts]


def _constraint(scope: Scope, whole: Term) -> Constraint:
    words, has_other_unknowns, ruled = set(), False, []
    for term in subterms([whole]):
        if (key := term.get_id()) in scope.places:
            words.add(scope.places[key])
        elif is_unknown(term):
            if (name := term.decl().name()) in _ALL_PLACES:
                raise InputError(f"{name} is a letter of another problem's word")
            has_other_unknowns = True
        elif key in scope.rules:
            ruled.append(scope.rules[key])
        for number in (numeral.as_long() for numeral in scope.compared_letters(term)):
            shown = quoted(upper(chr(number))) if 32 < number < 0x110000 else f"the number {number}"
            scope.require_letter(number, shown)
        if any(n.as_long() not in MARK_NUMBERS.values() for n in _compared_with(term, scope.rules)):
            raise InputError('a mark is 0, 1 or 2, or as text "b", "y" or "g"')
    return Constraint(whole, frozenset(words), has_other_unknowns, tuple(ruled))


def is_unknown(term: Term) -> bool:
    """Whether it applies a constant or a function that has no fixed meaning."""
    return bool(z3.is_app_of(term, z3.Z3_OP_UNINTERPRETED))


def subterms(terms: Iterable[Term], within: Callable[[Term], bool] = z3.is_expr) -> Iterator[Term]:
    """These terms and their parts, each once. Only a term that is `within` is looked into."""
    seen, waiting = set(), list(terms)[::-1]
    while waiting:
        if (key := (term := waiting.pop()).get_id()) not in seen:
            seen.add(key)
            yield term
            if not z3.is_var(term) and within(term):
                waiting += term.children()[::-1]


class _Spelled(UnknownWord):
    """A `Word` in the text of a formula, which is far quicker to build than its terms."""

    def __call__(self, place: int, letter: str) -> Formula:
        return Formula(f"(= |{self.name}[{place}]| {number_of(letter)})")


def is_among(word: Word, choices: Sequence[str] | None, context: z3.Context) -> Term:
    """That a word is one of these, or without any, that it is a string of the letters."""
    text, letters = _Spelled(str(word), len(word)), word._scope.letters.values()
    any_string = (disjunction(text(place, c) for c in letters) for place in range(len(word)))
    formula = conjunction(any_string) if choices is None else text.is_one_of(choices)
    places = {name: z3.Int(name, context) for name in (place.decl().name() for place in word)}
    return z3.parse_smt2_string(f"(assert {formula})", decls=places, ctx=context)[0]


def letters_of(word: Word | str) -> list[Term]:
    return [z3.IntVal(number_of(c)) for c in word] if isinstance(word, str) else list(word)


def name_of(word: Word | str) -> str:
    return upper(word) if isinstance(word, str) else str(word)
