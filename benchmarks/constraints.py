"""Questions put to `wordle_static.constraints`, and riddles, against the floor.

Each is a whole program, on the default list.
"""

from pathlib import Path

from harness import FLOOR, PROGRAM, PYTHON, process, race, report, scratch_folder

HEADER = """
import z3
from wordle_static import Wordle
from wordle_static.constraints import Problem, earns, marks
problem = Problem(Wordle())
target = problem.target
"""
ONE_WORD = {
    "no repeated letters": "problem.add(z3.Distinct(*target))",
    "two Es, and no green for CRANE": (
        'problem.add(target.count("e") == 2, [mark != "g" for mark in marks("crane", target)])'
    ),
    "not all grey for CRANE": 'problem.add(z3.Not(earns("crane", target, "bbbbb")))',
    "guesses that do not earn bgbyy from ELECT": 'problem.add(~earns(target, "elect", "bgbyy"))',
}
TWO_WORDS = {
    "five pairs with ten different letters": (
        "problem.add(z3.Distinct(*mine, *target)); assert problem.solutions(mine, target, limit=5)"
    ),
    "five pairs that earn bgbyy": (
        'problem.add(earns(mine, target, "bgbyy")); assert problem.solutions(mine, target, limit=5)'
    ),
    "five yellows, a counterexample": 'assert not problem.prove(~earns(mine, target, "yyyyy"))',
    "four greens and a yellow, a proof": 'assert problem.prove(~earns(mine, target, "ggggy"))',
}


def compare(name: str, command: list[str], target: str) -> None:
    def tidy() -> None:
        Path("riddle.py").unlink(missing_ok=True)

    ours, floor = race([process(*command, before=tidy), process(*FLOOR)], 5)
    report(name, ours, floor, target)


if __name__ == "__main__":
    with scratch_folder():
        for name, code in ONE_WORD.items():
            compare(name, [PYTHON, "-c", f"{HEADER}{code}; assert problem.words(target)"], "1 s")
        for name, code in TWO_WORDS.items():
            compare(name, [PYTHON, "-c", f"{HEADER}mine = problem.word(); {code}"], "3 s")
        for mode in ("normal", "hard", "ultra"):
            command = [*PROGRAM, "new", "riddle.py", "--riddle", "3", "--seed", "1", "--mode", mode]
            compare(f"a riddle of three rows, {mode} mode", command, "2 s")
