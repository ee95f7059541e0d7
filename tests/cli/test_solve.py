from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import PROGRAM, WORDS, fits, played, puzzle, run, run_json, spawn, write
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon, WordList
from wordle_static.files.tokens import seal
from wordle_static.smt import engine, solve

ANY_WORD = st.sampled_from(WORDS.accepted)


def candidates(words, rows):
    setup = Setup(Lexicon(["some"], words.accepted, words.likely), length=words.length)
    return solve.candidates(Game(setup, rows=tuple(rows)))


@settings(max_examples=8)
@given(ANY_WORD, st.lists(ANY_WORD, max_size=3))
def test_z3_equals_brute_force_on_the_real_list(target, guesses):
    rows = played(target, *guesses)
    found = candidates(WORDS, rows)
    assert found == tuple(word for word in WORDS.accepted if fits(word, rows))
    assert found == WORDS.columns.words_in(WORDS.columns.candidate_bits(rows))
    assert target in found


@given(st.data(), st.integers(4, 11))
def test_z3_equals_brute_force_on_any_feedback_and_length(data, length):
    word = st.text("aβ語", min_size=length, max_size=length)
    accepted = sorted(data.draw(st.sets(word, min_size=1, max_size=30)))
    words = WordList(accepted, accepted[:1])
    rows = played(data.draw(st.sampled_from(accepted)), data.draw(word))
    solve.verify([(played(target, rows[0].word)[0], target, 0) for target in accepted])
    if data.draw(st.booleans()):
        marks = data.draw(st.text("gyb", min_size=length, max_size=length))
        rows = [Row(rows[0].word, Feedback(marks))]
    assert candidates(words, rows) == tuple(w for w in words.accepted if fits(w, rows))


def test_the_answer_comes_from_z3(monkeypatch):
    real = engine.evaluate
    monkeypatch.setattr(engine, "evaluate", lambda text: ["#x" + "0" * 64 for _ in real(text)])
    assert candidates(WORDS, played("elect", "plate")) == ()


def test_text():
    result = run("solve", "crane", "bggbg", "grade=gggbg", "--odds", "even")
    assert result.code == 0
    assert "G R A _ E   has A, E, G, R   lacks C, D, N" in result.out
    assert "4 likely answers:\n  GRAPE GRATE GRAVE GRAZE\n" in result.out
    assert "1 other accepted word:\n  GRAME" in result.out


@pytest.mark.parametrize("move", ["fuzzy=bbbbb", "crane=bbbbb/bybbg/ybbbb/bbgbb"])
def test_the_advice_comes_first_and_once(move):
    first, *others = run("solve", move, "--best", "--budget", 0).out.splitlines()
    assert first.startswith("Best guess: ")
    assert first not in others


@pytest.mark.parametrize("flags", [(), ("--best", "--budget", 0), ("--odds", "even")])
@pytest.mark.parametrize(
    "rows", ["slate=bbyby", "fuzzy=bbbbb", "fuzzy=bbbbb vivid=bbbbb queue=bbbbb mamma=bbbbb"]
)
def test_it_fits_one_screen_though_json_has_every_word(rows, flags):
    lines = run("solve", *rows.split(), *flags, merged=True).out.splitlines()
    assert (len(lines) < 24, max(map(len, lines)) <= 80) == (True, True)
    assert len(run_json("solve", *rows.split(), *flags)["candidates"]) > 200


def test_a_file_gives_its_feedback_and_never_its_target():
    puzzle(f"""
        first = Wordle("ASSET").guess("SEASE")
        second = Wordle.sealed("{seal("cazon")}").guess("CANON")
    """)
    result = run("solve", "game.py", "--output-format", "json")
    assert result.json["candidates"] == ["cajon", "capon", "caron", "caxon"]
    assert "this is second" in result.err
    assert run_json("solve", "game.py", "--game", "first")["likely"] == ["asset", "essay"]
    assert "it has first and second" in run("solve", "game.py", "--game", "third").err


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([], 2, "Give a puzzle file"),
        (["crane"], 2, "neither a puzzle file nor"),
        (["missing.py"], 2, "no such file"),
        (["crane=bbbbb", "--words", "nyt"], 2, "the named lists are"),
        (["crane=bbbbb", "--length", "6"], 2, "have 5 letters, not 6"),
        (["crane=bbb"], 1, "bad-feedback"),
        (["crnae=bbbbb"], 1, "did you mean CRANE"),
        (["fuzzy=ggggb"], 1, "no-candidates"),
        (["alley=byybb", "slows=bybbb", "--mode", "hard"], 1, "L twice"),
    ],
)
def test_bad_input(arguments, code, message):
    result = run("solve", *arguments)
    assert (result.code, message in result.err) == (code, True)


def test_new_writes_a_sealed_game_that_can_be_played():
    assert run("new", "a/gift.py", "--target", "Knoll", "--mode", "hard", "--tries", "4").code == 0
    text = Path("a/gift.py").read_text(encoding="utf-8")
    assert "knoll" not in text.lower()
    assert 'words="nyt-2023"' in text
    write("a/gift.py", text.replace('# .guess("CRANE")', '.guess("KNOLL")'))
    assert "won in 1/4, hard mode" in run("check", "a").out


def test_new_never_overwrites_and_a_seed_repeats():
    for name, seed in [("a.py", 1), ("b.py", 1), ("c.py", 2)]:
        run("new", name, "--seed", seed)
    result = run("new", "a.py")
    assert (result.code, "already exists" in result.err) == (2, True)
    assert Path("a.py").read_bytes() == Path("b.py").read_bytes() != Path("c.py").read_bytes()


def test_new_points_at_an_own_list_from_the_new_file():
    path = write('my "lists"\\/wörter.txt', "straße größer")
    assert run("new", "games/g.py", "--words", path).code == 0
    assert run_json("check", "games", "--reveal")["games"][0]["target"] in ("straße", "größer")


def test_new_refuses_a_target_that_cannot_be_played():
    assert run("new", "a.py", "--target", "cat").code == 2
    assert not Path("a.py").exists()


@pytest.mark.parametrize("name", ["-", "folder/", "wordle_static.py"])
def test_new_refuses_a_name_that_would_not_work(name):
    assert (run("new", name).code, list(Path().iterdir())) == (2, [])


def test_an_earlier_game_does_not_stand_in_for_a_broken_one():
    puzzle(
        'old = Wordle("ELECT").guess("PLATE")\ntoday = Wordle(mode="hrad").guess("CRANE", "bybbg")'
    )
    for choice in ([], ["--game", "today"]):
        assert [d["code"] for d in run_json("solve", "game.py", *choice)["diagnostics"]] == [
            "bad-setup"
        ]
    assert run("solve", "game.py", "--game", "old").code == 0


def test_closed_standard_input():
    result = spawn("sh", "-c", '"$@" <&-', "sh", *PROGRAM, "solve", "-")
    assert (result.code, "found no game" in result.err) == (2, True)


def test_a_slip_in_loose_marks_is_named():
    assert 'row 2: "r" is not a mark' in run("solve", "crane", "bybbg", "moist", "bgrbb").err


def test_no_tile_is_doubted_where_a_target_has_scored_the_rows():
    result = run("solve", "crane", "salty", "kayak", "--target", "yabba")
    assert ("YABBA" in result.out, "mistyped" in result.out) == (True, False)
