"""A histogram in plain text."""

import math
from collections import Counter
from collections.abc import Mapping

from wordle_static.strategy.verifier import total_of

_LONGEST_BAR = 40


def histogram(wins: Mapping[int, int]) -> list[str]:
    """Of wins by their number of guesses."""
    most = max([1, *wins.values()])
    lines = []
    for guesses in range(1, max(wins) + 1):
        count = wins.get(guesses, 0)
        bar = "#" * math.ceil(count * _LONGEST_BAR / most)
        lines.append(f"{guesses:4} {count:>{len(f'{most:,}')},} {bar}".rstrip())
    return lines


def guess_summary(wins: Counter[int]) -> list[str]:
    total = total_of(wins)
    mean = f"{total / wins.total():.4f} on average"
    return [f"{total:,} guesses in all, {mean}, {max(wins)} at worst:", *histogram(wins)]
