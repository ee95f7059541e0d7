"""Wordle as a static-analysis engine.

The public API is the names below, and the modules `analysis`, `constraints` and `typelevel`. All
other modules are private.
"""

from typing import TYPE_CHECKING

from wordle_static.core.feedback import Feedback, Row, score
from wordle_static.puzzle import Absurdle, Boards, Fibble, PuzzleError, Wordle, seal

__all__ = [
    "Absurdle",
    "Boards",
    "Feedback",
    "Fibble",
    "PuzzleError",
    "Row",
    "Wordle",
    "score",
    "seal",
]

if not TYPE_CHECKING:  # a type checker would follow the import into NumPy, for every puzzle

    def __getattr__(name: str) -> object:
        if name not in ("analysis", "constraints"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import importlib

        return importlib.import_module(f"{__name__}.{name}")
