"""The words that fit, why another does not, and what went wrong if none does."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from wordle_static.analysis.doubts import Correction, Doubts, Place, doubts_about, place_of
from wordle_static.analysis.result import Result
from wordle_static.core import blame
from wordle_static.core.feedback import COLOUR_NAMES
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, times
from wordle_static.core.vetting import any_word, several_words
from wordle_static.puzzle import Wordle, unwrap
from wordle_static.render.page import Board, Line, Page, Paragraph, Words


@dataclass(frozen=True)
class Solution(Result):
    candidates: tuple[str, ...]
    """Every accepted word that fits, likely answers first."""
    likely: tuple[str, ...]
    excluded: tuple[str, ...] | None
    """The candidates that are past answers, if any such words were given."""
    conflict: tuple[Place, ...]
    """A minimal set of tiles that no string of letters satisfies together."""
    repairs: tuple[tuple[Correction, ...], ...]
    """Where no likely word fits, each smallest change of tiles that would let one."""
    _game: Game = field(repr=False, compare=False)
    _doubts: Doubts = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        document = super().to_json()
        if self.likely:
            del document["conflict"], document["repairs"]
        if self.excluded is None:
            del document["excluded"]
        return document

    def _page(self) -> Page:
        past = self.excluded or ()
        listed = {*self.likely, *past}
        others = tuple(word for word in self.candidates if word not in listed)
        return [
            [Board(self._game.rows, self._doubts.clash)],
            [] if self.conflict else [_known_letters(self._game)],
            self._listing(self.likely, "likely answer"),
            self._listing(past, "past answer", minor=bool(self.likely)),
            self._listing(others, "other accepted word", minor=bool(listed)),
            *self._doubts.page(),
        ]

    def _listing(self, words: tuple[str, ...], noun: str, *, minor: bool = False) -> Paragraph:
        if not words:
            return []
        if not self._game.rows:
            return [Line(f"Any of {counted(len(words), noun)} fits.")]
        return [Line(lead=f"{counted(len(words), noun)}:"), Words(words, minor)]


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


def solve(game: Wordle, *, exclude: Iterable[str] = ()) -> Solution:
    """The words that fit, as Z3 finds them. It uses the feedback, and never the target.

    The words in `exclude` are past answers. They stop being likely, and are still candidates.
    """
    whole, past = unwrap(game).without_target(), set(several_words("exclude", exclude))
    known = whole.excluding(past)
    from wordle_static.smt.solve import candidates

    found = candidates(known.words, known.rows)
    # Answers do come round again, so feedback that fits a past one casts no doubt on a tile.
    doubts = doubts_about(whole if whole.likely_fitting or not known.words.likely else known)
    likely = tuple(filter(known.words.is_likely, found))
    excluded = tuple(word for word in found if word in past) if past else None
    return Solution(found, likely, excluded, doubts.conflict(), doubts.corrections(), known, doubts)


def why(game: Wordle, word: str, *, exclude: Iterable[str] = ()) -> Explanation:
    """Which tiles rule a word out. It need not be in the list."""
    known = unwrap(game)
    word = any_word(word, [known.words.length])
    tiles = tuple(place_of(tile) for tile, _ in blame.misfits(known.rows, word))
    accepted = word in known.words
    solution = solve(game, exclude=exclude)
    return Explanation(**vars(solution), ruled_out_by=tiles, accepted=accepted, _word=word)


def smtlib(game: Wordle) -> str:
    """The position as a script for stock Z3."""
    from wordle_static.smt.script import script

    known = unwrap(game)
    return script(known.words, known.rows, ask_for_word=bool(known.fitting))


def _known_letters(game: Game) -> Line:
    known = Knowledge(game.rows, game.words.length)
    has = [
        upper(letter) + (f" {times(known.least[letter])}" if known.least[letter] > 1 else "")
        for letter in known.present
    ]
    facts = [("has", ", ".join(has)), ("lacks", upper(", ".join(known.absent)))]
    return Line("   ".join([f"  {known.pattern}", *(f"{v} {what}" for v, what in facts if what)]))
