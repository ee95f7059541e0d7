"""Calls to `Wordle` and `.guess`: their arguments go to the rules, and the result is recorded."""

import ast
import os

from wordle_static.checker import typelevel
from wordle_static.checker.placing import place
from wordle_static.checker.report import Argument, Finding, Report, Step
from wordle_static.checker.values import Blurred, Constant, Guesser, Imported, Value
from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.letters import normalise
from wordle_static.core.prose import listed
from wordle_static.core.vetting import vet
from wordle_static.formats import lists
from wordle_static.formats.files import stamp
from wordle_static.formats.options import DEFAULTS, LISTS, Start, start_game

_OPTIONS = tuple(DEFAULTS)
_MOVE = ("word", "feedback")

Values = dict[ast.expr, Value]
"""What is known of each argument of a call."""


class Referee:
    def __init__(self, report: Report, folder: str) -> None:
        self._report = report
        self._folder = folder
        self.muted = False
        """Set while the program expects errors and would catch them."""

    def call(self, callee: Value, call: ast.Call, values: Values, *, guarded: bool) -> Value:
        """The result of a call, if it is one of ours. A `guarded` one is under a condition."""
        if isinstance(callee, Guesser):
            return self._guess(callee.game, call, values, _MOVE)
        name = callee.name if isinstance(callee, Imported) else ""
        first = values[call.args[0]] if call.args else None
        match name.replace("wordle_static.puzzle.", "wordle_static."):
            case "wordle_static.Wordle":
                started = self._start(call, values, "target", _OPTIONS, guarded)
            case "wordle_static.Wordle.sealed":
                started = self._start(call, values, "token", _OPTIONS, guarded)
            case "wordle_static.Wordle.random":
                started = self._start(call, values, "seed", _OPTIONS, guarded)
            case "wordle_static.seal" if isinstance(word := _unwrap(first), str):
                from wordle_static.formats.tokens import seal

                return Constant(seal(normalise(word)))
            case "wordle_static.typelevel.Wordle":
                started = self._start_typelevel(call, values, first)
            case "wordle_static.typelevel.hide" if isinstance(word := _unwrap(first), str):
                return Constant(typelevel.Hidden(word))
            case "wordle_static.Wordle.guess" if isinstance(first, Step | Blurred):
                return self._guess(first, call, values, ("self", *_MOVE))
            case _:
                return None
        if isinstance(started, Step):
            self._report.steps.append(started)
        else:
            self._report.unfollowed.append(call)
        return started

    def thrown_away(self, call: ast.Call) -> None:
        hint = "a game never changes: write game = game.guess(...), or add to the chain"
        problem = Problem(Code.UNUSED_GUESS, "the result of this guess is thrown away", "", hint)
        self._record([problem], call, {})

    def _start_typelevel(self, call: ast.Call, values: Values, given: Value) -> Step | Blurred:
        from wordle_static.formats.tokens import seal

        target = _unwrap(given)
        if isinstance(given, Imported) and target is _RUN_TIME:
            path = typelevel.module_path(given.name, self._folder)
            self._report.inputs[os.path.abspath(path)] = stamp(path)
            target = typelevel.hidden_target(path, given.name.rpartition(".")[2])
        if not isinstance(target, typelevel.Hidden):
            return self._start(call, values, "target", (), False)
        token = Constant(seal(normalise(target.word)))
        return self._start(call, values | {call.args[0]: token}, "token", (), False)

    def _start(
        self, call: ast.Call, values: Values, first: Start, options: tuple[str, ...], guarded: bool
    ) -> Step | Blurred:
        sealed = first == "token"
        arguments = self._bind(
            call, values, (first,), options, first if sealed or not options else None
        )
        if arguments is None:
            return Blurred(None, warned=True)
        known, unknown = _split(arguments)
        if unknown:
            self._record([_not_literal(unknown[0])], call, arguments)
        if {*LISTS, "token"} & set(unknown):
            return Blurred(None, warned=True)

        for name in map(known.get, LISTS):
            if isinstance(name, str) and (path := lists.locate(name, self._folder)):
                self._report.inputs[os.path.abspath(path)] = stamp(path)
        target = known.pop(first, None)
        game, problems = start_game(first, target, known, self._folder)
        if game or not guarded:  # the condition may well be that the word list exists
            self._record(problems, call, arguments)
        if sealed and game and game.target is None:
            game = None  # the token might have admitted any word
        if first == "seed" and target is None and game:  # each run draws another word
            return Blurred(game.without_target(), warned=bool(unknown))
        if problems or unknown or game is None:
            return Blurred(game, warned=bool(unknown))
        return Step(call, arguments, game)

    def _guess(
        self, before: Step | Blurred, call: ast.Call, values: Values, positional: tuple[str, ...]
    ) -> Value:
        blurred = Blurred(before.game, before) if isinstance(before, Step) else before
        arguments = self._bind(call, values, positional, (), "word", quiet=blurred.warned)
        known, unknown = _split(arguments or {})
        if arguments and isinstance(before, Step) and not unknown:
            game, problems = rules.step(before.game, known["word"], known.get("feedback"))
            self._record(problems, call, arguments, before)
            before.extended = True
            self._report.steps.append(step := Step(call, arguments, game, before))
            return step

        if blurred.origin:
            blurred.origin.cut_short = True
        if arguments and blurred.setup and "word" in known:
            problems = vet(blurred.setup, known["word"], known.get("feedback"))
            self._record(problems, call, arguments)
        if arguments and unknown and not blurred.warned:
            self._record([_not_literal(unknown[0])], call, arguments)
        return blurred._replace(warned=blurred.warned or bool(unknown) or not arguments)

    def _bind(
        self,
        call: ast.Call,
        values: Values,
        positional: tuple[str, ...],
        keyword_only: tuple[str, ...],
        required: str | None,
        quiet: bool = False,
    ) -> dict[str, Argument] | None:
        """Match arguments to parameters. Where that cannot be done, say why and return None."""
        unpacked = any(isinstance(a, ast.Starred) for a in call.args)
        if unpacked or any(keyword.arg is None for keyword in call.keywords):
            self._record([] if quiet else [_not_literal("")], call, {})
            return None
        nodes = dict(zip(positional, call.args, strict=False))
        nodes |= {str(keyword.arg): keyword.value for keyword in call.keywords}
        allowed = [name for name in (*positional, *keyword_only) if name != "self"]
        if strange := [name for name in nodes if name not in (*positional, *keyword_only)]:
            message = f"there is no parameter {strange[0]}"
        elif len(nodes) < len(call.args) + len(call.keywords):
            message = "there are too many arguments"
        elif required and required not in nodes:
            message = f"the {required} is missing"
        else:
            return {
                name: Argument(node, _unwrap(values[node]))
                for name, node in nodes.items()
                if name != "self"
            }
        self._record(
            [Problem(Code.BAD_SETUP, message, "", f"it takes {listed(allowed)}")], call, {}
        )
        return None

    def _record(
        self,
        problems: list[Problem],
        call: ast.Call,
        arguments: dict[str, Argument],
        before: Step | None = None,
    ) -> None:
        for problem in [] if self.muted else problems:
            diagnostic = place(self._report.source, problem, call, arguments, before)
            self._report.findings.append(Finding(diagnostic, call, problem.argument))


_RUN_TIME = object()


def _unwrap(value: Value) -> object:
    if isinstance(value, Imported):
        return typelevel.word_named(value.name) or _RUN_TIME
    return value.value if isinstance(value, Constant) else _RUN_TIME


def _split(arguments: dict[str, Argument]) -> tuple[dict[str, object], list[str]]:
    """The values that are known, and the names of those that are not."""
    known = {name: value for name, (_, value) in arguments.items() if value is not _RUN_TIME}
    return known, [name for name in arguments if name not in known]


def _not_literal(argument: str) -> Problem:
    what = {"word": "guess", "target": "target", "feedback": "feedback"}.get(argument, "argument")
    message = f"this {what} is only known at run time, so checking stops here"
    return Problem(Code.NOT_LITERAL, message, argument, "importing the file still checks it")
