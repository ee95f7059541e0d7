"""The two searches against the readable rules, and against naive exhaustive search."""

import random
import sys
from collections import defaultdict
from functools import cache
from math import gcd
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from outcomes import NEVER, outcome_in, outcome_of

from support import WORDS, played, spawn
from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon
from wordle_static.files import lists
from wordle_static.odds.chances import Preferences
from wordle_static.search import limits
from wordle_static.search.adviser import Adviser
from wordle_static.search.clock import Clock
from wordle_static.search.driver import searcher
from wordle_static.search.driver.engine import KernelEngine
from wordle_static.search.driver.searcher import Searcher
from wordle_static.search.engine import Bar, Query
from wordle_static.search.inquiry import Inquiry
from wordle_static.search.kernel import folders
from wordle_static.search.plain_engine import PlainEngine
from wordle_static.search.traits import levels, tally
from wordle_static.search.trees import second_proof
from wordle_static.search.trees.optimal import Planner
from wordle_static.search.trees.tree import Tree
from wordle_static.search.trees.verifier import BadTreeError, total_of
from wordle_static.search.weights import NO_PREFERENCES, weigh


def naive(game, weights=None, later=None):
    """For each legal guess: the least weight and number that it loses, and its least total.

    Any guess after the first must be one of `later`.
    """
    score = cache(score_letters)
    allows = cache(lambda row, word: not breach(game.mode, [row], word))
    later = set(later or game.words.accepted)

    def weight(answers):
        return sum(weights[answer] for answer in answers) if weights else len(answers)

    def cost(guess, answers, legal, tries):
        groups = defaultdict(list)
        for answer in answers:
            groups[score(guess, answer)].append(answer)
        costs = [(0, 0, weight(answers))]
        for feedback, group in groups.items():
            after = tuple(word for word in legal if allows(Row(guess, feedback), word))
            costs += [] if feedback.wins else [best(tuple(group), after, tries - 1)]
        return tuple(map(sum, zip(*costs, strict=True)))

    @cache
    def best(answers, legal, tries):
        if not tries:
            return weight(answers), len(answers), NEVER
        return min(cost(guess, answers, legal, tries) for guess in legal if guess in later)

    legal = tuple(w for w in game.words.accepted if not breach(game.mode, game.rows, w))
    return {guess: cost(guess, game.answers(), legal, game.tries_left) for guess in legal}


def advised(search, game, preferences=NO_PREFERENCES, top=1, asked=(), seconds=60, counted=False):
    """The advice of one search alone. The `divided` one has no room for a table of five answers."""
    clock, weights = Clock(counted=counted), weigh(game.answers(), preferences.weights)
    room = len(game.words.accepted) if search == "divided" else limits.LARGEST_PLAIN_TABLE
    with mock.patch.object(limits, "LARGEST_PLAIN_TABLE", room):
        engine = PlainEngine.of(game, weights, clock, familiar=preferences.familiar)
        inquiry = Inquiry(game, weights, clock, engine.choices, top, asked, None)
        if search == "kernel":
            searcher = Searcher(game.words, clock=clock)
            engine = KernelEngine(searcher, game, weights, preferences.familiar, asked)
        inquiry.pursue(engine, clock.now() + seconds)
    return inquiry.advice()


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


@settings(max_examples=150)
@given(small_games(), st.data())
def test_strategies_equal_exhaustive_search(game, data):
    game = perhaps_after_a_row(game, data)
    truth = naive(game)
    found = Planner(game).plan(top=2)
    assert outcome_of(found) == truth[found.tree.guess] == min(truth.values())
    assert all(truth[opener][2] == total for opener, total in found.ranking)
    if any(truth[word] == outcome_of(found) for word in game.words.likely if word in truth):
        assert game.words.is_likely(found.tree.guess)
    assert second_proof.confirm(found.tree, game, 0, 60, print)
    opener = list(truth)[-1]
    assert outcome_of(Planner(game).plan([opener])) == truth[opener]


@settings(max_examples=40)
@given(small_games(), st.data())
def test_an_open_place_gets_the_best_of_all_words(game, data):
    game = Game(game.setup._replace(mode=Mode.NORMAL, tries=game.tries + 2))
    fixed = data.draw(st.permutations(game.words.accepted))[: data.draw(st.integers(1, 2))]
    place = data.draw(st.integers(0, len(fixed)))
    planner, others = Planner(game), set(game.words.accepted) - set(fixed)
    truth = {w: outcome_of(planner.plan([*fixed[:place], w, *fixed[place:]])) for w in others}
    found = planner.plan([*fixed[:place], "_", *fixed[place:]], top=3)
    assert outcome_of(found) == truth[found.opening[place]] == min(truth.values())
    totals = sorted(total for _, _, total in truth.values() if total != NEVER)[:3]
    assert (
        [total for _, total in found.ranking] == [truth[w][2] for w, _ in found.ranking] == totals
    )


WEIGHTS = st.sampled_from([[1], [1, 2], [1, 30, 31], [3, 7, 100, 2000], range(1, 1000)])


@settings(max_examples=400)
@given(small_games(), WEIGHTS, st.booleans(), st.data())
def test_advice_equals_exhaustive_search(game, weights, familiar, data):
    game = perhaps_after_a_row(game, data)
    weights = {word: data.draw(st.sampled_from(weights)) for word in game.words.accepted}
    unit = gcd(*(weights[answer] for answer in game.answers()))
    known = {*game.words.likely, *game.answers()} if familiar else game.words.accepted
    truth = naive(game, {word: weight // unit for word, weight in weights.items()}, known)
    choices = sorted(truth[word] for word in truth if word in known)

    asked = data.draw(st.sampled_from(sorted(truth)))
    odds = Preferences({word: weight / 1000 for word, weight in weights.items()}, familiar)
    counted = data.draw(st.booleans())
    advice, *others = (
        advised(search, game, odds, 3, [asked], counted=counted)
        for search in ("plain", "divided", "kernel")
    )
    assert others == [advice, advice]
    assert advice.exact
    assert outcome_in(advice, advice.costs[0]) == choices[0]
    assert all(outcome_in(advice, it) == truth[it.word] for it in [*advice.costs, *advice.asked])
    assert all(it.word in known for it in advice.costs)
    equals = [word for word in truth if word in known and truth[word] == choices[0]]
    appeal = {word: (word in game.candidates(), game.words.is_likely(word)) for word in equals}
    assert appeal[advice.costs[0].word] == max(appeal.values())


def plainly(game, weights):
    """The same as `naive` for the best guess alone, and quick enough for hundreds of words."""
    score = cache(score_letters)
    allows = cache(lambda row, word: not breach(game.mode, [row], word))

    @cache
    def options(answers, tries):
        """The guesses, in order of the least that each could lose and cost."""
        found, weight = [], sum(map(weights.get, answers))
        for guess in game.words.accepted:
            # The next guess wins only one answer of each group. The one after might win the rest.
            firsts = {score(guess, answer): weights[answer] for answer in reversed(answers)}
            rest = weight - sum(firsts.values())
            total = 2 * weight + rest - weights.get(guess, 0) * (guess in answers)
            found.append(((rest, NEVER) if rest and tries == 2 else (0, total), guess))
        return sorted(found)

    def best(answers, rows, tries):
        weight = sum(map(weights.get, answers))
        if tries == 1 or len(answers) == 1:
            return weight - weights[answers[0]], NEVER if answers[1:] else weight
        found = weight, NEVER
        for least, guess in options(answers, tries):
            if least >= found:
                break
            if all(allows(row, guess) for row in rows):
                groups = defaultdict(list)
                for answer in answers:
                    groups[score(guess, answer)].append(answer)
                lost, total = 0, weight
                for feedback, group in groups.items():
                    if not feedback.wins:
                        more, needed = best(tuple(group), (*rows, Row(guess, feedback)), tries - 1)
                        lost, total = lost + more, total + needed
                    if (lost, total) >= found:
                        break
                found = min(found, (lost, total))
        return found

    return best(tuple(sorted(game.answers(), key=weights.get, reverse=True)), (), game.tries)


@pytest.mark.parametrize("weights", [[1], [1, 3, 40]])
@pytest.mark.parametrize(("mode", "tries"), [("normal", 3), ("hard", 3), ("hard", 4), ("ultra", 3)])
def test_families_among_many_guesses(mode, tries, weights):
    """Only with several blocks of guesses does the kernel gather and sift them."""
    chance = random.Random(len(weights) // 2)
    endings = chance.sample(["ight", "ound", "atch", "ower", "aste", "illy", "ater"], 3)
    likely = [word for word in WORDS.likely if word[1:] in endings]
    others = chance.sample(WORDS.accepted, 140 if mode == "normal" else 270)
    game = Game(Setup(Lexicon(["families"], others, likely), Mode(mode), tries))
    weights = {word: chance.choice(weights) for word in likely}
    advice = advised("kernel", game, Preferences(weights))
    assert outcome_in(advice, advice.costs[0])[::2] == plainly(game, weights)
    assert advised("plain", game, Preferences(weights)) == advice


@pytest.mark.parametrize(
    ("row", "total"), [("stare=bbbyy", 603), ("slate=bbyby", 477), ("raise=ybbby", 451)]
)
def test_a_sure_win_is_found_among_guesses_that_split_better(row, total):
    word, feedback = row.split("=")
    game = Game(Setup(lists.load(), Mode.HARD), rows=(Row(word, Feedback(feedback)),))
    advice = advised("kernel", game, seconds=2, counted=True)
    assert (advice.costs[0].total, advice.exact) == (total, True)


@pytest.mark.parametrize(("mode", "tries"), [("normal", 6), ("hard", 9), ("hard", 4)])
def test_an_estimate_claims_no_more_than_can_be_reached(mode, tries):
    game = Game(
        Setup(lists.load("original"), Mode(mode), tries + 1), rows=tuple(played("gamer", "fuzzy"))
    )
    rough = advised("plain", game, top=2, asked=["crane"], seconds=0)
    assert not rough.exact
    assert rough.costs[0].rank <= rough.asked[0].rank
    if mode == "normal" or tries > 4:
        best = total_of(Planner(game).plan(["crane"]).lengths)
        assert best <= rough.asked[0].total < 1.05 * best
    else:
        assert 0.7 * rough.cases < rough.asked[0].wins < rough.cases


@settings(max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 255))))
def test_a_tally_holds_the_sum_for_every_guess(terms):
    sums = {bit: sum(weight for weight, each in terms if each >> bit & 1) for bit in range(8)}
    totals = sorted(set(sums.values()), reverse=True)
    expected = [(total, sum(1 << bit for bit in sums if sums[bit] == total)) for total in totals]
    assert list(levels(tally(terms), 255)) == expected


@pytest.mark.parametrize(("mode", "total"), [("normal", 7920), ("hard", 8122)])
def test_the_plain_search_finds_alex_selbys_totals_too(mode, total):
    game, clock = Game(Setup(lists.load("original"), Mode(mode))), Clock()
    engine = PlainEngine.of(game, weigh(game.answers(), None), clock, familiar=False)
    assert list(engine.cheapest(["salet"], Query(), Bar())) == [(total, "salet")]


def test_the_second_proof_names_a_position_with_a_cheaper_guess():
    game = Game(Setup(Lexicon([""], ["flame", "crowd"], ["fight", "light", "might", "night"])))
    last = Tree("light", {"bgggg": Tree("might", {"bgggg": Tree("night", {})})})
    tree = Tree("crowd", {"bbbbb": Tree("fight", {"bgggg": last})})
    with pytest.raises(BadTreeError, match=r"at CROWD bbbbb, the tree costs 10, .* finds 8"):
        second_proof.confirm(tree, game, 1, 60, print)
    assert not second_proof.confirm(tree, game, 1, 0, print)


@pytest.mark.parametrize(
    ("is_compiled", "counted", "seconds", "uses_it"),
    [
        (True, True, 2, True),
        (False, False, 0.1, False),
        (False, True, 0.1, False),
        (False, False, 25.1, True),
    ],
)
def test_only_a_budget_that_covers_it_has_the_kernel_compiled(
    monkeypatch, is_compiled, counted, seconds, uses_it
):
    monkeypatch.setattr(folders, "is_compiled", lambda _: is_compiled)
    game = Game(Setup(lists.load()), rows=tuple(played("mummy", "slate")))
    with mock.patch.object(searcher, "Searcher", wraps=Searcher) as made:
        Adviser(game, counted=counted).advise(game, seconds)
    assert made.called == uses_it


def test_every_game_has_advice_without_numba_and_numpy():
    code = """import sys
sys.modules.update(numba=None, numpy=None)
from wordle_static import Absurdle, Boards, Fibble, Wordle, analysis
for game in Wordle("knoll", mode="hard"), Absurdle(), Fibble("knoll"), Boards("knoll", "mouse"):
    game = game.guess("crane")
    print(analysis.best(game, budget=0.3).word)
print(analysis.review(Wordle("knoll").guess("crane").guess("knoll"), budget=0).skill)
analysis.hint(Wordle("knoll").guess("crane"), 4)
"""
    result = spawn(sys.executable, "-c", code)
    assert (result.code, len(result.out.split())) == (0, 5), result.err
