"""What fills the holes of a game, and which targets many people's grids leave possible."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordle_static.analysis.result import Result
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN, YELLOW, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import MOST_ROWS, SEALED, allowing
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed, printable, sentence
from wordle_static.core.validation import require_classic
from wordle_static.core.wordlist import WordList
from wordle_static.render.page import Line, Page, listing

LIMIT = 5
MOST_FILLINGS = 1000


class Fillings(NamedTuple):
    """The ways to fill the holes of a game, or the rows that leave none."""

    game: Game
    """The game as it was put to Z3."""
    found: tuple[tuple[str, ...], ...] | None
    """A word for every row. Empty if there provably is none, and None if Z3 could not tell."""
    clash: Sequence[int]
    minimal: bool
    exhaustive: bool

    def conflict_as_json(self) -> list[dict[str, int]]:
        return [{"row": r + 1} for r in self.clash]

    def in_holes(self, filling: Sequence[str]) -> list[str]:
        lines = zip(self.game.lines(), filling, strict=True)
        return [word for line, word in lines if isinstance(line, Hole)]

    def notes(self) -> list[str]:
        """The fillings, or why there is none, as the notes of a diagnostic."""
        if not self.found:
            return [self._why_not()]
        ways = [f"the whole game could be {upper(' '.join(words))}" for words in self.found]
        return ways if self.exhaustive else [*ways, "there may be more ways: see `solve --limit`"]

    def page(self) -> Page:
        if not self.found:
            return [[Line(f"{sentence(self._why_not())}.")]]
        ways = counted(len(self.found), "way")
        claim = "and no other" if self.exhaustive else "and perhaps more"
        heading = Line(lead=f"{ways} to fill it in, {claim}:")
        return [[heading, *(Line(f"  {upper(' '.join(words))}") for words in self.found)]]

    def _why_not(self) -> str:
        if self.found is None:
            return "Z3 could not tell within its limit whether the holes can be filled"
        game, numbers = self.game, listed(str(r + 1) for r in self.clash)
        against = f"if the target is {upper(game.target)}" if game.target else "for any target"
        if not self.clash[1:]:
            return f"nothing fits: no word can be row {numbers} {against}"
        rule = "without repeating a word" if game.mode is Mode.NORMAL else f"in {game.mode} mode"
        doubt = "" if self.minimal else ", and perhaps fewer of them cannot"
        every = "all" if self.clash[2:] else "both"
        return f"nothing fits: rows {numbers} cannot {every} hold {rule} {against}{doubt}"


def as_asked(game: Game) -> Game:
    """The game to put to Z3.

    The target counts only for a hole that has feedback. The others ask what it could be.
    """
    if len(game.lines()) > MOST_ROWS:
        raise InputError(f"a game with holes can have {MOST_ROWS} rows at most")
    if not any(hole.feedback for hole in game.holes):
        return game.without_target().admitting_own_words()
    if game.secret:
        raise InputError(SEALED)
    return game.admitting_own_words()


def fillings_of(game: Game, limit: int = LIMIT) -> Fillings:
    asked = as_asked(game)
    from wordle_static.smt.holes import fill

    found, clash, minimal, exhaustive = fill(asked, limit)
    return Fillings(asked, None if found is None else tuple(found), clash, minimal, exhaustive)


def shown_rows(game: Game) -> list[Row]:
    """The rows to draw on a board, with each hole as its pattern."""
    return [line.as_row() if isinstance(line, Hole) else line for line in game.lines()]


def grid_title(name: str | None, number: int) -> str:
    """What a grid is called: by whoever posted it, if the chat shows that."""
    return printable(name) if name else f"Grid {number}"


class GridRow(NamedTuple):
    """A row of one of the grids, counted from 1."""

    grid: int
    row: int


@dataclass(frozen=True)
class Pool(Result):
    """What many grids of one puzzle say about its target."""

    candidates: tuple[str, ...]
    """The targets against which each row could have been earned by some accepted word."""
    likely: tuple[str, ...]
    conflict: tuple[GridRow, ...]
    """If there is none, a minimal set of rows that no target allows."""
    _grids: Sequence[Sequence[Feedback]] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {k: v for k, v in super().to_json().items() if self.conflict or k != "conflict"}

    def _page(self) -> Page:
        rows = counted(sum(map(len, self._grids)), "row")
        heading = Line(f"{counted(len(self._grids), 'grid')}, with {rows} in all.")
        if self.conflict:
            named = [f"row {r} of grid {g} ({self._grids[g - 1][r - 1]})" for g, r in self.conflict]
            together = " together" if named[1:] else ""
            cause = "A grid may be from another day, or made up."
            return [[heading], [Line(f"No target allows {listed(named)}{together}."), Line(cause)]]
        others = self.candidates[len(self.likely) :]
        return [
            [heading],
            listing(self.likely, "likely answer"),
            listing(others, "other accepted word", minor=bool(self.likely)),
        ]


def pool(game: Game, grids: Sequence[Sequence[Feedback]]) -> Pool:
    """The candidates that these grids leave, or the rows that leave none."""
    require_classic(game, "grids are pooled")
    words = game.words
    if (length := len(grids[0][0])) != words.length:
        raise InputError(
            f"the grids have {length} squares to a row, but the words {words.length} letters"
        )
    places: dict[Feedback, GridRow] = {}
    for g, grid in enumerate(grids, 1):
        for r, feedback in enumerate(grid, 1):
            places.setdefault(feedback, GridRow(g, r))
    candidates = tuple(targets_allowing(words, list(places), words.accepted))
    clash = [] if candidates else _minimal_clash(words, list(places))
    conflict = tuple(sorted(places[feedback] for feedback in clash))
    return Pool(candidates, tuple(filter(words.is_likely, candidates)), conflict, grids)


def targets_allowing(
    words: WordList, rows: Sequence[Feedback], targets: Sequence[str]
) -> Sequence[str]:
    """Those of these targets against which each row could have been earned."""
    for feedback in sorted(set(rows), key=_commonness):
        targets = allowing(words.columns, feedback, targets)
    return targets


def _commonness(feedback: Feedback) -> tuple[int, str]:
    """A key that puts the rows with many colours first, since few targets allow those."""
    return -3 * feedback.count(YELLOW) - 2 * feedback.count(GREEN) * (not feedback.wins), feedback


def _minimal_clash(words: WordList, rows: Sequence[Feedback]) -> list[Feedback]:
    """A minimal set of rows that no target allows.

    The row that leaves no candidate is needed. It goes first, and so on, until those suffice.
    """
    needed: list[Feedback] = []
    start: Sequence[str] = words.accepted
    while start:
        candidates = start
        for feedback in sorted(rows, key=_commonness):
            if not (candidates := allowing(words.columns, feedback, candidates)):
                needed.append(feedback)
                start = allowing(words.columns, feedback, start)
                break
    return needed
