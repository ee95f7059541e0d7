"""Nothing that `check`, mypy or an editor shows unasked gives a riddle's answer away."""

import json
import sys

import pytest

from support import MYPY_CONFIG, WORDS, puzzle, run, run_json, source, spawn, write

RIDDLES = {
    "offed": ['.guess("HYDRA", "bbybb")', '.guess("LOUSY", "bybbb")', '.guess("GRAFT", "bbbyb")'],
    "south": [
        *('.guess("ARMOR", "bbbyb")', '.guess("DEPOT", "bbbyy")'),
        *('.guess("TELOS", "ybbyy")', '.guess("NUTSO", "byyyy")'),
    ],
}
ATTEMPTS = [
    "",
    '.guess("CRANE", "ggggg")',
    '.guess("CRANE")',
    '.guess("CRANE", "")',
    '.guess("CRANE", "bbbbb")',
    '.guess("FUZZY", "ybbbb")',
    '.guess("OFFER", "ggggy")',
    '.guess("OFFER", "ggggb").guess("CRANE", "ggggg")',
    '.guess("CRANE", "ggggg").guess("MOUTH", "bbbbb")',
    '.guess("OFFDE", "ggggg").guess("SOUHT", "ggggg")',
    '.guess("CRANE", "bbbbb").guess("OFFDE", "ggggg").guess("SOUHT")',
    ".guess(...)",
    '.guess("_____", "ggggg")',
    '.guess("CRANE", "ggggg").guess(..., "ggggb")',
]


def riddle(answer, attempt="", mode="normal"):
    """It has a line to itself for each row, from line 3, and then for the attempt."""
    rows = RIDDLES[answer]
    start = f'Wordle(mode="{mode}", tries={len(rows) + 1})'
    return "\n".join(["game = (", start, *rows, attempt, ")", "DISPLAY = game.board"])


def all_attempts(answer):
    return "\n".join(riddle(answer, attempt) for attempt in ATTEMPTS)


@pytest.mark.parametrize("answer", RIDDLES)
def test_check_and_its_fixes(answer):
    path = puzzle(all_attempts(answer))
    ways = [["--hints"], ["--output-format", "json"], ["--diff"], ["--fix"]]
    quick = "--select", "play", "--ignore", "can-lose", "--unsafe-fixes"
    said = [run("check", *quick, *way, merged=True) for way in ways]
    assert all(code in said[0].out for code in ("is not the answer", "[hole]"))
    assert answer not in "".join([*(each.out for each in said), path.read_text()]).lower()


@pytest.mark.parametrize("attempt", ["", '.guess("MILKY", "ggbbb")'])
@pytest.mark.parametrize(("tries", "is_riddle"), [(3, True), (4, False)])
def test_a_riddle_gets_no_warnings_about_play(attempt, tries, is_riddle):
    write("words.txt", "light might night sight wight mound swept milky")
    rows = '.guess("LIGHT", "bgggg").guess("MOUND", "gbbbb")'
    puzzle(f'game = Wordle(words="words.txt", tries={tries}){rows}{attempt}')
    found = run_json("check", "--select", "play")["diagnostics"]
    assert bool(found) == bool(attempt and not is_riddle)


@pytest.mark.usefixtures("warm_mypy")
def test_mypy():
    write("mypy.ini", f"{MYPY_CONFIG}[wordle_static]\nselect = play")
    path = puzzle("\n".join([*map(all_attempts, RIDDLES), "reveal_type(DISPLAY)"]))
    said = spawn(sys.executable, "-m", "mypy", path).out.lower()
    assert ("is not the answer" in said, "offed" in said, "south" in said) == (True, False, False)


@pytest.mark.parametrize("answer", RIDDLES)
def test_diagnostics_hints_hovers_and_actions(editor, answer):
    write("pyproject.toml", '[tool.wordle_static]\nselect = ["play"]\nignore = ["can-lose"]')
    for attempt in ATTEMPTS:
        editor.edit(riddle(answer, attempt))
        lines = range(editor.text.count("\n"))
        hovers = [editor.at("hover", line, 3) for line in lines]
        shown = [editor.told("textDocument/publishDiagnostics"), editor.hints(), hovers]
        shown += map(editor.actions, lines)
        assert "HYDRA" in str(hovers) or "ARMOR" in str(hovers)
        assert answer not in json.dumps(shown).lower(), attempt


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("rest", ['")', '", "ggggg")', '", "ggggb")', ""])
def test_completion_goes_by_no_row(editor, mode, rest):
    def offered(body, line):
        editor.edit(body)
        return [item["label"] for item in editor.at("completion", line, 10)["items"]]

    fresh = offered('game = (\nWordle()\n.guess("OF")\n)', 3)
    assert len(fresh) == sum(word.startswith("of") for word in WORDS.accepted)
    assert offered(riddle("offed", f'.guess("OF{rest}', mode), 6) == fresh
    last_row = RIDDLES["offed"][-1]
    earlier = riddle("offed", mode=mode).replace(last_row, f'.guess("OF{rest}\n{last_row}')
    assert offered(earlier, 5) == fresh


def test_an_imported_riddle(editor):
    puzzle(riddle("offed"), "riddle.py")
    editor.edit("from riddle import game\nshown = game")
    said = editor.at("hover", 2, 9)["contents"]["value"]
    assert ("This is a riddle" in said, "OFFED" in said) == (True, False)


def test_a_hint_and_solve_still_tell(editor):
    editor.edit(riddle("offed"))
    editor.command("hint", 3)
    assert "OFFED" in str(editor.told("workspace/applyEdit"))
    assert "OFFED" in run("solve", puzzle(riddle("offed", ".guess(...)"))).out


def test_a_game_with_tries_to_spare_is_no_riddle(editor):
    editor.open("game.py", source(riddle("offed").replace("tries=4", "tries=6")))
    assert "OFFED" in editor.at("hover", 5, 3)["contents"]["value"]
