"""Skill and luck, row by row."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from wordle_static.core.feedback import Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import breach
from wordle_static.strategy.advice import Price, from_book
from wordle_static.strategy.budgeted import BudgetedSearch

_BEST = 99
_PLENTY_OF_TRIES = 20
_SHARE = 0.7
"""Of the time that is left, for a search that others may follow."""


class Rating(NamedTuple):
    best: str
    skill: int
    luck: int
    exact: bool
    played: Price
    ideal: Price
    """That of `best`."""
    answers: int


def rate(search: BudgetedSearch, game: Game, budget: float) -> list[Rating]:
    """`budget` is for all the rows. The last are quick, so they go first and leave their time."""
    deadline, ratings = search.now() + budget, []
    for r, row in reversed(list(enumerate(game.rows))):
        seconds = max(deadline - search.now(), 0) * (_SHARE if r else 1)
        ratings.append(_rate(search, game.before(r), row, seconds))
    return ratings[::-1]


def _rate(search: BudgetedSearch, before: Game, row: Row, seconds: float) -> Rating:
    """Only a proof makes a guess best. It may lead an estimate just because time ran out."""
    deadline = search.now() + seconds
    advice = search.advise(before, seconds * _SHARE, 1, [row.word])
    quickest, own = best, played = advice.prices[0], advice.asked[0]
    legal = not breach(before.mode, before.rows, row.word)
    is_best = legal and advice.exact and played.rank == best.rank
    unproved_lead = not advice.exact and played.rank <= best.rank
    exact = advice.exact and played.exact
    if not is_best and (unproved_lead or (played.wins and not (played.total and best.total))):
        # Its pace is judged with tries to spare, where every guess has a total.
        relaxed, rest = before.with_tries_left(_PLENTY_OF_TRIES), max(deadline - search.now(), 0)
        if from_book(before):  # a contest of all openers would take minutes
            own, quickest = search.advise(relaxed, rest, 0, [row.word, best.word]).asked
        else:
            pace = search.advise(relaxed, rest, 1, [row.word])
            own, quickest, exact = pace.asked[0], pace.prices[0], exact and pace.exact
        exact = exact and own.exact and quickest.exact
        if unproved_lead and quickest.word != row.word:
            best = search.advise(before, 0, 0, [quickest.word]).asked[0]
    skill = _pace(own, quickest, advice.answers) * played.wins / max(best.wins, played.wins)
    return Rating(
        best=row.word if is_best else best.word,
        skill=_BEST if is_best else min(int(_BEST * skill), _BEST - 1),
        luck=_luck(row, before.answers()),
        exact=exact,
        played=played,
        ideal=best,
        answers=advice.answers,
    )


def _pace(played: Price, best: Price, answers: int) -> Fraction:
    """1 for a best guess, falling to 0 for one that wastes a whole turn."""
    extra = played.total - best.total if played.total and best.total else 0
    return Fraction(answers - min(max(extra, 0), answers), answers)


def _luck(row: Row, answers: tuple[str, ...]) -> int:
    """The percentile of this outcome among those that the guess could have had."""
    sizes = Counter(score_letters(row.word, answer) for answer in answers)
    # Feedback that no likely answer gives is the worst of luck: the target is an unlikely word.
    actual = 0 if row.feedback.wins else sizes[row.feedback] or len(answers) + 1
    left = [0 if feedback.wins else sizes[feedback] for feedback in sizes.elements()]
    return round(_BEST * sum((n > actual) + (n == actual) / 2 for n in left) / len(left))
