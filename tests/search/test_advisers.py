"""Advice on Absurdle and Fibble, against brute force by the ordinary rules."""

from itertools import count, product
from random import Random
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import WORDS, run_json
from wordle_static import Absurdle, Fibble, analysis, score
from wordle_static.core import rules
from wordle_static.core.feedback import MARKS
from wordle_static.core.modes import Mode
from wordle_static.puzzle import unwrap
from wordle_static.search import clock
from wordle_static.search.adviser import Adviser
from wordle_static.search.advisers import absurdle, fibble
from wordle_static.search.traits import index_of

AMPLE = 600
ILLS = ["bill", "dill", "fill", "gill", "hill", "kill"]
MODES = [mode.value for mode in Mode]


def neighbours(seed, size):
    """Words that are much alike, so that lines are long, ties common, and the modes bite."""
    chance = Random(seed)
    places = [chance.sample("abcdefgh", n) for n in chance.sample([1, 2, 3, 7], 4)]
    alike = chance.sample(list(map("".join, product(*places))), size)
    probes = ["".join(chance.choices("abcdefgh", k=4)) for _ in range(3)]
    return {"words": alike + probes, "answers": alike[2:]}


def shortest(game, guesses, most):
    """Breadth first. Guesses that rule nothing out are tried too."""
    level = [game]
    for length in range(1, min(most, game.tries_left) + 1):
        steps = (rules.step(each, word) for each in level for word in guesses)
        reached = [after for after, problems in steps if not problems]
        if any(after.status == "won" for after in reached):
            return length
        level = {
            (after.candidate_bits, game.mode is Mode.NORMAL or frozenset(after.rows)): after
            for after in reached
        }.values()
    return None


def after(game, line):
    for word in line:
        game = game.guess(word)
    return game


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.integers(4, 11), st.sampled_from(MODES), st.data())
def test_absurdle_agrees_with_brute_force(seed, size, mode, data):
    lists, tries = neighbours(seed, size), data.draw(st.none() | st.integers(2, 5))
    game = Absurdle(mode=mode, tries=tries, **lists)
    game = after(game, data.draw(st.lists(st.sampled_from(lists["words"]), max_size=1)))
    found, words = analysis.best(game, budget=AMPLE), unwrap(game).words
    assert found.exact
    assert found.total == shortest(unwrap(game), words.accepted, size)
    if found.line:
        assert after(game, found.line).status == "won"
        if not all(map(words.is_likely, found.line)):
            assert shortest(unwrap(game), words.likely, found.total) is None


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", [7, 9, 10, 11])
def test_a_budget_improves_on_the_first_line(seed, mode):
    """Greedy play is often best on a small list, which would hide a search that finds nothing."""
    game = Absurdle(mode=mode, **neighbours(seed, 16))
    first, found = (analysis.best(game, budget=budget).total for budget in (0, AMPLE))
    assert first > found == shortest(unwrap(game), unwrap(game).words.accepted, found)


@pytest.mark.parametrize("mode", MODES)
def test_absurdle_is_won_in_four_familiar_words_and_no_fewer(mode):
    arguments = "solve", "--variant", "absurdle", "--mode", mode, "--best", "--budget", AMPLE
    best = run_json(*arguments)["best"]
    assert (best["total"], best["exact"]) == (4, True)
    assert after(Absurdle(mode=mode), best["line"]).status == "won"
    assert set(best["line"]) <= set(Absurdle().candidates())


@pytest.mark.parametrize("mode", MODES)
def test_no_budget_still_gives_a_win(mode):
    found = analysis.best(Absurdle(mode=mode), budget=0)
    assert not found.exact
    assert after(Absurdle(mode=mode), found.line).status == "won"


def test_wherever_the_clock_stops_the_line_wins_and_exact_is_true():
    game, seen = Absurdle(**neighbours(3, 20)), set()
    least = shortest(unwrap(game), unwrap(game).words.accepted, 20)
    for readings in range(0, 200, 3):
        with mock.patch.object(clock, "time", mock.Mock(monotonic=count().__next__)):
            found = analysis.best(game, budget=readings)
        assert after(game, found.line).status == "won"
        assert found.total == least or not found.exact
        seen.add(found.exact)
    assert seen == {False, True}


def test_too_few_tries_give_a_guess_but_no_line():
    found = analysis.best(Absurdle(words=ILLS, tries=5), budget=AMPLE)
    assert (found.word in ILLS, found.line, found.exact) == (True, (), True)
    assert analysis.autoplay(Absurdle(words=ILLS, tries=5)).status == "lost"
    assert analysis.autoplay(Absurdle(words=ILLS, tries=6)).status == "won"


def test_autoplay_takes_a_shortest_win():
    end = analysis.autoplay(Absurdle(), budget=AMPLE)
    assert (end.status, len(end.rows)) == ("won", 4)


def test_a_line_is_kept_to_when_there_is_no_time_to_find_it_again():
    game = unwrap(Absurdle())
    adviser = Adviser(game)
    line = adviser.advise(game, AMPLE).line
    later = adviser.advise(game.replay(line[:1]), 0)
    assert (later.line, later.exact) == (line[1:], True)


@pytest.mark.parametrize(
    ("line", "fault"), [(("bill", "dill"), "does not win"), (("bill", "oops"), "broke the rules")]
)
def test_a_line_that_the_ordinary_rules_deny_is_an_internal_error(line, fault):
    with pytest.raises(RuntimeError, match=fault):
        absurdle.positions_along(unwrap(Absurdle(words=ILLS, mode="hard")), line)


@pytest.mark.parametrize("kind", [Absurdle, Fibble])
@pytest.mark.parametrize("length", [6, 11])
def test_long_words(kind, length):
    chance = Random(length)
    words = ["".join(chance.choices("abc", k=length)) for _ in range(300)]
    game = Absurdle(words=words, mode="hard") if kind is Absurdle else Fibble.random(1, words=words)
    assert analysis.autoplay(game).status == "won"


@pytest.mark.parametrize("seed", range(5))
def test_fibble_counts_the_words_that_the_rules_would_leave(seed):
    game = unwrap(Fibble(**neighbours(seed, 9)))
    guesses, answers, index = game.words.accepted, game.words.likely, index_of(game.words)

    def left(guess, target):
        truth = score(guess=guess, target=target)
        lies = {truth[:i] + mark + truth[i + 1 :] for i in range(4) for mark in MARKS} - {truth}
        games = (rules.step(game, guess, lie)[0].going_on() for lie in lies)
        return sum(len(each.candidates(likely=True)) for each in games)

    counted = [fibble.words_left(index, guess, answers) for guess in guesses]
    assert counted == [sum(left(g, t) for t in answers if t != g) for g in guesses]


@pytest.mark.parametrize("seed", range(4))
def test_fibble_is_won(seed):
    assert analysis.autoplay(Fibble.random(seed)).status == "won"


def test_fibble_is_won_with_an_unlikely_target():
    assert not WORDS.is_likely("porge")
    assert analysis.autoplay(Fibble("porge")).status == "won"


def test_fibble_advice_depends_on_the_feedback_alone():
    hosted = Fibble("ELECT", seed=1).guess("PLATE")
    copied = Fibble().guess(*hosted.rows[0])
    found = analysis.best(hosted, budget=0)
    assert found == analysis.best(copied, budget=AMPLE)
    assert (found.exact, found.line) == (False, ())


def test_fibble_is_exact_only_with_one_word_left():
    assert analysis.best(Fibble(words=["bill"])).exact
    assert not analysis.best(Fibble(words=ILLS[:2])).exact
    assert not analysis.best(Fibble(words=ILLS, answers=["bill"])).exact


@pytest.mark.parametrize(("tries", "fits"), [(1, True), (3, False), (len(ILLS), True)])
def test_fibble_names_a_candidate_when_it_must_or_is_then_sure_to_win(tries, fits):
    game = Fibble(words=[*ILLS, "dfgh", "hgfd"], answers=ILLS, tries=tries)
    assert (analysis.best(game).word in ILLS) == fits


@pytest.mark.parametrize("tries", [None, 3])
@pytest.mark.parametrize("seed", range(4))
def test_a_guess_in_absurdle_costs_the_shortest_win_that_starts_with_it(seed, tries):
    lists = neighbours(seed, 9)
    game = Absurdle(tries=tries, **lists)
    for idea in analysis.best(game, budget=AMPLE, compare=lists["words"]).compared:
        then = unwrap(game.guess(idea.word))
        rest = shortest(then, then.words.accepted, 9)
        assert (idea.total, idea.exact) == (rest and rest + 1, True)
        assert idea.remaining == len(then.candidates())


def test_a_guess_in_fibble_is_compared_by_the_answers_that_it_leaves():
    game = Fibble(**neighbours(1, 9))
    words = unwrap(game).words
    found = analysis.best(game, compare=words.accepted)
    totals = [fibble.words_left(index_of(words), guess, words.likely) for guess in words.accepted]
    every_lie = 8 * len(words.likely)
    assert [each.remaining * every_lie for each in found.compared] == pytest.approx(totals)
    assert {(each.expected, each.exact) for each in found.compared} == {(None, False)}
    assert "answers on average, and" in " ".join(str(found).split())
