"""Fits the factors of the real odds to the past answers, by conditional logit.

`python -m wordle_static.daily.fit` writes the shipped factors again.
`python -m wordle_static.daily.fit PUZZLE` prints those that the answers up to that puzzle give.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from wordle_static.odds.history import History, shipped_answers
from wordle_static.odds.model import FACTORS, TRAITS, Factors, traits_on

WINDOW = 182
"""The factors drift as the unused words run out, so each fit sees only so many days."""
_FIRST_FIT, _DAYS_BETWEEN_FITS = 158, 183
_PRIOR_VARIANCE = 9
"""Of a factor's logarithm. It keeps a trait that no answer had from a factor of zero."""
_STEPS = 40


def fit(history: History, until: int) -> Factors:
    """The factors under which the answers of the window that ends at `until` were likeliest."""
    choices, picked = [], []
    for puzzle in sorted(history.keys() & range(until + 1 - WINDOW, until + 1)):
        traits = traits_on(puzzle, history)
        if history[puzzle] in traits:
            choices.append(Counter(traits.values()))
            picked.append(traits[history[puzzle]])
    kinds = sorted({kind for day in choices for kind in day})
    has = np.array([[trait in kind for trait in TRAITS] for kind in kinds], dtype=float)
    sizes = np.array([[day[kind] for kind in kinds] for day in choices])
    observed = has[[kinds.index(kind) for kind in picked]].sum(axis=0)

    logs = np.zeros(len(TRAITS))
    for _ in range(_STEPS):  # Newton's method
        chances = sizes * np.exp(has @ logs)
        chances /= chances.sum(axis=1, keepdims=True)
        means = chances @ has
        slope = observed - means.sum(axis=0) - logs / _PRIOR_VARIANCE
        spread = (has.T * chances.sum(axis=0)) @ has - means.T @ means
        logs += np.linalg.solve(spread + np.eye(len(TRAITS)) / _PRIOR_VARIANCE, slope).clip(-1, 1)
    return {trait: float(f"{np.exp(log):.3g}") for trait, log in zip(TRAITS, logs, strict=True)}


def regenerate() -> None:
    """Write a fit for each half year, so that an old day's odds owe nothing to later answers."""
    history = shipped_answers()
    ends = [*range(_FIRST_FIT, max(history), _DAYS_BETWEEN_FITS), max(history)]
    lines = (f' "{until}": {json.dumps(fit(history, until))}' for until in ends)
    Path(FACTORS).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            regenerate()
        case [until] if until.isdecimal() and int(until) in shipped_answers():
            print(json.dumps(fit(shipped_answers(), int(until))))
        case _:
            sys.exit(f"Give no argument, or a puzzle's number up to {max(shipped_answers())}.")
