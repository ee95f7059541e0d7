"""Wordle as a static-analysis engine.

The names below and `wordle_static.typelevel` are the public API. All other modules are private.
"""

from wordle_static.core.feedback import score
from wordle_static.puzzle import PuzzleError, Wordle

__all__ = ["PuzzleError", "Wordle", "score"]
