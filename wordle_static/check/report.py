"""What the checker found in one file. Every node here is one of that file's."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import merge
from typing import NamedTuple

from wordle_static.check.ignores import Ignores, codes_on
from wordle_static.check.settings import Settings
from wordle_static.check.source import SourceFile
from wordle_static.core.diagnostics import Code, Diagnostic, Fix, Span
from wordle_static.core.feedback import Row
from wordle_static.core.game import Game
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.core.rules import may_have_lied
from wordle_static.files.reading import stamp


class Argument(NamedTuple):
    node: ast.expr
    """Its literal, or else the nearest that this file comes to it."""
    value: object
    passed: ast.expr
    """Where it is handed to the game, or to the module that does so."""
    elsewhere: str | None = None
    """The place of a literal in another file."""

    @property
    def is_in_place(self) -> bool:
        """Whether its literal is written in the call, where no other code can get at it."""
        at, call = self.node, self.passed
        start, end = (at.lineno, at.col_offset), (at.end_lineno, at.end_col_offset)
        is_inside = (call.lineno, call.col_offset) <= start
        is_inside &= end <= (call.end_lineno, call.end_col_offset)
        return is_inside and not self.elsewhere and not isinstance(at, ast.Name)


@dataclass(eq=False, slots=True)
class Step:
    """A call that starts a game or makes a guess in it, and the game after that call."""

    calls: tuple[ast.expr, ...]
    """The calls that lead to it, outermost first."""
    arguments: dict[str, Argument]
    game: Game
    previous: "Step | None" = None
    tentative: bool = False
    """A condition stands between it and the start of its game, so it may not be played."""
    is_at_top_level: bool = False
    name: str | None = None
    extended: bool = False
    """A later guess builds on it, so it is not a game of its own."""
    cut_short: bool = False
    """The program may go on with this game where the checker cannot follow."""
    _earlier: tuple["Step", ...] = field(init=False, repr=False)
    """The steps that added the rows before it. Each error would otherwise walk the whole game."""

    def __post_init__(self) -> None:
        self._earlier = self.previous.row_steps() if self.previous else ()

    @property
    def call(self) -> ast.expr:
        return self.calls[-1]

    @property
    def row(self) -> Row | None:
        """The row that this call added, if it did."""
        added = self.previous and len(self.game.rows) > len(self.previous.game.rows)
        return self.game.rows[-1] if added else None

    @property
    def as_played(self) -> Game:
        """The game in hindsight: an all-green row that another guess follows may have lied."""
        return self.game.going_on() if self.extended and may_have_lied(self.game) else self.game

    @property
    def is_hole(self) -> bool:
        return bool(self.previous and len(self.game.holes) > len(self.previous.game.holes))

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

    def row_steps(self) -> tuple["Step", ...]:
        return (*self._earlier, self) if self.row else self._earlier

    @property
    def line(self) -> int:
        """Where the game starts."""
        return self.chain()[0].call.lineno


class Finding(NamedTuple):
    diagnostic: Diagnostic
    step: Step | None = None
    """The step that it is about, if the game was followed."""
    calls: tuple[ast.expr, ...] = ()
    """As for a step."""
    also_on: int | None = None
    """The line of the guess, where a comment silences it as well as one on the literal."""
    route: str | None = None
    """How the literal got to the guess. It is among the notes too."""

    def with_fixes(self, *fixes: Fix) -> "Finding":
        return self._replace(diagnostic=self.diagnostic._replace(fixes=fixes))

    @property
    def lines(self) -> list[int]:
        span = self.diagnostic.span
        return [*range(span.line, span.end_line + 1), *filter(None, [self.also_on])]


def _span(found: Finding) -> Span:
    return found.diagnostic.span


@dataclass
class Report:
    source: SourceFile
    tree: ast.Module = field(default_factory=lambda: ast.Module([], []))
    steps: list[Step] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """In the order in which the program would meet them, repeated and silenced ones included."""
    unfollowed: set[ast.expr] = field(default_factory=set)
    """Calls that start a game whose set-up is bad, or is known only at run time."""
    has_sealed_game: bool = False
    """Whether it starts or imports one, followed or not."""
    names: dict[str, Step | None] = field(default_factory=dict)
    """The last game that each variable held, or None if that was an unfollowed one."""
    mentions: dict[ast.Name | ast.Attribute, Step | None] = field(default_factory=dict)
    """The game behind a variable, or behind the likes of `.board`. None if it is not always one."""
    inputs: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The other files that the result rests on, with their stamps."""
    settings: Settings = field(default_factory=Settings)

    @cached_property
    def codes(self) -> set[Code]:
        """The codes that are on in this file."""
        return codes_on(self.source, self.settings)

    @cached_property
    def games(self) -> list[Step]:
        """The last step of each game, in the order of the file. A loop's repeats count once."""
        ends = (step for step in self.steps if not step.extended and not step.tentative)
        distinct = {(end.call, end.name, end.game): end for end in ends}.values()
        return sorted(
            distinct, key=lambda end: (end.calls[0].end_lineno, end.calls[0].end_col_offset)
        )

    def is_in_riddle(self, step: Step) -> bool:
        """Whether a step is part of a riddle, so that its candidates would give the answer away."""
        riddles = (each for each in [step, *self.steps] if is_unsolved_riddle(each.game))
        return any(step in riddle.chain() for riddle in riddles)

    def rows_by_place(self) -> dict[ast.expr, list[Step]]:
        """Where to show each row: at its call, or at its word if that call plays more than one."""
        played = [step for step in self.steps if step.row]
        uses, places = Counter(step.call for step in played), dict[ast.expr, list[Step]]()
        for step in played:
            word = step.arguments["word"]
            is_own = word.node is word.passed and not word.elsewhere
            at_call = is_own or (uses[step.call] == 1 and len(step.calls) == 1)
            places.setdefault(step.call if at_call else word.node, []).append(step)
        return places

    def rests_on(self, paths: Iterable[str]) -> None:
        self.inputs |= {path: stamp(path) for path in paths if path not in self.inputs}

    @property
    def is_stale(self) -> bool:
        return any(stamp(path) != before for path, before in self.inputs.items())

    @property
    def parsed(self) -> bool:
        return not any(found.diagnostic.code is Code.SYNTAX for found in self.findings)

    def distinct(
        self, wanted: Callable[[Finding], object], extra: Sequence[Finding] = ()
    ) -> list[Finding]:
        """The findings, each once, less any probable error where there is a certain one.

        The `extra` ones are about play, which only a linter asks for.
        """
        faulty = {found.diagnostic.span for found in self.findings if found.diagnostic.is_error}
        first: dict[object, Finding] = {}
        for found in filter(wanted, merge(self.findings, sorted(extra, key=_span), key=_span)):
            code, message, _, span, *_ = found.diagnostic
            if code is not Code.NOT_FOLLOWED or span not in faulty:
                first.setdefault((code, message, span), found)
        return list(first.values())

    def reported(
        self, wanted: Callable[[Finding], object] = bool, extra: Sequence[Finding] = ()
    ) -> list[Finding]:
        """The distinct findings that no setting or comment silences."""
        if not (self.findings or extra) or not self.tree.body:
            return self.findings
        ignores = Ignores(self.source.code)

        def is_heard(found: Finding) -> bool:
            code = found.diagnostic.code
            is_on = code in self.codes and not ignores.cover(code, found.lines)
            return is_on or code is Code.SYNTAX

        return self.distinct(lambda found: wanted(found) and is_heard(found), extra)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [found.diagnostic for found in self.reported()]
