"""Advice on several boards."""

import random
from functools import cache
from itertools import permutations

import pytest

from support import run, run_json
from wordle_static import Boards, Wordle
from wordle_static.analysis import autoplay, best, review
from wordle_static.files import lists
from wordle_static.puzzle import unwrap

LIKELY = lists.load("original").of_length(5).likely
RHYMES = ["bills", "fills", "hills", "mills", "pills", "wills"]


def dealt(count, seed, **options):
    return Boards(*random.Random(seed).sample(LIKELY, count), words="original", **options)


def rows(game):
    return [row.word for row in unwrap(game).rows]


def perfect_play(words, tries):
    """By brute force on two boards: for each opener, the deals lost and the guesses in all."""
    reply = cache(lambda guess, target: unwrap(Wordle(target, words=words)).reply(guess))

    def price(guess, deals, tries):
        parts = {}
        for deal in deals:
            still_open = tuple(target for target in deal if target != guess)
            parts.setdefault(tuple(reply(guess, t) for t in deal), []).append(still_open)
        later = [least(tuple(part), tries - 1) for part in parts.values() if part[0]]
        return sum(lost for lost, _ in later), len(deals) + sum(total for _, total in later)

    @cache
    def least(deals, tries):
        return min(price(guess, deals, tries) for guess in words) if tries else (len(deals), 0)

    return {guess: price(guess, tuple(permutations(words, 2)), tries) for guess in words}


@pytest.mark.parametrize("count", [2, 3, 4, 8, 32])
def test_games_are_won_with_little_waste(count):
    game = autoplay(dealt(count, seed=1000 + count))
    assert game.status == "won"
    assert len(rows(game)) <= count + 4


@pytest.mark.parametrize("seed", range(5))
def test_on_a_small_list_the_guess_is_nearly_the_best(seed):
    words = random.Random(seed).sample([word for word in LIKELY if word.endswith("er")], 9)
    prices = perfect_play(words, tries=7)
    _, total = prices[best(Boards(count=2, words=words)).word]
    assert total <= 1.02 * min(prices.values())[1]


def test_the_advice_is_an_estimate_whatever_the_budget_or_the_targets():
    game = Boards("elect", "mouse", "knoll").guess("crane")
    feedback = unwrap(game).rows[0].feedback
    found = best(game, budget=0)
    assert found == best(Boards(count=3).guess("crane", feedback), budget=30)
    assert not found.exact
    assert len({found.word, *found.runners_up}) == 4


def test_a_known_target_is_played_at_once():
    game = Boards("mummy", "elect").guess("eject")
    assert best(game.guess("plate")).word == "elect"


def test_two_boards_with_the_same_two_candidates_need_both():
    game = Boards("bills", "fills", words=[*RHYMES[:2], "fable", "crane"]).guess("crane")
    found = best(game)
    assert [found.word, *found.runners_up] == ["bills", "fills"]


def test_the_last_board_is_classic_wordle():
    game = Boards("crane", "mouse", tries=4).guess("crane")
    assert best(game).word == best(Wordle("mouse", tries=4).guess("crane")).word


@pytest.mark.parametrize("tries", [1, 2])
def test_with_no_try_to_spare_only_a_candidate_will_do(tries):
    options = {"words": [*RHYMES, "whomp"], "answers": RHYMES}
    assert best(Boards(count=2, **options)).word == "whomp"
    found = best(Boards(count=2, tries=tries, **options))
    assert {found.word, *found.runners_up} <= set(RHYMES)


@pytest.mark.parametrize("tries", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_with_few_tries_no_more_is_lost_than_by_perfect_play(seed, tries):
    traps = [word for word in LIKELY if word.endswith(("atch", "ight"))]
    words = random.Random(seed).sample([*traps, "climb", "whelp", "forms"], 7)
    prices = perfect_play(words, tries)
    lost, _ = prices[best(Boards(count=2, words=words, tries=tries)).word]
    assert lost == min(prices.values())[0]


def test_an_ending_too_long_to_play_out_gets_a_guess_that_tries_many_initials():
    initials = "bdfghjkmnp"
    game = Boards(count=2, answers=[f"{initial}ills" for initial in initials], tries=4)
    assert len(set(best(game).word) & set(initials)) == 4


@pytest.mark.parametrize("tries", [5, 8])
@pytest.mark.parametrize("familiar", ["whomp", "whump"])
def test_a_familiar_word_comes_first_among_equals(familiar, tries):
    words, answers = [*RHYMES, "gills", "whomp", "whump"], [*RHYMES, familiar]
    game = Boards("bills", "fills", words=words, answers=answers, tries=tries).guess("gills")
    assert best(game).word == familiar


def test_targets_that_are_not_likely_are_found():
    assert autoplay(Boards("aahed", "mouse", "soare", words="original", tries=12)).status == "won"


def test_a_list_with_no_more_words_than_boards_wastes_nothing():
    assert sorted(rows(autoplay(Boards(*RHYMES, words=RHYMES)))) == RHYMES


@pytest.mark.parametrize("count", [2, 32])
def test_a_list_too_large_for_the_caps_is_sampled(count):
    game = Boards(count=count, answers="all").guess("QAJAQ", "/".join(["bbbbb"] * count))
    assert len(set(best(game).word) - set("qaj")) == 5


def test_long_words():
    shuffler = random.Random(0)
    words = sorted({"".join(shuffler.choices("abcdef", k=11)) for _ in range(300)})
    game = autoplay(Boards(*words[::100], words=words))
    assert (game.status, len(rows(game)) <= 5) == ("won", True)


def test_the_commands():
    assert "(an estimate)" in run("solve", "--boards", 2, "--best", "crane=ybbby/bbbbg").out
    [game] = run_json("autoplay", "--boards", 2, "elect/mouse")["games"]
    assert {"elect", "mouse"} <= set(game["guesses"])


@pytest.mark.parametrize("seed", range(3))
def test_a_compared_guess_is_estimated_near_its_real_cost_and_changes_no_advice(seed):
    words = random.Random(seed).sample([word for word in LIKELY if word.endswith("er")], 9)
    game, prices = Boards(count=2, words=words), perfect_play(words, tries=7)
    found = best(game, compare=words)
    assert (found.word, found.runners_up) == (best(game).word, best(game).runners_up)
    assert [each.word for each in found.compared] == words
    for each in found.compared:
        assert not each.exact
        assert each.expected == pytest.approx(prices[each.word][1] / 72, abs=0.4)
    assert "by an estimate" in " ".join(str(found).split())


def test_a_guess_is_compared_with_a_target_that_is_known():
    game = Boards("bills", "crane", words=["bills", "fills", "crane", "gawky"]).guess("fills")
    wasted, sure = best(game, compare=["fills", "bills"]).compared
    assert (wasted.candidate, sure.candidate) == (False, True)
    assert 2 < sure.expected < 3 < wasted.expected


def test_a_review_of_several_boards_marks_its_estimates():
    words = [*RHYMES, "whomp", "crane"]
    game = Boards("bills", "hills", words=words, answers=RHYMES)
    found = review(game.guess("crane").guess("hills").guess("whomp").guess("bills"))
    useless, first, *last_board = found.rows
    assert [row.exact for row in found.rows] == [False, False, True, True]
    assert (useless.skill, useless.best, useless.feedback) == (0, "whomp", "bbbbb/bbbbb")
    assert 0 < first.skill < 99
    classic = Wordle("bills", words=words, answers=RHYMES, tries=7).guess("crane").guess("hills")
    assert last_board == list(review(classic.guess("whomp").guess("bills")).rows[2:])
    assert {"bills", "hills"} <= {row.word for row in found.solver}
    assert "~ marks an estimate" in str(found)
    assert "larger budget" not in str(found)
    assert "CRANE" in found._repr_html_()
