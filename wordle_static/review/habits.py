"""What each guess of many games cost, and the habits behind those that cost something."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from wordle_static.core.feedback import Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.odds.chances import Odds
from wordle_static.review.rating import TOP_SCORE
from wordle_static.review.reviews import ReviewedRow

_NOTICEABLE = 0.005
_ROUTINE = 3
"""A second word that follows so many different feedbacks is played whatever they say."""
_MUCH_LIKELIER = 3


class CostlyGuess(NamedTuple):
    """A guess that was not a best one."""

    game: int
    """Its game's place in `games`, counted from 1, as is its `row`."""
    row: int
    word: str
    best: str
    skill: int
    cost: float
    """The guesses that it lost on average, beside the best."""
    exact: bool
    habit: str


class Habit(NamedTuple):
    """A kind of guess, and what all those of its kind cost together."""

    text: str
    times: int
    cost: float


def costly_guesses(
    number: int, game: Game, rows: Sequence[ReviewedRow], odds: Odds, routines: set[tuple[str, str]]
) -> Iterator[CostlyGuess]:
    """The costly guesses of one game, which has this number."""
    for r, row in enumerate(rows):
        if (cost := _cost(row)) >= _NOTICEABLE:
            habit = _habit(row, game.before(r), odds, routines)
            yield CostlyGuess(number, r + 1, row.word, row.best, row.skill, cost, row.exact, habit)


def _cost(row: ReviewedRow) -> float:
    """The guesses that a row lost on average, beside the best.

    Where a guess has no average, its skill stands in: that falls to 0 as a turn is wasted.
    """
    if row.expected and row.best_expected and not row.breach:
        return row.expected - row.best_expected
    return 1 - row.skill / TOP_SCORE


def routines_in(games: Iterable[Game]) -> set[tuple[str, str]]:
    """The pairs of first and second words that are played by rote."""
    after: defaultdict[tuple[str, str], set[Row]] = defaultdict(set)
    for first, second in (game.rows[:2] for game in games if game.rows[1:]):
        after[first.word, second.word].add(first)
    return {pair for pair, rows in after.items() if len(rows) >= _ROUTINE}


def _habit(row: ReviewedRow, before: Game, odds: Odds, routines: set[tuple[str, str]]) -> str:
    """The habit behind a guess, which is the first of these that fits it."""
    word, best = row.word, row.best
    answers = {answer for board in before.open_boards for answer in board.answers()}
    if row.breach:
        return f"breaking the rule of {before.mode} mode"
    if not before.rows:
        return f"opening with {upper(word)}"
    if not before.rows[1:] and (before.rows[0].word, word) in routines:
        return f"following {upper(before.rows[0].word)} with {upper(word)}, whatever it shows"
    if row.exact and row.expected is None and row.best_expected is not None:
        return "risking a loss where a win was sure"
    if word not in answers and word in before.candidates():
        return "trying a word that is seldom an answer"
    if word not in answers and best in answers:
        return "playing a word that the clues rule out"
    if word in answers and word in odds.past and best not in odds.past:
        return "trying a past answer"
    if word in answers and best not in answers:
        return "going for the win where another word tells more"
    if word in answers and odds.weight(best) >= _MUCH_LIKELIER * odds.weight(word):
        return "passing over a much likelier word"
    if len(set(word)) < len(set(best)):
        return "spending two tiles on one letter"
    return "choosing a word that tells the answers apart less well"


def habits_of(guesses: Iterable[CostlyGuess]) -> tuple[Habit, ...]:
    """The habits behind these guesses, costliest first."""
    costs = defaultdict(list)
    for guess in guesses:
        costs[guess.habit].append(guess.cost)
    habits = (Habit(text, len(each), fsum(each)) for text, each in costs.items())
    return tuple(sorted(habits, key=lambda habit: -habit.cost))
