import sys
from pathlib import Path

import pytest

from support import ROOT, run, spawn, write

NO_PLUGIN = "No mypy configuration here loads the plugin"


@pytest.fixture(autouse=True)
def _no_configuration_in_reach(_private_folders, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path(".git").mkdir()


def test_mypy_flags_a_guess_in_a_new_folder_whose_workspace_is_the_clones(monkeypatch):
    write("my games/.venv/pyvenv.cfg", "")
    assert run("init", "my games").code == 0
    monkeypatch.chdir("my games")
    first = Path("puzzles/first.py")
    write(first, first.read_text().replace('# .guess("CRANE")', '.guess("CRNAE")'))
    assert "[unknown-word]" in spawn(sys.executable, "-m", "mypy").out
    for name in (".vscode/settings.json", ".vscode/extensions.json"):
        assert Path(name).read_text() == (ROOT / name).read_text()
    again = run("init")
    assert ("Wrote" in again.out, "To " in again.out, "CRNAE" in first.read_text()) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("mypy.ini", "[mypy]\nplugins = a, b", "[mypy]: plugins = a, b, wordle_static.mypy_plugin"),
        ("setup.cfg", "[mypy]\n# plugins = wordle_static.mypy_plugin", "[mypy]: plugins = wordle_"),
        ("pyproject.toml", '[tool.mypy]\nplugins = ["a"]', '[tool.mypy]: plugins = ["a", "wordle_'),
    ],
)
def test_a_configuration_in_reach_is_left_alone(name, text, line):
    write(name, text)
    write("sub/.vscode/settings.json", '{\n// mine\n"[python]": {}}')
    write("sub/.venv/pyvenv.cfg", "")
    out = run("init", "sub").out
    assert f"To {name}, add under {line}" in out
    assert ("python.defaultInterpreterPath" in out, "inlayHints" in out) == (True, False)
    assert (Path(name).read_text(), Path("sub/mypy.ini").exists()) == (text, False)
    assert "// mine" in Path("sub/.vscode/settings.json").read_text()


def test_no_interpreter_is_selected_that_does_not_exist():
    assert sys.executable in run("init").out
    assert "Interpreter" not in Path(".vscode/settings.json").read_text() + run("init").out


def test_new_says_when_a_name_would_be_passed_over():
    assert (".py" in run("new", "friday").err, run("new", "friday.py").err) == (True, "")


def test_new_says_when_mypy_would_pass_any_guess():
    write("pyproject.toml", "[project]")
    assert NO_PLUGIN in run("new", "a.py").out
    assert NO_PLUGIN not in run("new", "b.py", "--typelevel").out
    run("init")
    assert NO_PLUGIN not in run("new", "puzzles/c.py").out
