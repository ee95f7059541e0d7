"""What the solvers can say about a game: games in, frozen results out.

>>> from wordle_static import Wordle, analysis
>>> analysis.solve(Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")).likely
('forge', 'gorge', 'horde', 'rogue', 'rouge')

A result's attributes are its command's JSON keys, `str()` gives the command's text, and a notebook
draws it. Nothing here prints, and bad input is a `ValueError`. Z3 and Numba are loaded by the first
call that needs them.

The names below are public. The modules behind them are private, and also serve the front ends.
"""

from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from wordle_static.analysis.advice import BestGuess, Suggestion, best
    from wordle_static.analysis.autoplayer import autoplay
    from wordle_static.analysis.collection import Skipped
    from wordle_static.analysis.comparison import ComparedGuess, PricedGuess
    from wordle_static.analysis.habits import CostlyGuess, Habit
    from wordle_static.analysis.hints import Hint, hint
    from wordle_static.analysis.repairs import Correction, Place
    from wordle_static.analysis.reviews import Review, ReviewedRow, review
    from wordle_static.analysis.riddles import riddle
    from wordle_static.analysis.solution import Explanation, Solution, solve, why
    from wordle_static.analysis.strategies import RankedOpener, Strategy, strategy
    from wordle_static.analysis.trends import ReviewedGame, Reviews, review_all
    from wordle_static.formats.tree import Tree
else:  # each command would otherwise pay for defining the results of all the others
    import lazy_loader

    __getattr__, __dir__, _ = lazy_loader.attach(
        __name__,
        submod_attrs={
            "advice": ["BestGuess", "Suggestion", "best"],
            "autoplayer": ["autoplay"],
            "collection": ["Skipped"],
            "comparison": ["ComparedGuess", "PricedGuess"],
            "habits": ["CostlyGuess", "Habit"],
            "hints": ["Hint", "hint"],
            "repairs": ["Correction", "Place"],
            "reviews": ["Review", "ReviewedRow", "review"],
            "riddles": ["riddle"],
            "solution": ["Explanation", "Solution", "solve", "why"],
            "strategies": ["RankedOpener", "Strategy", "Tree", "strategy"],
            "trends": ["ReviewedGame", "Reviews", "review_all"],
        },
    )
