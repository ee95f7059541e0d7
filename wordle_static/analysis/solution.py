"""What `solve` and `why` give, and how it is shown."""

from dataclasses import dataclass, field
from typing import Any

from wordle_static.analysis.doubts import Correction, Doubts, Place
from wordle_static.analysis.filling import Fillings, shown_rows
from wordle_static.analysis.result import Result, page_of
from wordle_static.core import blame
from wordle_static.core.feedback import COLOUR_NAMES
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import counted, times
from wordle_static.render.page import Board, Line, Page, Paragraph, listing


@dataclass(frozen=True)
class Solution(Result):
    candidates: tuple[str, ...]
    """Every accepted word that fits, likely answers first."""
    likely: tuple[str, ...]
    excluded: tuple[str, ...] | None
    """The candidates that are past answers, if any such words were given."""
    conflict: tuple[Place, ...]
    """A minimal set of tiles that no string satisfies, or of rows that no filling does.

    A whole row has column 0 here, and none in JSON.
    """
    repairs: tuple[tuple[Correction, ...], ...]
    """Where no likely word fits, each smallest change of tiles that would let one."""
    fillings: tuple[tuple[str, ...], ...] | None
    """Each a word for every row. None without holes, or if Z3 could not tell whether one exists."""
    exhaustive: bool
    """There provably is no other filling."""
    boards: tuple["Solution", ...]
    """If there are several, each one's own. `candidates` are then those of any that is open."""
    true_tiles: tuple[Place, ...]
    """Where tiles lie: those that are true whichever candidate is the target."""
    false_tiles: tuple[Place, ...]
    _filled: Fillings | None = field(repr=False, compare=False)
    _game: Game = field(repr=False, compare=False)
    _doubts: Doubts = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        document = super().to_json()
        if self._filled:
            document["conflict"] = self._filled.conflict_as_json()
        else:
            del document["fillings"], document["exhaustive"]
        if self.fillings != () and (self.likely or self._filled):
            del document["conflict"], document["repairs"]
        if self.excluded is None:
            del document["excluded"]
        document["boards"] = [board.to_json() for board in self.boards]
        if not self.boards:
            del document["boards"]
        if not self._game.setup.variant.lies:
            del document["true_tiles"], document["false_tiles"]
        return document

    def _page(self) -> Page:
        if self._filled:
            return [[Board(shown_rows(self._game))], *self._filled.page()]
        if self.boards:
            page: Page = []
            for number, board in enumerate(self.boards, 1):
                page += [[Line(lead=f"Board {number}")], *page_of(board)]
            return page
        past = self.excluded or ()
        listed = {*self.likely, *past}
        others = tuple(word for word in self.candidates if word not in listed)
        return [
            [Board(self._game.rows, self._doubts.clash)],
            self._certainties(),
            self._listing(self.likely, "likely answer"),
            self._listing(past, "past answer", minor=bool(self.likely)),
            self._listing(others, "other accepted word", minor=bool(listed)),
            *self._doubts.page(),
        ]

    def _certainties(self) -> Paragraph:
        if not self._game.setup.variant.lies:
            return [] if self.conflict else [_known_letters(self._game)]

        signs = dict.fromkeys(self.true_tiles, ".") | dict.fromkeys(self.false_tiles, "x")
        lines: Paragraph = [Line("Tiles that must be false (x) or true (.), or are in doubt (?):")]
        for r, (word, _) in enumerate(self._game.rows, 1):
            verdicts = (signs.get(Place(r, c), "?") for c in range(1, len(word) + 1))
            lines.append(Line(f"  {''.join(faces(word))} {''.join(verdicts)}"))
        return lines if self.candidates and self._game.rows else []

    def _listing(self, words: tuple[str, ...], noun: str, *, minor: bool = False) -> Paragraph:
        if words and not self._game.rows:
            return [Line(f"Any of {counted(len(words), noun)} fits.")]
        return listing(words, noun, minor=minor)


@dataclass(frozen=True)
class Explanation(Solution):
    """A solution, and how one word stands in it."""

    ruled_out_by: tuple[Place, ...]
    """The tiles that would have had another colour. Without any, the word fits."""
    accepted: bool
    _word: str = field(repr=False)

    def _page(self) -> Page:
        rows, word, ruled_out = self._game.rows, upper(self._word), bool(self.ruled_out_by)
        verdict = "is ruled out" if ruled_out else "fits"
        if not self.accepted:
            verdict += f", {'and' if ruled_out else 'but'} is not in the word list"
        reasons = (
            Line(
                f"  {blame.tile_claim(rows, tile)} ({word} would make that tile {COLOUR_NAMES[m]})"
            )
            for tile, m in blame.misfits(rows, self._word)
        )
        heading = Line(lead=f"{word} {verdict}{':' if ruled_out else '.'}")
        return [*super()._page(), [heading, *reasons]]


def is_solved(found: Solution) -> bool:
    return bool(found.fillings if found._filled else found.candidates)


def _known_letters(game: Game) -> Line:
    known = Knowledge(game.rows, game.words.length)
    has = [
        upper(letter) + (f" {times(known.least[letter])}" if known.least[letter] > 1 else "")
        for letter in known.present
    ]
    facts = [("has", ", ".join(has)), ("lacks", upper(", ".join(known.absent)))]
    return Line("   ".join([f"  {known.pattern}", *(f"{v} {what}" for v, what in facts if what)]))
