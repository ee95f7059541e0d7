"""Z3 at work on the tile formula.

`solve`, `holes` and `prove` ask it questions, and `script` writes them out for other solvers. All
build a `formula.Formula`, and only `engine` imports Z3.
"""
