"""What is said about a problem, if anything, given how sure it is that the program meets it."""

import ast
import os
from collections.abc import Sequence

from wordle_static.checker.context import UNGUARDED, Budget, Context, Handling
from wordle_static.checker.operations import plain
from wordle_static.checker.placing import place
from wordle_static.checker.report import Argument, Report, Step
from wordle_static.checker.values import Constant, Given
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.prose import printable

_WORK_OF_A_PROBLEM = 100
_ABOUT_THE_WORD = (Code.UNKNOWN_WORD, Code.WRONG_LENGTH, Code.BAD_FEEDBACK)

_STILL_CHECKED = "importing the file still checks it"

ByParameter = dict[str, Given]


class Reporter:
    def __init__(self, report: Report, here: Context, budget: Budget) -> None:
        self._report, self._here, self._budget = report, here, budget
        self._warned: set[tuple[ast.expr, ...]] = set()

    def handed_on(self, literal: Given, node: ast.Call) -> None:
        self.warn(
            "if this is a guess, it was not checked: the call could not be followed", literal, node
        )

    def stop(self, node: ast.Call, bound: ByParameter, name: str) -> bool:
        what = {"word": "guess", "target": "target", "feedback": "feedback"}.get(name, "argument")
        message = f"this {what} is only known at run time, so checking stops here"
        problem = Problem(Code.NOT_LITERAL, message, name, _STILL_CHECKED)
        return self._here.is_local and self.record(problem, node, bound)

    def warn(self, message: str, word: Given, node: ast.Call) -> None:
        problem = Problem(Code.NOT_FOLLOWED, message, "word", _STILL_CHECKED)
        self.record(problem, node, {"word": word})

    def record(
        self, problem: Problem, node: ast.expr, bound: ByParameter, step: Step | None = None
    ) -> bool:
        """Whether it is reported."""
        here, given = self._here, bound.get(problem.argument)
        is_error = problem.code.severity == "error"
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
        argument = given and self.argument(given, calls)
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

    def argument(self, given: Given, calls: Sequence[ast.expr]) -> Argument:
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
