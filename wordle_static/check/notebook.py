"""Jupyter notebooks: their code cells as one module, and the way from its lines back to theirs."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from wordle_static.check.edits import line_spans, rewritten, spliced
from wordle_static.core.diagnostics import Edit, InputError, Span
from wordle_static.files.reading import LARGEST_FILE, MEGABYTE, decode, is_python, unify_line_ends

_JSON_STRING = r'("(?:[^"\\]++|\\.)*+")'


class Cells(NamedTuple):
    """Where each code cell starts in the module, and its number among all the cells, from 1."""

    starts: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.starts)

    def locate(self, line: int) -> tuple[int | None, int]:
        """The cell that has this line of the module, if there are cells, and its line there."""
        if not self:
            return None, line
        index = bisect_right(self.starts, line) - 1
        return self.numbers[index], line - self.starts[index] + 1

    def last_line(self, line: int) -> int | None:
        """That of the cell which has this line, unless it is the last cell."""
        index = bisect_right(self.starts, line)
        return self.starts[index] - 1 if index < len(self.starts) else None

    def describe(self, line: int) -> str:
        cell, line = self.locate(line)
        return f"line {line} of cell {cell}" if cell else f"line {line}"

    def label(self, line: int) -> str:
        """What follows a file's name and a colon, as in `game.ipynb:cell 3:2`."""
        cell, line = self.locate(line)
        return f"cell {cell}:{line}" if cell else str(line)

    def split(self, module: str) -> Iterator[tuple[int, str]]:
        """Each cell's first line, and its text."""
        lines = module.split("\n")
        for start in self.starts:
            yield start, "\n".join(lines[start - 1 : self.last_line(start)])


NO_CELLS = Cells()


def is_notebook(data: bytes, filename: str) -> bool:
    """Its name says so or, where the name says nothing, as on standard input, its start does."""
    if is_python(filename):
        return filename.lower().endswith(".ipynb")
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def join(cells: Iterable[tuple[int, str]]) -> tuple[str, Cells]:
    """The text of numbered cells as one module, and where each is in it."""
    texts, starts, numbers, line = [], [], [], 1
    for number, typed in cells:
        texts.append(text := _as_run(unify_line_ends(typed).replace("\ufeff", "")))
        starts.append(line)
        numbers.append(number)
        line += text.count("\n") + 1
    if sum(map(len, texts)) > LARGEST_FILE:
        raise InputError(f"its code is over {LARGEST_FILE // MEGABYTE} MB")
    return "\n".join(texts), Cells(tuple(starts), tuple(numbers))


def edited(data: bytes, edits: Iterable[Edit]) -> bytes:
    """The notebook after edits to its module. Only the strings that have them are written anew."""
    import json

    module, cells = join(code_cells(data))
    lines, by_cell = module.split("\n"), dict[Any, list[Edit]]()
    for edit in edits:
        by_cell.setdefault(cells.locate(edit.span.line)[0], []).append(edit)

    def in_cell(edit: Edit, pieces: list[str]) -> Edit:
        line, column, _, end_column = edit.span
        _, own = cells.locate(line)
        start, end = line_spans("".join(pieces))[own - 1]
        lead = end - start - len(lines[line - 1])  # an indent or a prompt that was taken off
        return Edit(Span(own, column + lead, own, end_column + lead), edit.text)

    def change(text: str) -> str:
        # Every other part is a string. In the outline, each that is no key gives way to its index.
        parts = re.split(_JSON_STRING, text)
        values = {n for n in range(1, len(parts), 2) if parts[n + 1].lstrip()[:1] != ":"}
        outline = json.loads("".join(str(n) if n in values else p for n, p in enumerate(parts)))
        is_escaped = text.isascii() and "\\u" in text
        for cell, own in by_cell.items():
            source = outline["cells"][cell - 1]["source"]
            places = source if isinstance(source, list) else [source]
            pieces = [json.loads(parts[n]) for n in places]
            changed = spliced(pieces, [in_cell(edit, pieces) for edit in own])
            for n, old, new in zip(places, pieces, changed, strict=True):
                parts[n] = parts[n] if new == old else json.dumps(new, ensure_ascii=is_escaped)
        return "".join(parts)

    return rewritten(data, json.detect_encoding(data), change)


def code_cells(data: bytes) -> list[tuple[int, str]]:
    """The number and the text of each cell that has some code."""
    import json

    try:
        document: Any = json.loads(decode(data))
    except json.JSONDecodeError as error:
        raise InputError(f"its JSON breaks off or is damaged at line {error.lineno}") from None
    except RecursionError:
        raise InputError("its JSON nests too deeply") from None
    match document:
        case {"worksheets": _}:
            raise InputError("it is in format 3 or earlier; open it in Jupyter and save it again")
        case {"cells": list(cells)}:
            found = [(n, text) for n, cell in enumerate(cells, 1) if (text := _code(cell, n))]
        case _:
            raise InputError("it has no list of cells")
    match document:
        case {"metadata": {"kernelspec": {"language": str(language)}}}:
            is_foreign = "python" not in language.lower()
            if is_foreign and not any("wordle_static" in text for _, text in found):
                return []
    return found


def _code(cell: object, number: int) -> str | None:
    match cell:
        case {"cell_type": "code", "source": str() | list() as lines}:
            if all(isinstance(line, str) for line in lines):
                return "".join(lines)
        case {"cell_type": str(kind)} if kind != "code":
            return None
    raise InputError(f"cell {number} has no type, or no source")


def _as_run(cell: str) -> str:
    """A cell less what IPython takes off pasted code: a common indent, and prompts."""
    cell = textwrap.dedent(cell)
    return re.sub(r"(?m)^(?:>>>|\.\.\.)(?: |$)", "", cell) if cell.startswith(">>>") else cell
