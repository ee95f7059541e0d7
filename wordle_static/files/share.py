"""Share text: the grid of squares that people paste to each other."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import EMOJI_STYLE, OPEN, Feedback, Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed
from wordle_static.core.riddles import began_as_riddle
from wordle_static.core.variant import CLASSIC
from wordle_static.core.variants import VARIANTS
from wordle_static.files import chats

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
    rf"""(?P<bold>\*{{0,3}}) (?<![^\W\d_]) wordle\b (?!(?-x:{_BOARDS}))
    (?P<title>(?:(?!wordle\b).){{0,40}}?)
    (?<![\d/]) (?P<score>\d{{1,2}}|X) / (?P<tries>\d{{1,2}}) (?![\d/])
    (?P<stars>(?:\\?\*)+ | [^\S\n]+\\?\*+(?![\w*]))?""",
    re.IGNORECASE | re.VERBOSE,
)
_EDITION = re.compile(r"\W*(?!N[or]\b|NYT|Archive)[A-Z][^\W\d_]")
_NUMBER = re.compile(r"\d{1,3}(?:[,.'’\s]\d{3})+(?!\d)|\d+")
_OTHER_GAMES = "|".join(
    [
        *(variant.title for variant in VARIANTS.values() if variant is not CLASSIC),
        *("dordle", "tridle", "quordle", "octordle", "sedecordle", "duotrigordle"),
        *("worldle", "globle", "heardle", "nerdle(?:game)?", "waffle", "framed"),
        f"wordle{_BOARDS}",
    ]
)
_OTHER_HEADER = re.compile(
    rf"\b(?:daily|free|practice) ({_OTHER_GAMES})\b"
    rf"|\b({_OTHER_GAMES})(?:[ #:-]{{0,4}}(?:\d|[X?][/&])|\.com)|^(connections)$",
    re.IGNORECASE,
)
"""The name alone may be talk about another game."""
_SCORE_OR_NUMBER = re.compile(r"(?<![\w/])[\dX]/\d(?![\d/])|#\d")
_ANY_HEADING = re.compile(r"[\d#]|https?:|(?<!\bwor)dle\b", re.IGNORECASE)
"""What the heading of some game that is not known here may have."""
_QUOTATION = re.compile(r">|(?:Liked|Loved|Disliked|Laughed at|Emphasized|Questioned|Reacted.*) “")
_MOST_LISTED = 10
_ONLY_CLASSIC = "only that of classic Wordle can be read, so type each guess as WORD=FEEDBACK"


class Share(NamedTuple):
    """One Wordle grid, with what its header and the chat around it say."""

    grid: list[Feedback]
    hard: bool = False
    tries: int | None = None
    puzzle: int | None = None
    name: str | None = None
    """Who posted it, if the chat shows that."""

    def options(self) -> dict[str, object]:
        """What its header says of the game."""
        stated = {"mode": self.hard and Mode.HARD, "tries": self.tries}
        return {option: value for option, value in stated.items() if value}

    def moves(self, words: Sequence[str]) -> list[tuple[str, Feedback]]:
        """Each word with its row's feedback. Without any words, every row is a hole."""
        words = words or [OPEN] * len(self.grid)
        if len(words) != len(self.grid):
            rows, typed = counted(len(self.grid), "row"), counted(len(words), "word")
            raise InputError(
                f"the share text has {rows}, but you gave {typed}; give one for each row"
            )
        return list(zip(words, self.grid, strict=True))


@dataclass
class _Grid:
    """A run of rows, of any game, with what stood above it."""

    line: chats.Line
    """Its header's line, or else its first."""
    header: re.Match[str] | None = None
    other_game: str | None = None
    is_under_heading: bool = False
    """Whether what stands above it may be the heading of some game."""
    rows: list[Feedback] = field(default_factory=list)
    is_talk: bool = True
    """Whether every row has words beside it, as when squares are used in a remark."""
    fault: str | None = None
    """Why it cannot be read, which matters only if it turns out to be Wordle's."""

    @property
    def stated_rows(self) -> int | None:
        if self.header is None:
            return None
        return int(self.header["tries" if self.header["score"] in "Xx" else "score"])

    @property
    def puzzle(self) -> int | None:
        numbers = _NUMBER.findall(self.header["title"]) if self.header else []
        return int(re.sub(r"\D", "", numbers[0])) if len(numbers) == 1 else None

    @property
    def is_quoted(self) -> bool:
        return bool(_QUOTATION.match(self.line.text))

    @property
    def is_of_an_edition(self) -> bool:
        """Whether its header names some other Wordle, such as `Wordle (ES)`."""
        return bool(self.header and _EDITION.match(self.header["title"]))

    @property
    def is_complete(self) -> bool:
        return self.rows[-1].wins or len(self.rows) == self.stated_rows

    @property
    def is_over(self) -> bool:
        """Whether it is won, or lost as its header says, so that no row can follow."""
        is_lost = self.header is not None and self.header["score"] in "Xx"
        return self.rows[-1].wins or (is_lost and self.is_complete)


def read_shares(text: str, puzzle: int | None = None) -> list[Share]:
    """The Wordle grids of one puzzle in a chat. One that was posted twice counts once.

    A grid of another day is not read, so it does no harm if it was cut short.
    """
    shares: dict[object, Share] = {}
    grids = _of_day(_wordle_grids(text), puzzle)
    for number, grid in enumerate(grids, 1):
        share = _share(grid, f"grid {number}")
        if (length := len(share.grid[0])) != (usual := len(grids[0].rows[0])):
            raise InputError(f"grid {number} has {length} squares to a row, and grid 1 has {usual}")
        is_known = share.name and share.puzzle is not None
        shares.setdefault((share.name, *share.grid) if is_known else number, share)
    return list(shares.values())


def _of_day(grids: list[_Grid], puzzle: int | None) -> list[_Grid]:
    """The grids of one puzzle. Those without a number count unless there are several days."""
    days = sorted({grid.puzzle for grid in grids if grid.puzzle is not None})
    if days and puzzle is not None and puzzle not in days:
        raise InputError(f"the share text has {_puzzles(days)}, and not {puzzle:,}", "on")
    if days[1:] and puzzle is None:
        raise InputError(f"the grids are of different puzzles: {_puzzles(days)}; choose one", "on")
    return [grid for grid in grids if not days[1:] or grid.puzzle == puzzle]


def _puzzles(days: Sequence[int]) -> str:
    earlier = [f"{len(days) - _MOST_LISTED:,} earlier"] if days[_MOST_LISTED:] else []
    return "Wordle " + listed([*(f"{day:,}" for day in days[-_MOST_LISTED:]), *earlier])


def _wordle_grids(text: str) -> list[_Grid]:
    """The grids that are headed Wordle, and those that have no heading at all."""
    grids = list(_grids(chats.lines_of(text)))
    for grid in grids:  # such as a win at once, with a cheer beside it
        if grid.header and not _is_remark(grid.header["title"]):
            grid.is_talk &= len(grid.rows) != grid.stated_rows
    if posted := [grid for grid in grids if grid.header and not (grid.is_talk or grid.is_quoted)]:
        said = {tuple(grid.rows) for grid in posted}
        grids = [grid for grid in grids if _belongs(grid, len(posted[0].rows[0]), said)]
        if not all(grid.is_of_an_edition for grid in posted):
            grids = [grid for grid in grids if not grid.is_of_an_edition]
    if not (grids := _without_remarks(grids)):
        raise InputError("found no rows of squares in the share text")
    for grid in grids:
        if grid.other_game:
            raise InputError(f"the share text is from {grid.other_game}; {_ONLY_CLASSIC}")
    return grids


def _belongs(grid: _Grid, length: int, said: set[tuple[Feedback, ...]]) -> bool:
    """Whether a grid counts beside those that were posted under Wordle's heading."""
    if grid.is_quoted:
        grid.line = grid.line._replace(name=None)  # whoever quotes it did not play it
        if tuple(grid.rows) in said or not grid.is_complete:
            return False
    is_bare = not (grid.other_game or grid.is_under_heading)
    return bool(grid.header) or (is_bare and len(grid.rows[0]) == length)


def _share(grid: _Grid, name: str) -> Share:
    if grid.fault:
        raise InputError(grid.fault)
    if (header := grid.header) is None:
        return Share(grid.rows, name=grid.line.name)
    if len(grid.rows) != grid.stated_rows:
        score = f"{header['score']}/{header['tries']}"
        rows = counted(len(grid.rows), "row")
        raise InputError(f"{name} says {score} but has {rows}, from line {grid.line.number}")
    stars = (header["stars"] or "").count("*")
    return Share(
        grid.rows,
        hard=stars > len(header["bold"]),
        tries=int(header["tries"]),
        puzzle=grid.puzzle,
        name=None if "wordle" in (grid.line.name or "").lower().split()[:1] else grid.line.name,
    )


def _grids(lines: list[chats.Line]) -> Iterator[_Grid]:
    """Every grid, which runs until its end, another header, or a line of talk."""
    lines = [line._replace(text=_with_squares(line.text)) for line in lines]
    bare = (line.text for line in lines if not _WORDS.search(line.text))
    lengths = {len(row) for text in bare for row in _rows_in(text)}
    above = _Grid(chats.Line(0, ""))  # what is known of the next grid, before its first row
    grid: _Grid | None = None
    rows_above = 0
    for line in lines:
        has_words = bool(_WORDS.search(line.text))
        if header := _HEADER.search(line.text):
            above, grid = _Grid(line, header), None
        elif other := _OTHER_HEADER.search(line.text):
            above, grid = _Grid(line, other_game=other[other.lastindex or 0]), None
        elif has_words and _SCORE_OR_NUMBER.search(line.text) and not _RUN.search(line.text):
            above = _Grid(line, other_game=above.other_game)
        elif line.opens and line.name != above.line.name:
            above, grid = _Grid(line), None
        before = _RUN.split(line.text, maxsplit=1)[0]
        above.is_under_heading |= bool(_WORDS.search(before) and _ANY_HEADING.search(before))
        is_talk = _is_remark(header["title"]) if header else has_words or line.opens
        rows = [r for r in _rows_in(line.text) if not (is_talk and lengths) or len(r) in lengths]
        if not rows and line.text.strip(">" + _PADDING):  # some chat programs space the rows out
            grid = None
        if grid and not grid.header and not grid.is_complete and len(rows) == rows_above > 1:
            grid.fault = f"the share text has boards side by side; {_ONLY_CLASSIC}"
        rows_above = len(rows) or rows_above
        for row in rows:
            if grid is None or grid.is_over or (is_talk and grid.is_complete):
                grid = above if above.header else replace(above, line=line, rows=[])
                is_foreign = not grid.header and grid.is_under_heading and not is_talk
                above = _Grid(line, other_game=grid.other_game, is_under_heading=is_foreign)
                yield grid
            elif len(row) != (usual := len(grid.rows[0])):
                wrong = f"line {line.number} has {len(row)} squares, and not {usual}"
                grid.fault = grid.fault or wrong
            grid.rows.append(row)
            grid.is_talk &= is_talk


def _is_remark(title: str) -> bool:
    """Whether what stands between "Wordle" and a score is talk, as in "wordle took me 5/6"."""
    return bool(_WORDS.search(title)) and not _NUMBER.search(title)


def _with_squares(text: str) -> str:
    return _SHORTCODE.sub(lambda code: _SQUARES[code[1].lower()], text).replace(EMOJI_STYLE, "")


def _without_remarks(grids: list[_Grid]) -> list[_Grid]:
    """The grids without the squares in remarks, unless those could be more rows of a game."""
    sure = [i for i, grid in enumerate(grids) if not grid.is_talk]
    if not sure:
        return grids
    first, last = grids[sure[0]], grids[sure[-1]]
    earlier = grids[: sure[0]]
    if earlier and earlier[-1].header and not first.header:
        first.header, first.line = earlier[-1].header, earlier[-1].line
    before = [] if first.header else [grid for grid in earlier if not grid.rows[-1].wins]
    after = [] if last.is_complete else grids[sure[-1] + 1 :]
    return [*before, *(grids[i] for i in sure), *after]


def _rows_in(line: str) -> list[Feedback]:
    return [row for run in _RUN.findall(line) for row in _rows(run)]


def _rows(run: str) -> list[Feedback]:
    """The rows in a run of squares.

    Spaces part the rows where a paste has lost its line ends, and otherwise single squares.
    """
    pieces = re.findall(f"[^{_PADDING}]+", run)
    whole_rows = all(len(piece) >= LENGTHS[0] for piece in pieces)
    return list(map(Feedback, pieces if whole_rows else ["".join(pieces)]))


def write_share(game: Game, number: int | None, palette: Palette) -> str:
    """A game's share text, in the real game's format.

    A random game has no number, and an unfinished one no score.
    """
    is_ascii = palette is Palette.ASCII
    title = game.setup.title + ("" if number is None else f" {number:,}")
    party = " 🎉" if number == 1000 and not is_ascii else ""
    # A bare score would pass for a puzzle's number.
    tries = game.tries if game.setup.limits_tries else "inf" if is_ascii else "∞"
    star = "" if game.mode is Mode.NORMAL else "*"
    lines = [f"{title}{party} {_score(game)}/{tries}{star}"]
    if began_as_riddle(game):  # its rows were given, so they are nobody's score
        lines = [f"A {title} riddle, {'solved' if game.status == 'won' else 'unsolved'}"]
    blank = ("-" if is_ascii else _SQUARES["black"]) * game.words.length
    for first in range(0, game.setup.boards, 2):
        pair = game.boards[first : first + 2]
        grids = ([palette.draw(row.feedback) for row in board.rows] for board in pair)
        lines += ["", " & ".join(map(_score, pair))] if game.setup.boards > 1 else [""]
        lines += map(" ".join, zip_longest(*grids, fillvalue=blank))
    return "\n".join(lines)


def _score(game: Game) -> str:
    return {"won": str(len(game.rows)), "lost": "X", "ongoing": "?"}[game.status]
