"""The best guess in a position, within a budget."""

from collections.abc import Sequence

from wordle_static.core.game import Game
from wordle_static.core.wordlist import WordList
from wordle_static.strategy.advice import Advice, from_book
from wordle_static.strategy.arena import Arena
from wordle_static.strategy.inquiry import Inquiry
from wordle_static.strategy.limits import require_table_fits, seconds_to_set_up
from wordle_static.strategy.searcher import Searcher
from wordle_static.strategy.sketch import sketch

_ALWAYS_AFFORDABLE = 0.25

# Each estimate searches so many guesses in every position, for so many first guesses.
_GREEDY = 1, 4
_NARROW = 3, 12
_WIDER = 10, 40
_WORTH_ESTIMATING = 50
_SLOW_TO_SETTLE = 600

# The shares of a budget by which these must make way.
_ESTIMATES = 0.3
_ESTIMATES_IF_SLOW = 0.8
_BEST_BEFORE_ASKED = 0.7


class BudgetedSearch:
    """If it is `counted`, its seconds are those of a `Searcher` that is: amounts of work."""

    def __init__(self, words: WordList, *, counted: bool = False) -> None:
        self._searcher = Searcher(words, counted=counted)
        self.now = self._searcher.now

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        """The game must be going on, with a candidate.

        `asked` are priced too, even if illegal. If `top` is 0, no guess is sought but those.
        """
        searcher, start = self._searcher, self.now()
        require_table_fits(game)
        if seconds_to_set_up(game) > _ALWAYS_AFFORDABLE + seconds / 3:
            return sketch(searcher, game, start + seconds, top, asked)
        searcher.count(seconds_to_set_up(game))
        known = from_book(game) if top else Advice(0, [], True)
        inquiry = Inquiry(searcher, Arena.position(game, also=asked), asked, known)
        answers = len(game.answers())
        if answers > _WORTH_ESTIMATING:
            inquiry.estimate(*_GREEDY)  # without a deadline, so that any budget gives an answer
            slow = answers > _SLOW_TO_SETTLE and not inquiry.exact
            with searcher.until(start + seconds * (_ESTIMATES_IF_SLOW if slow else _ESTIMATES)):
                for breadth, width in [_NARROW, _WIDER] if slow else [_NARROW]:
                    inquiry.estimate(breadth, width)
        if asked:
            with searcher.until(start + seconds * _BEST_BEFORE_ASKED):
                inquiry.settle_best()
        with searcher.until(start + seconds):
            inquiry.settle_asked()
            inquiry.settle_best()
            inquiry.settle_order(game, top)
        if not inquiry.answered:
            inquiry.estimate(*_GREEDY)
        return inquiry.advice(top)
