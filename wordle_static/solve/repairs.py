"""When a tile may be mistyped, and which. Every front end offers the repairs that it finds here."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle_static.core import knowledge
from wordle_static.core.feedback import COLOUR_NAMES, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, full_sentence, listed
from wordle_static.core.tiles import Tile
from wordle_static.render.page import Line, Page

_MOST_REPAIRS_SHOWN = 8
_MOST_WORDS_SHOWN = 6


class Place(NamedTuple):
    """A tile as users count, from 1."""

    row: int
    column: int


class Correction(NamedTuple):
    """A tile, from 1, and the mark that it would have instead."""

    row: int
    column: int
    feedback: str


def place_of(tile: Tile) -> Place:
    return Place(tile.row + 1, tile.column + 1)


class Doubts(NamedTuple):
    """The tiles of some rows that clash, and the repairs that would let a likely word fit."""

    rows: Sequence[Row]
    repairs: Sequence[knowledge.Repair] = ()
    fits_no_word: bool = False

    @property
    def clash(self) -> Sequence[Tile]:
        """Only this needs Z3, so it is sought when it is asked for."""
        return _clash(tuple(self.rows)) if self.fits_no_word else ()

    def conflict(self) -> tuple[Place, ...]:
        return tuple(map(place_of, self.clash))

    def corrections(self) -> tuple[tuple[Correction, ...], ...]:
        return tuple(
            tuple(Correction(*place_of(tile), mark) for tile, mark in repair.changes)
            for repair in self.repairs
        )

    def notes(self) -> list[str]:
        """The clash and the repairs, as the notes of a diagnostic."""
        return self._clash_notes() + self._repair_notes()

    def page(self) -> Page:
        if not self.repairs:
            return []
        lines = ["No likely answer fits. One would, if a tile is mistyped:"]
        lines += [f"  {note}" for note in self._repair_notes()]
        lines += [] if self.clash else ["Or the game's word may be missing from the list."]
        return [[Line(full_sentence(note)) for note in self._clash_notes()], [*map(Line, lines)]]

    def describe(self, repair: knowledge.Repair) -> str:
        changes = (
            f"{knowledge.tile_name(self.rows, tile)} was {COLOUR_NAMES[mark]}"
            for tile, mark in repair.changes
        )
        words = upper(", ".join(repair.words[:_MOST_WORDS_SHOWN]))
        more = len(repair.words) - _MOST_WORDS_SHOWN
        return f"if {listed(changes)}: {words}" + (f" and {more:,} more" if more > 0 else "")

    def _clash_notes(self) -> list[str]:
        if not self.clash:
            return []
        *others, last = (knowledge.tile_claim(self.rows, tile) for tile in self.clash)
        return [
            f"{listed(others)}, but {last}" if others else f"{last}, and there is no room for that"
        ]

    def _repair_notes(self) -> list[str]:
        """A note for each repair. One of a single tile may be true, so it is never left off."""
        single = all(len(repair.changes) == 1 for repair in self.repairs)
        shown = self.repairs if single else self.repairs[:_MOST_REPAIRS_SHOWN]
        notes = list(map(self.describe, shown))
        if more := len(self.repairs) - len(shown):
            notes.append(f"and {counted(more, 'other change')} of as many tiles")
        return notes


def doubts_about(game: Game) -> Doubts:
    """The doubts about typed feedback, if neither a likely word nor a win fits it."""
    settled = game.likely_candidate_bits or (game.candidate_bits and game.status == "won")
    if game.has_host or not game.plain_rows or settled:
        return Doubts(game.rows)
    return Doubts(game.rows, knowledge.repairs(game.words, game.rows), not game.candidate_bits)


@lru_cache(maxsize=256)
def _clash(rows: tuple[Row, ...]) -> Sequence[Tile]:
    """The tiles that clash in the fewest first rows, which is where the rules report it."""

    def clashes(count: int) -> bool:
        return Knowledge(rows[:count], len(rows[0].word)).contradiction() is not None

    if not clashes(len(rows)):
        return ()
    from wordle_static.smt.solve import conflict

    return conflict(rows[: bisect_left(range(len(rows)), True, key=clashes)])
