"""What the checker found in one file."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_static.checker.source import SourceFile
from wordle_static.core.diagnostics import Code, Diagnostic
from wordle_static.core.feedback import Row
from wordle_static.core.game import Game
from wordle_static.formats.files import stamp


class Argument(NamedTuple):
    node: ast.expr
    value: object


@dataclass(eq=False, slots=True)
class Step:
    """A call that starts a game or makes a guess in it, and the game after that call."""

    call: ast.Call
    arguments: dict[str, Argument]
    game: Game
    previous: "Step | None" = None
    name: str | None = None
    extended: bool = False
    """A later guess builds on it, so it is not a game of its own."""
    cut_short: bool = False
    """The program goes on with this game where the checker cannot follow."""

    @property
    def row(self) -> Row | None:
        """The row that this call added, if it did."""
        added = self.previous and len(self.game.rows) > len(self.previous.game.rows)
        return self.game.rows[-1] if added else None

    @property
    def move(self) -> tuple[object, object]:
        """The word and the feedback of a guess, as they were given."""
        feedback = self.arguments.get("feedback")
        return self.arguments["word"].value, feedback and feedback.value

    def chain(self) -> list["Step"]:
        """Every step from the start of the game to this one."""
        steps = [self]
        while previous := steps[-1].previous:
            steps.append(previous)
        return steps[::-1]

    def row_steps(self) -> list["Step"]:
        return [step for step in self.chain() if step.row]

    @property
    def line(self) -> int:
        """Where the game starts."""
        return self.chain()[0].call.lineno


class Finding(NamedTuple):
    diagnostic: Diagnostic
    call: ast.Call | None = None
    argument: str | None = None


@dataclass
class Report:
    source: SourceFile
    tree: ast.Module = field(default_factory=lambda: ast.Module([], []))
    steps: list[Step] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """In the order in which the program would meet them, silenced ones included."""
    unfollowed: list[ast.Call] = field(default_factory=list)
    """Calls that start a game whose set-up is bad, or is known only at run time."""
    names: dict[str, Step | None] = field(default_factory=dict)
    """The last game that each variable held, or None if that was an unfollowed one."""
    mentions: dict[ast.Name | ast.Attribute, Step] = field(default_factory=dict)
    """The game behind each variable and each `.board`, at that place."""
    inputs: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The other files that the result rests on, with their stamps."""

    @property
    def games(self) -> list[Step]:
        """The last step of each game, in the order of the file."""
        ends = (step for step in self.steps if not step.extended)
        return sorted(ends, key=lambda step: (step.call.end_lineno, step.call.end_col_offset))

    @property
    def is_stale(self) -> bool:
        return any(stamp(path) != before for path, before in self.inputs.items())

    @property
    def parsed(self) -> bool:
        return not any(found.diagnostic.code is Code.SYNTAX for found in self.findings)

    def reported(self) -> Iterator[Finding]:
        """The findings that no `# type: ignore` silences."""
        if not self.parsed:
            return iter(self.findings)
        return (found for found in self.findings if not self.source.ignores(found.diagnostic))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [found.diagnostic for found in self.reported()]
