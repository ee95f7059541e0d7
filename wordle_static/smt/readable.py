"""A problem of `constraints` as people read it: as a script in standard SMT-LIB, or term by term.

What the library built for the user is written under its name, such as `target.has(O)`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import eq, ge, le
from textwrap import indent

import z3  # type: ignore[import-untyped]

from wordle_static.core.codes import in_order
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import printable
from wordle_static.smt.formula import Formula, UnknownWord, disjunction, letter_name
from wordle_static.smt.script import NAMING, by_first_letters, framed, tiles_of
from wordle_static.smt.terms import Named, Scope, Term, Word, is_unknown, number_of, subterms

_COUNTING = {
    z3.Z3_OP_PB_AT_MOST: le,
    z3.Z3_OP_PB_AT_LEAST: ge,
    z3.Z3_OP_PB_LE: le,
    z3.Z3_OP_PB_GE: ge,
    z3.Z3_OP_PB_EQ: eq,
}
"""Z3's own ways to count, such as `AtMost`, which the standard lacks."""
_CHAINED = {z3.Z3_OP_AND, z3.Z3_OP_OR, z3.Z3_OP_ADD, z3.Z3_OP_MUL, z3.Z3_OP_DISTINCT}


def descriptions(scope: Scope, constraints: Sequence[Term]) -> list[str]:
    """Each constraint on one line, much as its author wrote it."""
    shortened = (_shortened(scope, each, upper, str)[0] for each in constraints)
    return [printable(" ".join(str(each).split())) for each in shortened]


def _shortened(
    scope: Scope,
    whole: Term,
    letter: Callable[[str], str],
    symbol: Callable[[str], str],
    spelled_out: Term | None = None,
) -> tuple[Term, list[Named]]:
    """A term with names in place of its letters and named parts, and those parts."""

    def named(term: Term) -> Named | None:
        return None if term is spelled_out else scope.names.get(term.get_id())

    changes, used = [], []
    for term in subterms([whole], within=lambda term: not named(term)):
        if part := named(term):
            used.append(part)
            changes.append((term, z3.Const(symbol(part.name), term.sort())))
        elif numerals := scope.compared_letters(term):
            letters = [(n, z3.Int(letter(scope.letters[n.as_long()]))) for n in numerals]
            changes.append((term, z3.substitute(term, *letters)))
    return z3.substitute(whole, *changes), used


def script(
    scope: Scope, boards: Mapping[Word, Game], constraints: Sequence[Term], *, word_list: bool
) -> str:
    letters = in_order(scope.letters.values())
    played = (c for board in boards.values() for row in board.rows for c in row.word)
    lines = [
        f"; A letter is a number. {NAMING}",
        *(
            f"(define-fun {letter_name(c)} () Int {number_of(c)})"
            for c in in_order({*letters, *played})
        ),
        "(define-fun letter ((x Int)) Bool",
        f"  {disjunction(Formula(f'(= x {letter_name(c)})') for c in letters)})",
        *_words(scope, next(iter(boards.values())), word_list),
        *_rows(boards),
        *_constraints(scope, constraints),
    ]
    names = " ".join(place.sexpr() for word in scope.words.values() for place in word)
    hint = [f"; If that is sat, then ask: (get-value ({names}))"]
    return "\n".join([framed("a value for each word", "ALL", lines, []), *hint, ""])


def _words(scope: Scope, game: Game, word_list: bool) -> Iterator[str]:
    """The list, defined once, and each word held to it."""
    words, any_word = game.words, UnknownWord("x", scope.length)
    parameters = " ".join(f"({variable} Int)" for variable in any_word.variables)
    arguments = " ".join(any_word.variables)
    if word_list:
        yield from ("", "; The word list, as a tree of letters with a line for each first two.")
        others = words.accepted[len(words.likely) :]
        for name, part, also in [
            ("likely", words.likely, "false"),
            ("accepted", others, f"(likely {arguments})"),
        ]:
            yield f"(define-fun {name} ({parameters}) Bool (or false {also}"
            yield from by_first_letters(any_word, part)
            yield "))"
    for name, word in scope.words.items():
        places = [place.sexpr() for place in word]
        kind = "likely" if word._choices == words.likely else "accepted"
        if word._choices is not None and word_list:
            about, claim = f"one of the {kind} words", f"({kind} {' '.join(places)})"
        else:
            about = "any string of letters" + (", as the list is left out" if word._choices else "")
            claim = f"(and {' '.join(f'(letter {place})' for place in places)})"
        yield from ("", f"; {name} is {about}.")
        yield from (f"(declare-const {place} Int)" for place in places)
        yield f"(assert {claim})"


def _rows(boards: Mapping[Word, Game]) -> Iterator[str]:
    for b, (word, board) in enumerate(boards.items(), 1):

        def target(place: int, letter: str, word: Word = word) -> Formula:
            return Formula(f"(= {word[place].sexpr()} {letter_name(letter)})")

        for r, row in enumerate(board.rows):
            name = f"row-{r + 1}" + (f"-board-{b}" if len(boards) > 1 else "")
            yield from ("", f"; Row {r + 1}: {upper(row.word)} {row.feedback}, against {word}.")
            if board.plain_rows:
                yield "(assert (! (and"
                for meaning, formula in tiles_of(row, target):
                    yield from (f"  ; {meaning}", f"  {formula}")
                yield f") :named {name}))"
            else:
                yield f"; In {board.setup.title}, no tile can be believed alone."
                yield f"(assert (! {board.formula(target, r)} :named {name}))"
        for other in list(boards)[b:]:
            differ = (
                f"(distinct {x.sexpr()} {y.sexpr()})" for x, y in zip(word, other, strict=True)
            )
            yield from ("", f"; {word} is not {other}.", f"(assert (or {' '.join(differ)}))")


def _constraints(scope: Scope, constraints: Sequence[Term]) -> Iterator[str]:
    """The user's own unknowns, and then each constraint after the named terms that it needs."""
    renamed = _with_safe_names(scope, constraints)
    solver = z3.SimpleSolver()
    solver.add(*renamed)
    ours = {place.decl().sexpr() for word in scope.words.values() for place in word}
    declarations = solver.sexpr().partition("\n(assert")[0].splitlines()
    if theirs := [line for line in declarations if line not in ours]:
        yield from ("", "; Other unknowns.", *theirs)

    defined: set[str] = set()

    def written(term: Term, spelled_out: Term | None = None) -> Iterator[str]:
        """The definitions that a term needs, and last of all the term."""
        short, used = _shortened(scope, term, letter_name, _safe, spelled_out)
        for part in used:
            if part.name not in defined:
                defined.add(part.name)
                *needed, body = written(part.term, part.term)
                yield from needed
                yield f"(define-fun |{_safe(part.name)}| () {part.term.sort()}\n{body})"
        yield indent(_standard(short).sexpr(), "  ")

    pairs = zip(renamed, descriptions(scope, constraints), strict=True)
    for n, (constraint, description) in enumerate(pairs, 1):
        *needed, body = written(constraint)
        yield from ("", f"; Constraint {n}: {description}", *needed)
        yield f"(assert (!\n{body}\n  :named constraint-{n}))"


def _safe(name: str) -> str:
    """A name that can stand between the bars of a quoted symbol."""
    return re.sub(r"[^ -~]|[|\\]", lambda found: f"U{ord(found[0]):04X}", name)


def _with_safe_names(scope: Scope, constraints: Sequence[Term]) -> list[Term]:
    """The constraints, with `my` before each name of the user's, so that none is taken already."""
    changes = {}
    for term in subterms(constraints):
        if is_unknown(term) and term.get_id() not in scope.places:
            old = term.decl()
            sorts = [old.domain(i) for i in range(old.arity())]
            new = z3.Function(f"my {_safe(old.name())}", *sorts, old.range())
            changes[old.get_id()] = old, new(*map(z3.Var, range(len(sorts)), sorts))
    return [z3.substitute_funs(c, list(changes.values())) if changes else c for c in constraints]


def _standard(whole: Term) -> Term:
    """The same term without what only Z3 accepts."""
    while changes := [
        (term, other)
        for term in subterms([whole])
        if z3.is_app(term) and (other := _in_the_standard(term)) is not None
    ]:
        whole = z3.substitute(whole, *changes)
    return whole


def _in_the_standard(term: Term) -> Term | None:
    """What to write for an operation that the standard lacks, or that has too few operands."""
    kind = term.decl().kind()
    if kind in _COUNTING:
        return _as_sum(term)
    if kind in _CHAINED and term.num_args() < 2:
        return term.arg(0) if term.num_args() and not z3.is_distinct(term) else z3.simplify(term)
    return None


def _as_sum(term: Term) -> Term:
    bound, *weights = term.params()
    pairs = zip(term.children(), weights or [1] * term.num_args(), strict=True)
    total = z3.Sum([z3.If(claim, weight, 0) for claim, weight in pairs] + [z3.IntVal(0)])
    return _COUNTING[term.decl().kind()](total, bound)
