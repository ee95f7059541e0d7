"""Random programs, run before and after `check --fix`. `FUZZ_EXAMPLES` sets how many."""

import os
import random
import runpy
import sys
from pathlib import Path

import pytest
from test_generated_programs import expand

from support import run, write
from wordle_static import PuzzleError, seal

PROGRAMS = int(os.environ.get("FUZZ_EXAMPLES", 120))
LIBRARY = """
import contextlib, os
from wordle_static import PuzzleError, Wordle
seen = []
g = <start>
W, M = <word>, <marks>
ROWS = [(<word>, <marks>)]
def replay(g):
 <move>
 return g
def scripted():
 g = <start>
 <move>
 return g
def aimed(target="ELECT"):
 return Wordle(target).guess("PLATE", <marks>)
<statement>
if __name__ == "__main__":
 g = Wordle("MOUSE", tries=20)
 <statement>
 <statement>
"""
IMPORTER = """
from library import *
<statement>
<statement>
seen += [g, W, M, ROWS]
"""
GRAMMAR = {
    "word": ["'PLATE'"] * 20 + ["'CRANE'", "'PLAATE'"],
    "marks": ["'bgbyy'"] * 6 + ["'bbbbg'", "None"],  # PLATE's, against ELECT and MOUSE
    "start": ["Wordle('ELECT', tries=20)"] * 6 + ["Wordle('MOUSE', tries=20)"],
    "move": [
        "g = g.guess(<word>, <marks>)",
        "g = g.guess(W, M)",
        "g.guess(<word>)",
        "for w, m in ROWS:\n g = g.guess(w, m)",
        "for _ in range(3):\n g.guess(W)",
    ],
    "statement": [
        "<move>",
        "<move>",
        "g = g.guess(<word>, <marks>)",
        "g = <start>",
        "seen.append(replay(<start>))",
        "seen.append(scripted())",
        "seen.append(aimed())",
        "seen.append(aimed('MOUSE'))",
        "seen.append(g)",
        "if os.sep == 'no':\n <statement>",
        "try:\n <statement>\nexcept PuzzleError as error:\n seen.append(error.diagnostic.message)",
        "with contextlib.suppress(Exception):\n <statement>",
    ],
}


@pytest.fixture(autouse=True)
def _importable(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)


def result_of(path):
    """The games and values that a program ends with, or None if it raises."""
    try:
        names = runpy.run_path(path, run_name="__main__")
    except PuzzleError:
        return None
    finally:
        sys.modules.pop("library", None)
    return repr([names["g"], *names["seen"]])


def fixed_programs(grammar, *options):
    """For each pair of files, their text, what each did before the fix, and whether one changed."""
    for seed in range(PROGRAMS):
        chance = random.Random(seed)
        texts = {"library.py": LIBRARY, "importer.py": IMPORTER}
        texts = {name: expand(text, grammar, chance) for name, text in texts.items()}
        before = {name: result_of(str(write(name, text))) for name, text in texts.items()}
        assert run("check", "--fix", "--quiet", *options).code in (0, 1)
        is_changed = any(Path(name).read_text() != text for name, text in texts.items())
        yield "\n".join(texts.values()), before, is_changed


def test_a_safe_fix_never_changes_what_a_working_program_does():
    at_risk = 0
    for shown, before, is_changed in fixed_programs(GRAMMAR):
        for name in filter(before.get, before):
            assert result_of(name) == before[name], shown
            at_risk += is_changed
    print(at_risk, "working programs had a fix")
    assert at_risk > PROGRAMS / 20


def test_no_fix_ends_a_sealed_game():
    start = f"Wordle.sealed('{seal('PLATE')}', tries=2)"
    words = ["'PLAATE'", "'CRANE'", "'CRNAE'"]
    grammar = GRAMMAR | {"start": [start], "word": words, "marks": ["None"]}
    for shown, _, is_changed in fixed_programs(
        grammar, "--unsafe-fixes", "--select", "repeated-guess"
    ):
        assert not is_changed, shown
