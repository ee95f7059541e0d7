"""Questions about unknown words: which values they can have, and which constraints clash.

A constraint on one word alone needs no search: Z3 evaluates it for each choice of that word. Only
what ties words together goes to its solver, with the choices that are left.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from itertools import product
from typing import TypeVar

import z3  # type: ignore[import-untyped]

from wordle_static.core.prose import listed
from wordle_static.smt.engine import Answer, shrink_core, uninterrupted
from wordle_static.smt.solve import DisagreementError
from wordle_static.smt.terms import (
    Constraint,
    Ruled,
    Scope,
    Term,
    Word,
    is_among,
)

T = TypeVar("T")
Values = dict[Word, str]
_PATIENCE = 0.05
"""The seconds between two looks at Ctrl-C."""
_FIRST_FEW = 20
"""So many solutions come from the solver one by one, before any model is varied."""
_WORTH_VARYING = 100
"""A search for one solution costs about as much as evaluating so many choices."""
_CASES_AT_ONCE = 20_000
"""This bounds the terms that a `_Speller` keeps."""


class Undecided(Exception):  # noqa: N818
    """Z3 could not settle a question. The answer may be yes or no."""

    __module__ = "wordle_static.constraints"


class _Speller:
    """Evaluates a term by filling in one letter at a time, and simplifying.

    Many beginnings of words leave the same term, so most steps have been taken before. This uses
    Z3's C interface, since making its Python objects would take most of the time.
    """

    def __init__(
        self, blanks: Sequence[Term], numerals: Mapping[str, Term], model: z3.ModelRef
    ) -> None:
        self._blanks, self._numerals, self._model = blanks, numerals, model
        self._context = model.ctx.ref()
        self._steps: dict[tuple[int, int, str], z3.Ast] = {}

    def value(self, term: Term, letters: str) -> z3.Ast:
        rest = term.ast
        for place, letter in enumerate(letters):
            if (step := (rest.value, place, letter)) not in self._steps:
                self._steps[step] = self._filled(rest, place, letter)
            rest = self._steps[step]
        return rest

    def _filled(self, term: z3.Ast, place: int, letter: str) -> z3.Ast:
        context, one = self._context, z3.Ast * 1
        old, new, result = one(self._blanks[place].ast), one(self._numerals[letter].ast), one()
        z3.Z3_inc_ref(context, spelled := z3.Z3_substitute(context, term, 1, old, new))
        z3.Z3_model_eval(context, self._model.model, spelled, False, result)
        z3.Z3_inc_ref(context, result[0])
        z3.Z3_dec_ref(context, spelled)
        return result[0]

    def close(self) -> None:
        for term in self._steps.values():
            z3.Z3_dec_ref(self._context, term)


@contextmanager
def question(scope: Scope, effort: int) -> Iterator["Question"]:
    with uninterrupted() as is_interrupted, ThreadPoolExecutor(1) as thread:
        yield Question(scope, effort, thread, is_interrupted)


class Question:
    """Z3 at work on one question, in a context of its own, so that earlier ones have no say."""

    def __init__(
        self, scope: Scope, effort: int, thread: ThreadPoolExecutor, stop: Callable[[], bool]
    ) -> None:
        self._scope, self._effort, self._thread, self._stop = scope, effort, thread, stop
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(self._context)
        # With relevancy, Z3 would walk down a word list one branch at a time.
        self._solver.set(rlimit=effort, relevancy=0)
        self._numerals = {c: z3.IntVal(n, self._context) for n, c in scope.letters.items()}
        self._places = {word: [self._own(place) for place in word] for word in scope.words.values()}
        self._spent = 0

    def _own(self, term: Term) -> Term:
        return term.translate(self._context)

    def _all(self, constraints: Iterable[Constraint]) -> Term:
        return self._own(z3.And([constraint.term for constraint in constraints]))

    # Solutions

    def narrow(
        self, choices: Mapping[Word, Sequence[str]], constraints: Sequence[Constraint]
    ) -> tuple[dict[Word, Sequence[str]], list[Constraint]]:
        """The choices that the constraints on single words leave, and the other constraints."""
        narrowed, ties = dict(choices), list(constraints)
        for word, own in choices.items():
            if alone := [c for c in ties if c.words == {word} and not c.has_other_unknowns]:
                verdicts = self._verdicts(self._all(alone), word, own, z3.Model(self._context))
                narrowed[word] = [w for w, v in zip(own, verdicts, strict=True) if v is not False]
                if None not in verdicts:  # as there may be, with a quantifier
                    ties = [c for c in ties if c.words != {word} or c.has_other_unknowns]
        return narrowed, ties

    def search(
        self,
        wanted: Sequence[Word],
        choices: Mapping[Word, Sequence[str]],
        ties: Sequence[Constraint],
    ) -> Iterator[Values]:
        """A value for every word, once for each way that the wanted ones can be."""
        if not all(choices.values()):
            return
        tied = {word for each in ties for word in each.words} | self._places.keys() - choices.keys()
        free = [word for word in wanted if word not in tied]
        first = {word: own[0] for word, own in choices.items()}
        for word in (word for word in self._places if word in tied):
            self._declare(word, choices.get(word))
        for values in self._models([w for w in wanted if w in tied], tied, choices, ties):
            for others in product(*(choices[word] for word in free)):
                self._go_on()
                yield first | values | dict(zip(free, others, strict=True))

    def _models(
        self,
        wanted: Sequence[Word],
        tied: set[Word],
        choices: Mapping[Word, Sequence[str]],
        ties: Sequence[Constraint],
    ) -> Iterator[Values]:
        """One model often gives many, if its last wanted word is varied and all else is kept."""
        claim, found = self._all(ties), defaultdict[tuple[str, ...], set[str]](set)
        self._solver.add(claim)
        count, is_worth_varying = 0, True
        while self._check() is Answer.SAT:
            model = self._solver.model()
            values = {word: self._value(word, model) for word in tied}
            if z3.is_false(model.eval(claim, model_completion=True)):
                raise DisagreementError(f"Z3's model {values} breaks a constraint")
            yield values
            if not wanted:
                return
            *kept, last = wanted
            known, batch = found[tuple(values[word] for word in kept)], [values[last]]
            known.update(batch)
            if (count := count + 1) >= _FIRST_FEW and is_worth_varying and last in choices:
                untried = [choice for choice in choices[last] if choice not in known]
                verdicts = self._verdicts(claim, last, untried, model)
                batch += (choice for choice, v in zip(untried, verdicts, strict=True) if v)
                known.update(batch)
                is_worth_varying = len(batch) * _WORTH_VARYING >= len(untried)
                yield from (values | {last: choice} for choice in batch[1:])
            same = [is_among(word, [values[word]], self._context) for word in kept]
            self._solver.add(z3.Not(z3.And(*same, is_among(last, batch, self._context))))

    def _declare(self, word: Word, choices: Sequence[str] | None) -> None:
        """That a place has one letter at most is no news, but it prunes the list much sooner."""
        self._solver.add(is_among(word, choices, self._context))
        for place in self._places[word]:
            self._solver.add(z3.AtMost(*(place == n for n in self._numerals.values()), 1))

    def _value(self, word: Word, model: z3.ModelRef) -> str:
        numbers = (model.eval(place, True).as_long() for place in self._places[word])
        return "".join(self._scope.letters[number] for number in numbers)

    def confirm(self, constraints: Iterable[Constraint], solutions: Sequence[Values]) -> None:
        """Hold each term about the rules to the plain rules, in each of these solutions."""
        by_words = defaultdict[tuple[Word, ...], dict[str, Ruled]](dict)
        for named in (named for each in constraints for named in each.ruled):
            by_words[named.words][named.name] = named
        for words, group in by_words.items():
            # As the digits of one number, they take one evaluation.
            digits = [(3**n, named) for n, named in enumerate(group.values())]
            term = self._own(z3.Sum([z3.IntVal(weight) * named.term for weight, named in digits]))
            cases = sorted({tuple(values[word] for word in words) for values in solutions})
            spelled, model = list(map("".join, cases)), z3.Model(self._context)
            results = list(self._evaluate(term, words, spelled, model, z3.Z3_get_numeral_string))
            for case, result in zip(cases, results, strict=True):
                plain = sum(weight * named.by_the_rules(*case) for weight, named in digits)
                if result != str(plain):
                    raise DisagreementError(f"{listed(group)} break the rules for {listed(case)}")

    # Evaluating

    def _verdicts(
        self, claim: Term, word: Word, choices: Sequence[str], model: z3.ModelRef
    ) -> list[bool | None]:
        """Whether a claim holds for each choice of a word, or None if that takes a search."""
        meanings = {z3.Z3_L_TRUE: True, z3.Z3_L_FALSE: False}
        found = self._evaluate(claim, [word], choices, model, z3.Z3_get_bool_value)
        return list(map(meanings.get, found))

    def _evaluate(
        self,
        term: Term,
        words: Sequence[Word],
        cases: Sequence[str],
        model: z3.ModelRef,
        read: Callable[[z3.ContextObj, z3.Ast], T],
    ) -> Iterator[T]:
        """The term's value as each case spells the words. The model has any other unknowns."""
        places = [place for word in words for place in self._places[word]]
        blanks = [z3.FreshInt(ctx=self._context) for _ in places]
        term = model.eval(z3.substitute(term, *zip(places, blanks, strict=True)))
        for start in range(0, len(cases), _CASES_AT_ONCE):
            with closing(_Speller(blanks, self._numerals, model)) as speller:
                for case in cases[start : start + _CASES_AT_ONCE]:
                    self._go_on()
                    yield read(self._context.ref(), speller.value(term, case))

    # Conflicts

    def conflict(self, always: Sequence[Term], suspects: Sequence[Term]) -> list[int] | None:
        """The indices of some suspects that cannot all hold, though without any one they can."""
        for word in self._places:
            self._declare(word, word._choices)
        self._solver.add(*map(self._own, always))
        switches = [z3.FreshBool(ctx=self._context) for _ in suspects]
        self._solver.add(*map(z3.Implies, switches, map(self._own, suspects)))

        def check(indices: list[int]) -> Answer:
            return self._check(*(switches[i] for i in indices))

        def blamed(indices: list[int]) -> list[int]:
            core = {switch.get_id() for switch in self._solver.unsat_core()}
            return [i for i in indices if switches[i].get_id() in core]

        if check(everything := list(range(len(suspects)))) is Answer.SAT:
            return None
        return shrink_core(blamed(everything), check, blamed)[0]

    # Asking the solver

    def _check(self, *assumptions: Term) -> Answer:
        """Z3 runs on another thread, so that this one can hear Ctrl-C and pass it on."""
        if self._spent > self._effort:
            raise self._out_of_effort()
        before = self._effort_so_far()
        checking = self._thread.submit(self._solver.check, *assumptions)
        while not wait([checking], _PATIENCE).done:
            if self._stop():
                self._context.interrupt()
        self._go_on()
        self._spent += self._effort_so_far() - before
        if (answer := Answer(str(checking.result()))) is not Answer.UNKNOWN:
            return answer
        if self._spent >= self._effort:
            raise self._out_of_effort()
        raise Undecided(f"Z3 could not settle this: {self._solver.reason_unknown()}")

    def _effort_so_far(self) -> int:
        counts = self._solver.statistics()
        return int(counts.get_key_value("rlimit count")) if "rlimit count" in counts.keys() else 0  # noqa: SIM118

    def _out_of_effort(self) -> Undecided:
        return Undecided(f"Z3 could not settle this with an effort of {self._effort:,}")

    def _go_on(self) -> None:
        if self._stop():
            raise Undecided("Z3 was interrupted")
