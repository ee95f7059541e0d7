"""The board, the keyboard, the histogram and the notes, as text for the screen."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wordle_static.core.feedback import GREEN, GREY, YELLOW, Palette
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.play.layout import KEYS_ACROSS, Layout, Size, key_rows
from wordle_static.render import text
from wordle_static.render.page import Histogram, Page, Table

_LONGEST_BAR = 30
_LOOK = text.Look(palette=None)
_COLUMNS_BY_NEED = ["", "skill", "luck", "best", "left"]
"""Of a review. A narrow panel drops any others first, and then these from the last."""

TYPED, EMPTY, UNTRIED = "typed", "empty", "untried"
_NEUTRAL = {GREY: "#3a3a3c", TYPED: "#565758", EMPTY: "#222224", UNTRIED: "#818384"}
_CLASSIC = _NEUTRAL | {GREEN: "#538d4e", YELLOW: "#b59f3b"}
_CONTRAST = _NEUTRAL | {GREEN: "#f5793a", YELLOW: "#85c0f9"}
_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "--", EMPTY: "  "}


class Cell(NamedTuple):
    letter: str
    state: str
    """A mark, or one of the states above."""


def board(game: Game, typed: str, palette: Palette, layout: Layout, face_down: int = 0) -> Text:
    """The last `face_down` tiles that were played do not show their colours yet."""
    length = game.words.length
    cells = [Cell(*tile) for row in game.rows for tile in zip(*row, strict=True)]
    for i in range(len(cells) - face_down, len(cells)):
        cells[i] = cells[i]._replace(state=TYPED)
    cells += [Cell(letter, TYPED) for letter in typed]
    if layout.stacked and game.status != "ongoing":  # the review needs the room
        shown = len(game.rows)
    else:
        shown = min(max(layout.rows, len(game.rows) + (game.status == "ongoing")), game.tries)
    cells += [Cell("", EMPTY)] * (shown * length - len(cells))
    rows = [cells[i : i + length] for i in range(0, len(cells), length)][-layout.rows :]
    return Text("\n").join(_strip(row, palette, layout.tiles) for row in rows)


def keyboard(game: Game, palette: Palette, size: Size) -> Text:
    known = Knowledge(game.rows, game.words.length)
    rows = ([Cell(c, known.mark(c) or UNTRIED) for c in row] for row in key_rows(game))
    return Text("\n").join(_strip(row, palette, size, keys=True) for row in rows)


def histogram(wins: Mapping[int, int], game: Game, palette: Palette, room: int) -> Text:
    """The bar of this game stands out, if it was won."""
    latest = len(game.rows) if game.status == "won" else None
    bars = [bar for bar in Histogram(wins).bars() if bar[1] or bar[0] <= DEFAULT_TRIES]
    digits, colours = len(str(bars[-1][0])), _colours(palette)
    longest = max(min(room - digits - len(f"  {max(wins.values()):,}"), _LONGEST_BAR), 1)
    lines = []
    for guesses, count, share in bars:
        own = guesses == latest
        block = "=#"[own] if palette is Palette.ASCII else "▇"
        bar = block * math.ceil(share * longest), Style(color=colours[GREEN if own else UNTRIED])
        lines.append(Text.assemble(f"{guesses:{digits}} ", bar, f"{' ' * bool(count)}{count:,}"))
    return Text("\n").join(lines)


def notes(page: Page, room: int) -> str:
    """Lines can wrap, but the rows of a table must not."""
    fitted = [[_narrowed(b, room) if isinstance(b, Table) else b for b in each] for each in page]
    return "\n".join(text.draw(fitted, _LOOK._replace(columns=room, brief=True)))


def _narrowed(table: Table, room: int) -> Table:
    def need(i: int) -> int:
        return [*_COLUMNS_BY_NEED, heading := table.columns[i].heading].index(heading)

    by_need, narrow = sorted(range(len(table.columns)), key=need), table
    while by_need[2:] and max(map(cell_len, text.draw([[narrow]], _LOOK))) > room:
        by_need.pop()
        kept = sorted(by_need)
        narrow = Table([table.columns[i] for i in kept], [[r[i] for i in kept] for r in table.rows])
    return narrow


def _colours(palette: Palette) -> Mapping[str, str]:
    return _CONTRAST if palette is Palette.CONTRAST else _CLASSIC


def _strip(cells: Sequence[Cell], palette: Palette, size: Size, *, keys: bool = False) -> Text:
    """A row of tiles. Half blocks above and below a tall one leave a gap between rows."""
    colours, width, gap = _colours(palette), size.width, " " * size.gap
    edges = "  " if palette is Palette.ASCII else "▄▀"
    top, middle, bottom = Text(), Text(), Text()
    indent = " " * ((KEYS_ACROSS - len(cells)) * (width + size.gap) // 2 if keys else 0)
    for i, (letter, state) in enumerate(cells):
        face = upper(letter)
        if palette is Palette.ASCII:
            face = (face or "_").join(_BRACKETS.get(state, "  "))
        spare = width - cell_len(face)
        ink = "black" if palette is Palette.CONTRAST and state in (GREEN, YELLOW) else "#ffffff"
        click = Style.from_meta({"letter": letter}) if keys else Style()
        for line in (top, middle, bottom):
            line.append(gap if i else indent)
        top.append(edges[0] * width, Style(color=colours[state]) + click)
        padded = " " * (spare // 2) + face + " " * (spare - spare // 2)
        middle.append(padded, Style(color=ink, bgcolor=colours[state], bold=True) + click)
        bottom.append(edges[1] * width, Style(color=colours[state]) + click)
    return Text("\n").join([top, middle, bottom] if size.height > 1 else [middle])
