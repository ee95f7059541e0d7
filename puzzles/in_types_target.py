"""Spoiler: this file holds the target of the game beside it."""

from wordle_static.typelevel import Target, W, hide


class Secret(Target[W.H, W.E, W.A, W.V, W.E]):
    """A name for the target's type. Hovers show the name, and no letters."""


TARGET = hide(W.HEAVE, behind=Secret)
