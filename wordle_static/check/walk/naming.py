"""Which variable, and which expression, stands for which game."""

import ast

from wordle_static.check.report import Step
from wordle_static.check.walk.state import State
from wordle_static.check.walk.values import ExactGame, Items, UnknownRows, Value


class Naming:
    """A name at the top of the file outranks one in a function, which each call would overwrite."""

    def __init__(self, state: State) -> None:
        self._state, self._report = state, state.report
        self._from_the_top: set[str | Step] = set()

    def bound(self, name: str, value: Value) -> None:
        if isinstance(value, ExactGame):
            self._name(value.step, name)
        elif isinstance(value, UnknownRows) and not value.origins:
            self._name(None, name)

    def shown(self, target: ast.expr, node: ast.expr) -> None:
        """In `DISPLAY = Wordle(…).guess(…).board`, the game has no better name."""
        match target, node:
            case ast.Name(name), ast.Attribute(ast.Call()) as shown:
                if step := self._report.mentions.get(shown):
                    self._name(step, name)

    def _name(self, step: Step | None, name: str) -> None:
        if not self._state.is_local or (step and step.tentative):
            return
        at_the_top = self._state.frame.scope.parent is None
        if step and (not step.name or (at_the_top and step not in self._from_the_top)):
            step.name = name
        if at_the_top or name not in self._from_the_top:
            self._report.names[name] = step
        if at_the_top:
            self._from_the_top.update([name, step or name])

    def mention(self, node: ast.Name | ast.Attribute, value: Value) -> None:
        mentions = self._report.mentions
        step = value.step if isinstance(value, ExactGame) else None
        if isinstance(value, Items) and isinstance(node, ast.Name):  # such as DISPLAY
            step = value.board_of
        if (step or node in mentions or isinstance(node, ast.Attribute)) and self._state.is_local:
            earlier = mentions.get(node, step)
            mentions[node] = step if earlier and step and earlier.game == step.game else None
