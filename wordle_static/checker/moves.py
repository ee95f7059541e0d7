"""Calls that start a game or guess in it: the rules get their arguments."""

import ast
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_static.checker.context import Budget, Context
from wordle_static.checker.operations import UNKNOWN, plain
from wordle_static.checker.report import Report, Step
from wordle_static.checker.reporter import ByParameter, Reporter
from wordle_static.checker.values import (
    LOST,
    Arguments,
    Blurred,
    Constant,
    Given,
    Items,
    Known,
    Method,
    Value,
    blur,
    escape,
    has_literal,
)
from wordle_static.core import rules
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.prose import listed, printable
from wordle_static.core.setup import MOST_BOARDS
from wordle_static.formats import lists
from wordle_static.formats.files import stamp
from wordle_static.formats.options import BOARDS, CLASSES, LISTS
from wordle_static.formats.starting import Start, start_class

_WAYS: dict[str, Start] = {"": "target", ".sealed": "token", ".random": "seed"}
_STARTS = {
    f"wordle_static.{name}{method}": (name, start)
    for name, (variant, _) in CLASSES.items()
    for method, start in _WAYS.items()
    if variant.has_target or not method
}
_MORE_TARGETS = [f"target {n}" for n in range(2, MOST_BOARDS + 1)]
_IN_TYPES = "wordle_static.typelevel.Wordle"
_SEAL, _HIDE = "wordle_static.seal", "wordle_static.typelevel.hide"
_GUESSES = {f"wordle_static.{name}.guess" for name in CLASSES}
_WORK_OF_A_MOVE = 10
UNKNOWN_GAME = "this guess was not checked: its game could not be followed"
_UNKNOWN_WORD = "this guess was not checked: the checker lost track of which literal it is"
_UNSCORED = "this guess is in the word list, but its game could not be followed to score it"


class _Hidden(NamedTuple):
    """A target that has been through `hide`. Its game is a sealed one."""

    token: str


class Referee:
    def __init__(self, report: Report, here: Context, budget: Budget) -> None:
        self._report, self._here, self._budget = report, here, budget
        self.reporter = Reporter(report, here, budget)
        self._last_guess: ast.expr | None = None
        self.calls = 0

    def knows(self, name: str) -> bool:
        return name in _STARTS or name in _GUESSES or name in (_IN_TYPES, _SEAL, _HIDE)

    def call(self, name: str, arguments: Arguments, node: ast.Call) -> Value:
        self.calls += 1
        first = arguments.positional[0].value if arguments.positional else None
        if name in _GUESSES:
            game = first if isinstance(first, Known | Blurred) else None
            return self.guess(game, arguments._replace(positional=arguments.positional[1:]), node)
        if name in (_SEAL, _HIDE):
            from wordle_static.formats.tokens import seal

            given = arguments.keywords.get("alphabet", Given(node, Constant(None))).value
            is_known = arguments.complete and isinstance(given, Constant)
            if not isinstance(word := plain(first), str) or not is_known:
                return None
            try:
                token = seal(alphabet_named(plain(given)).read(word))
            except InputError as error:
                self.reporter.record(
                    Problem(Code.BAD_SETUP, str(error), "alphabet"), node, arguments.keywords
                )
                return None
            return Constant(token if name == _SEAL else _Hidden(token))

        if name != _IN_TYPES:
            kind, start = _STARTS[name]
            keywords = [each for each in CLASSES[kind][1] if each != start]
            started = self._start(kind, start, keywords, arguments, node)
        elif isinstance(hidden := plain(first), _Hidden):
            token_given = Given(arguments.positional[0].node, Constant(hidden.token))
            positional = [token_given, *arguments.positional[1:]]
            started = self._start(
                "Wordle", "token", (), arguments._replace(positional=positional), node
            )
        else:
            started = self._start("Wordle", "target", (), arguments, node)
        self._here.blind_spots += isinstance(started, Blurred)
        if isinstance(started, Blurred) and not self._here.importing:
            self._report.unfollowed.add(self._here.calls(node)[0])
        return started

    def attribute(self, game: Known | Blurred, name: str) -> Value:
        if name == "guess":
            return Method(game, name)
        match game, name:
            case Known(step), "status" | "tries_left":
                return Constant(getattr(step.game, name))
            case Known(step), "rows" | "board" if self._budget.afford(len(step.game.rows)):
                rows = Items("tuple", [None] * len(step.game.rows))
                rows.board_of = step
                return rows
        return None

    def _start(
        self, kind: str, first: Start, options: Sequence[str], arguments: Arguments, node: ast.Call
    ) -> Known | Blurred:
        required = first if first == "token" or not options else None
        positional: list[str] = [first] if CLASSES[kind][0].has_target else []
        if several := kind == BOARDS and first == "target":
            positional += _MORE_TARGETS[: max(len(arguments.positional) - 1, 0)]
        bound = self._bind(arguments, node, positional, options, required)
        if bound is None:
            return Blurred(None, said=arguments.complete or self.reporter.stop(node, {}, ""))
        known, unknown = _split(bound)
        said = bool(unknown) and self.reporter.stop(node, bound, unknown[0])
        if {*LISTS, "token", "alphabet"} & set(unknown):
            return Blurred(None, quiet=bool(unknown), said=said)

        folder = os.path.dirname(self._here.source.filename)
        for name in map(known.get, LISTS):
            if isinstance(name, str) and (path := lists.locate(name, folder)):
                self._report.inputs[os.path.abspath(path)] = stamp(path)
        targets = rules.Targets(known.pop(name) for name in positional if name in known)
        target = (targets if several else targets[0]) if targets else None
        if several and set(positional) & set(unknown):  # the known ones would be miscounted
            target, known["count"] = None, max(len(arguments.positional), 2)
        game, problems = start_class(kind, first, target, known, folder)
        # Under a condition, that may be that the word list exists.
        if game or self._here.guard is self._here.outset:
            for problem in problems:
                said |= self.reporter.record(problem, node, bound)
        if game and first == "token" and game.target is None:
            game = None  # the token might have admitted any word
        elif game and first == "seed" and target is None:  # each run draws another word
            return Blurred(game.without_target(), quiet=True, said=said)
        if problems or unknown or game is None:
            return Blurred(game, quiet=bool(unknown), said=said)
        return Known(self._step(node, bound, Step((), {}, game)), self._here.guard)

    def guess(self, before: Known | Blurred | None, arguments: Arguments, node: ast.Call) -> Value:
        """Without a game `before`, this may be some other kind of `guess` altogether."""
        self.calls += 1
        self._last_guess = node if before else None
        bound = self._bind(arguments, node, ["word", "feedback"], (), "word", quiet=not before)
        known, unknown = _split(bound or {})
        if bound and isinstance(before, Known) and not unknown:
            return self._play(before, bound, known, node)

        escape(before)
        self._here.blind_spots += 1
        game = blur(before) if before else Blurred(None, quiet=True)
        said = game.said or (bound is None and arguments.complete)
        problems = []
        if bound and game.setup and "word" in known:
            problems = rules.vet_move(game.setup, known["word"], known.get("feedback"))
        for problem in problems:
            self.reporter.record(problem, node, bound or {})

        word = bound.get("word") if bound else next(iter(arguments.every()), None)
        is_literal = bool(word and (has_literal(word.value) or isinstance(plain(word.value), str)))
        if (
            not game.quiet
            and (unknown or not arguments.complete)
            and not (word and word.value is LOST)
        ):
            said |= self.reporter.stop(node, bound or {}, next(iter(unknown), ""))
        elif word and is_literal and not said and not problems:
            if "word" in unknown:
                why = _UNKNOWN_WORD
            elif game.setup:
                why = _UNSCORED
            else:
                why = UNKNOWN_GAME
            self.reporter.warn(why, word, node)
        return game._replace(quiet=game.quiet or bool(unknown), said=said) if before else None

    def _play(
        self, before: Known, bound: ByParameter, known: Mapping[str, object], node: ast.Call
    ) -> Known:
        game, problems = rules.move(before.step.game, known["word"], known.get("feedback"))
        tentative = before.step.tentative or before.guard is not self._here.guard
        before.step.cut_short |= tentative
        before.step.extended |= not tentative
        step = self._step(node, bound, Step((), {}, game, before.step, tentative))
        for problem in problems:
            self.reporter.record(problem, node, bound, step)
        return before._replace(step=step)

    def _step(self, node: ast.Call, bound: ByParameter, step: Step) -> Step:
        self._budget.left -= _WORK_OF_A_MOVE + len(step.game.rows) // 4
        step.calls = self._here.calls(node)
        step.arguments = {
            name: self.reporter.argument(given, step.calls) for name, given in bound.items()
        }
        if not self._here.importing:
            self._report.steps.append(step)
        return step

    def _bind(
        self,
        arguments: Arguments,
        node: ast.Call,
        positional: Sequence[str],
        keyword_only: Sequence[str],
        required: str | None,
        quiet: bool = False,
    ) -> ByParameter | None:
        """Match arguments to parameters. Where Python would refuse them, say why."""
        if not arguments.complete:
            return None
        allowed = [*positional, *keyword_only]
        bound = dict(zip(positional, arguments.positional, strict=False)) | arguments.keywords
        if strange := [name for name in bound if name not in allowed]:
            message = f"there is no parameter {printable(strange[0])}"
        elif len(bound) < len(arguments.every()):
            message = "there are too many arguments"
        elif required and required not in bound:
            message = f"the {required} is missing"
        else:
            return bound
        if not quiet:
            self.reporter.record(
                Problem(Code.BAD_SETUP, message, "", f"it takes {listed(allowed)}"), node, {}
            )
        return None

    def thrown_away(self, node: ast.expr) -> None:
        if node is self._last_guess and self._here.is_local:
            message = "the result of this guess is thrown away"
            hint = "a game never changes: write game = game.guess(...), or add to the chain"
            self.reporter.record(Problem(Code.UNUSED_GUESS, message, "", hint), node, {})


def _split(bound: ByParameter) -> tuple[dict[str, object], list[str]]:
    """The values that are known, and the names of those that are not."""
    values = {name: plain(given.value) for name, given in bound.items()}
    known = {name: value for name, value in values.items() if value is not UNKNOWN}
    return known, [name for name in bound if name not in known]
