"""The board, the keyboard, the histogram and the notes, as text that fits a terminal.

The panel has the message, the keyboard and the notes. It stands beside the board or under it.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from string import ascii_lowercase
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
from wordle_static.render import text
from wordle_static.render.page import Histogram, Page, Table

_KEYS_ACROSS = 10
GUTTER = 3
_BOARD_GAP = 2
_QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_MARGINS = 2
_MOST_KEYS, _MOST_ROWS = 50, 20
_NARROWEST_PANEL, _WIDEST_PANEL = 28, 56
_TEXT_LINES = 4
"""What the panel keeps for a message and a hint."""


class Size(NamedTuple):
    """The size of a tile or a key, in the terminal's cells."""

    width: int
    height: int
    gap: int

    def across(self, count: int) -> int:
        return count * (self.width + self.gap) - self.gap


_SIZES = [Size(5, 3, 1), Size(3, 3, 1), Size(3, 1, 1), Size(3, 1, 0), Size(1, 1, 1), Size(1, 1, 0)]
_ROOMY = 3
"""So many of them are worth putting the panel under the board for."""


class Layout(NamedTuple):
    """How large the tiles and keys are, and where they go, in a terminal of some size."""

    tiles: Size
    rows: int
    """At most. With several boards it is for them all, and a line of their numbers is one."""
    across: int
    """How many boards stand side by side."""
    keys: Size | None
    """None leaves the keyboard out."""
    stacked: bool
    panel: int
    """Its width."""


def _key_rows(game: Game) -> list[str]:
    alphabet = game.words.alphabet
    rows = list(map(game.alphabet.read, _QWERTY)) if set(alphabet) & set(ascii_lowercase) else []
    extra = "".join(letter for letter in alphabet if letter not in "".join(rows))[:_MOST_KEYS]
    return rows + [extra[i : i + _KEYS_ACROSS] for i in range(0, len(extra), _KEYS_ACROSS)]


def _full_rows(game: Game) -> int:
    """How many rows a whole board has. Without a limit on tries, it grows."""
    if game.setup.limits_tries:
        return game.tries
    return max(DEFAULT_TRIES, len(game.rows) + (game.status == "ongoing"))


def _shows_all_boards(game: Game, layout: Layout) -> bool:
    """Whether every board fits on the screen, with all its tries."""
    return math.ceil(game.setup.boards / layout.across) * (1 + _full_rows(game)) <= layout.rows


def fit(game: Game, palette: Palette, width: int, height: int) -> Layout:
    """The roomiest layout that fits. If none does, boards show their latest rows, or scroll."""
    letter = max(cell_len(upper(each)) for each in game.words.alphabet)
    least = letter + (2 if palette is Palette.ASCII else 0)  # for its brackets
    sizes = [size._replace(width=max(size.width, least)) for size in _SIZES]
    length, boards, keyboard = game.words.length, game.setup.boards, len(_key_rows(game))

    def lines(keys: Size | None) -> int:
        return _TEXT_LINES + (keys.height * keyboard if keys else 0)

    def arranged(tiles: Size, keys: Size | None, stacked: bool, across: int) -> Layout:
        wide = boards_width(tiles, across)
        if stacked:
            room, panel = height - lines(keys), min(width, max(wide, _WIDEST_PANEL))
        else:
            room, panel = height, min(width - wide - GUTTER - _MARGINS, _WIDEST_PANEL)
        rows = max(room // tiles.height, 1)
        return Layout(
            tiles, rows if boards > 1 else min(rows, _MOST_ROWS), across, keys, stacked, panel
        )

    def boards_width(tiles: Size, across: int) -> int:
        return across * (tiles.across(length) + _BOARD_GAP) - _BOARD_GAP

    def fits_across(each: Layout) -> bool:
        needed = boards_width(each.tiles, each.across) if each.stacked else _NARROWEST_PANEL
        return each.panel >= max(needed, each.keys.across(_KEYS_ACROSS) if each.keys else 0)

    def fits_down(each: Layout, rows: int) -> bool:
        return each.rows >= rows and lines(each.keys) + each.tiles.height <= height

    def is_enough(each: Layout) -> bool:
        if boards > 1:  # scrolling is better than the loss of the keyboard, or of the tiles' shape
            return is_legible(each) and _shows_all_boards(game, each)
        whole = _full_rows(game)
        return fits_down(each, whole if each.tiles.height > 1 else min(whole, DEFAULT_TRIES))

    def is_legible(each: Layout) -> bool:
        return bool(each.keys) and each.tiles.width > 1 and fits_down(each, DEFAULT_TRIES)

    def on_show(each: Layout) -> tuple[int, ...]:
        if boards > 1:
            return is_legible(each), each.rows * each.across
        return not each.keys, each.rows, -each.tiles.height

    even = sorted({math.ceil(boards / bands) for bands in range(1, boards + 1)}, reverse=True)
    layouts = [arranged(*choice, across) for choice in _choices(sizes) for across in even]
    narrow = list(filter(fits_across, layouts)) or layouts[-1:]
    return next(filter(is_enough, narrow), max(narrow, key=on_show))


def _choices(sizes: list[Size]) -> Iterator[tuple[Size, Size | None, bool]]:
    """Tiles, keys and whether they are stacked, from the best to the worst."""
    for count in range(_ROOMY, len(sizes) + 1):
        for stacked, tiles, keys in product((False, True), sizes[:count], sizes[1:count]):
            yield tiles, keys, stacked
    for tiles, stacked in product(sizes, (False, True)):
        yield tiles, None, stacked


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
    """A tile or a key."""

    letter: str
    state: str
    """A mark, or one of the states above."""


def board(game: Game, typed: str, palette: Palette, layout: Layout, face_down: int = 0) -> Text:
    """One board, on which the last `face_down` tiles played do not show their colours yet."""
    if layout.stacked and game.status != "ongoing":  # the review needs the room
        shown = len(game.rows)
    else:
        needed = len(game.rows) + (game.status == "ongoing")
        shown = min(max(layout.rows, needed), _full_rows(game))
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
        whole, ongoing = _shows_all_boards(game, layout), game.status == "ongoing"
        self._types_below = ongoing and not whole
        self._room = max(layout.rows - 2 * self._types_below, 1)
        self._lines: list[Sequence[str | list[Cell]]] = []
        """Each has a heading, or a row of tiles, for each of the boards that are side by side."""
        for first in range(0, game.setup.boards, layout.across):
            band = game.boards[first : first + layout.across]
            count = _full_rows(game) if whole and ongoing else max(len(b.rows) for b in band) or 1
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
        """Draw the part that is in view, since 32 boards have thousands of tiles."""
        game, tiles, across = self._game, self._layout.tiles, self._layout.across
        width, gap = tiles.across(game.words.length), Text(" " * _BOARD_GAP)
        full_width = across * (width + _BOARD_GAP) - _BOARD_GAP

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
    """The keyboard, with each key's best mark on any open board. A grey one is of use on none."""
    known = [Knowledge(each.plain_rows, game.words.length) for each in game.open_boards]
    tried = {letter for row in game.rows for letter in row.word}

    def key(letter: str) -> Cell:
        sure = filter(None, (each.mark(letter) for each in known))
        return Cell(
            letter, min(sure, key=MARKS.index, default=DOUBTFUL if letter in tried else UNTRIED)
        )

    rows = (list(map(key, row)) for row in _key_rows(game))
    return Text("\n").join(_strip(row, palette, size, keys=True) for row in rows)


def histogram(wins: Mapping[int, int], game: Game, palette: Palette, room: int) -> Text:
    """The wins as bars. That of this game stands out, if it was won."""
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
    """A page as text for the panel. Lines can wrap, but a table loses columns instead."""
    fitted = [[_narrowed(b, room) if isinstance(b, Table) else b for b in each] for each in page]
    return "\n".join(text.draw(fitted, _LOOK._replace(columns=room)))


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
    indent = " " * ((_KEYS_ACROSS - len(cells)) * (width + size.gap) // 2 if keys else 0)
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
