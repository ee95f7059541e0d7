"""Which variable, and which expression, stands for which game."""

import ast

from wordle_static.checker.context import Context
from wordle_static.checker.report import Report, Step
from wordle_static.checker.scope import Kind
from wordle_static.checker.values import Blurred, Items, Known, Value


class Naming:
    """A name at the top of the file outranks one in a function, which each call would overwrite."""

    def __init__(self, report: Report, here: Context) -> None:
        self._report, self._here = report, here
        self._from_the_top: set[str | Step] = set()

    def bound(self, name: str, value: Value) -> None:
        if not self._here.is_local or not isinstance(value, Known | Blurred):
            return
        if isinstance(value, Blurred):
            if not value.origins:
                self._hold(name, None)
        elif not value.step.tentative:
            self._name(value.step, name)

    def shown(self, name: str, node: ast.expr) -> None:
        """In `DISPLAY = Wordle(…).guess(…).board`, the game has no better name."""
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Call):
            step = self._report.mentions.get(node)
            if step and not step.tentative:
                self._name(step, name)

    def _name(self, step: Step, name: str) -> None:
        at_the_top = self._here.scope.kind is Kind.MODULE
        if not step.name or (at_the_top and step not in self._from_the_top):
            step.name = name
        if at_the_top:
            self._from_the_top.add(step)
        self._hold(name, step)

    def _hold(self, name: str, step: Step | None) -> None:
        if self._here.scope.kind is Kind.MODULE:
            self._from_the_top.add(name)
        elif name in self._from_the_top:
            return
        self._report.names[name] = step

    def mention(self, node: ast.Name | ast.Attribute, value: Value) -> None:
        mentions = self._report.mentions
        step = value.step if isinstance(value, Known) else None
        if isinstance(value, Items) and isinstance(node, ast.Name):  # such as DISPLAY
            step = value.board_of
        if self._here.is_local and (step or node in mentions or isinstance(node, ast.Attribute)):
            earlier = mentions.get(node, step)
            mentions[node] = step if earlier and step and earlier.game == step.game else None
