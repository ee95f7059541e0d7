"""An open file: its latest report, and positions in the units that the editor counts in."""

import ast
from bisect import bisect_left
from difflib import SequenceMatcher

from lsprotocol import types
from pygls.workspace import PositionCodec

from wordle_static.analysis import check
from wordle_static.checker import Project, Report, Step, check_text
from wordle_static.checker.source import SourceFile
from wordle_static.core.diagnostics import Span
from wordle_static.formats.files import LARGEST_FILE

Point = tuple[int, int]
"""A line and a column, as in a `Span`."""


class Document:
    def __init__(
        self,
        text: str,
        path: str,
        codec: PositionCodec,
        project: Project,
        before: "Document | None",
    ) -> None:
        self._codec, self.project = codec, project
        self.source = SourceFile(text, path)
        has_game = len(text) <= LARGEST_FILE and project.imports_package(text, path)
        self.report = check_text(text, path, project) if has_game else Report(self.source)
        self.diagnostics, self.doubted, _ = check.explain(self.report)
        self.last_good: Report = (
            before.last_good if before and not self.report.parsed else self.report
        )
        """The report on the latest text that parsed."""

    def step_at(self, point: Point) -> Step | None:
        """The game of the variable, `.board`, call or word under the cursor."""
        report, source = self.report, self.source
        for node, step in report.mentions.items():
            span = source.span(node) if isinstance(node, ast.Name) else source.name_span(node)
            if step and covers(span, point):
                return step
        places = [*report.rows_by_place().items(), *((step.call, [step]) for step in report.steps)]
        return next((steps[0] for at, steps in places if covers(source.call_span(at), point)), None)

    def game_on(self, line: int) -> Step | None:
        """The end of the game that this line has a part in."""
        mentions = self.report.mentions.items()
        here = {
            step for node, step in mentions if isinstance(node, ast.Name) and node.lineno == line
        }
        for end in reversed(self.report.games):
            for step in end.chain():
                calls = (step.calls[0], step.call)
                if step in here or any(c.lineno <= line <= (c.end_lineno or 0) for c in calls):
                    return end
        return None

    def moved_lines(self) -> dict[int, int]:
        """Where each line of the last good text is now, unless it has been deleted."""
        old, new = self.last_good.source.lines, self.source.lines
        if self.last_good is self.report:
            return {line: line for line in range(1, len(old) + 1)}
        moved: dict[int, int] = {}
        for _, i, i_end, j, j_end in SequenceMatcher(None, old, new).get_opcodes():
            moved.update(zip(range(i + 1, i_end + 1), range(j + 1, j_end + 1), strict=False))
        return moved

    def position(self, line: int, column: int) -> types.Position:
        line = min(line, len(self.source.lines))
        before = self.source.lines[line - 1][: column - 1]
        return types.Position(line - 1, self._codec.client_num_units(before))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(*span[:2]), self.position(*span[2:]))

    def point(self, position: types.Position) -> Point:
        line = min(position.line + 1, len(self.source.lines))
        text = self.source.lines[line - 1]
        units = self._codec.client_num_units
        return line, 1 + bisect_left(
            range(len(text)), position.character, key=lambda n: units(text[:n])
        )


def covers(span: Span, point: Point) -> bool:
    return span[:2] <= point <= span[2:]
