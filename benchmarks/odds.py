"""Real odds on puzzles 1,806 to 1,988, whose answers the factors for those days have not seen.

python benchmarks/odds.py [normal|hard ...]

Three players get each day's game: `autoplay` as it is, `autoplay` on even odds, and a greedy
player with the real odds, who opens as the first does. So few games are noisy, so the model's own
expected value is given too: both players with odds play every likely answer on the middle day,
each counted by its chance.
"""

import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from harness import PROGRAM, process, scratch_folder
from wordle_static.core.feedback import Row, partition
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.core.wordlist import shipped
from wordle_static.daily import fit
from wordle_static.odds import model
from wordle_static.odds.history import shipped_answers

DAYS = range(1806, 1989)
MIDDLE = DAYS[len(DAYS) // 2]
HISTORY = shipped_answers()
WORDS = shipped().of_length(5)


def patterns(guesses: Sequence[str], answers: Sequence[str]) -> NDArray[np.uint8]:
    """A number for the feedback that each guess gets from each answer."""
    guess, answer = (np.array([list(w.encode()) for w in ws]).T for ws in (guesses, answers))
    guess, answer = guess[:, :, None], answer[:, None, :]
    missed = guess != answer
    table = np.zeros(missed.shape[1:], np.uint8)
    for i in range(WORDS.length):
        spare = ((answer == guess[i]) & missed).sum(axis=0)
        taken = ((guess[:i] == guess[i]) & missed[:i]).sum(axis=0)
        table = 3 * table + np.where(missed[i], spare > taken, 2).astype(np.uint8)
    return table


def greedy_guess(candidates: Sequence[str], legal: list[str], odds: Mapping[str, float]) -> str:
    """The familiar guess with the most bits of information, plus its chance of winning at once."""
    answers = list(filter(WORDS.is_likely, candidates)) or list(candidates)
    if len(answers) <= 2:
        return max(answers, key=odds.__getitem__)
    guesses = list(dict.fromkeys([*candidates, *legal]))
    table, weights = patterns(guesses, answers), np.array([odds[word] for word in answers])
    groups = np.array([np.bincount(row, weights, 3**5) for row in table]) / weights.sum()
    bits = -(groups * np.log2(np.maximum(groups, 1e-300))).sum(axis=1)
    return guesses[int((bits + groups[:, -1]).argmax())]


def greedy(targets: Sequence[str], day: int, mode: Mode, opener: str) -> dict[str, int]:
    """The guesses that the greedy player needs for each target, with no limit on tries."""
    odds, needed = model.weights_on(day, HISTORY), {}

    def play(rows: tuple[Row, ...], candidates: Sequence[str], legal: list[str]) -> None:
        guess = greedy_guess(candidates, legal, odds) if rows else opener
        for feedback, group in partition(guess, candidates).items():
            if feedback.wins:
                needed[guess] = len(rows) + 1
            elif not wanted.isdisjoint(group):
                after = (*rows, Row(guess, feedback))
                is_free = mode is Mode.NORMAL
                play(after, group, [w for w in legal if is_free or not breach(mode, after, w)])

    wanted = set(targets)
    play((), WORDS.accepted, list(WORDS.likely))
    return needed


class Played(NamedTuple):
    needed: list[int]
    """The guesses of each game. A loss counts as one more than the tries."""
    openers: list[str]
    seconds: float


def solver(mode: Mode, *arguments: str) -> Played:
    command = [*PROGRAM, "autoplay", *arguments, "--mode", mode, "--output-format", "json"]
    cost = process(*command, expect=(0, 1))()
    games = json.loads(cost.output)["games"]
    needed = [len(game["guesses"]) + (not game["won"]) for game in games]
    return Played(needed, [game["guesses"][0] for game in games], cost.seconds)


def expected_value(needed: Sequence[int]) -> float:
    odds = model.weights_on(MIDDLE, HISTORY)
    weights = [odds[word] for word in WORDS.likely]
    return fsum(w * n for w, n in zip(weights, needed, strict=True)) / fsum(weights)


def measure(mode: Mode) -> None:
    real, openers, seconds = solver(mode, "--from", "days.csv")
    players = {
        "real odds": real,
        "even odds": solver(mode, "--from", "days.csv", "--odds", "even").needed,
        "greedy": [
            greedy([HISTORY[day]], day, mode, opener)[HISTORY[day]]
            for day, opener in zip(DAYS, openers, strict=True)
        ],
    }
    print(
        f"{mode} mode, {len(DAYS)} games; real odds took {seconds:.0f} s (target 3.16, none lost)"
    )
    for name, needed in players.items():
        more = [theirs - ours for theirs, ours in zip(needed, real, strict=True)]
        paired = f"; {fmean(more):+.3f} ± {stdev(more) / sqrt(len(more)):.3f} on the same days"
        lost = sum(n > DEFAULT_TRIES for n in needed)
        print(f"  {name:10} {fmean(needed):.3f}, lost {lost}{paired * (needed is not real)}")
    every = solver(mode, "--all", "--odds", "real", "--on", str(MIDDLE))
    by_word = greedy(WORDS.likely, MIDDLE, mode, every.openers[0])
    theirs = [by_word[word] for word in WORDS.likely]
    print(f"  real odds opened with {dict(Counter(openers))}")
    for name, needed in ("real odds", every.needed), ("greedy", theirs):
        losses = f"lost {sum(n > DEFAULT_TRIES for n in needed)} of {len(needed):,}"
        print(
            f"  {name:10} expects {expected_value(needed):.3f} on day {MIDDLE}, {losses}",
            flush=True,
        )


if __name__ == "__main__":
    unseen = fit.fit(HISTORY, DAYS[0] - 1)
    assert all(model.factors_for(day) == unseen for day in DAYS), "the factors have seen these days"
    with scratch_folder():
        Path("days.csv").write_text("day,word\n" + "".join(f"{n},{HISTORY[n]}\n" for n in DAYS))
        for name in sys.argv[1:] or ["normal", "hard"]:
            measure(Mode(name))
