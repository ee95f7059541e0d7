"""The board and the keyboard, as styled text."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wordle_static.core.feedback import GREEN, GREY, YELLOW, Palette
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper

_QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_KEYS_ACROSS, _MOST_KEYS = 10, 50
_MOST_TALL_ROWS, _MOST_TALL_ACROSS, _MOST_ROWS = 6, 5, 20
_WIDEST_BOARD = 33

TYPED, EMPTY, UNTRIED = "typed", "empty", "untried"
_NEUTRAL = {GREY: "#3a3a3c", TYPED: "#565758", EMPTY: "#222224", UNTRIED: "#818384"}
_CLASSIC = _NEUTRAL | {GREEN: "#538d4e", YELLOW: "#b59f3b"}
_CONTRAST = _NEUTRAL | {GREEN: "#f5793a", YELLOW: "#85c0f9"}
_BRACKETS = {GREEN: "[]", YELLOW: "()", GREY: "--", EMPTY: "  "}


class Cell(NamedTuple):
    letter: str
    state: str
    """A mark, or one of the states above."""


def board(game: Game, typed: str, palette: Palette, face_down: int = 0) -> Text:
    """The last `face_down` tiles that were played do not show their colours yet."""
    length = game.words.length
    cells = [Cell(*tile) for row in game.rows for tile in zip(*row, strict=True)]
    for i in range(len(cells) - face_down, len(cells)):
        cells[i] = cells[i]._replace(state=TYPED)
    cells += [Cell(letter, TYPED) for letter in typed]
    shown = max(min(game.tries, _MOST_ROWS), min(len(game.rows) + 1, game.tries))
    cells += [Cell("", EMPTY)] * (shown * length - len(cells))
    rows = [cells[i : i + length] for i in range(0, len(cells), length)][-_MOST_ROWS:]
    tall = game.tries <= _MOST_TALL_ROWS and length <= _MOST_TALL_ACROSS
    # Long words leave no room for gaps, beside a keyboard in 80 columns.
    gap = " " if length * 4 <= _WIDEST_BOARD else ""
    strips = (_strip(row, palette, 5 if tall else 3, gap, tall=tall) for row in rows)
    return Text("\n").join(strips)


def keyboard(game: Game, palette: Palette) -> Text:
    known, alphabet = Knowledge(game.rows, game.words.length), game.words.alphabet
    extra = "".join(letter for letter in alphabet if letter not in ascii_lowercase)[:_MOST_KEYS]
    rows = _QWERTY if set(alphabet) & set(ascii_lowercase) else []
    rows = rows + [extra[i : i + _KEYS_ACROSS] for i in range(0, len(extra), _KEYS_ACROSS)]
    tall = len(rows) <= len(_QWERTY) + 1
    strips = (
        _strip(
            [Cell(c, known.mark(c) or UNTRIED) for c in row], palette, 3, " ", tall=tall, keys=True
        )
        for row in rows
    )
    return Text("\n").join(strips)


def _strip(
    cells: Sequence[Cell], palette: Palette, width: int, gap: str, *, tall: bool, keys: bool = False
) -> Text:
    """A row of tiles. Half blocks above and below a tall one leave a gap between rows."""
    colours = _CONTRAST if palette is Palette.CONTRAST else _CLASSIC
    edges = "  " if palette is Palette.ASCII else "▄▀"
    top, middle, bottom = Text(), Text(), Text()
    indent = " " * ((_KEYS_ACROSS - len(cells)) * (width + 1) // 2 if keys else 0)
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
    return Text("\n").join([top, middle, bottom] if tall else [middle])
