"""`best` at its default budget, in every position after seven common openers.

python benchmarks/advice.py [--real] [--plain] [normal] [hard] [ultra]

With `--real` it is for the real odds of puzzle 1,989, and so advises familiar words. With
`--plain` there is no kernel, and nothing is checked by a long search.
"""

import sys
import time
from collections.abc import Iterator
from typing import Any

from wordle_static import Wordle, analysis
from wordle_static.core.feedback import score_letters
from wordle_static.core.modes import Mode

OPENERS = ["slate", "crane", "stare", "raise", "adieu", "trace", "audio"]
LARGE = 50
LONG_SEARCH = 120
PLAIN = "--plain" in sys.argv


def positions(mode: Mode) -> Iterator[Wordle]:
    start = Wordle(mode=mode.value)
    for opener in OPENERS:
        for feedback in sorted({score_letters(opener, word) for word in start.candidates()}):
            game = start.guess(opener, feedback)
            if game.status == "ongoing" and game.candidates(likely=True):
                yield game


def measure(mode: Mode, odds: dict[str, Any]) -> None:
    """Where the advice is not proved, a long search says what it should have been."""
    games = [g for g in positions(mode) if not PLAIN or len(g.candidates(likely=True)) > LARGE]
    if not PLAIN:
        analysis.strategy(games[0])  # compiles or loads the kernel
    large = exact = missed_wins = worse = 0
    slowest = 0.0
    for game in games:
        started = time.perf_counter()
        found = analysis.best(game, **odds)
        slowest = max(slowest, time.perf_counter() - started)
        if len(game.candidates(likely=True)) > LARGE:
            large, exact = large + 1, exact + found.exact
        if not found.exact and not PLAIN:
            truth = analysis.best(game, budget=LONG_SEARCH, **odds)
            missed_wins += truth.expected is not None and found.expected is None
            worse += (found.chance, found.expected) != (truth.chance, truth.expected)
            ours, its = (f"{b.word} wins {b.wins}, in {b.expected}" for b in (found, truth))
            print(
                f"  {'='.join(game.rows[0])}: {ours}; {'proved' if truth.exact else 'later'}: {its}"
            )
    print(
        f"{mode}: {exact} of {large} large positions exact. Of all {len(games)}, {missed_wins} miss"
        f" a sure win, and {worse} are worse than a long search. The slowest took {slowest:.2f} s.",
        flush=True,
    )


if __name__ == "__main__":
    if PLAIN:
        sys.modules["numba"] = None  # type: ignore[assignment]
    for name in [each for each in sys.argv[1:] if each[0] != "-"] or ["hard", "normal"]:
        measure(Mode(name), {"odds": "real", "on": 1989} if "--real" in sys.argv else {})
