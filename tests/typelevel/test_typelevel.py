import re
import runpy
import sys
from functools import cache
from itertools import cycle, product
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
HEADER = (
    "from typing import reveal_type\nfrom wordle_static.typelevel import W, Wordle, hide, show\n"
)
RELEASED_TARGET = "from wordle_static.typelevel import W, hide\n\nTARGET = hide(W.KNOLL)\n"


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


@cache
def copies_in(target):
    groups = (group for size in range(1, 6) for group in construction.groups(size))
    return {(target[g[0]], len(g)) for g in groups if len({target[p] for p in g}) == 1}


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
        copies, matching = copies_in(target), -1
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


@cache
def hard_pairs():
    """A guess of each shape that the list has, against targets that share most of its letters."""
    pairs = []
    for guess in {shape(word): word for word in reversed(WORDS.accepted)}.values():
        letters = set(guess)
        sharing = [word for word in WORDS.accepted if len(letters.difference(word)) <= 1]
        marks = {target: score_letters(guess, target) for target in sharing}
        for green, yellow in (0, 1), (2, 3):
            weights = {t: green * m.count("g") + yellow * m.count("y") for t, m in marks.items()}
            pairs.append((max(weights, key=weights.get), guess))
    return pairs


def with_every_feedback(pairs):
    """These, and one for each feedback that they lack. Words of A, E, R, S and T give them all."""
    pairs = list(pairs)
    words = [word for word in WORDS.accepted if set(word) <= set("aerst")]
    more = {
        score_letters(guess, target): (target, guess) for target, guess in product(words, words)
    }
    assert len(more) == 238
    seen = {score_letters(guess, target) for target, guess in pairs}
    return pairs + [pair for feedback, pair in more.items() if feedback not in seen]


def chain(target, guesses, form="{}"):
    start = f"Wordle({form.format(f'W.{target.upper()}')})"
    return start + "".join(f".guess(W.{guess.upper()})" for guess in guesses)


def rows(target, guesses):
    game = Wordle(target)
    for guess in guesses:
        game = game.guess(guess)
    return ", ".join("Row[Literal['{}'], Literal['{}']]".format(*row.split()) for row in game.board)


SIX = ["crane", "moist", "fudgy", "alley", "skill", "lolly"]
WHOLE_GAMES = {"lost": ("knoll", SIX), "won": ("lolly", SIX), "ongoing": ("knoll", SIX[:5])}
FAULTS = {
    f"a = {chain('knoll', ['xxxxx', 'crane'])}.board": "XXXXX",
    f"b = {chain('knoll', ['knoll', 'crane'])}.board": "AlreadyWon",
    f"c = {chain('knoll', [*SIX, 'knoll'])}": "OutOfTries",
    "d = Wordle(W.KNOLL).guess('CRANE')": "Word[",
    "e = Wordle(W.KNOLL).guess('CRANE').guess(W.PLATE).board": "Word[",
    "f = show(Wordle(W.KNOLL).guess(W.XXXXX).board)": "XXXXX",
}
USES = [
    "reveal_type(TARGET)",
    "reveal_type(Wordle(TARGET))",
    "reveal_type(Wordle(TARGET).guess(W.FUDGY))",
    "reveal_type(Wordle(TARGET).guess(W.FUDGY).guess)",
    "Wordle(TARGET).guess(TARGET)",
    "Wordle(TARGET).guess(W.FUDGY).nothing",
]


def sample_games(checker):
    pairs = hard_pairs()
    # Pyright is slow, so it gets one pair of each shape, with the two kinds of target in turn.
    pairs = pairs[::4] + pairs[3::4] if checker == "pyright" else with_every_feedback(pairs)
    return [*((target, [guess]) for target, guess in pairs), *WHOLE_GAMES.values()]


@cache
def said_by(checker):
    """A checker's messages on each line of each topic, from one run: the stub loads slowly."""
    run("new", "my game.py", "--typelevel", "--target", "knoll")
    run("new", "my twin.py", "--typelevel", "--target", "asset")
    write("released.py", RELEASED_TARGET)
    games, forms = sample_games(checker), cycle(["{}", "hide({})"])
    topics = {
        "imports": ["import my_game_target, my_twin_target, released"],
        "boards": [
            f"g{n} = {chain(*game, next(forms))}; reveal_type(g{n}.board)"
            for n, game in enumerate(games)
        ],
        "statuses": [f"reveal_type(g{n}.status)" for n in range(len(games))[-len(WHOLE_GAMES) :]],
        "faults": list(FAULTS),
        "one target": [use.replace("TARGET", "my_game_target.TARGET") for use in USES],
        "its twin": [use.replace("TARGET", "my_twin_target.TARGET") for use in USES],
        "hidden targets": [
            "reveal_type(show(Wordle(my_game_target.TARGET).guess(W.ALLEY).guess(W.SKILL).board))",
            "reveal_type(released.TARGET)",
            "board: tuple[str, ...] = Wordle(released.TARGET).guess(W.ALLEY).board",
            "wrong = hide(W.KNELL, behind=my_game_target.Secret)",
        ],
    }
    said = iter(messages(checker, [line for lines in topics.values() for line in lines]))
    return {topic: [next(said) for _ in lines] for topic, lines in topics.items()}


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_real_checker_plays(checker):
    said = said_by(checker)
    for game, [message] in zip(sample_games(checker), said["boards"], strict=True):
        assert f"tuple[{rows(*game)}]" in message
    for status, lines in zip(WHOLE_GAMES, said["statuses"], strict=True):
        assert f"Literal['{status}']" in lines[0]
    for cause, [message] in zip(FAULTS.values(), said["faults"], strict=True):
        assert cause in message
        assert len(message.partition("game.py")[2]) < 220


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_checker_says_the_same_of_any_hidden_target(checker):
    said = said_by(checker)
    one, twin = (
        [re.sub(r"game\.py:\d+|my_\w+", "", "".join(lines)) for lines in said[topic]]
        for topic in ("one target", "its twin")
    )
    [shown], [plain], board, wrong = said["hidden targets"]
    assert (said["imports"], board, all(one)) == ([[]], [], True)
    assert one == twin
    assert re.search("ALLEY.*?⬜🟨🟨⬜⬜.*SKILL.*?⬜🟨⬜🟩🟩", shown)
    assert "Target[First, Second, Third, Fourth, Fifth]" in re.sub(r"_\d+\.", "", plain)
    numbers = re.findall(r"_\d+", plain)
    assert len(numbers) == len(set(numbers))
    assert "Secret" in wrong[0]


def test_the_next_guess_carries_every_feedback_on():
    """`.guess` has its own copy of the overloads, which the quickest checker goes through."""
    games = [(target, [guess]) for target, guess in with_every_feedback([]) if target != guess]
    said = messages("pyrefly", [f"reveal_type({chain(*game)}.guess)" for game in games])
    for game, [message] in zip(games, said, strict=True):
        assert rows(*game) in message


def test_released_files_run_as_they_did(monkeypatch):
    write("old_target.py", RELEASED_TARGET)
    write(
        "old.py",
        "from old_target import TARGET\nfrom wordle_static.typelevel import W, Wordle\n"
        "game = Wordle(TARGET).guess(W.ALLEY)\nDISPLAY = game.board\nSTATUS = game.status\n",
    )
    monkeypatch.syspath_prepend(".")
    names = runpy.run_path("old.py")
    assert (names["DISPLAY"], names["STATUS"]) == (("ALLEY ⬜🟨🟨⬜⬜",), "ongoing")
    [game] = run_json("check")["games"]
    assert (game["rows"][0]["feedback"], game["target"]) == ("byybb", None)


def new_game_with_a_guess():
    run("new", "2nd.py", "--typelevel", "--target", "asset")
    text = Path("2nd.py").read_text(encoding="utf-8")
    write("2nd.py", text.replace("# .guess(W.CRANE)", ".guess(W.SEASE)"))


def test_such_a_file_runs_and_check_and_solve_read_it(monkeypatch):
    new_game_with_a_guess()
    monkeypatch.syspath_prepend(".")
    assert runpy.run_path("2nd.py")["DISPLAY"] == ("SEASE 🟨🟨🟨🟨⬜",)
    [game] = run_json("check")["games"]
    assert (game["rows"][0]["feedback"], game["target"]) == ("yyyyb", None)
    assert run_json("solve", "2nd.py")["likely"] == ["asset", "essay"]


def test_new_overwrites_neither_file():
    write("a_target.py", "mine")
    assert run("new", "a.py", "--typelevel").code == 2
    assert (Path("a.py").exists(), Path("a_target.py").read_text()) == (False, "mine")


def test_mypy_with_the_plugin_accepts_such_a_file_and_other_files_pay_nothing_for_the_stub():
    mypy = PYTHON, "-m", "mypy", "--config-file", ROOT / "mypy.ini"
    write("plain.py", "from wordle_static import Wordle")
    log = spawn(*mypy, "-v", "plain.py").err
    assert "wordle_static.puzzle" in log
    assert "wordle_static.typelevel" not in log
    new_game_with_a_guess()
    assert "Success" in spawn(*mypy, "2nd.py").out
