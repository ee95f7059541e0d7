"""The kernel against the readable rules, and against naive exhaustive search."""

from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import WORDS, played
from wordle_static.core.feedback import Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import shapes
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon, WordList
from wordle_static.formats import lists
from wordle_static.formats.tree import Tree
from wordle_static.strategy import arena, book
from wordle_static.strategy.budgeted import BudgetedSearch
from wordle_static.strategy.kernel import cache as kernel_cache
from wordle_static.strategy.optimal import Planner
from wordle_static.strategy.spelling import Spelling
from wordle_static.strategy.verifier import BadTreeError, replay, total_of

NEVER = float("inf")


def naive(game):
    """For each legal guess: the most answers it can win, and its least total if it wins all."""

    def price(guess, answers, legal, tries):
        parts = defaultdict(list)
        for answer in answers:
            parts[score_letters(guess, answer)].append(answer)
        wins, total = 0, len(answers)
        for feedback, part in parts.items():
            after = tuple(w for w in legal if not breach(game.mode, [Row(guess, feedback)], w))
            won, needed = (1, 0) if feedback.wins else best(tuple(part), after, tries - 1)
            wins, total = wins + won, total + needed
        return wins, total

    @cache
    def best(answers, legal, tries):
        prices = [price(guess, answers, legal, tries) for guess in legal] if tries else [(0, NEVER)]
        return max(wins for wins, _ in prices), min(total for _, total in prices)

    legal = tuple(w for w in game.words.accepted if not breach(game.mode, game.rows, w))
    return {guess: price(guess, game.answers(), legal, game.tries_left) for guess in legal}


@st.composite
def small_games(draw):
    """Words that differ in few places, since it is families like _IGHT that make tries run out."""
    places = [draw(st.sampled_from(["a", "ab", "abc", "abcdefgh"])) for _ in range(2)]
    word = st.tuples(*map(st.sampled_from, ["abcdefgh", *places, "ab"])).map("".join)
    likely = draw(st.lists(word, min_size=5, max_size=13, unique=True))
    others = draw(st.lists(st.text("abcdefgh", min_size=4, max_size=4), max_size=4, unique=True))
    mode, tries = draw(st.sampled_from(Mode)), draw(st.integers(1, 5))
    return Game(Setup(Lexicon(["random"], others, likely), mode, tries))


def perhaps_after_a_row(game, data):
    target, first = data.draw(st.permutations(game.words.accepted))[:2]
    after = game.with_row(*played(target, first)).with_tries_left(game.tries)
    return after if data.draw(st.booleans()) else game


@settings(max_examples=250)
@given(small_games(), st.data())
def test_strategies_equal_exhaustive_search(game, data):
    game = perhaps_after_a_row(game, data)
    totals = {guess: total for guess, (_, total) in naive(game).items()}
    found = Planner(game).plan(top=2)
    if min(totals.values()) == NEVER:
        assert found.tree is None
    else:
        assert total_of(found.lengths) == min(totals.values())
        assert all(totals[opener] == total for opener, total in found.ranking)
    opener = list(totals)[-1]
    assert (total_of(Planner(game).plan(opener).lengths) or NEVER) == totals[opener]


@settings(max_examples=250)
@given(small_games(), st.data())
def test_advice_equals_exhaustive_search(game, data):
    game = perhaps_after_a_row(game, data)
    truth = {
        guess: (-wins, 0 if total == NEVER else total)
        for guess, (wins, total) in naive(game).items()
    }
    asked = data.draw(st.sampled_from(sorted(truth)))
    advice = BudgetedSearch(game.words).advise(game, 60, 3, [asked])
    assert advice.exact
    assert advice.prices[0].rank == min(truth.values())
    assert all(option.rank == truth[option.word] for option in [*advice.prices, *advice.asked])


def test_the_table_equals_score_on_every_equality_pattern():
    by_guess = defaultdict(list)
    for letters in shapes(10):
        text = "".join("abcdefghij"[n] for n in letters)
        by_guess[text[:5]].append(text[5:])
    for guess, targets in by_guess.items():
        spelling = Spelling(WordList([guess], targets))
        table = spelling.table(spelling.ids_of([guess]), spelling.ids_of(targets))
        assert table[0, :, 0].tolist() == [
            spelling.pattern(score_letters(guess, t)) for t in targets
        ]


@settings(max_examples=30)
@given(
    st.sampled_from([6, 11]).flatmap(
        lambda n: st.lists(st.text("aβc", min_size=n, max_size=n), min_size=1, unique=True)
    )
)
def test_longer_words_get_wider_tables(words):
    spelling = Spelling(WordList(words, words))
    table = spelling.table(spelling.ids_of(words), spelling.ids_of(words))
    for a, target in enumerate(words):
        found = [spelling.feedback(pattern) for pattern in table[0, a, : len(words)].tolist()]
        assert found == [score_letters(guess, target) for guess in words]


@settings(max_examples=10)
@given(
    st.sampled_from(["hard", "ultra"]),
    st.lists(
        st.sampled_from(["alley", "geese", "level", "sleet", "belle"]), min_size=2, max_size=3
    ),
)
def test_the_kernel_allows_what_the_rules_allow(mode, words):
    game = Game(Setup(lists.load(), Mode(mode)), rows=tuple(played(*words)))
    node = arena.Arena.position(game, np.zeros(1, np.int64))
    legal = {word for word in WORDS.accepted if not breach(game.mode, game.rows, word)}
    assert set(map(node.arena.word, node.columns())) == legal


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
    found = Planner(Game(Setup(lists.load(words), Mode(mode), tries))).plan(opener)
    assert (total_of(found.lengths), found.exact) == (total, True)


def test_a_tiny_cache_changes_nothing(monkeypatch):
    monkeypatch.setattr(arena, "_LARGEST_CACHE_BITS", 1)
    assert total_of(Planner(Game(Setup(lists.load("original")))).plan("salet").lengths) == 7920


def test_a_cached_bound_needs_both_halves_of_its_fingerprint():
    cache = np.zeros((1, kernel_cache.WAYS, kernel_cache.ENTRY_WORDS), np.int64)
    kernel_cache.remember(cache, (5, 6), (77, 2, 3), 9)
    assert kernel_cache.recall(cache, (5, 6)) == (77, 2, 3)
    assert kernel_cache.recall(cache, (5, 7))[0] == kernel_cache.recall(cache, (4, 6))[0] == -1


@pytest.mark.parametrize("key", book.entries())
def test_the_books_totals_are_real(key):
    name, mode = key.split(":")
    planner, totals = Planner(Game(Setup(lists.load(name), Mode(mode)))), book.entries()[key]
    assert {opener: total_of(planner.plan(opener).lengths) for opener in totals} == totals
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
