import re
import runpy
import sys
from pathlib import Path

import pytest

from support import ROOT, WORDS, run, run_json, spawn, write
from wordle_static import Wordle
from wordle_static.core.feedback import score_letters
from wordle_static.core.letters import shape, shapes
from wordle_static.typelevel import construction, generate

PYTHON = sys.executable
CHECKERS = {
    "mypy": ["mypy"],
    "pyright": ["basedpyright", "--pythonpath", PYTHON],
    "ty": ["ty", "check", "--python", PYTHON, "--output-format", "concise"],
    "pyrefly": [
        "pyrefly",
        "check",
        "--python-interpreter-path",
        PYTHON,
        "--output-format",
        "min-text",
    ],
}
HEADER = "from typing import reveal_type\nfrom wordle_static.typelevel import W, Wordle\n"


def messages(checker, body):
    """What a checker says about each line of the body, warnings apart."""
    write("pyrefly.toml", "")  # without one, Pyrefly reports hardly any errors
    write("game.py", HEADER + "\n".join(body) + "\n")
    output = spawn(PYTHON, "-m", *CHECKERS[checker], "game.py").out
    found = [[] for _ in body]
    for line in output.replace("wordle_static.typelevel.stub.", "").replace('"', "'").splitlines():
        if (place := re.search(r"game\.py:(\d+)", line)) and "warning" not in line:
            found[int(place[1]) - 3].append(line)
    return found


def test_the_stub_is_not_stale():
    assert generate.STUB.read_text(encoding="utf-8") == generate.generate()


def test_the_construction_equals_score_on_every_equality_pattern():
    order = construction.overload_order()
    # For each tile, each test that overloads make of it, and the overloads that make it as bits.
    tests = [{} for _ in range(5)]
    for rank, feedback in enumerate(order):
        for i, mark in enumerate(feedback):
            test = mark, construction.later_greens(feedback, i)
            tests[i][test] = tests[i].get(test, 0) | 1 << rank

    needs, patterns = {}, 0
    for guess in shapes(5):
        needs[guess] = [
            [
                (mark, construction.needed_copy(guess, i, greens), bits)
                for (mark, greens), bits in tests[i].items()
            ]
            for i in range(5)
        ]
    for letters in shapes(10):
        guess, target = letters[:5], letters[5:]
        copies, matching = set(construction.copies(target)), -1
        for i, tile in enumerate(needs[guess]):
            green = guess[i] == target[i]
            matching &= sum(
                bits
                for mark, copy, bits in tile
                if mark == "b" or (green if mark == "g" else copy in copies)
            )
        assert order[(matching & -matching).bit_length() - 1] == score_letters(guess, target)
        patterns += 1
    assert patterns == 115_975


def hard_pairs():
    """A guess of each shape that the list has, against targets that share most of its letters."""
    for guess in {shape(word): word for word in reversed(WORDS.accepted)}.values():
        sharing = [word for word in WORDS.accepted if len(set(guess) - set(word)) <= 1]
        for weights in ({"g": 0, "y": 1}, {"g": 2, "y": 3}):
            yield (
                max(sharing, key=lambda t: sum(weights.get(m, 0) for m in score_letters(guess, t))),
                guess,
            )


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_real_checker_plays(checker):
    six = ["crane", "moist", "fudgy", "alley", "skill", "lolly"]
    games = [(target, [guess]) for target, guess in hard_pairs()]
    games += [("knoll", six), ("lolly", six), ("knoll", six[:5])]

    def chain(target, guesses):
        return f"Wordle(W.{target.upper()})" + "".join(f".guess(W.{g.upper()})" for g in guesses)

    faults = {
        f"a = {chain('knoll', ['xxxxx', 'crane'])}.board": "XXXXX",
        f"b = {chain('knoll', ['knoll', 'crane'])}.board": "AlreadyWon",
        f"c = {chain('knoll', [*six, 'knoll'])}": "OutOfTries",
        "d = Wordle(W.KNOLL).guess('CRANE')": "Word[",
        "e = Wordle(W.KNOLL).guess('CRANE').guess(W.PLATE).board": "Word[",
    }
    body = [f"reveal_type({chain(*game)}.board)" for game in games]
    body += [f"reveal_type({chain(*game)}.status)" for game in games[-3:]]
    said = iter(messages(checker, [*body, *faults]))

    for target, guesses in games:
        game = Wordle(target)
        for guess in guesses:
            game = game.guess(guess)
        rows = ("Row[Literal['{}'], Literal['{}']]".format(*row.split()) for row in game.board)
        [message] = next(said)
        assert f"tuple[{', '.join(rows)}]" in message
    for status in ("lost", "won", "ongoing"):
        assert f"Literal['{status}']" in next(said)[0]
    for cause in faults.values():
        [message] = next(said)
        assert cause in message
        assert len(message.partition("game.py")[2]) < 220


@pytest.mark.parametrize("checker", CHECKERS)
def test_nothing_in_a_new_games_file_spells_the_target(checker):
    run("new", "my game.py", "--typelevel", "--target", "knoll")
    body = [
        "from my_game_target import TARGET",
        "reveal_type(TARGET)",
        "reveal_type(Wordle(TARGET))",
        "reveal_type(Wordle(TARGET).guess(W.PLATE))",
        "reveal_type(Wordle(TARGET).guess(W.PLATE).guess)",
        "a = Wordle(TARGET).guess(TARGET)",
        "b = Wordle(TARGET).guess(W.PLATE).nothing",
        "reveal_type(Wordle(TARGET).guess(W.ALLEY).board)",
    ]
    first, *said = messages(checker, body)
    assert (first, all(said)) == ([], True)
    assert "⬜🟨🟨⬜⬜" in said[-1][0]
    assert not re.search(r"(?i)k[\W_]*n[\W_]*o[\W_]*l", str(said))


def test_such_a_file_runs_and_check_and_solve_read_it(monkeypatch):
    run("new", "2nd.py", "--typelevel", "--target", "asset")
    text = Path("2nd.py").read_text(encoding="utf-8")
    write("2nd.py", text.replace("# .guess(W.CRANE)", ".guess(W.SEASE)"))
    monkeypatch.syspath_prepend(".")
    assert runpy.run_path("2nd.py")["DISPLAY"] == ("SEASE 🟨🟨🟨🟨⬜",)
    [game] = run_json("check")["games"]
    assert (game["rows"][0]["feedback"], game["target"]) == ("yyyyb", None)
    assert run_json("solve", "2nd.py")["likely"] == ["asset", "essay"]
    assert (
        "Success" in spawn(PYTHON, "-m", "mypy", "--config-file", ROOT / "mypy.ini", "2nd.py").out
    )


def test_new_overwrites_neither_file():
    write("a_target.py", "mine")
    assert run("new", "a.py", "--typelevel").code == 2
    assert (Path("a.py").exists(), Path("a_target.py").read_text()) == (False, "mine")


def test_other_files_pay_nothing_for_the_stub():
    write("plain.py", "from wordle_static import Wordle")
    log = spawn(PYTHON, "-m", "mypy", "-v", "--config-file", ROOT / "mypy.ini", "plain.py").err
    assert "wordle_static.puzzle" in log
    assert "wordle_static.typelevel" not in log
