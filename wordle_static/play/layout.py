"""How large the tiles and keys are, and where they go, in a terminal of some size.

The panel has the message, the keyboard and the notes. It stands beside the board or under it.
"""

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from rich.cells import cell_len

from wordle_static.core.feedback import Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.setup import DEFAULT_TRIES

KEYS_ACROSS = 10
GUTTER = 3
BOARD_GAP = 2
_QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_MARGINS = 2
_MOST_KEYS, _MOST_ROWS = 50, 20
_NARROWEST_PANEL, _WIDEST_PANEL = 28, 56
_TEXT_LINES = 4
"""What the panel keeps for a message and a hint."""


class Size(NamedTuple):
    """Of a tile or a key, in the terminal's cells."""

    width: int
    height: int
    gap: int

    def across(self, count: int) -> int:
        return count * (self.width + self.gap) - self.gap


_SIZES = [Size(5, 3, 1), Size(3, 3, 1), Size(3, 1, 1), Size(3, 1, 0), Size(1, 1, 1), Size(1, 1, 0)]
_ROOMY = 3
"""So many of them are worth putting the panel under the board for."""


class Layout(NamedTuple):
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


def key_rows(game: Game) -> list[str]:
    alphabet = game.words.alphabet
    rows = list(map(game.alphabet.read, _QWERTY)) if set(alphabet) & set(ascii_lowercase) else []
    extra = "".join(letter for letter in alphabet if letter not in "".join(rows))[:_MOST_KEYS]
    return rows + [extra[i : i + KEYS_ACROSS] for i in range(0, len(extra), KEYS_ACROSS)]


def full_rows(game: Game) -> int:
    """Those of a board that is drawn whole. Without a limit on tries, it grows."""
    if game.setup.limits_tries:
        return game.tries
    return max(DEFAULT_TRIES, len(game.rows) + (game.status == "ongoing"))


def shows_all_boards(game: Game, layout: Layout) -> bool:
    """With all their tries."""
    return math.ceil(game.setup.boards / layout.across) * (1 + full_rows(game)) <= layout.rows


def fit(game: Game, palette: Palette, width: int, height: int) -> Layout:
    """The roomiest that fits. Failing all, a board has only its latest rows, and several scroll."""
    letter = max(cell_len(upper(each)) for each in game.words.alphabet)
    least = letter + (2 if palette is Palette.ASCII else 0)  # for its brackets
    sizes = [size._replace(width=max(size.width, least)) for size in _SIZES]
    length, boards, keyboard = game.words.length, game.setup.boards, len(key_rows(game))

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
        return across * (tiles.across(length) + BOARD_GAP) - BOARD_GAP

    def fits_across(each: Layout) -> bool:
        needed = boards_width(each.tiles, each.across) if each.stacked else _NARROWEST_PANEL
        return each.panel >= max(needed, each.keys.across(KEYS_ACROSS) if each.keys else 0)

    def fits_down(each: Layout, rows: int) -> bool:
        return each.rows >= rows and lines(each.keys) + each.tiles.height <= height

    def is_enough(each: Layout) -> bool:
        if boards > 1:  # scrolling is better than the loss of the keyboard, or of the tiles' shape
            return is_legible(each) and shows_all_boards(game, each)
        whole = full_rows(game)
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
