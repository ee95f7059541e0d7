"""How the real game picks its word: a word's weight is a product of a few factors.

`daily.fit` finds the factors from the past answers.
"""

import json
import os
from collections.abc import Mapping
from functools import cache
from math import prod

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import DEFAULT_TRIES
from wordle_static.core.wordlist import shipped
from wordle_static.odds.history import DATA, History

TRAITS = {
    "added": "It became a likely answer in 2023.",
    "unlisted": "It is no likely answer.",
    "ed": "It ends in -ED, but not in -EED.",
    "plural": "It ends in -S, but not in -SS, -IS or -US.",
    "past": "It was an answer before.",
    "recent": "It was one within the last 365 days.",
}
"""What has a factor. A word with none of these weighs 1."""
Traits = tuple[str, ...]
Factors = Mapping[str, float]
FACTORS = os.path.join(DATA, "factors.json")

_RECENT = 365
_AT_FIRST = dict.fromkeys(TRAITS, 1.0) | {"added": 0.01, "unlisted": 0.0001, "past": 0.01}
"""For the first months, with nothing to fit: the game goes through its list without repeats."""
_LATEST_ODDS = 1989
"""The first puzzle with today's factors. Under them, first moves hardly differ by the day."""
_ON_LATEST_ODDS = {
    Mode.NORMAL: {"taser": 3.2039, "parse": 3.2094, "saint": 3.2142, "slate": 3.2163},
    Mode.HARD: {"slice": 3.3128, "strap": 3.3230, "strep": 3.3403},
}
"""What `strategy --odds real --on 2021 --top 4` finds."""
_ON_EARLIER_ODDS = {Mode.NORMAL: "slate", Mode.HARD: "slept"}
"""What it finds for puzzle 1,806, so that later days owe nothing to their own answers."""


def expected_words() -> tuple[str, ...]:
    """The words that the real game is expected to pick from. Any other is faint."""
    return shipped().of_length(5).likely


@cache
def traits_by_spelling() -> Mapping[str, Traits]:
    """For each accepted word, those of its traits that are the same on every day."""
    words, older = shipped().of_length(5), shipped("nyt-2022").of_length(5)

    def traits(word: str) -> Traits:
        listing = () if older.is_likely(word) else ("added",)
        is_ed = word.endswith("ed") and not word.endswith("eed")
        is_plural = word.endswith("s") and not word.endswith(("ss", "is", "us"))
        ending = ("ed",) if is_ed else ("plural",) if is_plural else ()
        return (listing if words.is_likely(word) else ("unlisted",)) + ending

    return {word: traits(word) for word in words.accepted}


def last_used(history: History, puzzle: int) -> dict[str, int]:
    """For each answer before this puzzle, the last puzzle that had it."""
    return {word: number for number, word in sorted(history.items()) if number < puzzle}


def traits_on(puzzle: int, history: History) -> dict[str, Traits]:
    """The traits of each accepted word on one day. Only earlier answers count."""
    traits = dict(traits_by_spelling())
    for word, number in last_used(history, puzzle).items():
        if word in traits:
            traits[word] += ("past", "recent") if puzzle - number <= _RECENT else ("past",)
    return traits


@cache
def fits() -> dict[int, Factors]:
    """The shipped factors, by the last puzzle that each set was fitted on."""
    with open(FACTORS, encoding="utf-8") as file:
        return {int(until): factors for until, factors in json.load(file).items()}


def factors_for(puzzle: int) -> Factors:
    """The latest factors that were fitted without this puzzle's answer, or any later one."""
    earlier = [until for until in fits() if until < puzzle]
    return fits()[max(earlier)] if earlier else _AT_FIRST


def weights_on(puzzle: int, history: History) -> dict[str, float]:
    factors, traits = factors_for(puzzle), traits_on(puzzle, history)
    weights = {kind: prod((factors[t] for t in kind), start=1.0) for kind in {*traits.values()}}
    return {word: weights[kind] for word, kind in traits.items()}


def openers_on(game: Game, puzzle: int) -> dict[str, float | None]:
    """Strong familiar openers on real odds, best first, with their mean guesses if known."""
    if game.tries != DEFAULT_TRIES or game.mode not in _ON_LATEST_ODDS:
        return {}
    if puzzle < _LATEST_ODDS:
        return {_ON_EARLIER_ODDS[game.mode]: None}
    return {**_ON_LATEST_ODDS[game.mode]}
