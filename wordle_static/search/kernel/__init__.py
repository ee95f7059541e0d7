"""The compiled part of the search. It allocates nothing and holds no lock, so threads share it."""

IMPOSSIBLE = 1 << 30
"""The cost of a position that cannot always be won."""
