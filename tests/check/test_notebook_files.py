import json

import pytest

from support import ROOT, run, run_json, write

IMPORT = "from wordle_static import Wordle\n"
BAD = 'game = Wordle("ELECT").guess("ELCET")'


def notebook(*cells, path="game.ipynb", language="python"):
    """A cell that starts with `# ` is Markdown."""
    made = [
        {"cell_type": "markdown" if each[:2] == "# " else "code", "source": each.splitlines(True)}
        for each in cells
    ]
    metadata = {"kernelspec": {"language": language}}
    return write(path, json.dumps({"cells": made, "metadata": metadata, "nbformat": 4}, indent=1))


def places(*cells):
    found = run_json("check", notebook(*cells))["diagnostics"]
    return [(each["code"], each["cell"], each["location"]["line"]) for each in found]


def test_code_cells_are_one_module_and_lines_count_within_a_cell():
    start = 'game = Wordle("ELECT", mode="hard").guess("PLATE")'
    notebook(f"# {BAD}", IMPORT, "", f"\n{start}", 'word = "CRANE"', "\n\ngame = game.guess(word)")
    document = run_json("check", "game.ipynb")
    [game], [found] = document["games"], document["diagnostics"]
    assert (game["cell"], game["line"], len(game["rows"])) == (4, 2, 2)
    assert (found["cell"], found["location"]) == (5, {"line": 1, "column": 8})
    assert found["notes"][0] == "it reaches the game on line 3 of cell 6"
    result = run("check", "game.ipynb")
    assert result.code == 1
    assert result.out.startswith("game.ipynb:cell 4:2 game: ongoing")
    assert f" --> game.ipynb:cell 5:1:8\n  |\n  : cell 4\n2 | {start}\n" in result.out


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("concise", "game.ipynb:cell 2:1:30: error[unknown-word]"),
        ("github", "(unknown-word),file=game.ipynb::line 1 of cell 2: ELCET"),
    ],
)
def test_one_line_formats(name, line):
    assert line in run("check", notebook(IMPORT, BAD), "--output-format", name).out


@pytest.mark.parametrize(
    "before",
    [
        "%matplotlib inline",
        "!echo don't (",
        "files = !ls",
        "if True:\n    %pip install \\\n x",
        "%%time",
        "Wordle?",
        "?Wordle",
        "%%capture out\n%%time",
        "%time",
        "if True:\n    %time x = 1\n    y = %time 2",
        "await Wordle",
        'x = (7\n% 2\n!= 1) + len("""\n%oops\n""")  # (',
    ],
)
def test_magics_are_passed_over(before):
    assert places(IMPORT, f"{before}\n{BAD}") == [("unknown-word", 2, before.count("\n") + 2)]


@pytest.mark.parametrize("lead", ["  ", ">>> "])
def test_pasted_code_is_read_as_ipython_reads_it(lead):
    assert places(IMPORT, f"{lead}x = 1\n{lead}{BAD}") == [("unknown-word", 2, 2)]


def test_a_guess_in_a_magic_is_checked_or_has_its_note():
    found = places(IMPORT, f"%time {BAD}", f"%timeit {BAD}", f"%%writefile x.py\n{BAD}", "%%sh\n(")
    assert found == [("unknown-word", 2, 1), ("not-literal", 3, 1), ("not-literal", 4, 2)]


ODD_CELLS = ["TODO ask about this", "SELECT word FROM answers;", "load_ext autoreload"]


@pytest.mark.parametrize("cell", ODD_CELLS)
def test_a_cell_that_is_not_python_costs_only_itself(cell):
    assert places(IMPORT, cell, BAD) == [("unknown-word", 3, 1)]
    assert "game.ipynb: cell 2 is not Python" in run("check").err


@pytest.mark.parametrize("cell", [*ODD_CELLS, "%%capture\n%%bash\nls (", "quiz.guess(1"])
def test_a_notebook_without_games_never_fails(cell):
    assert run("check", "--quiet", notebook(cell)) == (0, "", "")


@pytest.mark.parametrize("odd", ["{}\nload_ext autoreload", "%prun {}", "%%unknown\n{}"])
def test_what_is_passed_over_may_have_assigned_its_names(odd):
    cells = 'game = Wordle("ELECT")', odd.format('game = Wordle("CRANE")')
    assert places(IMPORT, *cells, 'game.guess("CRANE", "ggggg")') == [("not-literal", 4, 1)]


def test_a_magic_may_guess_or_call_a_function_that_does():
    play = 'def play(word): return Wordle("ELECT").guess(word)\nplay("CRANE")'
    found = places(IMPORT, play, '%timeit play("ELCET")', 'guesses = %timeit -o g.guess("ELCET")')
    assert found == [("not-literal", 2, 1), ("not-literal", 4, 1)]


def test_a_timed_loop_is_checked():
    assert places(IMPORT, f"%time for _ in [1]: {BAD}") == [("unknown-word", 2, 1)]


def test_what_a_cell_under_timeit_assigns_is_its_own():
    start, timed = (f'game = Wordle("{t}").guess("PLATE")' for t in ("ELECT", "CRANE"))
    then = 'game.guess("CLOVE", "ygbby")'
    assert places(IMPORT, start, f"%%timeit\n{timed}", then) == []
    assert places(IMPORT, f"%%timeit\n{BAD}") == [("unknown-word", 2, 2)]


def test_the_last_value_of_a_cell_is_shown_and_not_thrown_away():
    guess = 'Wordle("ELECT").guess("PLATE")'
    assert places(IMPORT, f"{guess}\n{guess}\n# done\n", guess) == [("unused-guess", 2, 1)]


def test_comments_silence_and_a_syntax_error_names_its_cell():
    assert places(IMPORT, f"{BAD}  # type: ignore[unknown-word]") == []
    found = places(IMPORT, "\nx = game.guess(", "1)", BAD)
    assert found == [("syntax", 2, 2), ("unknown-word", 4, 1)]
    assert run("solve", "game.ipynb").code == 1


def test_folders_standard_input_and_other_commands():
    write("opening.py", f'{IMPORT}start = Wordle("ELECT")')
    path = notebook("from opening import start", 'game = start.guess("PLATE").guess("ELCET")')
    notebook(IMPORT, BAD, path=".ipynb_checkpoints/game-checkpoint.ipynb")
    notebook("x <- c(1", path="statistics.ipynb", language="R")
    write("unrelated.ipynb", "{")
    assert [each["filename"] for each in run_json("check")["diagnostics"]] == ["game.ipynb"]
    assert run("check", "-", stdin=path.read_bytes()).code == 1
    assert run("check", "statistics.ipynb").code == 0
    assert "elect" in run_json("solve", path)["candidates"]
    assert "no errors" in run("check", ROOT / "examples").out


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("game.ipynb", '{"cells": [', "damaged at line 1"),
        ("game.ipynb", "", "damaged"),
        ("game.ipynb", BAD, "damaged"),
        ("game.ipynb", "[]", "no list of cells"),
        ("game.ipynb", '{"worksheets": []}', "format 3"),
        ("game.ipynb", '{"cells": [{"cell_type": "code", "source": [1]}]}', "cell 1"),
        ("games.json", '{"game": "ELCET"}', "no list of cells"),
        ("game.md", f"Play like this:\n\n```python\n{BAD}\n```", "syntax"),
    ],
)
def test_a_named_file_that_cannot_be_read_is_an_error(name, text, cause):
    result = run("check", write(name, text))
    assert (result.code, cause in result.out, "no errors" in result.out) == (1, True, False)
