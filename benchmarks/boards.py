"""`autoplay` on several boards, against both of Doddle's solvers.

python benchmarks/boards.py PATH_TO_A_PYTHON_THAT_HAS_DODDLE

Doddle needs NumPy 1, and so a virtualenv of its own: pip install doddle "numpy<2"
Each side plays all the games in one process. Doddle takes minutes for each set.
"""

import json
import os
import random
import sys
from collections import Counter

from harness import PROGRAM, Cost, process, report, scratch_folder
from wordle_static.core.setup import Setup
from wordle_static.files import lists

GAMES = 200
WORDS = "original"
SOLVERS = "entropy", "minimax"

# As in Doddle's own benchmark, it scores all pairs first, and opens with its own word.
# It knows no limit on tries, so it plays on where we would stop.
DODDLE = """
import json, sys
from doddle import Doddle

solver, *games = sys.argv[1:]
doddle = Doddle(solver_type=solver, lazy_eval=False)
guesses = [doddle(game.split("/")).rows[-1].n for game in games]
lists = [sorted(str(word).lower() for word in words) for words in doddle.dictionary.words]
print(json.dumps({"guesses": guesses, "lists": lists}))
"""


def games_of(setup: Setup) -> list[str]:
    likely = setup.words.likely
    return ["/".join(random.Random(seed).sample(likely, setup.boards)) for seed in range(GAMES)]


def ours(setup: Setup, games: list[str]) -> tuple[Cost, list[int]]:
    options = ["--boards", str(setup.boards), "--words", WORDS, "--output-format", "json"]
    process(*PROGRAM, "strategy", "--opener", "tarse")()  # compiles the kernel, if need be
    cost = process(*PROGRAM, "autoplay", *games, *options, expect=(0, 1))()
    played = json.loads(cost.output)["games"]
    assert [game["target"] for game in played] == games
    return cost, [len(game["guesses"]) + (not game["won"]) for game in played]


def doddle(python: str, solver: str, setup: Setup, games: list[str]) -> tuple[Cost, list[int]]:
    cost = process(python, "-c", DODDLE, solver, *games)()
    found = json.loads(cost.output)
    assert found["lists"] == [sorted(setup.words.accepted), sorted(setup.words.likely)]
    return cost, found["guesses"]


def show(name: str, guesses: list[int], tries: int) -> None:
    """On either side, a loss counts as one guess more than the tries."""
    counts = Counter(min(n, tries + 1) for n in guesses)
    total = sum(counts.elements())
    histogram = ", ".join(f"{counts[n]} in {n}" for n in sorted(counts) if n <= tries)
    print(
        f"{name:44} {total:,} guesses, {total / len(guesses):.3f} a game,"
        f" {counts[tries + 1]} lost ({histogram})",
        flush=True,
    )


def against(python: str, boards: int) -> None:
    setup = Setup(lists.load(WORDS), boards=boards)
    games = games_of(setup)
    cost, guesses = ours(setup, games)
    show(f"{GAMES} games of {setup.title}", guesses, setup.usual_tries)
    for solver in SOLVERS:
        its_cost, its_guesses = doddle(python, solver, setup, games)
        show(f"  Doddle, by {solver}", its_guesses, setup.usual_tries)
        report("  our time against that", cost, its_cost, "1", speed_up=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    python = os.path.abspath(sys.argv[1])
    with scratch_folder():
        against(python, 2)
        against(python, 4)
