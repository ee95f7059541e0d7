import copy
import pickle
import runpy
import sys

import pytest

import wordle_static
from support import WORDS, fits, puzzle, spawn, write
from wordle_static import Boards, PuzzleError, Wordle
from wordle_static.core.diagnostics import InputError
from wordle_static.files.tokens import seal, unseal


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


def test_games_are_equal_by_their_words_and_not_by_their_lists_names():
    games = []
    for folder, word in enumerate(["fight", "light", "FIGHT"]):
        write(f"{folder}/w.txt", word)
        path = puzzle('game = Wordle(words="w.txt")', f"{folder}/game.py")
        games.append(runpy.run_path(str(path))["game"])
    assert games[0] != games[1]
    assert {games[0]} == {games[2], Wordle(words=["fight"])}
    assert Wordle() != Wordle(words="nyt-2022")


@pytest.mark.parametrize("words", ["original", ("fight", "light", "straße")])
def test_pickles_hold_no_class_of_the_rules(words):
    game = Wordle.sealed(seal("light"), words=words, mode="hard", tries=3).guess("fight")
    data = pickle.dumps(game)
    assert (b"core" in data, len(data) < 500) == (False, True)
    for twin in (pickle.loads(data), copy.deepcopy(game)):
        assert (twin, twin.target, twin.guess("light").status) == (game, None, "won")


def test_what_a_game_tells_of_itself():
    game = Wordle("ELECT", mode="hard", tries=4).guess("PLATE")
    assert (game.mode, game.tries_left, game.target, Wordle().target) == ("hard", 3, "elect", None)
    assert game.candidates(likely=True) == tuple(
        word for word in WORDS.likely if fits(word, game.rows)
    )
    assert game.share() == "Wordle ?/4*\n\n⬜🟩⬜🟨🟨"
    assert game.guess("ELECT").share() == "Wordle 2/4*\n\n⬜🟩⬜🟨🟨\n🟩🟩🟩🟩🟩"


def test_a_random_game_is_sealed_and_its_seed_is_that_of_new():
    game = Wordle.random(seed=1)
    assert (game.target, game.guess("CLASP").target) == (None, "clasp")
    assert Wordle.random("fri\ud800", mode="hard") == Wordle.random("fri\ud800", mode="hard")
    assert len({Wordle.random() for _ in range(20)}) > 1
    with pytest.raises(PuzzleError, match="seed must be"):
        Wordle.random(1.5)


def test_lists_of_words():
    game = Wordle("Fight", words=["light", "MIGHT "], answers=("fight",))
    assert (game.candidates(), game.candidates(likely=True)) == (
        ("fight", "light", "might"),
        ("fight",),
    )
    assert "not in the word list" in refusal(game, "night")


@pytest.mark.parametrize("word", ["cat", "kn0ll", "", 5])
def test_only_a_word_can_be_sealed(word):
    with pytest.raises(ValueError, match="word"):
        wordle_static.seal(word)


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
        {"words": []},
        {"words": ["cat"]},
        {"answers": ["crane", 5]},
    ],
)
def test_bad_options(options):
    with pytest.raises(PuzzleError) as caught:
        Wordle(**options)
    assert caught.value.diagnostic.code == "bad-setup"


def test_a_sealed_target_shows_only_after_a_loss():
    game = Wordle.sealed(seal("knoll"), tries=2).guess("CRANE")
    assert "knoll" not in f"{game} {game!r} {pickle.dumps(game)}".lower()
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


def test_puzzles_the_plugin_and_the_library_import_nothing_heavy():
    path = puzzle("""
        import sys, wordle_static.mypy_plugin, wordle_static.analysis
        Wordle().guess("crane", "bybbg").candidates()
        print(sorted({"z3", "numpy", "numba", "rich", "click"} & set(sys.modules)))
    """)
    assert spawn(sys.executable, path).out == "[]\n"


def test_an_illegal_guess_in_a_sealed_game_gets_no_colours_and_costs_no_try():
    before = Wordle.sealed(seal("KNOLL"), mode="hard", tries=2).guess("BLOWN")
    with pytest.raises(PuzzleError, match="hard-mode") as raised:
        before.guess("CRANE", "ggggg")
    assert (raised.value.game, raised.value.game.target) == (before, None)


def test_a_game_with_an_error_has_no_share_text():
    with pytest.raises(PuzzleError) as raised:
        Wordle("KNOLL", mode="hard").guess("BLOWN").guess("CRANE")
    with pytest.raises(ValueError, match="has an error"):
        raised.value.game.guess("KNOLL").share()


@pytest.mark.parametrize("kind", [Wordle, Boards])
def test_a_pickle_keeps_a_sealed_target_in_its_token(kind):
    game = kind.sealed(seal("KNOLL" if kind is Wordle else "KNOLL/ELECT")).guess("PLATE")
    data = pickle.dumps(game)
    assert (b"knoll" in data.lower(), pickle.loads(data)) == (False, game)
