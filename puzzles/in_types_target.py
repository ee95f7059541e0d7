"""Spoiler: this file holds the target of the game beside it."""

from wordle_static.typelevel import W, hide

TARGET = hide(W.HEAVE)
