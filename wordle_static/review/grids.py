"""Grids of share text without their words: the targets that they allow, and the luck of each."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean, median_low
from typing import Any, NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import allowing
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import counted, full_sentence, listed, printable
from wordle_static.core.validation import require_classic
from wordle_static.core.wordlist import WordList
from wordle_static.files.share import Share
from wordle_static.odds.chances import Odds
from wordle_static.render.page import Column, Line, Note, Page, Paragraph, Table
from wordle_static.render.result import Result, page_of
from wordle_static.review.rating import luck_of_row, rows_that_count
from wordle_static.solve.holes import fillings_of, rarest_first, targets_allowing
from wordle_static.solve.solution import LINES_FOR_WORDS, listing

_GAMES_DRAWN = 25
_COLUMNS = [Column(""), Column("left", 5), Column("likely", 5), Column("luck", 2)]


def _title(name: str | None, number: int) -> str:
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
    _lines: int | None = field(repr=False, compare=False)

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
        kinds = {"likely answer": self.likely, "other accepted word": others}
        return [[heading], *listing(kinds, self._lines)]


def pool(game: Game, grids: Sequence[Sequence[Feedback]], *, everything: bool) -> Pool:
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
    likely = tuple(filter(words.is_likely, candidates))
    return Pool(candidates, likely, conflict, grids, None if everything else LINES_FOR_WORDS)


def _minimal_clash(words: WordList, rows: Sequence[Feedback]) -> list[Feedback]:
    """A minimal set of rows that no target allows.

    The row that leaves no candidate is needed. It goes first, and so on, until those suffice.
    """
    needed: list[Feedback] = []
    start: Sequence[str] = words.accepted
    while start:
        candidates = start
        for feedback in rarest_first(rows):
            if not (candidates := allowing(words.columns, feedback, candidates)):
                needed.append(feedback)
                start = allowing(words.columns, feedback, start)
                break
    return needed


@dataclass(frozen=True)
class FilledGrids(Result):
    """The ways to fill in each grid, with the name of whoever posted it."""

    _grids: tuple[tuple[str | None, Result], ...]

    def to_json(self) -> dict[str, Any]:
        return {"grids": [{"name": name, **filled.to_json()} for name, filled in self._grids]}

    def _page(self) -> Page:
        page: Page = []
        for number, (name, filled) in enumerate(self._grids, 1):
            page += [[Line(lead=_title(name, number))], *page_of(filled)]
        return page


class GridRowReview(NamedTuple):
    """One row of a grid."""

    feedback: Feedback
    remaining: int
    """The candidates after it, in the middle one of the games drawn. So is `likely`."""
    likely: int
    luck: int
    """The mean over those games."""


class GridReview(NamedTuple):
    """One player's grid."""

    name: str | None
    puzzle: int | None
    hard: bool
    luck: int | None
    rows: tuple[GridRowReview, ...]
    problem: str | None = None
    """Why no game could give this grid. It then has no luck and no rows."""


@dataclass(frozen=True)
class GridReviews(Result):
    """The luck of some grids, each taken over some games that would have given it."""

    grids: tuple[GridReview, ...]

    def _page(self) -> Page:
        about = "The words are unknown, so these are typical of the games that give each grid."
        return [*map(_paragraph, self.grids, range(1, len(self.grids) + 1)), [Line(about)]]


def _paragraph(grid: GridReview, number: int) -> Paragraph:
    title = Line(" (hard mode)" * grid.hard, lead=_title(grid.name, number))
    if grid.problem:
        return [title, Note(grid.problem)]
    rows: list[list[str | Row]] = [
        [
            Row("_" * len(row.feedback), row.feedback),
            f"{row.remaining:,}",
            f"{row.likely:,}",
            str(row.luck),
        ]
        for row in grid.rows
    ]
    return [title, Table(_COLUMNS, [*rows, ["Game", "", "", str(grid.luck)]])]


def review_grids(games: Sequence[tuple[Game, Share, Odds]]) -> GridReviews:
    """The reviews of some grids, each with the game of holes that it makes, and its odds."""
    return GridReviews(tuple(_review(*each) for each in games))


def _review(asked: Game, share: Share, odds: Odds) -> GridReview:
    require_classic(asked, "a review is")
    start = odds.applied_to(asked.before(0).admitting_own_words())
    about = share.name, share.puzzle, start.mode is not Mode.NORMAL
    if len(share.grid) > asked.tries:
        return GridReview(*about, None, (), "It has more rows than the game has tries.")
    earning = _by_feedback_earned(start)
    rng = random.Random(0)
    drawn = (_drawn(start, share.grid, earning, rng) for _ in range(_GAMES_DRAWN))
    if not (games := [game for game in drawn if game]):
        if not (filled := fillings_of(asked, 1)).found:
            return GridReview(*about, None, (), full_sentence(filled.notes()[0]))
        games = [start.replay(filled.found[0])]
    lucks = [[luck_of_row(game, r, odds) for r in range(len(game.rows))] for game in games]
    rows = tuple(
        GridRowReview(
            feedback,
            median_low(game.before(r + 1).candidate_bits.bit_count() for game in games),
            median_low(game.before(r + 1).likely_candidate_bits.bit_count() for game in games),
            round(fmean(each[r] for each in lucks)),
        )
        for r, feedback in enumerate(share.grid)
    )
    whole = (fmean(each[: rows_that_count(game)]) for each, game in zip(lucks, games, strict=True))
    return GridReview(*about, round(fmean(whole)), rows)


def _by_feedback_earned(game: Game) -> dict[Feedback | None, list[str]]:
    """The accepted words, grouped by the feedback that each would earn as a guess."""
    earning: dict[Feedback | None, list[str]] = {}
    for word in game.words.accepted:
        earning.setdefault(game.reply(word), []).append(word)
    return earning


def _drawn(
    game: Game,
    grid: Sequence[Feedback],
    earning: Mapping[Feedback | None, list[str]],
    rng: random.Random,
) -> Game | None:
    """A game that gives this grid, played as people do. None if it runs into a dead end.

    Each guess is a likely word that fits the rows above it, or else any likely word, or else any.
    """
    for feedback in grid:
        played, likely = {row.word for row in game.rows}, set(game.candidates(likely=True))
        words = earning.get(feedback, [])
        if not (choices := [word for word in words if word in likely]):
            legal = [word for word in words if not breach(game.mode, game.rows, word)]
            new = [word for word in legal if word not in played] or legal
            choices = list(filter(game.words.is_likely, new)) or new
        if not choices:
            return None
        game = game.with_row(Row(rng.choice(choices), feedback))
    return game
