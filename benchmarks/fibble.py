"""Fibble: seeded games, each opened with the word that the real game plays for you.

python benchmarks/fibble.py [GAMES]
"""

import sys
import time
from collections import Counter

from wordle_static import Fibble, analysis
from wordle_static.puzzle import unwrap

GAMES = 500


def play(seed: int) -> Fibble:
    start = Fibble.random(seed)
    game = unwrap(start)
    return analysis.autoplay(start, opening=game.setup.variant.opening(game.words, game.target))


def measure(games: int) -> None:
    started = time.perf_counter()
    ends = [play(seed) for seed in range(games)]
    seconds = time.perf_counter() - started
    wins = Counter(len(end.rows) for end in ends if end.status == "won")
    for rows, count in sorted(wins.items()):
        print(f"{rows} rows: {count:4}")
    for seed, end in enumerate(ends):
        if end.status != "won":
            print(f"lost: seed {seed}, {end.target}")
    mean = sum(len(end.rows) for end in ends) / games
    print(
        f"Won {wins.total()} of {games} ({wins.total() / games:.1%}; target 99%), with"
        f" {mean:.3f} rows a game, in {seconds:.1f} s."
    )


if __name__ == "__main__":
    measure(int(sys.argv[1]) if sys.argv[1:] else GAMES)
