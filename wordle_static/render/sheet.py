"""A crib sheet as a page of HTML that needs no other file, to be printed.

Each mark has a shape of its own, since most printers have no colour.
"""

import math
from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from wordle_static.core.feedback import COLOUR_NAMES, GREEN, GREY, YELLOW, Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import counted, printable
from wordle_static.render.text import width

_START = '<!DOCTYPE html>\n<html lang="en">\n<meta name="generator" content="wordle_static.sheet">'
_ORDER = GREY + YELLOW + GREEN

# In points. A4 is the narrower paper and US Letter the shorter, less the margins and the title.
_ROOM_ACROSS, _ROOM_DOWN = 525, 675
_PROSE_LINE, _PROSE_ACROSS = 12.5, 95  # in points, and in characters
_KEY_LINES = 3
_LETTER = 0.62  # ems


class _Type(NamedTuple):
    """A size in points, and spaces in ems."""

    size: float
    tile: float
    line: float
    gap: float


_TYPES = [
    *(_Type(half / 2, 1.3, 1.6, 1.2) for half in range(28, 16, -1)),
    *(_Type(half / 2, 1.15, 1.3, 0.8) for half in range(18, 13, -1)),
]
"""From the most generous to the smallest that is legible."""

_STYLE = f"""
@page {{ margin: 12mm; }}
body {{ max-width: {_ROOM_ACROSS}pt; margin: 1em auto; color: #000; background: #fff;
  font: 9pt/1.35 sans-serif; -webkit-print-color-adjust: exact; print-color-adjust: exact; }}
@media print {{ body {{ margin: 0 auto; }} }}
h1 {{ margin: 0; font-size: 16pt; }}
header {{ --tile: 1.3em; margin-bottom: 6pt; border-bottom: 1pt solid; overflow-wrap: anywhere; }}
p {{ margin: 0 0 3pt; }}
ul {{ margin: 0; padding: 0; column-rule: 0.5pt solid #999; }}
li {{ display: flex; flex-wrap: wrap; align-items: center; min-height: var(--line);
  line-height: 1.2; break-inside: avoid; }}
li.first {{ box-shadow: inset 0 0.5pt #999; }}
li.heading {{ background: #ddd; box-shadow: inset 0 0.8pt #000; break-after: avoid; }}
li, .row {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.row {{ display: inline-flex; margin-inline-end: 0.5em; }}
p .row {{ margin: 0; }}
i {{ flex: none; display: flex; justify-content: center; align-items: center; margin: 0 0.03em;
  box-sizing: border-box; width: calc(var(--tile) - 0.06em); height: calc(var(--tile) - 0.06em);
  border: 0.07em solid transparent; font-style: normal; line-height: 1; }}
.{GREY} {{ color: #555; }}
.{YELLOW} {{ background: #ffe680; border-color: #000; border-radius: 50%; }}
.{GREEN} {{ background: #1d5c24; border-color: #1d5c24; color: #fff; font-weight: bold; }}
small {{ margin-inline-start: auto; font-size: 0.8em; }}
"""


class Instruction(NamedTuple):
    rows: Sequence[Row]
    guess: str
    answers: int
    """Those that are left after the rows."""
    could_win: bool


def is_sheet_file(data: bytes) -> bool:
    return data.replace(b"\r\n", b"\n").startswith(_START.encode())


def draw(game: Game, opening: Sequence[str], summary: str, entries: Sequence[Instruction]) -> str:
    title = escape(", then ".join(map(upper, opening)))
    tries = counted(game.tries, "try", "tries")
    about = f"Words: {game.setup.lexicon.name}. Mode: {game.mode}, with {tries}."
    about = printable(" ".join([about, *summary.splitlines()]))
    before = [f"<p>After {' '.join(map(_tiles, game.rows))}</p>"] if game.rows else []
    prose = math.ceil(len(about) / _PROSE_ACROSS) + len(game.rows) + _KEY_LINES
    lines = [
        _START,
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}: a Wordle sheet</title>",
        f"<style>{_STYLE}</style>",
        f"<header><h1>Play {title}</h1>",
        *before,
        f"<p>{escape(about)}</p>",
        f"<p>{_key(opening) if entries else 'No guess follows.'}</p></header>",
        *(_listing(entries, _ROOM_DOWN - prose * _PROSE_LINE) if entries else []),
        "</html>\n",
    ]
    return "\n".join(lines)


def _key(opening: Sequence[str]) -> str:
    letter = opening[0][0]
    marks = (f"{_tiles(Row(letter, Feedback(mark)))} {COLOUR_NAMES[mark]}" for mark in _ORDER)
    find = "your tiles"
    if opening[1:]:
        find = f"your earlier tiles on a shaded line, and those of {upper(opening[-1])} under it"
    return (
        f"Find {escape(find)}. They are sorted from the first tile: {', then '.join(marks)}. Play "
        "the word beside them. It is <b>bold</b> if it could win, and the number counts the "
        "answers left."
    )


def _listing(entries: Sequence[Instruction], room_down: float) -> list[str]:
    """The entries as a list. All rows of an opening but its last make a shared heading."""
    items, height = [], 0
    for earlier, group in groupby(sorted(entries, key=_rank), lambda entry: entry.rows[:-1]):
        if earlier:
            items.append(f'<li class="heading">{"".join(map(_tiles, earlier))}</li>')
            height += len(earlier)
        # A rule wherever one of the first two tiles changes gives the eye somewhere to land.
        for _, alike in groupby(group, lambda entry: _rank(entry)[:2]):
            for i, entry in enumerate(alike):
                items.append(_item(entry, ruled=bool(items) and not (i or earlier)))
    (size, tile, line, gap), columns = _layout(entries, height + len(entries), room_down)
    style = f"font-size:{size:g}pt;columns:{columns};gap:{gap}em;--tile:{tile}em;--line:{line}em"
    # Words that run from right to left have their tiles and columns that way too.
    return [f'<ul dir="auto" style="{style}">', *items, "</ul>"]


def _rank(entry: Instruction) -> list[int]:
    return [_ORDER.index(mark) for row in entry.rows for mark in row.feedback]


def _item(entry: Instruction, *, ruled: bool) -> str:
    start, tag = '<li class="first">' if ruled else "<li>", "b" if entry.could_win else "span"
    guess = f"<{tag}>{escape(upper(entry.guess))}</{tag}>"
    return f"{start}{_tiles(entry.rows[-1])} {guess} <small>{entry.answers}</small></li>"


def _layout(entries: Sequence[Instruction], lines: int, room_down: float) -> tuple[_Type, int]:
    """The largest type that fits one page, or else the smallest, and its columns."""
    length = len(entries[0].guess)
    guess = max(width(upper(entry.guess)) for entry in entries)
    digits = len(str(max(entry.answers for entry in entries)))

    def across(each: _Type) -> int:
        ems = length * each.tile + 0.5 + (guess + 0.5 + 0.8 * digits) * _LETTER + each.gap
        return math.floor((_ROOM_ACROSS / each.size + each.gap) / ems)

    def fits(each: _Type) -> bool:
        return across(each) * math.floor(room_down / each.size / each.line) >= lines

    chosen = next(filter(fits, _TYPES), _TYPES[-1])
    return chosen, across(chosen)


def _tiles(row: Row) -> str:
    tiles = (
        f'<i class="{mark}">{escape(face)}</i>'
        for face, mark in zip(faces(row.word), row.feedback, strict=True)
    )
    spoken = ", ".join(COLOUR_NAMES[mark] for mark in row.feedback)
    return f'<span class="row" role="img" aria-label="{spoken}">{"".join(tiles)}</span>'
