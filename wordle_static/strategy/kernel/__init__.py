"""The compiled part of the search. It allocates nothing and holds no lock, so threads share it."""
