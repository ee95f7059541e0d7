"""The parts of the kernel against the readable rules."""

import random
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import WORDS, played
from wordle_static.core.feedback import score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import shapes
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon, WordList
from wordle_static.files import lists
from wordle_static.search.driver import arena
from wordle_static.search.driver.searcher import Searcher
from wordle_static.search.driver.spelling import Spelling
from wordle_static.search.engine import Query
from wordle_static.search.traits import index_of
from wordle_static.search.weights import weigh


def pattern(guess, target):
    return sum("byg".index(mark) * 3**i for i, mark in enumerate(score_letters(guess, target)))


def test_the_table_equals_score_on_every_equality_pattern():
    by_guess = defaultdict(list)
    for letters in shapes(10):
        text = "".join("abcdefghij"[n] for n in letters)
        by_guess[text[:5]].append(text[5:])
    for guess, targets in by_guess.items():
        spelling = Spelling(WordList([guess], targets))
        table = spelling.table(spelling.ids_of([guess]), spelling.ids_of(targets))
        assert table[0, :, 0].tolist() == [pattern(guess, target) for target in targets]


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
        assert table[0, a, : len(words)].tolist() == [pattern(guess, target) for guess in words]


@pytest.mark.parametrize("length", [5, 6])
@pytest.mark.parametrize("weights", [[1], [1] * 20 + [2, 9], range(1, 50)])
def test_both_ways_of_finding_repeats_agree_with_the_rules(length, weights):
    """With two tries, the best guess wins the heaviest answer of each of its groups."""
    chance = random.Random(length)
    words = sorted({"".join(chance.choices("abcdef", k=length)) for _ in range(330)})
    weights = dict(sorted(((w, chance.choice(weights)) for w in words), key=lambda it: it[1]))
    for answers in list(weights)[::20], list(weights):
        game = Game(Setup(Lexicon(["random"], words, answers), tries=2))
        most = max(sum({score_letters(g, a): weights[a] for a in answers}.values()) for g in words)
        node = arena.Arena.position(game, weigh(answers, weights))
        best = Searcher(game.words).best(node, Query(1, count_losses=True))
        assert node.arena.weights.total - node.arena.weights.lost(best.cost)[0] == most


@pytest.mark.parametrize("search", ["plain", "kernel"])
def test_a_guess_is_outdone_only_by_one_that_splits_as_finely(search):
    spelling, index = Spelling(WORDS), index_of(WORDS)
    answers = Game(Setup(lists.load()), rows=tuple(played("mummy", "slate"))).answers()[::4]
    guesses = [word for word in WORDS.accepted if word[:2] in ("mo", "so", "lo")]
    kept = spelling.not_outdone(spelling.ids_of(guesses), spelling.ids_of(answers))
    kept = {WORDS.accepted[guess] for guess in kept}
    if search == "plain":
        kept = set(index.not_outdone(answers, sum(map(index.just, guesses))))
    feedbacks = {guess: [score_letters(guess, a) for a in answers] for guess in {*guesses, *kept}}
    assert set(answers) <= kept
    assert len(kept - set(answers)) < len(guesses) / 2
    for guess in set(guesses) - set(kept):
        assert any(
            len(set(zip(feedbacks[rival], feedbacks[guess], strict=True)))
            == len(set(feedbacks[rival]))
            for rival in kept
            if search == "plain" or WORDS.is_likely(rival) or not WORDS.is_likely(guess)
        )


@pytest.mark.parametrize(
    ("odds", "cases"),
    [
        ([0.5, 0.25, 0.03], [50, 25, 3]),
        ([7e300, 7e300, 7e300], [1, 1, 1]),
        ([1e308, 1e308, 5e-324], [100_000_000, 100_000_000, 1]),
    ],
)
def test_odds_become_whole_numbers_and_none_becomes_zero(odds, cases):
    assert list(weigh("abc", dict(zip("abc", odds, strict=True))).cases.values()) == cases


@settings(max_examples=10)
@given(
    st.sampled_from(["hard", "ultra"]),
    st.lists(
        st.sampled_from(["alley", "geese", "level", "sleet", "belle"]), min_size=2, max_size=3
    ),
)
def test_the_kernel_allows_what_the_rules_allow(mode, words):
    game = Game(Setup(lists.load(), Mode(mode)), rows=tuple(played(*words)))
    node = arena.Arena.position(game)
    legal = {word for word in WORDS.accepted if not breach(game.mode, game.rows, word)}
    assert set(map(node.arena.word, node.columns())) == legal
