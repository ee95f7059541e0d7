"""Skill and luck: how a guess stands beside the best one, and its feedback among the possible."""

from collections.abc import Sequence
from fractions import Fraction
from math import fsum, inf
from statistics import fmean
from typing import NamedTuple

from wordle_static.core.game import Game
from wordle_static.core.modes import breach
from wordle_static.odds.chances import Odds
from wordle_static.search.adviser import Advice, Adviser, Cost, from_book
from wordle_static.solve.comparison import groups_of

TOP_SCORE = 99
_PLENTY_OF_TRIES = 20
_SHARE = 0.7
"""Of the time that is left, for a search that others may follow."""


class Rating(NamedTuple):
    """How one guess stands beside the best."""

    best: str
    skill: int
    exact: bool
    played: Cost
    ideal: Cost
    """The cost of the advised guess. That is `best`, unless the one played is as good."""
    cases: int


def rate_rows(game: Game, odds: Odds, budget: float, *, counted: bool) -> list[Rating]:
    """Rate all rows in one budget. The last are quick, so they go first and leave their time."""
    classic = Adviser(game.boards[0], odds.preferences, counted=counted)
    several, ratings = Adviser(game, counted=counted), []
    deadline = classic.now() + budget
    for r, row in reversed(list(enumerate(game.rows))):
        seconds, before = max(deadline - classic.now(), 0) * (_SHARE if r else 1), game.before(r)
        if before.open_boards[1:]:
            ratings += _estimate(several, before, [row.word])
        else:
            ratings += _rate(classic, before.open_boards[0], [row.word], odds, seconds)
    return ratings[::-1]


def rate_guesses(
    before: Game, words: Sequence[str], odds: Odds, seconds: float, *, counted: bool
) -> list[Rating]:
    """Rate some guesses in one position, which share its search. The first are costed first."""
    if before.open_boards[1:]:
        return _estimate(Adviser(before, counted=counted), before, words)
    [board] = before.open_boards
    return _rate(Adviser(board, odds.preferences, counted=counted), board, words, odds, seconds)


def _estimate(adviser: Adviser, before: Game, words: Sequence[str]) -> list[Rating]:
    """The ratings of guesses on several open boards, where nothing is proved."""
    advice = adviser.advise(before, 0, 1, words)
    best, cases = advice.costs[0], advice.cases
    return [
        Rating(best.word, _skill(_pace(own, best, cases), own, best), False, own, best, cases)
        for own in advice.asked
    ]


def _rate(
    adviser: Adviser, before: Game, words: Sequence[str], odds: Odds, seconds: float
) -> list[Rating]:
    """The ratings of guesses on one board.

    One that can lose has no total. Its pace is judged with tries to spare, where every guess has.
    """
    deadline = adviser.now() + seconds
    advice = adviser.advise(before, seconds * _SHARE, 1, words)
    ratings = {own.word: _plain_rating(advice, own, before) for own in advice.asked}
    if doubtful := [word for word, rating in ratings.items() if rating is None]:
        relaxed, rest = before.with_tries_left(_PLENTY_OF_TRIES), max(deadline - adviser.now(), 0)
        if from_book(before, odds.preferences):  # a contest of all openers would take minutes
            *own, quickest = adviser.advise(
                relaxed, rest, 0, [*doubtful, advice.costs[0].word]
            ).asked
            pace = Advice(advice.cases, [quickest], True, tuple(own))
        else:
            pace = adviser.advise(relaxed, rest, 1, doubtful)
    return [
        ratings[played.word] or _rating_by_pace(adviser, before, advice, played, pace)
        for played in advice.asked
    ]


def _plain_rating(advice: Advice, played: Cost, before: Game) -> Rating | None:
    """The rating of a guess, unless its pace is in doubt.

    Only a proof makes a guess best. It may lead an estimate just because time ran out.
    Where only familiar words are advised, another may be better than the best of those.
    """
    best, exact = advice.costs[0], advice.exact and played.exact
    if breach(before.mode, before.rows, played.word):
        return Rating(best.word, 0, exact, played, best, advice.cases)
    if advice.exact and played.rank <= best.rank:
        return Rating(played.word, TOP_SCORE, exact, played, best, advice.cases)
    if played.rank <= best.rank or (played.wins and not (played.total and best.total)):
        return None
    skill = _skill(_pace(played, best, advice.cases), played, best)
    return Rating(best.word, skill, exact, played, best, advice.cases)


def _rating_by_pace(
    adviser: Adviser, before: Game, advice: Advice, played: Cost, pace: Advice
) -> Rating:
    best, quickest = advice.costs[0], pace.costs[0]
    own = next(cost for cost in pace.asked if cost.word == played.word)
    exact = all(each.exact for each in (advice, played, pace, own, quickest))
    if played.rank == best.rank and quickest.word != played.word:  # its lead was not proved
        best = adviser.advise(before, 0, 0, [quickest.word]).asked[0]
    skill = _skill(_pace(own, quickest, advice.cases), played, best)
    leader = played if played.rank < best.rank and own.rank <= quickest.rank else best
    return Rating(leader.word, skill, exact, played, best, advice.cases)


def _skill(pace: Fraction, played: Cost, best: Cost) -> int:
    """The skill of a guess that is not proved to be a best one."""
    share_of_wins = Fraction(played.wins, best.wins) if played.wins < best.wins else 1
    return min(int(TOP_SCORE * pace * share_of_wins), TOP_SCORE - 1)


def _pace(played: Cost, best: Cost, answers: int) -> Fraction:
    """How quick a guess is, from 1 for a best one to 0 for one that wastes a whole turn."""
    extra = played.total - best.total if played.total and best.total else 0
    return Fraction(answers - min(max(extra, 0), answers), answers)


def luck_of_row(game: Game, r: int, odds: Odds) -> int:
    return round(fmean(_luck(board, r, odds) for board in game.boards if board.rows[r:]))


def _luck(board: Game, r: int, odds: Odds) -> int:
    """The percentile of a row's outcome among those that the guess could have had.

    An outcome is the better, the less the answers that it leaves weigh.
    """
    row, groups = board.rows[r], groups_of(board.rows[r].word, board.before(r).answers())
    weights = {feedback: fsum(map(odds.weight, group)) for feedback, group in groups.items()}
    left = {feedback: 0 if feedback.wins else weight for feedback, weight in weights.items()}
    # Feedback that no likely answer gives is the worst of luck: the target is an unlikely word.
    actual = 0 if row.feedback.wins else left.get(row.feedback, inf)
    worse = fsum(weights[each] * ((n > actual) + (n == actual) / 2) for each, n in left.items())
    return round(TOP_SCORE * worse / fsum(weights.values()))


def rows_that_count(game: Game) -> int:
    """How many rows make a game's scores. To win with the one answer left takes neither."""
    rows = game.rows
    is_forced = rows[1:] and game.status == "won" and game.before(-1).answers() == (rows[-1].word,)
    return len(rows) - bool(is_forced)
