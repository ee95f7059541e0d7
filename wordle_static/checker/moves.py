"""Calls that start a game or guess in it: the rules get their arguments, and it is recorded."""

import ast
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_static.checker.context import UNGUARDED, Budget, Context, Handling
from wordle_static.checker.operations import UNKNOWN, plain
from wordle_static.checker.placing import place
from wordle_static.checker.report import Argument, Report, Step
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
from wordle_static.formats.options import BOARDS, CLASSES, LISTS, Start, start_class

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
_WORK_OF_A_MOVE, _WORK_OF_A_PROBLEM = 10, 100
_ABOUT_THE_WORD = (Code.UNKNOWN_WORD, Code.WRONG_LENGTH, Code.BAD_FEEDBACK)

UNKNOWN_GAME = "this guess was not checked: its game could not be followed"
_ByParameter = dict[str, Given]


class _Hidden(NamedTuple):
    """A target that has been through `hide`. Its game is a sealed one."""

    token: str


class Referee:
    def __init__(self, report: Report, here: Context, budget: Budget) -> None:
        self._report, self._here, self._budget = report, here, budget
        self._last_guess: ast.expr | None = None
        self.calls = 0
        self._warned: set[tuple[ast.expr, ...]] = set()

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
                self._record(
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
            return Blurred(None, said=arguments.complete or self._stop(node, {}, ""))
        known, unknown = _split(bound)
        said = bool(unknown) and self._stop(node, bound, unknown[0])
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
        if (
            game or self._here.guard is self._here.outset
        ):  # the condition may be that the word list exists
            for problem in problems:
                said |= self._record(problem, node, bound)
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
            self._record(problem, node, bound or {})

        word = bound.get("word") if bound else next(iter(arguments.every()), None)
        is_literal = bool(word and (has_literal(word.value) or isinstance(plain(word.value), str)))
        if (
            not game.quiet
            and (unknown or not arguments.complete)
            and not (word and word.value is LOST)
        ):
            said |= self._stop(node, bound or {}, next(iter(unknown), ""))
        elif word and is_literal and not said and not problems:
            if "word" in unknown:
                why = "this guess was not checked: the checker lost track of which literal it is"
            elif game.setup:
                why = (
                    "this guess is in the word list, but its game could not be followed to score it"
                )
            else:
                why = UNKNOWN_GAME
            self._warn(why, word, node)
        return game._replace(quiet=game.quiet or bool(unknown), said=said) if before else None

    def _play(
        self, before: Known, bound: _ByParameter, known: Mapping[str, object], node: ast.Call
    ) -> Known:
        game, problems = rules.move(before.step.game, known["word"], known.get("feedback"))
        tentative = before.step.tentative or before.guard is not self._here.guard
        before.step.cut_short |= tentative
        before.step.extended |= not tentative
        step = self._step(node, bound, Step((), {}, game, before.step, tentative))
        for problem in problems:
            self._record(problem, node, bound, step)
        return before._replace(step=step)

    def _step(self, node: ast.Call, bound: _ByParameter, step: Step) -> Step:
        self._budget.left -= _WORK_OF_A_MOVE + len(step.game.rows) // 4
        step.calls = self._here.calls(node)
        step.arguments = {name: self._argument(given, step.calls) for name, given in bound.items()}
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
    ) -> _ByParameter | None:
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
            self._record(
                Problem(Code.BAD_SETUP, message, "", f"it takes {listed(allowed)}"), node, {}
            )
        return None

    # What is said

    def thrown_away(self, node: ast.expr) -> None:
        if node is self._last_guess and self._here.is_local:
            hint = "a game never changes: write game = game.guess(...), or add to the chain"
            problem = Problem(
                Code.UNUSED_GUESS, "the result of this guess is thrown away", "", hint
            )
            self._record(problem, node, {})

    def handed_on(self, literal: Given, node: ast.Call) -> None:
        self._warn(
            "if this is a guess, it was not checked: the call could not be followed", literal, node
        )

    def _stop(self, node: ast.Call, bound: _ByParameter, name: str) -> bool:
        what = {"word": "guess", "target": "target", "feedback": "feedback"}.get(name, "argument")
        message = f"this {what} is only known at run time, so checking stops here"
        problem = Problem(Code.NOT_LITERAL, message, name, "importing the file still checks it")
        return self._here.is_local and self._record(problem, node, bound)

    def _warn(self, message: str, word: Given, node: ast.Call) -> None:
        problem = Problem(Code.NOT_FOLLOWED, message, "word", "importing the file still checks it")
        self._record(problem, node, {"word": word})

    def _record(
        self, problem: Problem, node: ast.expr, bound: _ByParameter, step: Step | None = None
    ) -> bool:
        """Whether it is reported."""
        here, given, is_error = (
            self._here,
            bound.get(problem.argument),
            problem.code.severity == "error",
        )
        here.caught += is_error and here.handling is not Handling.RAISED
        if here.importing or here.handling is Handling.EXPECTED:
            return False
        if is_error and not self._is_certain(problem, given, step):
            message = f"the checker cannot tell if this is reached, or caught: {problem.message}"
            problem = problem._replace(code=Code.NOT_FOLLOWED, message=message)
        calls = here.calls(node)
        if problem.code is Code.NOT_FOLLOWED:  # once for a loop, and not for each of its words
            if (once := (*calls, node)) in self._warned and not is_error:
                return True
            self._warned.add(once)
        self._budget.left -= _WORK_OF_A_PROBLEM
        argument = given and self._argument(given, calls)
        if argument and self._is_from_outside(given):  # its line runs, and the function may never
            line = f"line {argument.node.lineno}"
            at = argument.passed if len(calls) == 1 else calls[0]
            argument = argument._replace(node=at, elsewhere=argument.elsewhere or line)
        self._report.findings.append(place(self._report.source, problem, calls, argument, step))
        return True

    def _is_certain(self, problem: Problem, given: Given | None, step: Step | None) -> bool:
        """A bad literal is an error wherever it is played, unless a condition may weed it out."""
        value = given.value if given else None
        weeded = (
            isinstance(value, Constant) and value.literal and value.guard is not self._here.guard
        )
        if weeded and not self._is_from_outside(given):
            return False
        depends_on_rows = step and step.tentative and problem.code not in _ABOUT_THE_WORD
        return self._here.handling is Handling.RAISED and not depends_on_rows

    def _is_from_outside(self, given: Given | None) -> bool:
        """Whether a constant of the module is used, unconditionally, by a function with no call."""
        here, value = self._here, given and given.value
        at_outset = here.guard is here.outset is not UNGUARDED
        return at_outset and isinstance(value, Constant) and value.guard is UNGUARDED

    def _argument(self, given: Given, calls: Sequence[ast.expr]) -> Argument:
        passed = given.node if self._here.is_local else calls[-1]
        literal = given.value.literal if isinstance(given.value, Constant) else None
        if literal is None:
            return Argument(passed, plain(given.value), passed)
        if literal.source is self._here.checked:
            return Argument(literal.node, plain(given.value), passed)
        path = os.path.relpath(
            literal.source.filename, os.path.dirname(self._here.checked.filename) or "."
        )
        return Argument(
            passed, plain(given.value), passed, f"{printable(path)}:{literal.node.lineno}"
        )


def _split(bound: _ByParameter) -> tuple[dict[str, object], list[str]]:
    """The values that are known, and the names of those that are not."""
    values = {name: plain(given.value) for name, given in bound.items()}
    known = {name: value for name, value in values.items() if value is not UNKNOWN}
    return known, [name for name in bound if name not in known]
