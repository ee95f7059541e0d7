"""Skill and luck, row by row."""

import time
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from wordle_static.core.feedback import Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import breach
from wordle_static.strategy.advice import Advice, Price
from wordle_static.strategy.budgeted import BudgetedSearch
from wordle_static.strategy.player import Player

_BEST = 99
_PLENTY_OF_TRIES = 20
_SHARE = 0.7
"""Of a row's time, for its first search. A second may follow."""


class Rating(NamedTuple):
    best: str
    skill: int
    luck: int
    exact: bool
    played: Price
    ideal: Price
    """That of `best`."""
    answers: int


def own_game(game: Game, opener: str, budget: float | None) -> Game:
    """What the solver would have played against this game's target, after the best opener."""
    start = game.before(0)
    # Only the second move and perhaps the third take any time.
    return Player(start, budget and budget / 2).play(start.replay([opener]))


def rate(game: Game, budget: float | None) -> list[Rating]:
    """`budget` is for all the rows. The last are quick, so they go first and leave their time."""
    search, start, ratings = BudgetedSearch(game.words), time.monotonic(), []
    for r, row in reversed(list(enumerate(game.rows))):
        share = budget and max(start + budget - time.monotonic(), 0) / (r + 1)
        ratings.append(_rate(search, game.before(r), row, share))
    return ratings[::-1]


def _rate(search: BudgetedSearch, before: Game, row: Row, budget: float | None) -> Rating:
    """Only a proof makes a guess best. It may lead an estimate just because time ran out."""
    pace = advice = search.advise(before, budget and budget * _SHARE, 1, [row.word])
    best, played = advice.prices[0], advice.asked[0]
    legal = not breach(before.mode, before.rows, row.word)
    is_best = legal and advice.exact and played.rank == best.rank
    unproved_lead = not advice.exact and played.rank <= best.rank
    if not is_best and (unproved_lead or (played.wins and not (played.total and best.total))):
        # Its pace is judged with tries to spare, where every guess has a total.
        relaxed = before.with_tries_left(_PLENTY_OF_TRIES)
        pace = search.advise(relaxed, budget and budget * (1 - _SHARE), 1, [row.word])
        if unproved_lead and (quickest := pace.prices[0].word) != row.word:
            best = search.advise(before, 0, 1, [quickest]).asked[0]
    skill = int(_BEST * _pace(pace) * played.wins / max(best.wins, played.wins))
    return Rating(
        best=row.word if is_best else best.word,
        skill=_BEST if is_best else min(skill, _BEST - 1),
        luck=_luck(row, before.answers()),
        exact=advice.exact and played.exact and pace.exact,
        played=played,
        ideal=best,
        answers=advice.answers,
    )


def _pace(advice: Advice) -> Fraction:
    """1 for a best guess, falling to 0 for one that wastes a whole turn."""
    best, played = advice.prices[0], advice.asked[0]
    if not (played.total and best.total):
        return Fraction(1)
    return Fraction(max(0, advice.answers - (played.total - best.total)), advice.answers)


def _luck(row: Row, answers: tuple[str, ...]) -> int:
    """The percentile of this outcome among those that the guess could have had."""
    sizes = Counter(score_letters(row.word, answer) for answer in answers)
    # Feedback that no likely answer gives is the worst of luck: the target is an unlikely word.
    actual = 0 if row.feedback.wins else sizes[row.feedback] or len(answers) + 1
    left = [0 if feedback.wins else sizes[feedback] for feedback in sizes.elements()]
    return round(_BEST * sum((n > actual) + (n == actual) / 2 for n in left) / len(left))
