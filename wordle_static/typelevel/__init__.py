"""Wordle purely in Python's types, for checkers that load no plugins.

>>> Wordle(W.ELECT).guess(W.PLATE).board
('PLATE ⬜🟩⬜🟨🟨',)

A type checker reads the generated stub, and works that row out without running anything.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordle_static.typelevel.stub import Target, W, Wordle, hide, show
else:
    from wordle_static.typelevel.twin import Target, W, Wordle, hide, show

__all__ = ["Target", "W", "Wordle", "hide", "show"]
