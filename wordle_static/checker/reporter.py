"""What is said about a problem, if anything, given how sure it is that the program meets it."""

import ast
import os
from collections.abc import Sequence

from wordle_static.checker.operations import plain
from wordle_static.checker.placing import place
from wordle_static.checker.report import STILL_CHECKED, Argument, Step
from wordle_static.checker.state import State
from wordle_static.checker.values import Constant, Given
from wordle_static.core.diagnostics import Code, Fix, Problem, Span
from wordle_static.core.prose import printable
from wordle_static.formats.files import relative_path

_WORK_OF_A_PROBLEM = 100
_WHATEVER_THE_ROWS = (Code.UNKNOWN_WORD, Code.WRONG_LENGTH, Code.BAD_FEEDBACK)
ByParameter = dict[str, Given]


class Reporter:
    def __init__(self, state: State) -> None:
        self._state, self._checked = state, state.report.source
        self._warned: set[object] = set()

    def stop(self, node: ast.expr, bound: ByParameter, name: str) -> bool:
        what = {"word": "guess", "target": "target", "feedback": "feedback"}.get(name, "argument")
        message = f"this {what} is only known at run time, so checking stops here"
        problem = Problem(Code.NOT_LITERAL, message, name, STILL_CHECKED)
        return self._state.is_local and self.record(problem, node, bound)

    def warn(self, why: str, word: Given, node: ast.expr, covered_by: Span | None = None) -> None:
        problem = Problem(Code.NOT_FOLLOWED, why, "word", STILL_CHECKED)
        self.record(problem, node, {"word": word}, covered_by=covered_by)

    def record(
        self,
        problem: Problem,
        node: ast.expr,
        bound: ByParameter,
        step: Step | None = None,
        covered_by: Span | None = None,
        fix: Fix | None = None,
    ) -> bool:
        """Report a problem of this call, unless the program expects it. Say whether it was."""
        state, given = self._state, bound.get(problem.argument)
        condition, is_error = state.condition, problem.code.severity == "error"
        state.errors += is_error
        if condition.is_silent:
            return False
        # A bad literal is an error wherever it is played, unless a condition may weed it out.
        literal = given.value.literal if given and isinstance(given.value, Constant) else None
        may_be_avoided = step and step.tentative and problem.code not in _WHATEVER_THE_ROWS
        cause = literal.guard if literal else condition.guard
        if is_error and (may_be_avoided or not condition.is_certain(cause)):
            message = f"the checker cannot tell if this is reached, or caught: {problem.message}"
            problem = problem._replace(code=Code.NOT_FOLLOWED, message=message)
        calls = state.calls_to(node)
        if problem.code is Code.NOT_FOLLOWED:  # once for a loop, and not for each of its words
            if (once := (*calls, node, covered_by)) in self._warned and not is_error:
                return True
            self._warned.add(once)
        state.budget.left -= _WORK_OF_A_PROBLEM
        argument = given and self.argument(given, calls)
        if argument and condition.is_unconditional_use(cause):  # its line runs, and this may never
            line = self._checked.cells.describe(argument.node.lineno)
            at = argument.passed if len(calls) == 1 else calls[0]
            argument = argument._replace(node=at, elsewhere=argument.elsewhere or line)
        found = place(self._checked, problem, calls, argument, step)
        found = found.with_fixes(fix) if fix else found
        state.report.findings.append(found._replace(covered_by=covered_by))
        return True

    def argument(self, given: Given, calls: Sequence[ast.expr]) -> Argument:
        passed, value = given.node if self._state.is_local else calls[-1], plain(given.value)
        literal = given.value.literal if isinstance(given.value, Constant) else None
        if literal is None or literal.source is self._checked:
            return Argument(literal.node if literal else passed, value, passed)
        folder = os.path.dirname(self._checked.filename) or os.curdir
        path = printable(relative_path(literal.source.filename, folder))
        return Argument(passed, value, passed, f"{path}:{literal.node.lineno}")
