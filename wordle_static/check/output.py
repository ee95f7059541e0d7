"""Diagnostics as text and as JSON, and their fixes as a diff."""

import itertools
import re
from collections.abc import Sequence

import click

from wordle_static.check.notebook import Cells
from wordle_static.core.diagnostics import Code, Diagnostic, Label, Problem
from wordle_static.core.prose import printable
from wordle_static.files.reading import relative_path
from wordle_static.render.text import shown_path, width

_WIDEST_LINE = 120
_DIFF_COLOURS = {"-": "red", "+": "green", "@": "cyan"}
_NOT_LAYOUT = r"(?:[^\t\r\ufeff]|\r(?!$))+"
"""All of a line but its tabs, a BOM, and the first half of a CRLF."""
_OBEYED = r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]|\r(?!$)|##\["
"""What a terminal or a CI log would obey, even at the end of a pipe."""


def headline(code: Code, message: str) -> str:
    colour = {"error": "red", "warning": "yellow", "note": "blue"}[code.severity]
    return click.style(f"{code.severity}[{code}]", fg=colour, bold=True) + click.style(
        f": {message}", bold=True
    )


def _place(diagnostic: Diagnostic, cells: Cells) -> str:
    line, column, *_ = diagnostic.span
    return f"{shown_path(diagnostic.filename)}:{cells.label(line)}:{column}"


def concise(diagnostic: Diagnostic, cells: Cells) -> str:
    return f"{_place(diagnostic, cells)}: {headline(diagnostic.code, diagnostic.message)}"


def github(diagnostic: Diagnostic, cells: Cells) -> str:
    """A workflow command. GitHub counts a notebook's lines in its JSON, so there it names none."""
    properties: dict[str, object] = {
        "title": f"wordle_static ({diagnostic.code})",
        "file": _escaped(diagnostic.filename).replace(":", "%3A").replace(",", "%2C"),
    }
    if not cells:
        properties |= zip(("line", "col", "endLine", "endColumn"), diagnostic.span, strict=True)
    where = ",".join(f"{key}={value}" for key, value in properties.items())
    lead = f"{cells.describe(diagnostic.span.line)}: " if cells else ""
    message = _escaped("\n".join([lead + diagnostic.message, *diagnostic.notes]))
    return f"::{'notice' if diagnostic.is_note else diagnostic.code.severity} {where}::{message}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def unplaced_as_json(found: Problem | Diagnostic) -> dict[str, object]:
    return {"code": found.code, "severity": found.code.severity, "message": found.message}


def as_json(diagnostic: Diagnostic, cells: Cells) -> dict[str, object]:
    span, fix = diagnostic.span, diagnostic.fix
    cell, line = cells.locate(span.line)
    return unplaced_as_json(diagnostic) | {
        "notes": diagnostic.notes,
        "filename": diagnostic.filename,
        **({"cell": cell} if cell else {}),
        "location": {"line": line, "column": span.column},
        "end_location": {"line": line + span.end_line - span.line, "column": span.end_column},
        **({"fix": {"title": fix.title, "safety": fix.safety}} if fix else {}),
    }


def diff(filename: str, cell: int | None, before: str, after: str, *, as_patch: bool) -> list[str]:
    """A unified diff of a file or a cell. A patch keeps all that is harmless."""
    from difflib import unified_diff

    name = shown_path(relative_path(filename)) + (f":cell {cell}" if cell else "")
    old, new = (re.findall(r".*\n|.+", text) for text in (before, after))
    out: list[str] = []
    for line in unified_diff(old, new, name, name):
        spelled_out = _OBEYED if as_patch else _NOT_LAYOUT
        safe = re.sub(spelled_out, lambda part: printable(part[0]), line.removesuffix("\n"))
        out.append(click.style(safe, fg=_DIFF_COLOURS.get(line[0])))
        out += [] if cell or line.endswith("\n") else [r"\ No newline at end of file"]
    return out


def with_its_fix(diagnostic: Diagnostic) -> Diagnostic:
    """The diagnostic with a note of what `check --fix` would do about it."""
    if not (fix := diagnostic.fix):
        return diagnostic
    return diagnostic._replace(notes=(*diagnostic.notes, f"{fix.safety} fix: {fix.title}"))


def full(diagnostic: Diagnostic, lines: Sequence[str], cells: Cells) -> list[str]:
    """The headline, the source lines with their underlines, and the notes."""
    if diagnostic.is_note:
        return [concise(diagnostic, cells)]
    primary = Label(diagnostic.span)
    labels = sorted({primary, *diagnostic.labels})
    labels = [label for label in labels if any(lines[label.span.line - 1 : label.span.line])]
    margin = max((len(str(cells.locate(label.span.line)[1])) for label in labels), default=1)

    def gutter(left: object = "", edge: str = "|") -> str:
        return click.style(f"{left:>{margin}} {edge}", fg="blue", bold=True)

    arrow = click.style(" " * margin + "-->", fg="blue", bold=True)
    out = [headline(diagnostic.code, diagnostic.message), f"{arrow} {_place(diagnostic, cells)}"]
    out += [gutter()] if labels else []
    shown_cell, _ = cells.locate(diagnostic.span.line)
    for number, group in itertools.groupby(labels, key=lambda label: label.span.line):
        here = list(group)
        others = [label for label in here if label != primary]
        excerpt = _Excerpt(lines[number - 1], here[0].span.column)
        cell, line = cells.locate(number)
        if cell != shown_cell:
            out.append(f"{gutter(edge=':')} cell {(shown_cell := cell)}")
        out.append(f"{gutter(line)} {excerpt.text}")
        if primary in here:
            out.append(f"{gutter()} {click.style(excerpt.underline([primary], '^'), fg='red')}")
        if others:
            caption = f"{excerpt.underline(others, '-')} {others[-1].text}".rstrip()
            out.append(f"{gutter()} {click.style(caption, fg='blue')}")
    return [*out, *(f"{gutter(edge='=')} {note}" for note in diagnostic.notes), ""]


class _Excerpt:
    """A source line made safe and short, which knows where each column has gone."""

    def __init__(self, line: str, focus: int) -> None:
        self._first = max(1, focus - _WIDEST_LINE // 3) if len(line) > _WIDEST_LINE else 1
        window = line[self._first - 1 :][:_WIDEST_LINE]
        self._cells = ["    " if c == "\t" else printable(c) for c in window]
        for i in range(len(window)):
            if window.endswith("##[", 0, i + 1):
                self._cells[i] = printable("##[")[2:]
        self._lead = "..." if self._first > 1 else ""
        tail = "..." if self._first - 1 + len(window) < len(line) else ""
        self.text = self._lead + "".join(self._cells) + tail

    def underline(self, labels: Sequence[Label], stroke: str) -> str:
        marked: set[int] = set()
        for (line, column, end_line, end_column), _ in labels:
            end = end_column if end_line == line else self._first + len(self._cells)
            marked.update(range(column, min(max(end, column + 1), column + _WIDEST_LINE)))
        cells = enumerate([*self._cells, " "], self._first)
        strokes = "".join((stroke if i in marked else " ") * width(cell) for i, cell in cells)
        return (" " * len(self._lead) + strokes).rstrip()
