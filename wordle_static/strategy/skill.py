"""Skill and luck, row by row."""

import time
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from wordle_static.core.feedback import Row, score_letters
from wordle_static.core.game import Game
from wordle_static.strategy.advice import Advice, Price
from wordle_static.strategy.budgeted import BudgetedSearch
from wordle_static.strategy.player import Player

_BEST = 99
_PLENTY_OF_TRIES = 20
_SHARE = 0.7
"""Of a row's time, for one search. A second may follow, and setting one up cannot be stopped."""


class Rating(NamedTuple):
    best: str
    skill: int
    luck: int
    exact: bool
    played: Price
    ideal: Price
    """That of `best`."""
    answers: int


def own_game(game: Game, budget: float | None) -> Game:
    """What the solver would have played against this game's target, from the start."""
    return Player(game.before(0), 1 if budget is None else budget).play(game.before(0))


def rate(game: Game, budget: float | None) -> list[Rating]:
    """The last rows are quick, so they go first and leave their time to the others."""
    budget = 3 if budget is None else budget
    search = BudgetedSearch(game.words)
    deadline, ratings = time.monotonic() + budget, []
    for r, row in reversed(list(enumerate(game.rows))):
        now = time.monotonic()
        ratings.append(_rate(search, game.before(r), row, now + (deadline - now) / (r + 1)))
    return ratings[::-1]


def _rate(search: BudgetedSearch, before: Game, row: Row, deadline: float) -> Rating:
    advice = search.advise(before, (deadline - time.monotonic()) * _SHARE, 1, [row.word])
    best, played = advice.prices[0], advice.asked[0]
    pace, is_best = advice, played.rank == best.rank
    if not is_best and played.total is None and played.wins:
        # A guess that can lose has no total, so its pace is judged with tries to spare.
        relaxed = before.with_tries_left(_PLENTY_OF_TRIES)
        pace = search.advise(relaxed, (deadline - time.monotonic()) * _SHARE, 1, [row.word])
    skill = min(int(_BEST * _pace(pace) * played.wins / best.wins), _BEST - 1)
    return Rating(
        best=row.word if is_best else best.word,
        skill=_BEST if is_best else skill,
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
