"""Editing a saved text, so that its encoding, line ends and all else stay as they were."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from wordle_static.core.diagnostics import Edit, InputError


def rewritten(data: bytes, encoding: str, change: Callable[[str], str]) -> bytes:
    """The bytes of a text after a change to it."""
    try:
        if (text := data.decode(encoding)).encode(encoding) == data:
            return change(text).encode(encoding)
    except UnicodeError:
        pass
    raise InputError(f"it cannot be written faithfully as {encoding.upper()}; save it as UTF-8")


def line_spans(text: str) -> list[tuple[int, int]]:
    """Where each line starts and ends, less its line end."""
    return [line.span(1) for line in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", text)]


def spliced(pieces: Sequence[str], edits: Iterable[Edit]) -> list[str]:
    """The pieces of a text, after edits that each keep within a line and a piece."""
    new, starts = list(pieces), [0, *accumulate(map(len, pieces[:-1]))]
    lines = line_spans("".join(pieces))
    for (line, column, _, end_column), text in sorted(edits, reverse=True):
        offset = lines[line - 1][0] + column - 1
        n = bisect_right(starts, offset) - 1
        at = offset - starts[n]
        new[n] = new[n][:at] + text + new[n][at + end_column - column :]
    return new
