"""What fills the holes of a game, and which targets their feedback allows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN, YELLOW, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import MOST_ROWS, SEALED, allowing
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, full_sentence, listed
from wordle_static.core.wordlist import WordList
from wordle_static.render.page import Line, Page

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
            return [[Line(full_sentence(self._why_not()))]]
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


def targets_allowing(
    words: WordList, rows: Sequence[Feedback], targets: Sequence[str]
) -> Sequence[str]:
    """Those of these targets against which each row could have been earned."""
    for feedback in rarest_first(set(rows)):
        targets = allowing(words.columns, feedback, targets)
    return targets


def rarest_first(rows: Iterable[Feedback]) -> list[Feedback]:
    """Some rows with the most coloured ones first, since few targets allow those."""

    def commonness(row: Feedback) -> tuple[int, str]:
        return -3 * row.count(YELLOW) - 2 * row.count(GREEN) * (not row.wins), row

    return sorted(rows, key=commonness)
