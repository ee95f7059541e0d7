"""Absurdle: a shortest win from the start as a whole process, and then after random first guesses.

python benchmarks/absurdle.py [normal] [hard] [ultra]
"""

import json
import sys
import time
from collections import Counter
from random import Random

from harness import PROGRAM, process, race, scratch_folder
from wordle_static import Absurdle, analysis
from wordle_static.core.modes import Mode

ROUNDS = 3
FIRST_GUESSES = 20


def from_the_start(mode: Mode) -> None:
    arguments = f"solve --variant absurdle --mode {mode} --best --output-format json"
    [cost] = race([process(*PROGRAM, *arguments.split())], ROUNDS)
    best = json.loads(cost.output)["best"]
    print(
        f"{mode}: a win in {best['total']}, {' '.join(best['line']).upper()},"
        f" {'proved' if best['exact'] else 'NOT proved'} shortest, in {cost.seconds:.2f} s and"
        f" {cost.megabytes:.0f} MB (target: four, proved, in 10 s)",
        flush=True,
    )


def after_one_guess(mode: Mode) -> None:
    start = Absurdle(mode=mode.value)
    lengths: Counter[int] = Counter()
    exact, slowest = 0, 0.0
    for word in Random(0).sample(start.candidates(), FIRST_GUESSES):
        started = time.perf_counter()
        found = analysis.best(start.guess(word))
        slowest = max(slowest, time.perf_counter() - started)
        lengths[len(found.line)] += 1
        exact += found.exact
    wins = ", ".join(f"{games} in {length} more" for length, games in sorted(lengths.items()))
    print(
        f"{mode}, after {FIRST_GUESSES} random first guesses: {wins}. {exact} are proved at the"
        f" default budget. The slowest took {slowest:.2f} s.",
        flush=True,
    )


if __name__ == "__main__":
    modes = list(map(Mode, sys.argv[1:] or Mode))
    with scratch_folder():
        # First, since a child's peak memory starts from that of this process.
        for each in modes:
            from_the_start(each)
        for each in modes:
            after_one_guess(each)
