"""Share text: the grid of squares that people paste to each other."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.core.feedback import EMOJI_STYLE, Feedback, Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted

_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large|_medium|_small)*_square:", re.IGNORECASE
)
_RUN = re.compile(rf"(?:[{''.join(_SQUARES.values())}][ \t\xa0]*){{{LENGTHS[0]},}}")
_WORDS = re.compile(r"[^\W\d_]")
_HEADER = re.compile(
    r"wordle\b.{0,40}?(?<!\d)(\d{1,2}|X)/(\d{1,2})(?![\d/])(\\?\*)?", re.IGNORECASE
)


class Share(NamedTuple):
    grid: list[Feedback]
    hard: bool = False
    tries: int | None = None

    def options(self) -> dict[str, object]:
        """What its header says of the game."""
        stated = {"mode": self.hard and Mode.HARD, "tries": self.tries}
        return {option: value for option, value in stated.items() if value}

    def moves(self, words: Sequence[str]) -> list[tuple[str, Feedback]]:
        if len(words) != len(self.grid):
            rows, typed = counted(len(self.grid), "row"), counted(len(words), "word")
            raise InputError(
                f"the share text has {rows}, but you gave {typed}; give one for each row"
            )
        return list(zip(words, self.grid, strict=True))


def read_share(text: str) -> Share:
    """Find the one grid in a paste, whatever chat surrounds it."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1].lower()], text).replace(EMOJI_STYLE, "")
    grids: list[tuple[re.Match[str] | None, list[Feedback]]] = []
    header, in_grid = None, False
    lines = text.splitlines()
    has_bare_rows = any(_RUN.search(line) and not _WORDS.search(line) for line in lines)
    for number, line in enumerate(lines, 1):
        if found := _HEADER.search(line):
            header, in_grid = found, False
        is_chat = has_bare_rows and not found and _WORDS.search(line)
        rows = [] if is_chat else [row for run in _RUN.findall(line) for row in _rows(run)]
        if not rows:
            in_grid &= not line.strip("> \t\xa0")  # some chat programs space the rows out
        for row in rows:
            if not in_grid or grids[-1][1][-1].wins:
                grids.append((header, []))
                header, in_grid = None, True
            grid = grids[-1][1]
            if grid and len(row) != len(grid[0]):
                raise InputError(f"line {number} has {len(row)} squares, and not {len(grid[0])}")
            grid.append(row)

    if not grids:
        raise InputError("found no rows of squares in the share text")
    if len(grids) > 1:
        raise InputError(f"the share text has {len(grids)} grids; paste just one")
    [(header, grid)] = grids
    if header is None:
        return Share(grid)
    score, tries, star = header.groups()
    if len(grid) != int(tries if score in "Xx" else score):
        raise InputError(f"the share text says {score}/{tries} but has {counted(len(grid), 'row')}")
    return Share(grid, hard=bool(star), tries=int(tries))


def _rows(run: str) -> list[Feedback]:
    """Spaces part the rows where a paste has lost its line ends, and otherwise single squares."""
    pieces = run.split()
    whole_rows = all(len(piece) >= LENGTHS[0] for piece in pieces)
    return list(map(Feedback, pieces if whole_rows else [run]))


def write_share(game: Game, number: int | None, palette: Palette) -> str:
    """In the real game's format. A random game has no number, and an unfinished one no score."""
    score = {"won": len(game.rows), "lost": "X", "ongoing": "?"}[game.status]
    title = "Wordle" if number is None else f"Wordle {number:,}"
    party = " 🎉" if number == 1000 and palette is not Palette.ASCII else ""
    star = "" if game.mode is Mode.NORMAL else "*"
    grid = [palette.draw(row.feedback) for row in game.rows]
    return "\n".join([f"{title}{party} {score}/{game.tries}{star}", "", *grid])
