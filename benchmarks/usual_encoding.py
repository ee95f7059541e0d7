"""`solve` as Z3 tutorials write it: five integers, an Or of words, and blocking clauses."""

import sys

import z3  # type: ignore[import-untyped]

from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.tiles import row_formula
from wordle_static.formats import lists


def main() -> None:
    letters = z3.Ints("p1 p2 p3 p4 p5")
    has = {(p, chr(code)): letters[p] == code for p in range(5) for code in range(97, 123)}
    solver = z3.Solver()
    words = lists.load().of_length(5).accepted
    solver.add(z3.Or([z3.And([has[pair] for pair in enumerate(word)]) for word in words]))
    for word, marks in (move.split("=") for move in sys.argv[1:]):
        solver.add(row_formula(lambda p, c: has[p, c], Row(word, Feedback(marks))))
    while solver.check() == z3.sat:
        found = "".join(chr(solver.model()[letter].as_long()) for letter in letters)
        print(found)
        solver.add(z3.Not(z3.And([has[pair] for pair in enumerate(found)])))


if __name__ == "__main__":
    main()
