"""How large the tiles and keys are, and where they go, in a terminal of some size.

The panel has the message, the keyboard and the notes. It stands beside the board or under it.
"""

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
    """Of the board, at most."""
    keys: Size | None
    """None leaves the keyboard out."""
    stacked: bool
    panel: int
    """Its width."""


def key_rows(game: Game) -> list[str]:
    alphabet = game.words.alphabet
    extra = "".join(letter for letter in alphabet if letter not in ascii_lowercase)[:_MOST_KEYS]
    rows = _QWERTY if set(alphabet) & set(ascii_lowercase) else []
    return rows + [extra[i : i + KEYS_ACROSS] for i in range(0, len(extra), KEYS_ACROSS)]


def fit(game: Game, palette: Palette, width: int, height: int) -> Layout:
    """The roomiest that fits. Failing all, the board has only its latest rows, and may be cut."""
    letter = max(cell_len(upper(each)) for each in game.words.alphabet)
    least = letter + (2 if palette is Palette.ASCII else 0)  # for its brackets
    sizes = [size._replace(width=max(size.width, least)) for size in _SIZES]
    length, keyboard = game.words.length, len(key_rows(game))

    def lines(keys: Size | None) -> int:
        return _TEXT_LINES + (keys.height * keyboard if keys else 0)

    def arranged(tiles: Size, keys: Size | None, stacked: bool) -> Layout:
        board = tiles.across(length)
        if stacked:
            room, panel = height - lines(keys), min(width, max(board, _WIDEST_PANEL))
        else:
            room, panel = height, min(width - board - GUTTER - _MARGINS, _WIDEST_PANEL)
        return Layout(tiles, min(max(room // tiles.height, 1), _MOST_ROWS), keys, stacked, panel)

    def fits_across(tiles: Size, _: int, keys: Size | None, stacked: bool, panel: int) -> bool:
        needed = tiles.across(length) if stacked else _NARROWEST_PANEL
        return panel >= max(needed, keys.across(KEYS_ACROSS) if keys else 0)

    def fits_down(tiles: Size, rows: int, keys: Size | None, *_: object) -> bool:
        wanted = game.tries if tiles.height > 1 else min(game.tries, DEFAULT_TRIES)
        return rows >= wanted and lines(keys) + tiles.height <= height

    layouts = [arranged(*choice) for choice in _choices(sizes)]
    narrow = [each for each in layouts if fits_across(*each)] or layouts[-1:]
    longest = max(narrow, key=lambda each: (not each.keys, each.rows, -each.tiles.height))
    return next((each for each in narrow if fits_down(*each)), longest)


def _choices(sizes: list[Size]) -> Iterator[tuple[Size, Size | None, bool]]:
    """Tiles, keys and whether they are stacked, from the best to the worst."""
    for count in range(_ROOMY, len(sizes) + 1):
        for stacked, tiles, keys in product((False, True), sizes[:count], sizes[1:count]):
            yield tiles, keys, stacked
    for tiles, stacked in product(sizes, (False, True)):
        yield tiles, None, stacked
