"""Share text: the grid of squares that people paste to each other."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import EMOJI_STYLE, OPEN, Feedback, Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed
from wordle_static.core.variant import CLASSIC
from wordle_static.variants import VARIANTS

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
_PADDING = ' \t\xa0,;"'
"""What chat programs and spreadsheets put around squares."""
_RUN = re.compile(f"(?:[{''.join(_SQUARES.values())}][{_PADDING}]*){{{LENGTHS[0]},}}")
_WORDS = re.compile(r"[^\W\d_]")
_BOARDS = r" on \d{1,2} boards"
_HEADER = re.compile(
    rf"wordle\b(?!{_BOARDS}).{{0,40}}?(?<!\d)(\d{{1,2}}|X)/(\d{{1,2}})(?![\d/])(\\?\*)?",
    re.IGNORECASE,
)
_OTHER_GAMES = "|".join(
    [
        *(variant.title for variant in VARIANTS.values() if variant is not CLASSIC),
        *("dordle", "tridle", "quordle", "octordle", "sedecordle", "duotrigordle"),
        f"wordle{_BOARDS}",
    ]
)
_OTHER_HEADER = re.compile(
    rf"\b(?:daily|free|practice) ({_OTHER_GAMES})\b"
    rf"|\b({_OTHER_GAMES})(?:[ #:-]{{0,4}}(?:\d|[X?][/&])|\.com)",
    re.IGNORECASE,
)
"""The name alone may be talk about another game."""
_ONLY_CLASSIC = "only that of classic Wordle can be read, so type each guess as WORD=FEEDBACK"


class Share(NamedTuple):
    grid: list[Feedback]
    hard: bool = False
    tries: int | None = None
    puzzle: int | None = None

    def options(self) -> dict[str, object]:
        """What its header says of the game."""
        stated = {"mode": self.hard and Mode.HARD, "tries": self.tries}
        return {option: value for option, value in stated.items() if value}

    def moves(self, words: Sequence[str]) -> list[tuple[str, Feedback]]:
        """Without any words, every row is a hole."""
        words = words or [OPEN] * len(self.grid)
        if len(words) != len(self.grid):
            rows, typed = counted(len(self.grid), "row"), counted(len(words), "word")
            raise InputError(
                f"the share text has {rows}, but you gave {typed}; give one for each row"
            )
        return list(zip(words, self.grid, strict=True))


@dataclass
class _Grid:
    header: re.Match[str] | None
    other_game: str | None
    rows: list[Feedback] = field(default_factory=list)
    is_talk: bool = True
    """Whether every row has words beside it, as when squares are used in a remark."""

    @property
    def stated_rows(self) -> int | None:
        if self.header is None:
            return None
        score, tries, _ = self.header.groups()
        return int(tries if score in "Xx" else score)

    @property
    def puzzle(self) -> str | None:
        """Its number, whatever the separator of thousands."""
        title = self.header[0][: self.header.start(1) - self.header.start()] if self.header else ""
        digits = "".join(re.findall("[0-9]", title))
        return f"{int(digits):,}" if digits else None

    @property
    def is_complete(self) -> bool:
        return self.rows[-1].wins or len(self.rows) == self.stated_rows


def read_share(text: str) -> Share:
    """Find the one grid in a paste, whatever chat surrounds it."""
    first, *others = grids = _found_in(text)
    if others:
        raise InputError(f"the share text has {len(grids)} grids; paste just one")
    return _share(first, "the share text")


def read_shares(text: str) -> list[Share]:
    """Many people's grids of one puzzle."""
    grids = _found_in(text)
    numbers = list(dict.fromkeys(filter(None, (grid.puzzle for grid in grids))))
    if numbers[1:]:
        raise InputError(f"the grids are of different puzzles, such as {listed(numbers[:2])}")
    for number, grid in enumerate(grids, 1):
        if (length := len(grid.rows[0])) != (usual := len(grids[0].rows[0])):
            raise InputError(f"grid {number} has {length} squares to a row, and grid 1 has {usual}")
    return [_share(grid, f"grid {number}") for number, grid in enumerate(grids, 1)]


def _found_in(text: str) -> list[_Grid]:
    if not (grids := _without_remarks(list(_grids(text)))):
        raise InputError("found no rows of squares in the share text")
    for game in filter(None, (grid.other_game for grid in grids)):
        raise InputError(f"the share text is from {game}; {_ONLY_CLASSIC}")
    return grids


def _share(grid: _Grid, name: str) -> Share:
    if grid.header is None:
        return Share(grid.rows)
    score, tries, star = grid.header.groups()
    if len(grid.rows) != grid.stated_rows:
        raise InputError(f"{name} says {score}/{tries} but has {counted(len(grid.rows), 'row')}")
    puzzle = int(grid.puzzle.replace(",", "")) if grid.puzzle else None
    return Share(grid.rows, hard=bool(star), tries=int(tries), puzzle=puzzle)


def _grids(text: str) -> Iterator[_Grid]:
    """A grid runs from line to line, until its win, another header, or a line of talk."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1].lower()], text).replace(EMOJI_STYLE, "")
    header: re.Match[str] | None = None
    grid: _Grid | None = None
    other_game: str | None = None
    rows_above = 0
    lines = text.splitlines()
    bare = (line for line in lines if not _WORDS.search(line))
    length = next((len(row) for line in bare for row in _rows_in(line)), None)
    for number, line in enumerate(lines, 1):
        if found := _HEADER.search(line):
            header, other_game, grid = found, None, None
        elif other := _OTHER_HEADER.search(line):
            header, other_game, grid = None, other[1] or other[2], None
        is_talk = not found and bool(_WORDS.search(line))
        rows = [row for row in _rows_in(line) if not is_talk or length in (None, len(row))]
        if not rows and line.strip(">" + _PADDING):  # some chat programs space the rows out
            grid = None
        goes_on = grid and not grid.header and not other_game and not grid.is_complete
        if goes_on and len(rows) == rows_above > 1:
            raise InputError(f"the share text has boards side by side; {_ONLY_CLASSIC}")
        rows_above = len(rows) or rows_above
        for row in rows:
            if grid is None or grid.rows[-1].wins or (is_talk and grid.is_complete):
                yield (grid := _Grid(header, other_game))
                header = None
            elif len(row) != len(grid.rows[0]):
                usual = len(grid.rows[0])
                raise InputError(f"line {number} has {len(row)} squares, and not {usual}")
            grid.rows.append(row)
            grid.is_talk &= is_talk


def _without_remarks(grids: list[_Grid]) -> list[_Grid]:
    """Squares in a remark are passed over, unless they could be more rows of the same game."""
    sure = [i for i, grid in enumerate(grids) if not grid.is_talk]
    if not sure:
        return grids
    first, last = grids[sure[0]], grids[sure[-1]]
    earlier = grids[: sure[0]]
    first.header = first.header or (earlier[-1].header if earlier else None)
    before = [] if first.header else [grid for grid in earlier if not grid.rows[-1].wins]
    after = [] if last.is_complete else grids[sure[-1] + 1 :]
    return [*before, *(grids[i] for i in sure), *after]


def _rows_in(line: str) -> list[Feedback]:
    return [row for run in _RUN.findall(line) for row in _rows(run)]


def _rows(run: str) -> list[Feedback]:
    """Spaces part the rows where a paste has lost its line ends, and otherwise single squares."""
    pieces = re.findall(f"[^{_PADDING}]+", run)
    whole_rows = all(len(piece) >= LENGTHS[0] for piece in pieces)
    return list(map(Feedback, pieces if whole_rows else ["".join(pieces)]))


def write_share(game: Game, number: int | None, palette: Palette) -> str:
    """In the real game's format. A random game has no number, and an unfinished one no score."""
    is_ascii = palette is Palette.ASCII
    title = game.setup.title + ("" if number is None else f" {number:,}")
    party = " 🎉" if number == 1000 and not is_ascii else ""
    # A bare score would pass for a puzzle's number.
    tries = game.tries if game.setup.limits_tries else "inf" if is_ascii else "∞"
    star = "" if game.mode is Mode.NORMAL else "*"
    lines = [f"{title}{party} {_score(game)}/{tries}{star}"]
    blank = ("-" if is_ascii else _SQUARES["black"]) * game.words.length
    for first in range(0, game.setup.boards, 2):
        pair = game.boards[first : first + 2]
        grids = ([palette.draw(row.feedback) for row in board.rows] for board in pair)
        lines += ["", " & ".join(map(_score, pair))] if game.setup.boards > 1 else [""]
        lines += map(" ".join, zip_longest(*grids, fillvalue=blank))
    return "\n".join(lines)


def _score(game: Game) -> str:
    return {"won": str(len(game.rows)), "lost": "X", "ongoing": "?"}[game.status]
