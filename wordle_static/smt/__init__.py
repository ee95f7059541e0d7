"""Z3 at work on the tile formula.

`solve`, `holes` and `prove` ask it questions, and `script` writes them out for other solvers. All
build a `formula.Formula`, which `engine` runs. The public `constraints` need Z3's own terms: `terms`
builds those, `questions` solves them and `readable` writes them out.
"""
