"""The board, the keyboard, the histogram and the notes, as text for the screen."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wordle_static.core.feedback import GREEN, GREY, MARKS, YELLOW, Palette
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.play.layout import (
    BOARD_GAP,
    KEYS_ACROSS,
    Layout,
    Size,
    full_rows,
    key_rows,
    shows_all_boards,
)
from wordle_static.render import text
from wordle_static.render.page import Histogram, Page, Table

_LONGEST_BAR = 30
_LOOK = text.Look(palette=None)
_COLUMNS_BY_NEED = ["", "skill", "luck", "best", "left"]
"""Of a review. A narrow panel drops any others first, and then these from the last."""

TYPED, EMPTY, UNTRIED, DOUBTFUL = "typed", "empty", "untried", "doubtful"
_NEUTRAL = {
    GREY: "#3a3a3c",
    TYPED: "#565758",
    EMPTY: "#222224",
    UNTRIED: "#818384",
    DOUBTFUL: "#5d4f7c",
}
_CLASSIC = _NEUTRAL | {GREEN: "#538d4e", YELLOW: "#b59f3b"}
_CONTRAST = _NEUTRAL | {GREEN: "#f5793a", YELLOW: "#85c0f9"}
_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "--", EMPTY: "  ", DOUBTFUL: "??"}


class Cell(NamedTuple):
    letter: str
    state: str
    """A mark, or one of the states above."""


def board(game: Game, typed: str, palette: Palette, layout: Layout, face_down: int = 0) -> Text:
    """The last `face_down` tiles that were played do not show their colours yet."""
    if layout.stacked and game.status != "ongoing":  # the review needs the room
        shown = len(game.rows)
    else:
        needed = len(game.rows) + (game.status == "ongoing")
        shown = min(max(layout.rows, needed), full_rows(game))
    rows = _rows(game, typed, shown, face_down)[-layout.rows :]
    return Text("\n").join(_strip(row, palette, layout.tiles) for row in rows)


def _rows(board: Game, typed: str, count: int, face_down: int = 0) -> list[list[Cell]]:
    length = board.words.length
    cells = [Cell(*tile) for row in board.rows for tile in zip(*row, strict=True)]
    for i in range(len(cells) - face_down, len(cells)):
        cells[i] = cells[i]._replace(state=TYPED)
    cells += [Cell(letter, TYPED) for letter in typed]
    cells += [Cell("", EMPTY)] * (count * length - len(cells))
    return [cells[i : i + length] for i in range(0, len(cells), length)]


class Grid:
    """Several boards. If they cannot all be whole, they scroll, above one row to type in."""

    def __init__(self, game: Game, typed: str, layout: Layout, face_down: int = 0) -> None:
        self._game, self._typed, self._layout = game, typed, layout
        whole, ongoing = shows_all_boards(game, layout), game.status == "ongoing"
        self._types_below = ongoing and not whole
        self._room = max(layout.rows - 2 * self._types_below, 1)
        self._lines: list[Sequence[str | list[Cell]]] = []
        """Each has a heading, or a row of tiles, for each of the boards that are side by side."""
        for first in range(0, game.setup.boards, layout.across):
            band = game.boards[first : first + layout.across]
            count = full_rows(game) if whole and ongoing else max(len(b.rows) for b in band) or 1
            self._lines.append([_heading(n, each) for n, each in enumerate(band, first + 1)])
            columns = (
                _rows(
                    each,
                    typed if whole and each.status == "ongoing" else "",
                    count,
                    face_down if len(each.rows) == len(game.rows) else 0,
                )
                for each in band
            )
            self._lines += zip(*columns, strict=True)

    @property
    def hidden(self) -> int:
        """The rows that there is no room for."""
        return max(len(self._lines) - self._room, 0)

    def draw(self, palette: Palette, top: int) -> Text:
        """Only what is in view, since 32 boards have thousands of tiles."""
        game, tiles, across = self._game, self._layout.tiles, self._layout.across
        width, gap = tiles.across(game.words.length), Text(" " * BOARD_GAP)
        full_width = across * (width + BOARD_GAP) - BOARD_GAP

        def part(each: str | list[Cell]) -> Sequence[Text]:
            if isinstance(each, str):
                return [Text(each[:width].center(width))]
            return list(_strip(each, palette, tiles).split("\n"))

        in_view = self._lines[top : top + self._room]
        if in_view[2:]:  # boards keep their numbers while they scroll by
            in_view[0] = next(each for each in self._lines[top::-1] if isinstance(each[0], str))
        lines = [
            gap.join(pieces) for line in in_view for pieces in zip(*map(part, line), strict=True)
        ]
        for line in lines:  # the last band may be short, and must not be centred
            line.align("left", full_width)
        if self._types_below:
            [typing] = _rows(Game(game.setup), self._typed, 1)
            left = f"{len(game.open_boards)} open, {counted(game.tries_left, 'try', 'tries')} left"
            for line in [Text(left), *part(typing)]:
                line.align("center", full_width)
                lines.append(line)
        return Text("\n").join(lines[-self._layout.rows * tiles.height :])


def _heading(number: int, board: Game) -> str:
    return f"{number} solved" if board.status == "won" else str(number)


def keyboard(game: Game, palette: Palette, size: Size) -> Text:
    """A key has its best mark on any open board, so a grey one is of no use on any."""
    known = [Knowledge(each.plain_rows, game.words.length) for each in game.open_boards]
    tried = {letter for row in game.rows for letter in row.word}

    def key(letter: str) -> Cell:
        sure = filter(None, (each.mark(letter) for each in known))
        return Cell(
            letter, min(sure, key=MARKS.index, default=DOUBTFUL if letter in tried else UNTRIED)
        )

    rows = (list(map(key, row)) for row in key_rows(game))
    return Text("\n").join(_strip(row, palette, size, keys=True) for row in rows)


def histogram(wins: Mapping[int, int], game: Game, palette: Palette, room: int) -> Text:
    """The bar of this game stands out, if it was won."""
    latest = len(game.rows) if game.status == "won" else None
    usual = range(game.setup.boards, game.setup.boards + DEFAULT_TRIES)
    every = Histogram(dict.fromkeys(usual, 0) | dict(wins)).bars()
    bars = [bar for bar in every if bar[1] or bar[0] in usual]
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
