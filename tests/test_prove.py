import signal
import subprocess
import time
from functools import partial

import pytest

from support import PROGRAM, run, run_json
from wordle_static import score
from wordle_static.analysis import proving
from wordle_static.core.tiles import any_of, tile_formula
from wordle_static.smt.prove import Prover


def scorer(guess, target, *, use_up=True, order=list, greens_first=True, forget=False):
    """A right scorer, with a switch for each classic fault."""
    marks = ["g" if g == t else "b" for g, t in zip(guess, target, strict=True)]
    spent = [greens_first and mark == "g" for mark in marks]
    for i in order(range(len(guess))):
        if marks[i] == "g":
            spent[i] = not forget
            continue
        for p, letter in enumerate(target):
            if not spent[p] and letter == guess[i]:
                marks[i], spent[p] = "y", use_up
                break
    return "".join(marks)


def theorem(prover, name):
    return next(each for each in prover.theorems() if each.name == name).prove()


def test_every_theorem_is_proved():
    result = run("prove", "--output-format", "json")
    assert result.code == 0
    assert [each["result"] for each in result.json["theorems"]] == ["proved"] * 7


def test_another_right_scorer_is_proved_too():
    assert theorem(Prover(4, scorer), "scorer-equals-formula").result == "proved"


@pytest.mark.parametrize(
    "fault",
    [{"use_up": False}, {"order": reversed}, {"greens_first": False}, {"forget": True}],
    ids=str,
)
def test_wrong_scorers_are_refuted(fault):
    wrong = partial(scorer, **fault)
    result, (guess, target) = theorem(Prover(5, wrong), "scorer-equals-formula")
    assert result == "refuted"
    assert wrong(guess, target) != score(guess=guess, target=target)


@pytest.mark.parametrize("name", ["scorer-equals-formula", "crossing-off-equals-counting"])
def test_a_wrong_tile_formula_is_refuted(name):
    def careless(target, guess, i, mark):
        green, anywhere = target(i, guess[i]), any_of(target(p, guess[i]) for p in range(5))
        return {"g": green, "y": ~green & anywhere, "b": ~anywhere}[mark]

    result, (guess, target) = theorem(Prover(5, formula=careless), name)
    assert result == "refuted"

    def holds(formula):
        marks = enumerate(score(guess=guess, target=target))
        return all(formula(lambda p, c: -(target[p] == c), guess, *tile) for tile in marks)

    assert (holds(tile_formula), holds(careless)) == (True, False)


def test_a_scorer_cannot_hash_its_way_around_the_proof():
    with pytest.raises(TypeError, match="unhashable"):
        theorem(Prover(5, lambda guess, target: set(target)), "scorer-equals-formula")


def test_unknown_is_not_proved(monkeypatch):
    monkeypatch.setattr(proving, "Prover", partial(Prover, effort=1))
    assert run("prove", "--length", "4").code == 1
    assert run_json("prove", "--length", "4")["theorems"][0]["result"] == "unknown"


def test_ctrl_c_is_not_taken_for_unknown():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, "prove", "--length", "7"], **pipes) as process:
        assert process.stdout.readline().startswith("proved")
        time.sleep(0.2)  # into the next theorem, where nearly all the time is Z3's
        process.send_signal(signal.SIGINT)
        assert "unknown" not in process.communicate()[0]
        assert process.returncode == 130
