import re
from pathlib import Path

import pytest

from support import run, run_json, write
from wordle_static import Fibble
from wordle_static.core import rules
from wordle_static.daily.play.store import database_path

ABSURDLE, FIBBLE, DORDLE = ("--variant", "absurdle"), ("--variant", "fibble"), ("--boards", 2)


@pytest.fixture(autouse=True)
def _known_targets(monkeypatch):
    targets = ["elect", "mouse", "knoll"]
    monkeypatch.setattr(rules, "draw", lambda game, _: "/".join(targets[: game.setup.boards]))


def play(*arguments, guesses=""):
    return run("play", "--random", *arguments, stdin="".join(f"{w}\n" for w in guesses.split()))


def test_absurdle_resumes_and_has_no_limit():
    assert "Guess (number 8):" in play(*ABSURDLE, guesses="abler " * 7).out
    result = play(*ABSURDLE, "--save", "won.py", guesses="piony stich humid")
    assert (result.code, "You won in 10.\n" in result.out) == (0, True)
    assert "Absurdle 10/∞\n" in result.out
    assert "won in 10" in run("check", "won.py").out


def test_a_lost_absurdle_names_no_word():
    result = play(*ABSURDLE, "--tries", 1, guesses="abler")
    assert (result.code, "You lost.\n" in result.out) == (1, True)


def test_absurdle_keeps_its_length_in_a_mixed_list():
    words = "--words", write("mixed.txt", "fight light straße größer")
    assert "6 letters" in play(*ABSURDLE, *words, "--length", 6).out
    assert "You won in 2." in play(*ABSURDLE, *words, "--length", 6, guesses="straße größer").out


def test_an_absurdle_that_a_change_of_list_has_ended_gives_way_to_a_new_one():
    play(*ABSURDLE, "--words", write("w.txt", "fight light"), guesses="fight")
    assert "Guess (number 1)" in play(*ABSURDLE, "--words", write("w.txt", "fight")).out


def test_fibble_opens_once_and_tells_the_same_lies_everywhere():
    first, again = play(*FIBBLE, guesses="plate").out, play(*FIBBLE).out
    rows = [line for line in first.splitlines() if line[5:7] == ": "]
    assert (len(rows), "\n".join(rows) in again, "(7 tries left)" in again) == (2, True, True)
    result = play(*FIBBLE, "--save", "won.py", guesses="elect")
    assert Fibble("elect").guess(rows[0][:5]).guess("plate").guess("elect").share() in result.out
    assert "won in 3/9" in run("check", "won.py").out


def test_fibble_needs_a_try_for_the_player():
    result = play(*FIBBLE, "--tries", 1)
    assert (result.code, "needs more tries" in result.err) == (2, True)


def test_a_solved_board_takes_no_more_rows():
    play("--boards", 3, "--tries", 2, guesses="mouse")
    result = play("--boards", 3, "--tries", 2, "--save", "lost.py", guesses="crane")
    replies = [line for line in result.out.splitlines() if line.startswith("Board")]
    assert [line[6] for line in replies] == list("12313")
    assert [line.endswith("Solved.") for line in replies] == [False, True, False, False, False]
    assert (result.code, "You lost. The words were ELECT and KNOLL." in result.out) == (1, True)
    assert "Boards.sealed(" in Path("lost.py").read_text()
    assert "ELECT and KNOLL" in run("check", "lost.py").out


@pytest.mark.parametrize("kind", [ABSURDLE, FIBBLE, DORDLE])
def test_the_last_hint_names_a_guess(kind):
    assert re.search(r"\nBest guess( found)?: [A-Z]{5}\n", play(*kind, guesses="crane ? ? ? ?").out)


@pytest.mark.parametrize("kind", [ABSURDLE, FIBBLE, DORDLE])
def test_a_day_has_only_a_classic_game(kind):
    for result in [run("play", 5, *kind), run("stats", "--source", "club.txt", *kind)]:
        assert (result.code, "only for classic Wordle" in result.err) == (2, True)
    assert not database_path().exists()


def test_each_kind_resumes_and_is_counted_by_itself():
    kinds = {(): "elect", FIBBLE: "elect", DORDLE: "elect mouse", ("--boards", 3): ""}
    for kind in kinds:
        play(*kind, "--tries", 9, guesses="crane")
    for kind, guesses in kinds.items():
        play(*kind, "--tries", 9, guesses=guesses)
    found = [run_json("stats", "--random", "--games", *kind) for kind in kinds]
    assert [[len(game["guesses"]) for game in each["games"]] for each in found] == [
        [2],
        [3],
        [3],
        [],
    ]
    assert [each["played"] for each in found] == [1, 1, 1, 0]
    assert run_json("stats", *DORDLE)["won"] == 1
    assert run("stats", *ABSURDLE).err == "No finished game of Absurdle.\n"
    assert "only one board" in run("stats", *FIBBLE, *DORDLE).err
