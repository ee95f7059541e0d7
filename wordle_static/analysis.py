"""What the solvers can say about a game: games in, frozen results out.

>>> from wordle_static import Wordle, analysis
>>> analysis.solve(Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")).likely
('forge', 'gorge', 'horde', 'rogue', 'rouge')

A result's attributes are its command's JSON keys, `str()` gives the command's text, and a notebook
draws it. Nothing here prints, and bad input is a `ValueError`. Z3 and Numba are loaded by the first
call that needs them.
"""

from wordle_static.review.collection import Skipped
from wordle_static.review.habits import CostlyGuess, Habit
from wordle_static.review.reviews import Review, ReviewedRow, review
from wordle_static.review.trends import ReviewedGame, Reviews, review_all
from wordle_static.search.autoplay import autoplay
from wordle_static.search.trees.strategies import (
    RankedOpener,
    Strategy,
    Tree,
    WeighedOpener,
    strategy,
)
from wordle_static.solve.best import BestGuess, Suggestion, best
from wordle_static.solve.comparison import ComparedGuess, PricedGuess
from wordle_static.solve.hints import Hint, hint
from wordle_static.solve.repairs import Correction, Place
from wordle_static.solve.riddles import riddle
from wordle_static.solve.solution import Explanation, Solution, solve, why

__all__ = [
    "BestGuess",
    "ComparedGuess",
    "Correction",
    "CostlyGuess",
    "Explanation",
    "Habit",
    "Hint",
    "Place",
    "PricedGuess",
    "RankedOpener",
    "Review",
    "ReviewedGame",
    "ReviewedRow",
    "Reviews",
    "Skipped",
    "Solution",
    "Strategy",
    "Suggestion",
    "Tree",
    "WeighedOpener",
    "autoplay",
    "best",
    "hint",
    "review",
    "review_all",
    "riddle",
    "solve",
    "strategy",
    "why",
]
