"""Repeated letters: greens are served first, then yellows from the left, while copies last."""

from wordle_static import Wordle

# THOSE has one E. The green takes it, so the other two are grey.
geese = Wordle("THOSE").guess("GEESE", "⬜⬜⬜🟩🟩")

# DREAD has two Ds. One is green, and the other goes to the leftmost D that wants it.
added = Wordle("DREAD").guess("ADDED", "🟨🟨⬜🟨🟩")
