"""Z3 at work on the tile formula.

`solve`, `holes` and `prove` ask it questions, and `script` writes them out for other solvers. All
build a `formula.Formula`, which `engine` runs. The public `constraints` need Z3's own terms, which
`terms` builds, `questions` solves and `readable` writes out.
"""
