"""Known totals, the book, and the verifier of trees."""

from functools import cache

import numpy as np
import pytest
from outcomes import NEVER, outcome_in, outcome_of

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon
from wordle_static.files import lists
from wordle_static.search import book, limits
from wordle_static.search.adviser import Adviser
from wordle_static.search.kernel import cache as kernel_cache
from wordle_static.search.trees.optimal import Planner
from wordle_static.search.trees.tree import Tree
from wordle_static.search.trees.verifier import BadTreeError, replay, total_of


@cache
def optimum(words, mode, tries, opener):
    """The best strategy after an opener. It takes seconds, and several tests ask for the same."""
    return Planner(Game(Setup(lists.load(words), Mode(mode), tries))).plan([opener])


@pytest.mark.parametrize(
    ("words", "mode", "tries", "opener", "total"),
    [
        ("original", "normal", 6, "salet", 7920),
        ("original", "normal", 6, "reast", 7923),
        ("original", "normal", 6, "crane", 7930),
        ("original", "hard", 6, "salet", 8122),
        ("original", "hard", 5, "palet", 8206),
        ("original", "hard", 5, "salet", 0),
        ("nyt-2022", "normal", 6, "tarse", 7883),
        ("nyt-2022", "hard", 6, "salet", 8097),
        ("nyt-2023", "normal", 6, "tarse", 11219),
        ("nyt-2023", "hard", 6, "tarse", 11627),
    ],
)
def test_alex_selbys_published_optima(words, mode, tries, opener, total):
    found = optimum(words, mode, tries, opener)
    assert (outcome_of(found)[2], found.exact) == (total or NEVER, True)


@pytest.mark.parametrize(("tries", "total"), [(6, 8122), (5, None)])
def test_an_opener_has_the_same_cost_in_advice_and_in_a_strategy(tries, total):
    game = Game(Setup(lists.load("original"), Mode.HARD, tries))
    advice = Adviser(game).advise(game, 600, 0, ["salet"])
    [cost] = advice.asked
    assert outcome_in(advice, cost) == outcome_of(optimum("original", "hard", tries, "salet"))
    assert (cost.total, cost.exact) == (total, True)


def test_a_tiny_cache_changes_nothing(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_CACHE", 2)
    assert total_of(Planner(Game(Setup(lists.load("original")))).plan(["salet"]).lengths) == 7920


def test_a_cached_bound_needs_both_halves_of_its_fingerprint():
    cache = np.zeros((1, kernel_cache.WAYS, kernel_cache.ENTRY_WORDS), np.int64)
    kernel_cache.remember(cache, (5, 6), (77, 2, 3), 9)
    assert kernel_cache.recall(cache, (5, 6)) == (77, 2, 3)
    assert kernel_cache.recall(cache, (5, 7))[0] == kernel_cache.recall(cache, (4, 6))[0] == -1


@pytest.mark.parametrize("key", book.entries())
def test_the_books_totals_are_real(key):
    name, mode = key.split(":")
    totals = book.entries()[key]
    for opener in list(totals)[:: 3 if name == "original" else 4]:  # each takes seconds
        assert total_of(optimum(name, mode, 6, opener).lengths) == totals[opener]
    assert list(totals.values()) == sorted(totals.values())


@pytest.mark.parametrize(
    ("tree", "tries", "fault"),
    [
        (Tree("fight", {}), 6, "never reaches light"),
        (Tree("fight", {"bgggg": Tree("light", {})}), 1, "runs out of tries"),
        (Tree("fight", {"bgggg": Tree("flame", {})}), 6, "illegal guess flame"),
        (Tree("might", {}), 6, "illegal guess might"),
    ],
)
def test_the_verifier_catches_bad_trees(tree, tries, fault):
    with pytest.raises(BadTreeError, match=fault):
        replay(tree, Game(Setup(Lexicon([""], ["flame"], ["fight", "light"]), Mode.HARD, tries)))
