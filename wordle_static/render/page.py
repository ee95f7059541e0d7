"""A page: what a result shows, apart from any medium. `text` and `html` each draw one.

So a command and a notebook cannot come to say different things.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from wordle_static.core.codes import in_order
from wordle_static.core.feedback import COLOUR_NAMES, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted
from wordle_static.core.tiles import Tile

_MOST_EMPTY_ROWS = 6


class Line(NamedTuple):
    text: str = ""
    lead: str = ""
    """It comes before the text, in bold."""


class Note(NamedTuple):
    """A remark on the line above. It is indented, and wrapped to fit."""

    text: str


class Board(NamedTuple):
    rows: Sequence[Row]
    underlined: Collection[Tile] = ()
    remarks: Sequence[str] = ()
    """One beside each row."""
    empty: Sequence[int] = ()
    """The length of each row that is still to be played. Text leaves those out."""


class Words(NamedTuple):
    words: Sequence[str]


class Column(NamedTuple):
    heading: str
    digits: int = 0
    """For numbers, which go to the right: the least room to give them."""


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Sequence[str | Row]]


class Histogram(NamedTuple):
    wins: Mapping[int, int]
    """By their number of guesses."""

    def bars(self) -> list[tuple[int, int, float]]:
        """Each number of guesses, its wins, and their share of the longest bar."""
        wins, most = Counter(self.wins), max([1, *self.wins.values()])
        least = min([n for n in wins if wins[n]], default=1)
        first = least if least > _MOST_EMPTY_ROWS else 1  # many boards need many guesses
        return [(n, wins[n], wins[n] / most) for n in range(first, max(wins) + 1)]


class Chart(NamedTuple):
    """Some scores in their order, as a row of bars."""

    title: str
    scores: Sequence[int]
    top: int
    """The highest that a score can be."""

    @property
    def bottom(self) -> int:
        """Where the scale starts: at the round number below the lowest score."""
        return min(*self.scores, self.top - 1) // 10 * 10

    @property
    def scale(self) -> str:
        return f"{self.bottom} to {self.top}"

    def bars(self, most: int) -> list[float]:
        """The heights, from 0 to 1. If there are too many scores, a bar is the mean of a few."""
        step = -(-len(self.scores) // most)
        lots = (self.scores[i : i + step] for i in range(0, len(self.scores), step))
        return [(sum(lot) / len(lot) - self.bottom) / (self.top - self.bottom) for lot in lots]


class Branch(NamedTuple):
    """A part of a decision tree. Text leaves it out, so it has no need to run `branches`."""

    feedback: str | None
    guess: str
    answers: int
    branches: Iterable["Branch"]


Block: TypeAlias = Line | Note | Board | Words | Table | Histogram | Chart | Branch
Paragraph: TypeAlias = list[Block]
Page: TypeAlias = list[Paragraph]


def standing(game: Game) -> list[str]:
    """The kind of game, its status and its mode, in a few words each."""
    kind = [] if game.setup.is_classic else [game.setup.title]
    return [*kind, game.verdict(), *([] if game.mode is Mode.NORMAL else [f"{game.mode} mode"])]


def of_letters(game: Game) -> Paragraph:
    """The greens in their places, and the alphabet by colour, as a keyboard would show it."""
    known = Knowledge(game.plain_rows, game.words.length)
    if game.rows and not game.plain_rows:  # only this much is sure
        untried = in_order(set(game.words.alphabet).difference(*(row.word for row in game.rows)))
        return [Line(f"  untried {upper(' '.join(untried))}")]
    letters = in_order({*game.words.alphabet, *known.least})
    groups = {
        name: upper(" ".join(c for c in letters if known.mark(c) == mark))
        for mark, name in [*COLOUR_NAMES.items(), (None, "untried")]
    }
    return [
        Line(f"  {known.pattern}"),
        *(Line(f"  {name:8}{g}") for name, g in groups.items() if g),
    ]


def of_boards(game: Game, *, with_empty_rows: bool = False) -> Paragraph:
    """A game's boards. Several are named, and stand one under another."""
    blocks: Paragraph = []
    for number, board in enumerate(game.boards, 1):
        limited = with_empty_rows and board.status == "ongoing" and game.setup.limits_tries
        to_play = min(board.tries_left, _MOST_EMPTY_ROWS) if limited else 0
        if game.setup.boards > 1:
            blocks.append(Line(f"Board {number}: {board.status}"))
        blocks.append(Board(board.rows, empty=[game.words.length] * to_play))
    return blocks


def of_game(game: Game) -> Page:
    return [[*of_boards(game, with_empty_rows=True), Line(", ".join(standing(game)))]]


def of_wins(wins: Mapping[int, int], total: int, *, lost_any: bool) -> Paragraph:
    guesses = f"{counted(total, 'guess', 'guesses')} in {'the wins' if lost_any else 'all'}"
    mean = f"{total / sum(wins.values()):.4f} on average"
    return [Line(f"{guesses}, {mean}, {max(wins)} at worst:"), Histogram(wins)]
