"""What is said about a problem, if anything, given how sure it is that the program meets it."""

import ast
import os
from collections.abc import Sequence

from wordle_static.check.placing import place
from wordle_static.check.report import Argument, Finding, Step
from wordle_static.check.walk.operations import plain
from wordle_static.check.walk.state import State
from wordle_static.check.walk.values import Constant, Given, Site
from wordle_static.core import rules, wordlist
from wordle_static.core.diagnostics import Code, Fix, Problem
from wordle_static.core.game import Game
from wordle_static.core.prose import printable
from wordle_static.core.setup import Setup
from wordle_static.files.reading import relative_path

_WORK_OF_A_PROBLEM = 100
_WHATEVER_THE_ROWS = (Code.UNKNOWN_WORD, Code.WRONG_LENGTH, Code.BAD_FEEDBACK)
ByParameter = dict[str, Given]


class Reporter:
    def __init__(self, state: State) -> None:
        self._state, self._checked = state, state.report.source
        self._findings = state.report.findings
        self._guarded: dict[int, tuple[Site, object]] = {}
        """The errors under an unknown test, by their index, each with its site and its guard."""
        self._strays: dict[tuple[ast.expr, object], tuple[Sequence[ast.expr], Argument]] = {}
        """The literals that are played on games that are not known."""

    def record(
        self,
        problem: Problem,
        node: ast.expr,
        bound: ByParameter,
        *,
        site: Site | None = None,
        step: Step | None = None,
        fix: Fix | None = None,
    ) -> None:
        """Report a problem of this call, unless the program expects it or may keep clear of it."""
        state, given = self._state, bound.get(problem.argument)
        condition, is_error = state.condition, problem.code.severity == "error"
        state.errors += is_error
        if condition.is_silent:
            state.caught += [(site, problem)] if site and is_error else []
            return
        literal = given.value.literal if given and isinstance(given.value, Constant) else None
        cause = literal.guard if literal else condition.guard
        rests_on_rows = step and step.tentative and problem.code not in _WHATEVER_THE_ROWS
        if is_error and (rests_on_rows or not condition.is_reached(cause)):
            if site:
                site.leave(f"if a run gets here, {problem.message}")
            return
        state.budget.left -= _WORK_OF_A_PROBLEM
        calls = state.calls_to(node)
        argument = given and self.argument(given, calls)
        if argument and condition.is_unconditional_use(cause):  # its line runs, and this may never
            line = self._checked.cells.describe(argument.node.lineno)
            at = argument.passed if len(calls) == 1 else calls[0]
            argument = argument._replace(node=at, elsewhere=argument.elsewhere or line)
        found = place(self._checked, problem, calls, argument, step)
        if is_error and (condition.may_be_caught or (site and state.may_have_chosen_by_game)):
            found = _probable(found)
        elif is_error and site and condition.guard is not condition.entry and not found.route:
            self._guarded[len(self._findings)] = site, condition.guard
        self._findings.append(found.with_fixes(fix) if fix else found)

    def stray(self, word: Given, node: ast.expr) -> None:
        """Keep a literal whose game is not known, until all the program's lists are."""
        if not self._state.condition.is_silent:
            argument = self.argument(word, calls := self._state.calls_to(node))
            self._strays.setdefault((argument.node, argument.value), (calls, argument))

    def finish(self) -> None:
        """Say what only the whole walk can tell."""
        for index, (site, guard) in self._guarded.items():
            if site.passed_under - {guard}:  # its line can run, and the test may see to that
                self._findings[index] = _probable(self._findings[index])
        for calls, argument in self._strays.values():
            setups = [Setup(wordlist.shipped()), *self._state.ledger.setups.values()]
            problems = [rules.validate_move(Game(each), argument.value, None) for each in setups]
            if all(problems):
                message = f"on the default list this would fail: {problems[0][0].message}"
                problem = Problem(Code.NOT_FOLLOWED, message, "word", "its game is not known")
                self._findings.append(place(self._checked, problem, calls, argument, None))

    def argument(self, given: Given, calls: Sequence[ast.expr]) -> Argument:
        passed, value = given.node if self._state.is_local else calls[-1], plain(given.value)
        literal = given.value.literal if isinstance(given.value, Constant) else None
        if literal is None or literal.source is self._checked:
            return Argument(literal.node if literal else passed, value, passed)
        folder = os.path.dirname(self._checked.filename) or os.curdir
        path = printable(relative_path(literal.source.filename, folder))
        return Argument(passed, value, passed, f"{path}:{literal.node.lineno}")


def _probable(error: Finding) -> Finding:
    """An error as a warning. The program may be working, so it has no fix."""
    message = f"this fails, unless the program avoids or catches it: {error.diagnostic.message}"
    warning = error.diagnostic._replace(code=Code.NOT_FOLLOWED, message=message, fixes=())
    return error._replace(diagnostic=warning)
