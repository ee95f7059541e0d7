import inspect
import re
import signal
import subprocess
import time
from functools import partial
from textwrap import dedent

import pytest

from support import PROGRAM, run, run_json
from wordle_static import score
from wordle_static.core import modes, tiles
from wordle_static.core.feedback import Row
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import Mode, breach
from wordle_static.core.tiles import any_of, mode_formulas, tile_formula
from wordle_static.smt import prove
from wordle_static.smt.prove import Prover
from wordle_static.smt.specification import Specification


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
    """For four letters. The manual's example, which is run as a test, proves them for five."""
    result = run("prove", "--length", "4", "--output-format", "json")
    assert result.code == 0
    assert [each["result"] for each in result.json["theorems"]] == ["proved"] * 8


def test_another_right_scorer_is_proved_too():
    assert theorem(Prover(4, scorer), "scorer-equals-formula").result == "proved"


@pytest.mark.parametrize(
    "fault",
    [{"use_up": False}, {"order": reversed}, {"greens_first": False}, {"forget": True}],
    ids=str,
)
def test_wrong_scorers_are_refuted(fault):
    wrong = partial(scorer, **fault)
    result, (guess, target, _) = theorem(Prover(5, wrong), "scorer-equals-formula")
    assert result == "refuted"
    assert wrong(guess, target) != score(guess=guess, target=target)


@pytest.mark.parametrize("name", ["scorer-equals-formula", "crossing-off-equals-counting"])
def test_a_wrong_tile_formula_is_refuted(name):
    def careless(target, guess, i, mark):
        green, anywhere = target(i, guess[i]), any_of(target(p, guess[i]) for p in range(5))
        return {"g": green, "y": ~green & anywhere, "b": ~anywhere}[mark]

    result, (guess, target, _) = theorem(Prover(5, formula=careless), name)
    assert result == "refuted"

    def holds(formula):
        marks = enumerate(score(guess=guess, target=target))
        return all(formula(lambda p, c: -(target[p] == c), guess, *tile) for tile in marks)

    assert (holds(tile_formula), holds(careless)) == (True, False)


def test_a_scorer_cannot_hash_its_way_around_the_proof():
    with pytest.raises(TypeError, match="unhashable"):
        theorem(Prover(5, lambda guess, target: set(target)), "scorer-equals-formula")


@pytest.fixture
def plant(monkeypatch):
    """Edit a shipped function in place, so that only a proof which runs it can notice."""

    def edit(function, right, wrong):
        source, scope = dedent(inspect.getsource(function)), dict(function.__globals__)
        assert source.count(right) == 1
        exec(source.replace(right, wrong), scope)
        monkeypatch.setattr(function, "__code__", scope[function.__name__].__code__)

    return edit


def allows(mode, row, word):
    return breach(mode, [row], word) is None


def formulas_hold(mode, row, word, *, alone):
    letters = ("".join(c if c == letter else "_" for c in row.word) for letter in row.word)
    rows = [row._replace(word=each) for each in letters] if alone else [row]
    return all(all(mode_formulas(mode, lambda p, c: -(word[p] == c), each)) for each in rows)


def holds(name, guess, target, later):
    """The theorem for these very words, with no solver."""
    row = Row(guess, score(guess=guess, target=target))
    if name == "target-is-legal":
        return all(allows(mode, row, target) for mode in Mode)
    if name == "ultra-implies-hard":
        return allows(Mode.HARD, row, later) or not allows(Mode.ULTRA, row, later)
    return all(
        allows(mode, row, later) == formulas_hold(mode, row, later, alone=alone)
        for mode in Mode
        for alone in (False, True)
    )


LEGAL, IMPLIES, EQUAL = "target-is-legal", "ultra-implies-hard", "modes-equal-formulas"
GREENS, REUSED = modes._greens_stay, modes._revealed_letters_are_reused
ULTRA = modes._guess_could_be_the_target
FAULTS = {
    "greens inverted": (LEGAL, GREENS, "!= letter", "== letter"),
    "counts inverted": (LEGAL, REUSED, "< len(places)", ">= len(places)"),
    "a copy too many": (LEGAL, REUSED, "< len(places)", "<= len(places)"),
    "no spare copy": (LEGAL, REUSED, "< len(places)", "!= len(places)"),
    "ultra inverted": (LEGAL, ULTRA, "!=", "=="),
    "greens ignored": (EQUAL, GREENS, "== GREEN", "is None"),
    "a copy too few": (EQUAL, REUSED, "< len(places)", "< len(places) - 1"),
    "one copy will do": (EQUAL, REUSED, "word.count(letter) < len(places)", "letter not in word"),
    "ultra needs a grey": (EQUAL, ULTRA, "if score", "if GREY in row.feedback and score"),
    "ultra is off": (IMPLIES, breach, "[mode]", "[mode] if mode is Mode.HARD else ()"),
    "formulas want one copy": (EQUAL, mode_formulas, "len(revealed)", "1"),
    "formulas fix yellows": (EQUAL, mode_formulas, "row.places(letter, GREEN)", "revealed"),
    "formulas skip greys": (EQUAL, tiles._tile_formulas, "OPEN", "OPEN and row.feedback[i] != 'b'"),
    "formulas bind normal mode": (EQUAL, mode_formulas, "mode is Mode.NORMAL", "False"),
    "placeholders are copies": (EQUAL, tiles.supply, "c != letter", "c not in (letter, '_')"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_wrong_mode_rules_are_refuted(fault, plant):
    name, function, *edit = FAULTS[fault]
    shipped = function.__code__
    plant(function, *edit)
    result, example = theorem(Prover(4), name)
    assert result == "refuted"
    assert not holds(name, *example)
    function.__code__ = shipped
    assert holds(name, *example)


def about_the_modes(length):
    return [each for each in prove.theorems(length) if each.name in (LEGAL, EQUAL)]


def test_a_refutation_names_its_words(plant, monkeypatch):
    monkeypatch.setattr("wordle_static.cli.commands.prove.theorems", about_the_modes)
    plant(GREENS, "!= letter", "== letter")
    found = {each["name"]: each for each in run_json("prove", "--length", "4")["theorems"]}
    assert found[LEGAL]["counterexample"]["later"] is None
    words = found[EQUAL]["counterexample"]
    assert not holds(EQUAL, **words)
    result = run("prove", "--length", "4")
    assert result.code == 1
    assert re.search(
        r"holes.\n +guess [A-Z]{4}, target [A-Z]{4}, next guess [A-Z]{4}\n", result.out
    )


def test_a_mode_rule_cannot_hash_its_way_around_the_proof(plant):
    plant(REUSED, "word.count(letter) < len(places)", "letter not in set(word)")
    with pytest.raises(TypeError, match="unhashable"):
        theorem(Prover(4), LEGAL)


OF_FORMULAS = ["crossing-off-equals-counting", "letter-counts", "all-green", "impossible-patterns"]


@pytest.mark.parametrize("length", LENGTHS)
def test_every_length_has_the_theorems_that_any_release_gave(length):
    names = [*OF_FORMULAS, LEGAL, IMPLIES]
    names = ["scorer-equals-formula", *names, EQUAL] if length <= 5 else names
    assert [each.name for each in prove.theorems(length)] == names
    assert bool(prove.caveats(length)) == (length > 5)


@pytest.mark.parametrize("name", [LEGAL, IMPLIES])
def test_the_modes_are_proved_of_the_formulas_for_longer_words(name):
    assert theorem(Prover(6), name).result == "proved"


@pytest.mark.parametrize("name", [LEGAL, IMPLIES])
def test_a_wrong_formula_for_a_mode_is_refuted(name, plant):
    plant(Specification.keeps_hard, "(>= ", "(> ")
    result, example = theorem(Prover(6), name)
    assert (result, example.later is None) == ("refuted", name == LEGAL)


def test_unknown_is_not_proved(monkeypatch):
    monkeypatch.setattr(prove, "Prover", partial(Prover, effort=1))
    result = run("prove", "--length", "4", "--output-format", "json")
    assert (result.code, result.json["theorems"][0]["result"]) == (1, "unknown")


def test_ctrl_c_is_not_taken_for_unknown():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, "prove", "--length", "6"], **pipes) as process:
        assert process.stdout.readline().startswith("proved")
        time.sleep(0.1)  # into the next theorem, where nearly all the time is Z3's
        process.send_signal(signal.SIGINT)
        assert "unknown" not in process.communicate()[0]
        assert process.returncode == 130
