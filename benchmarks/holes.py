"""Filling the holes of share text, against the floor.

python benchmarks/holes.py
"""

import json
import random
import statistics
from pathlib import Path

from harness import FLOOR, PROGRAM, Cost, process, race, report, scratch_folder
from wordle_static.core.feedback import Palette, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import shipped

CHANCE = random.Random(0)
WORDS = shipped().of_length(5)


def played(target: str, mode: Mode) -> list[str]:
    """The grid of a player who guesses any legal word, and finds the target at the sixth try."""
    game = Game(Setup(shipped(), mode), target)
    for word in CHANCE.sample(WORDS.accepted, len(WORDS.accepted)):
        if len(game.rows) < 5 and word != target and not breach(mode, game.rows, word):
            game = game.replay([word])
    return [*(row.feedback for row in game.rows), "ggggg"]


def drawn(target: str) -> list[str]:
    """Rows that each can be earned, in an order that a mode may not allow."""
    rows = [score_letters(word, target) for word in CHANCE.sample(WORDS.accepted, 5)]
    return [*sorted(rows, key=lambda row: -row.count("b")), "ggggg"]


def solve(grids: list[list[str]], *options: str) -> Cost:
    text = "\n\n".join("\n".join(map(Palette.CLASSIC.draw, grid)) for grid in grids)
    Path("share.txt").write_text(text, encoding="utf-8")
    arguments = "--share", "share.txt", *options, "--output-format", "json"
    return process(*PROGRAM, "solve", *arguments, expect=(0, 1))()


def with_targets(floor: Cost) -> None:
    costs: list[Cost] = []
    while len(costs) < 100:
        target, mode = CHANCE.choice(WORDS.likely), list(Mode)[len(costs) % 3]
        grid = drawn(target) if len(costs) % 4 == 3 else played(target, mode)
        if len(grid) == 6 and "ggggg" not in grid[:-1]:
            costs.append(solve([grid], "--target", target, "--mode", mode))
    found = [json.loads(cost.output)["fillings"] for cost in costs]
    print(f"Of 100 grids, {found.count([])} have no filling, and {found.count(None)} are unknown.")
    report("six holes, the median", Cost(statistics.median(c.seconds for c in costs)), floor, "5")
    report("six holes, the worst", max(costs), floor, "20")


def pooled(floor: Cost) -> None:
    costs = []
    for target in CHANCE.sample(WORDS.likely, 5):
        costs.append(solve([played(target, Mode.HARD) for _ in range(50)]))
        assert target in json.loads(costs[-1].output)["candidates"]
    report("50 grids and no target, the worst of 5", max(costs), floor, "20")


if __name__ == "__main__":
    with scratch_folder():
        [floor] = race([process(*FLOOR)], 15)
        with_targets(floor)
        pooled(floor)
