"""Every front end gives the errors that each file in `corpus/` names in its comments."""

import re
import runpy
import sys

import pytest

from support import CORPUS, ROOT, expected, run_json, spawn
from wordle_static import PuzzleError

each_file = pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)


def checked(path):
    return run_json("check", path)["diagnostics"]


def line_of_guess(diagnostic):
    route = re.search(r"reaches the game on line (\d+)", "".join(diagnostic["notes"]))
    return int(route[1]) if route else diagnostic["location"]["line"]


@each_file
def test_check(path):
    found = [(d["location"]["line"], d["severity"], d["code"]) for d in checked(path)]
    assert sorted(found) == expected(path)


@each_file
def test_import_raises_the_first_error_of_check(path, monkeypatch):
    monkeypatch.syspath_prepend(path.parent)
    errors = [d for d in checked(path) if d["severity"] == "error"]
    try:
        runpy.run_path(str(path))
        raised = []
    except PuzzleError as error:
        found = error.diagnostic
        assert found.filename == str(path)
        raised = [(found.span.line, found.code, found.message)]
    assert raised == [(line_of_guess(d), d["code"], d["message"]) for d in errors[:1]]


def test_mypy_gives_the_same_messages(tmp_path):
    """Type-level games have no need of the plugin, and their own tests."""
    corpus = [path for path in CORPUS if "typelevel" not in path.name]
    options = ["--config-file", ROOT / "mypy.ini", "--strict", "--cache-dir", tmp_path]
    output = spawn(sys.executable, "-m", "mypy", *options, *corpus).out
    found = re.findall(r"(\w+)\.py:(\d+): (error|note): (.*)  \[(.*)\]", output)
    assert sorted(found) == sorted(
        (path.stem, str(d["location"]["line"]), severity, d["message"], d["code"])
        for path in corpus
        for d in checked(path)
        for severity in ["error" if d["severity"] == "error" else "note"]
    )
