"""An open file or notebook: its latest report, and its places as the editor counts them."""

import ast
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from lsprotocol import types
from pygls.workspace import PositionCodec

from wordle_static.check import Project, Report, Step, check_source
from wordle_static.check.findings import Checked
from wordle_static.check.source import SourceFile
from wordle_static.core.diagnostics import Edit, Span
from wordle_static.files.reading import LARGEST_FILE, unify_line_ends

Point = tuple[int, int]
"""A line and a column, as in a `Span`."""


class Buffer(NamedTuple):
    """What the editor knows as one text: a whole file, or one cell of a notebook."""

    uri: str
    version: int | None
    text: str
    cell: int = 0
    """Its number among all the cells, from 1. A file has none."""


class Document:
    """The checker counts lines through all its buffers, and the editor within each."""

    def __init__(
        self,
        buffers: Sequence[Buffer],
        path: str,
        codec: PositionCodec,
        project: Project,
        explain: Callable[[Report], Checked],
        before: "Document | None" = None,
    ) -> None:
        self.buffers, self.project, self._codec, self._explain = buffers, project, codec, explain
        self.is_too_long = sum(len(each.text) for each in buffers) > LARGEST_FILE
        texts = [each._replace(text="") for each in buffers] if self.is_too_long else buffers
        if len(texts) == 1 and not texts[0].cell:
            self.source = source = SourceFile(texts[0].text, path)
        else:
            self.source = source = SourceFile.of_cells(((t.cell, t.text) for t in texts), path)
        self._starts = source.cells.starts or (1,)
        has_game = project.imports_package(source.text, path)
        self.report = check_source(source, project) if has_game else Report(source)
        self.last_good: Report = (
            before.last_good if before and not self.report.parsed else self.report
        )
        """The report on the latest text that parsed."""

    @cached_property
    def checked(self) -> Checked:
        return self._explain(self.report)

    def with_line(self, line: int, text: str) -> "Document":
        """The document as it would be with this text in the place of a line."""
        lines = [*self.source.lines[: line - 1], text, *self.source.lines[line:]]
        bounds = pairwise([*self._starts, len(lines) + 1])
        buffers = [
            each._replace(text="\n".join(lines[start - 1 : end - 1]))
            for each, (start, end) in zip(self.buffers, bounds, strict=True)
        ]
        return Document(buffers, self.source.filename, self._codec, self.project, self._explain)

    def with_text(self, text: str) -> "Document":
        """A document that is one file, as it would be with this text."""
        buffers = [self.buffers[0]._replace(text=text)]
        return Document(buffers, self.source.filename, self._codec, self.project, self._explain)

    # Its games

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

    def _moved_lines(self) -> dict[int, int]:
        """Where each line of the last good text is now, unless it has been deleted."""
        old, new = self.last_good.source.lines, self.source.lines
        moved: dict[int, int] = {}
        for _, i, i_end, j, j_end in SequenceMatcher(None, old, new).get_opcodes():
            moved.update(zip(range(i + 1, i_end + 1), range(j + 1, j_end + 1), strict=False))
        return moved

    def rows_by_end(self) -> dict[Point, list[Step]]:
        """The steps that add rows, by where their colours go.

        While the text does not parse, they are those of the last good one that still stand.
        """
        report, source = self.last_good, self.last_good.source
        rows = {source.span(at)[2:]: steps for at, steps in report.rows_by_place().items()}
        if report is self.report:
            return rows
        moved, old, new = self._moved_lines(), source.lines, self.source.lines
        kept = set(moved.values())
        inserted = [n for n, text in enumerate(new, 1) if n not in kept and ".guess" in text]

        def is_unchanged(span: Span) -> bool:
            """What follows it on its last line may have changed, as the next guess is typed."""
            lines = range(span.line, span.end_line + 1)
            ends = [*[None] * len(lines[1:]), span.end_column - 1]
            pairs = zip(lines, ends, strict=True)
            return all(n in moved and old[n - 1][:e] == new[moved[n] - 1][:e] for n, e in pairs)

        def stands(end: Step) -> bool:
            chain = end.chain()
            spans = [source.call_span(step.call) for step in chain]
            spans += (source.span(each.node) for step in chain for each in step.arguments.values())
            return all(map(is_unchanged, spans)) and not any(
                moved[spans[0].line] < n < moved[spans[len(chain) - 1].line] for n in inserted
            )

        return {
            (moved[line], column): steps
            for (line, column), steps in rows.items()
            if line in moved and all(map(stands, steps))
        }

    # From the editor's places

    def lines_of(self, uri: str) -> range:
        """The lines of a buffer. A cell without Python in it has none."""
        bounds = pairwise([*self._starts, len(self.source.lines) + 1])
        ranges = {each.uri: range(*ends) for each, ends in zip(self.buffers, bounds, strict=False)}
        return ranges.get(uri, range(0))

    def lines_in(self, uri: str, where: types.Range) -> range:
        return self.lines_of(uri)[where.start.line : where.end.line + 1]

    def point(self, uri: str, position: types.Position) -> Point | None:
        if not (lines := self.lines_of(uri)):
            return None
        line = lines[min(position.line, len(lines) - 1)]
        columns = range(1, len(self.source.lines[line - 1]) + 1)
        return line, 1 + bisect_left(
            columns, position.character, key=lambda column: self._units(line, column)
        )

    # To the editor's places

    def location(self, span: Span) -> types.Location:
        """A span that runs on past its buffer, as a syntax error's may, stops at the end of it."""
        buffer = self.buffers[bisect_right(self._starts, span.line) - 1]
        lines = self.lines_of(buffer.uri)

        def position(line: int, column: int) -> types.Position:
            line = min(line, lines[-1])
            return types.Position(line - lines[0], self._units(line, column))

        return types.Location(buffer.uri, types.Range(position(*span[:2]), position(*span[2:])))

    def change(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for span, text in edits:
            at, text = self.location(span), text.replace("\n", f"\n{self._margins[span.line - 1]}")
            changes.setdefault(at.uri, []).append(types.TextEdit(at.range, text))
        return types.WorkspaceEdit(changes=changes)

    def _units(self, line: int, column: int) -> int:
        before = self._margins[line - 1] + self.source.lines[line - 1][: column - 1]
        return int(self._codec.client_num_units(before))

    @cached_property
    def _margins(self) -> list[str]:
        """What the editor has before each line and the checker has not: an indent or a prompt."""
        if not self.source.cells:
            return [""] * len(self.source.lines)
        typed = (line for each in self.buffers for line in unify_line_ends(each.text).split("\n"))
        lines = zip(typed, self.source.lines, strict=False)
        return [whole[: len(whole) - len(kept)] for whole, kept in lines]


def covers(span: Span, point: Point) -> bool:
    return span[:2] <= point <= span[2:]
