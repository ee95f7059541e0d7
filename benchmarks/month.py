"""A review of a month's games at once, beside a review of each.

python benchmarks/month.py [even] [real]
"""

import json
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from harness import PROGRAM, process, scratch_folder
from wordle_static import Wordle
from wordle_static.odds.history import shipped_answers

DAYS = range(1950, 1980)
USUAL = ["crane"] * 5 + ["adieu", "slate", "audio", "house"]
REVIEWED_ALONE = 5


def log_of(openers: Sequence[str]) -> list[list[str]]:
    """Real puzzles, played by someone who goes on with any likely word that fits."""
    chance, lines = random.Random(1), []
    for day in DAYS:
        target = shipped_answers()[day]
        game = Wordle(target).guess(chance.choice(openers))
        while game.status == "ongoing":
            game = game.guess(chance.choice(game.candidates(likely=True) or game.candidates()))
        missed = [target] if game.status == "lost" else []
        lines.append([str(day), *(row.word for row in game.rows), *missed])
    return lines


def measure(name: str, lines: list[list[str]], odds: str) -> None:
    review = [*PROGRAM, "review", "--odds", odds, "--output-format", "json"]
    Path("log.txt").write_text("\n".join(map(" ".join, lines)), encoding="utf-8")
    together = process(*review, "log.txt")()
    games, seconds, gaps = json.loads(together.output)["games"], [], []
    for game, (day, *words) in zip(games[:REVIEWED_ALONE], lines, strict=False):
        on = ["--on", day] if odds == "real" else []
        alone = process(*review, *on, *words[:6], "--target", words[-1])()
        seconds.append(alone.seconds)
        rows = zip(json.loads(alone.output)["rows"], game["rows"], strict=True)
        gaps += [abs(own["skill"] - shared["skill"]) for own, shared in rows]
    print(
        f"{name}, {odds} odds: {together.seconds:.1f} s and {together.megabytes:.0f} MB for"
        f" {len(games)} games (target 30 s). One alone takes {fmean(seconds):.1f} s. A row's skill"
        f" differs by {fmean(gaps):.1f} on average, and {max(gaps)} at most.",
        flush=True,
    )


if __name__ == "__main__":
    with scratch_folder():
        process(*PROGRAM, "strategy", "--opener", "tarse")()  # compiles the kernel
        for odds in sys.argv[1:] or ["even", "real"]:
            measure("Five openers", log_of(USUAL), odds)
            measure("A new opener each day", log_of(Wordle().candidates(likely=True)), odds)
