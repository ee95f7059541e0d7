import copy
import pickle
import sys

import pytest

from support import puzzle, spawn
from wordle_static import PuzzleError, Wordle
from wordle_static.core.errors import InputError
from wordle_static.formats.tokens import seal, unseal


def refusal(game, *move):
    with pytest.raises(PuzzleError) as caught:
        game.guess(*move)
    return caught.value.diagnostic.message


def test_a_game():
    start = Wordle("ELECT")
    game = start.guess("plate").guess("CLOVE", "🟨🟩⬜⬜🟨")
    assert game.board == ("PLATE ⬜🟩⬜🟨🟨", "CLOVE 🟨🟩⬜⬜🟨")
    assert (game.rows[0].word, str(game.rows[0].feedback)) == ("plate", "bgbyy")
    assert (game.status, game.guess("ELECT").status, start.rows) == ("ongoing", "won", ())
    assert game.candidates() == ("elect",)
    assert str(game).endswith("ongoing, 4 tries left")


def test_games_are_values():
    game = Wordle("ELECT").guess("PLATE")
    assert {game} == {
        Wordle("elect").guess("plate"),
        copy.copy(game),
        pickle.loads(pickle.dumps(game)),
    }
    assert game != Wordle("ELECT")
    with pytest.raises(AttributeError):
        game.status = "won"


def test_a_win_on_the_last_try_is_a_win_and_a_loss_is_no_error():
    game = Wordle("ELECT", tries=1)
    assert (game.guess("ELECT").status, game.guess("PLATE").status) == ("won", "lost")


def test_likely_candidates_come_first_and_the_others_are_kept():
    assert Wordle().guess("sease", "yyyyb").candidates()[:3] == ("asset", "essay", "akses")
    assert Wordle().guess("canon", "ggbgg").candidates() == ("cajon", "capon", "caron", "caxon")


@pytest.mark.parametrize(
    ("mode", "move", "guess", "message"),
    [
        ("hard", ("alley", "byybb"), "slows", "guess must contain L twice"),
        ("hard", ("crane", "ybbbg"), "moist", "5th letter must be E"),
        ("hard", ("crane", "ybbbg"), "house", "guess must contain C"),
        ("ultra", ("crane", "bbybb"), "toast", "3rd letter must not be A"),
        ("ultra", ("crane", "bbybb"), "crank", "guess must not contain C"),
        ("ultra", ("geese", "bbbgg"), "erase", "guess must not contain E more than once"),
    ],
)
def test_modes(mode, move, guess, message):
    assert refusal(Wordle(mode=mode).guess(*move), guess, "ggggg") == message


@pytest.mark.parametrize("guess", ["toast", "crank", "crane"])
def test_hard_is_not_ultra(guess):
    assert len(Wordle("salty", mode="hard").guess("crane", "bbybb").guess(guess).rows) == 2


@pytest.mark.parametrize("slip", ["ELCET", "ELEECT", "ELCT", "ELECY"])
def test_near_spellings_are_suggested(slip):
    assert "ELECT" in refusal(Wordle("CRANE"), slip).partition("did you mean")[2]


@pytest.mark.parametrize(
    "options",
    [
        {"target": 5},
        {"mode": None},
        {"tries": True},
        {"tries": "6"},
        {"tries": 16**5000},
        {"words": 3},
        {"words": "a\0"},
    ],
)
def test_bad_options(options):
    with pytest.raises(PuzzleError) as caught:
        Wordle(**options)
    assert caught.value.diagnostic.code == "bad-setup"


def test_a_sealed_target_shows_only_after_a_loss():
    game = Wordle.sealed(seal("knoll"), tries=2).guess("CRANE")
    assert "knoll" not in f"{game} {game!r} {game._game}".lower()
    assert "KNOLL" in str(game.guess("PLATE"))


def test_a_token_admits_its_own_target_and_does_not_suggest_it():
    game = Wordle.sealed(seal("zzxqj"))
    assert game.guess("ZZXQJ").status == "won"
    assert "ZZXQJ" not in refusal(game, "ZZXQK")


def test_version_1_tokens_open():
    assert unseal("v1.fifWQZE5rh3wD0VjYcw") == "käfig"


def test_any_slip_in_a_token_is_noticed():
    token = seal("elect", b"salt")
    for i in range(len(token)):
        for damaged in (token[:i], token[:i] + "AB"[token[i] == "A"] + token[i + 1 :]):
            with pytest.raises(InputError):
                unseal(damaged)
    with pytest.raises(InputError, match="upgrade"):
        unseal("v2" + token[2:])


def test_puzzles_and_the_plugin_import_nothing_heavy():
    path = puzzle("""
        import sys, wordle_static.mypy_plugin
        Wordle().guess("crane", "bybbg").candidates()
        print(sorted({"z3", "numpy", "numba", "rich", "click"} & set(sys.modules)))
    """)
    assert spawn(sys.executable, path).out == "[]\n"
