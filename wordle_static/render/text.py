"""A page as lines for a terminal."""

import math
import os
import textwrap
from collections.abc import Callable, Iterator
from typing import NamedTuple, assert_never

from wordle_static.core.feedback import Palette, Row
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import printable
from wordle_static.render.page import (
    Block,
    Board,
    Branch,
    Chart,
    Histogram,
    Line,
    Note,
    Page,
    Table,
    Words,
)

_LONGEST_BAR = 40
_HEIGHTS, _ASCII_HEIGHTS = "▁▂▃▄▅▆▇█", "_.-=+*#"
_BESIDE_A_CHART = 20
_NARROWEST_NOTE = 8
"""textwrap may raise, or never end, if the indent leaves it no room."""


class Look(NamedTuple):
    palette: Palette | None = Palette.CLASSIC
    """None leaves the marks out, for where the board is already in view."""
    style: Callable[..., str] = lambda text, **_: text
    """Called as `click.style` is."""
    columns: int = 80
    """The room for notes and for lists of words."""

    def row(self, row: Row) -> str:
        return row.draw(self.palette) if self.palette else upper(row.word)


def draw(page: Page, look: Look) -> list[str]:
    lines: list[str] = []
    for paragraph in page:
        drawn = [line for block in paragraph for line in _block(block, look)]
        lines += ["", *drawn] if lines and drawn else drawn
    return lines


def _block(block: Block, look: Look) -> Iterator[str]:
    match block:
        case Line(text, lead):
            yield (look.style(lead, bold=True) if lead else "") + text
        case Note(text):
            room = max(look.columns, _NARROWEST_NOTE)
            yield from textwrap.wrap(text, room, initial_indent="  ", subsequent_indent="    ")
        case Board():
            yield from _board(block, look)
        case Words():
            yield from _words(block, look)
        case Table():
            yield from _table(block, look)
        case Histogram(wins):
            digits = len(f"{max(wins.values()):,}")
            for guesses, count, share in block.bars():
                bar = "#" * math.ceil(round(share * _LONGEST_BAR, 9))
                yield f"{guesses:4} {count:>{digits},} {bar}".rstrip()
        case Chart():
            signs = _ASCII_HEIGHTS if look.palette is Palette.ASCII else _HEIGHTS
            heights = block.bars(max(look.columns - _BESIDE_A_CHART, 1))
            bars = "".join(signs[round(height * (len(signs) - 1))] for height in heights)
            yield f"  {block.title:6}{bars}  {block.scale}"
        case Branch():
            pass
        case _:
            assert_never(block)


def _words(block: Words, look: Look) -> Iterator[str]:
    words = list(map(upper, block.words))
    across = max((look.columns - 1) // (max(map(width, words)) + 1), 1)
    for i in range(0, len(words), across):
        yield "  " + " ".join(words[i : i + across])


def _board(board: Board, look: Look) -> Iterator[str]:
    for r, row in enumerate(board.rows):
        yield f"  {look.row(row)}" + (f"  {board.remarks[r]}" if board.remarks[r:] else "")
        if columns := [tile.column for tile in board.underlined if tile.row == r]:
            under = "".join(" ^"[c in columns] * width(x) for c, x in enumerate(faces(row.word)))
            yield look.style(f"  {under.rstrip()}", fg="red", bold=True)


def _table(table: Table, look: Look) -> Iterator[str]:
    rows = [[look.row(c) if isinstance(c, Row) else c for c in row] for row in table.rows]
    rows.insert(0, [column.heading for column in table.columns])
    rooms = [max(c.digits, *(width(row[i]) for row in rows)) for i, c in enumerate(table.columns)]
    for row in rows:
        cells = []
        for cell, column, room in zip(row, table.columns, rooms, strict=True):
            padding = " " * (room - width(cell))
            cells.append(padding + cell if column.digits else cell + padding)
        yield "  ".join(cells).rstrip()


def width(text: str) -> int:
    """How many cells of a terminal some printable text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(text)


def shown_path(path: str) -> str:
    """A file name that is safe at the start of a line, where GitHub would obey `::`."""
    return printable(os.path.join(".", path) if path.lstrip().startswith("::") else path)
