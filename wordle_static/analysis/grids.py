"""Grids of share text against a known target: the luck of each, and the words that it left.

A grid does not show its words. So each figure is taken over some games that would have given it.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low
from typing import NamedTuple

from wordle_static.analysis.holes import fillings_of, grid_title
from wordle_static.analysis.odds import Odds
from wordle_static.analysis.rating import luck_of_row, rows_that_count
from wordle_static.analysis.result import Result
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import sentence
from wordle_static.core.validation import require_classic
from wordle_static.formats.share import Share
from wordle_static.render.page import Column, Line, Note, Page, Paragraph, Table

_GAMES_DRAWN = 25
_COLUMNS = [Column(""), Column("left", 5), Column("likely", 5), Column("luck", 2)]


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
    """The luck of some grids whose words are unknown."""

    grids: tuple[GridReview, ...]

    def _page(self) -> Page:
        about = "The words are unknown, so these are typical of the games that give each grid."
        return [*map(_paragraph, self.grids, range(1, len(self.grids) + 1)), [Line(about)]]


def _paragraph(grid: GridReview, number: int) -> Paragraph:
    title = Line(" (hard mode)" * grid.hard, lead=grid_title(grid.name, number))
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
    earning = _by_feedback_earned(start)
    chance = random.Random(0)
    drawn = (_drawn(start, share.grid, earning, chance) for _ in range(_GAMES_DRAWN))
    if not (games := [game for game in drawn if game]):
        if not (filled := fillings_of(asked, 1)).found:
            return GridReview(*about, None, (), f"{sentence(filled.notes()[0])}.")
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
    chance: random.Random,
) -> Game | None:
    """A game that gives this grid, played as people do. None if it runs into a dead end.

    Each guess is a likely word that fits the rows above it, or else any likely word, or else any.
    """
    for feedback in grid:
        played, fitting = {row.word for row in game.rows}, set(game.candidates(likely=True))
        words = earning.get(feedback, [])
        if not (choices := [word for word in words if word in fitting]):
            legal = [word for word in words if not breach(game.mode, game.rows, word)]
            new = [word for word in legal if word not in played] or legal
            choices = list(filter(game.words.is_likely, new)) or new
        if not choices:
            return None
        game = game.with_row(Row(chance.choice(choices), feedback))
    return game
