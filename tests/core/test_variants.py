"""Absurdle, several boards and Fibble: their rules, and the front ends that never name them."""

import hashlib
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import ROOT, WORDS, run, run_json, write
from wordle_static import Absurdle, Boards, Fibble, PuzzleError, Wordle, analysis, score, seal
from wordle_static.core.feedback import Feedback, Row
from wordle_static.smt import solve

likely = st.sampled_from(WORDS.likely)


def play(game, *words):
    for word in words:
        game = game.guess(word)
    return game


@pytest.mark.parametrize(
    "published",
    [
        "terns bbbbb 256",
        "pleat bbybb 263",
        "exits ybbbb 427",
        "abler bbbbb 291, piony bybbb 19, stich bbyby 1, humid ggggg 1",
        "arson bbbbb 260, plied bbbyb 17, beech bybbb 1, fugue ggggg 1",
    ],
)
def test_absurdle_replies_as_the_real_game_does(published):
    game = Absurdle()
    for word, feedback, left in map(str.split, published.split(", ")):
        game = game.guess(word)
        assert (game.rows[-1].feedback, len(game.candidates())) == (feedback, int(left))
    assert game.status == ("won" if feedback == "ggggg" else "ongoing")


def test_absurdle_has_no_limit_and_takes_bare_words():
    assert str(play(Absurdle(), *["terns"] * 50)).endswith("\nongoing")
    assert play(Absurdle(tries=1), "terns").status == "lost"
    assert run_json("solve", "--variant", "absurdle", "abler", "piony", "stich")["likely"] == [
        "humid"
    ]
    talk = run(
        "solve",
        "--variant",
        "absurdle",
        "--interactive",
        "--budget",
        0,
        stdin="abler\npiony\nstich\nhumid\n",
    )
    assert talk.out.endswith("Won in 4.\n")


@settings(max_examples=30)
@given(st.lists(likely, min_size=2, max_size=5, unique=True), st.data())
def test_each_board_is_the_classic_game_until_it_is_won(targets, data):
    guesses = data.draw(st.lists(likely | st.sampled_from(targets), max_size=len(targets) + 5))
    game, copied = Boards(*targets), Boards(count=len(targets))
    for guess in guesses:
        if game.status == "ongoing":
            game = game.guess(guess)
            copied = copied.guess(*game.rows[-1])
    played = [row.word for row in game.rows]
    for target, board, copy in zip(targets, game.boards, copied.boards, strict=True):
        until = played[: played.index(target) + 1] if target in played else played
        alone = play(Wordle(target, tries=len(targets) + 5), *until)
        assert (board, copy.rows, copy.candidates()) == (alone, alone.rows, alone.candidates())
    assert game.status == copied.status
    assert (game.status == "won") == (set(targets) <= set(played))
    assert pickle.loads(pickle.dumps(game)).boards == game.boards


def test_a_sealed_game_of_boards_keeps_the_open_ones_secret():
    game = Boards.sealed(seal("ELECT/MOUSE")).guess("MOUSE")
    assert (game.target, [board.target for board in game.boards]) == (None, [None, "mouse"])
    assert "ELECT" not in game._repr_html_() + str(game) + repr(game) + game.share()
    assert str(play(game, *["crane"] * 6)).endswith("lost, the word was ELECT")
    assert len({board.guess("crane").rows for board in Boards.random(1, count=32).boards}) > 9
    with pytest.raises(PuzzleError, match="1 board cannot have 2 targets"):
        Wordle.sealed(seal("ELECT/MOUSE"))


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (lambda: Boards(count=33), "2 to 32 boards"),
        (lambda: Boards(count=True), "2 to 32 boards"),
        (lambda: Boards("ELECT", "MOUSE", count=3), "3 boards cannot have 2 targets"),
        (lambda: Boards(["ELECT", "MOUSE"]), "an argument of its own"),
        (lambda: Boards("ELECT/MOUSE"), "an argument of its own"),
        (lambda: Boards.sealed(seal("ELECT")), "this token has one target"),
        (lambda: Boards(count=2).guess("CRANE", "bbbbb"), "2 boards are open; put /"),
        (
            lambda: Boards(count=2).guess("CRANE", "ggggg/bbbbg").guess("MOUSE", "bbbbg/ggggg"),
            "1 board is open; leave out those that are won",
        ),
        (lambda: Boards("ELECT", None), "must be a string"),
        (lambda: Boards("tree", "trees", words=["tree", "trees"]), "no more than there are words"),
        (lambda: Boards("tree", "trees", words=["tree", "trees", "crane"]), "differ in length"),
        (lambda: Fibble("ELECT", seed=1.5), "whole number or a string"),
    ],
)
def test_bad_starts(start, message):
    with pytest.raises(PuzzleError, match=message):
        start()


def test_boards_in_json():
    moves = "crane=ybbby/bbbbg", "mouse=bbbby/ggggg", "plate=bgbyy"
    first, second = run_json("solve", "--boards", 2, *moves)["boards"]
    assert ("elect" in first["likely"], second["candidates"]) == (True, ["mouse"])
    assert run_json("solve", *moves) == run_json(
        "solve", "--target", "elect/mouse", "crane", "mouse", "plate"
    )
    [game] = run_json("check", ROOT / "puzzles" / "dordle.py")["games"]
    assert [(len(board["rows"]), board["status"]) for board in game["boards"]] == [
        (2, "ongoing"),
        (2, "won"),
    ]


def test_each_board_has_its_own_repairs():
    result = run("solve", "crane=bbbbb/bbbbb", "lemon=bbbbb/bgbbb", "--output-format", "json")
    alone = run(
        "solve", "crane=bbbbb", "lemon=bgbbb", "--odds", "even", "--output-format", "json"
    ).json
    assert (result.code, result.json["boards"][1]) == (1, alone)
    assert "board 2's feedback is impossible" in result.err

    game = 'Boards(count=2).guess("CRANE", "bbbbb/bbbbb").guess("LEMON", "bbbbb/bgbbb")'
    path = write("two.py", f"from wordle_static import Boards\n\ngame = {game}\n")
    checked = run("check", path, "--output-format", "json").json
    fine, doubted = checked["games"][0]["boards"]
    assert ("repairs" in fine, doubted["repairs"]) == (False, alone["repairs"])
    assert checked["diagnostics"][0]["notes"][0].startswith("on board 2, row 1 says there is no E")


@pytest.mark.parametrize(
    ("targets", "left"),
    [(("ELECT", "MOUSE"), "1 and 1 likely words left"), (("ELECT", "CLOVE"), "1 likely word left")],
)
def test_the_words_left_are_counted_for_each_open_board(targets, left):
    game = f'Boards{targets}.guess("PLATE").guess("CLOVE").guess("SUMAC")'
    path = write("two.py", f"from wordle_static import Boards\n\ngame = {game}\n")
    assert f"\n{left}\n" in run("check", path, "--hints").out


def test_the_seed_of_a_new_fibble_picks_its_lies():
    run("new", "lies.py", "--variant", "fibble", "--target", "elect", "--seed", 5)
    write("lies.py", Path("lies.py").read_text(encoding="utf-8").replace("# .guess", ".guess"))
    [row] = run_json("check", "lies.py")["games"][0]["rows"]
    seeded, usual = (Fibble("ELECT", seed=n).guess("CRANE").rows[0].feedback for n in (5, 0))
    assert row["feedback"] == seeded != usual


def test_a_green_row_that_another_follows_is_counted_as_a_lie():
    game = 'Fibble().guess("LIGHT", "ggggg").guess("NIGHT", "bgggb")'
    path = write("lie.py", f"from wordle_static import Fibble\n\ngame = {game}\n")
    [first, _] = run_json("check", path, "--hints")["games"][0]["rows"]
    row = Row("light", Feedback("ggggg"))
    one_off = [word for word in WORDS.accepted if len(lies(row, word)) == 1]
    assert first["remaining"] == len(one_off) > 1


def lies(row, target):
    return [
        i for i, mark in enumerate(score(guess=row.word, target=target)) if mark != row.feedback[i]
    ]


@settings(max_examples=6)
@given(likely, st.lists(likely, min_size=1, max_size=4), st.integers() | st.text())
def test_fibble_lies_once_in_a_row_and_z3_knows_where(target, guesses, seed):
    game = play(Fibble(target, seed=seed), *(guess for guess in guesses if guess != target))
    fitting = WORDS.accepted
    for row in game.rows:
        fitting = [word for word in fitting if word != row.word and len(lies(row, word)) == 1]
    found = analysis.solve(game)
    assert target in found.candidates == game.candidates() == tuple(fitting)
    for r, row in enumerate(game.rows, 1):
        where = {lies(row, word)[0] + 1 for word in fitting}
        assert {c for n, c in found.true_tiles if n == r} == {1, 2, 3, 4, 5} - where
        assert {c for n, c in found.false_tiles if n == r} == (where if len(where) == 1 else set())
    assert game.guess(target).rows[-1].feedback == "ggggg"


def test_how_a_seed_picks_the_lies_is_a_stored_format():
    game = play(Fibble("ELECT", seed=1), *["plate"] * 4)
    assert [row.feedback for row in game.rows] == ["ygbyy", "bgbyb", "bybyy", "bgyyy"]
    for number, row in enumerate(game.rows, 1):  # as the manual has it
        n = int(hashlib.sha256(f"1:elect:{number}".encode()).hexdigest(), 16)
        marks, tile = list("bgbyy"), n % 5
        marks[tile] = "bygby"["byg".index(marks[tile]) + 1 + n // 5 % 2]
        assert row.feedback == "".join(marks)
    assert Fibble.random(3).guess("plate").rows == Fibble.random(3).guess("plate").rows


def test_a_wrong_guess_can_show_all_green():
    game = next(
        g for s in range(99) if (g := Fibble("PLATE", seed=s).guess("SLATE")).rows[0].feedback.wins
    )
    assert (game.status, "slate" in game.candidates()) == ("ongoing", False)
    assert "plate" in analysis.solve(game).candidates
    assert pickle.loads(pickle.dumps(game)) == game
    copied = Fibble().guess("SLATE", "ggggg")
    assert (copied.status, copied.candidates()) == ("won", ("slate",))
    assert "plate" in copied.guess("PLATE", "ggggg").candidates()
    # With SLATE played and not won before, all green for it cannot be a win.
    assert Fibble().guess("SLATE", "ygggg").guess("SLATE", "ggggg").status == "ongoing"


def test_z3_verifies_the_number_of_lies():
    solve.verify([(Row("plate", Feedback("ygbyy")), "elect", 1)])
    for feedback in "bgbyy", "yybyy":
        with pytest.raises(solve.DisagreementError):
            solve.verify([(Row("plate", Feedback(feedback)), "elect", 1)])


@pytest.mark.parametrize(
    "options", ["--variant absurdle", "--variant fibble --tries 7", "--boards 4"]
)
def test_new_writes_a_game_that_plays(options):
    assert run("new", "g.py", "--seed", 1, *options.split()).code == 0
    write("g.py", Path("g.py").read_text(encoding="utf-8").replace("# .guess", ".guess"))
    [game] = run_json("check", "g.py")["games"]
    scope = {}
    exec(Path("g.py").read_text(encoding="utf-8"), scope)
    assert [tuple(row.values()) for row in game["rows"]] == list(scope["game"].rows)
    assert len(game["rows"]) == 1


@pytest.mark.parametrize(
    "command",
    [
        "strategy --variant absurdle",
        "review --variant fibble crane=bbbbb",
        "solve --variant fibble crane=bbbbb --smtlib",
        "solve --variant fibble crane=bbbbb --why moist",
        "solve --variant fibble --mode hard crane=bbbbb",
        "solve --variant fibble --boards 2 crane=bbbbb/bbbbb",
        "new g.py --variant absurdle --target crane",
        "new g.py --variant fibble --day 5",
        "autoplay crane --boards 2",
    ],
)
def test_what_makes_no_sense_is_refused_in_a_sentence(command):
    result = run(*command.split())
    assert (result.code in (1, 2), result.out, result.err.count("\n")) == (True, "", 1)
    assert "internal" not in result.err


def test_absurdle_says_when_the_tries_are_too_few_and_has_no_past_answers():
    game = Absurdle(tries=3).guess("ABLER").guess("PIONY")
    assert "There is no win within the tries that are left." in str(analysis.best(game))
    for ask in analysis.best, analysis.solve:
        with pytest.raises(ValueError, match="no past answers"):
            ask(game, exclude=["CHICK"])


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--variant=classic", {"WORD FEEDBACK", "?WORD"}),
        ("--variant=fibble", {"WORD FEEDBACK", "?WORD"}),
        ("--variant=absurdle", {"each guess alone", "?WORD"}),
        ("--boards=2", {"WORD FEEDBACK", "/ between", "?WORD"}),
    ],
)
def test_the_dialogue_offers_only_what_the_game_can_do(option, said):
    words = write("w.txt", "elect mouse")
    told = run("solve", "--interactive", option, "--words", words, stdin="quit\n").err
    offers = "WORD FEEDBACK", "?WORD", "each guess alone", "/ between"
    assert {offer for offer in offers if offer in told} == said


def test_commands_speak_of_several_boards():
    refusal = run("autoplay", "--all", "--boards", 2)
    assert (refusal.code, "--all is for one board" in refusal.err) == (2, True)
    assert "to both boards" in run("play", "--random", "--boards", 2, "--plain", stdin="").out
    run("new", "game.py", "--target", "elect/mouse")
    assert "the words are ELECT and MOUSE" in run("check", "game.py", "--reveal").out


def test_the_first_guess_picks_absurdles_length_from_a_mixed_list():
    game = Absurdle(words=["fight", "light", "planet", "plants"]).guess("planet")
    assert game.candidates() == ("plants",)
