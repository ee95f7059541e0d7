"""`check --fix`, `--diff` and `--unsafe-fixes`."""

import json
import os
import shutil
from pathlib import Path

import pytest

from support import ROOT, puzzle, run, run_json, source, spawn, write
from wordle_static.check import fixes
from wordle_static.files.tokens import seal

IMPORTS = "from wordle_static import Absurdle, Boards, Wordle\n"
WRONG, RIGHT = (f'game = Wordle("ELECT").guess("PLATE", "{marks}")' for marks in ("bbbbb", "bgbyy"))
SEALED = f'Wordle.sealed("{seal("elect", b"salt")}")'
UNSAFE = "--unsafe-fixes", "--select", "repeated-guess,wasted-guess,ignored-clue"


def fixed(data, *options, name="game.py"):
    """The bytes of a file after `--fix`, which a second run must leave as they are."""
    path = Path(name)
    path.write_bytes(data)
    assert run("check", path, "--fix", *options).code in (0, 1)
    once = path.read_bytes()
    assert (run_json("check", path, "--fix", *options)["fixed"], path.read_bytes()) == (0, once)
    return once


def sides(case):
    """A text before and after its changes, each of which is written «old→new»."""
    parts = [part.split("→") for part in case.replace("«", "»").split("»")]
    return ("".join(part[side] for part in parts) for side in (0, -1))


def holds(case, *options):
    before, after = sides(IMPORTS + case + "\n")
    assert fixed(before.encode(), *options).decode() == after


@pytest.mark.parametrize(
    "case",
    [
        "g = Wordle('ELECT').guess('PLATE', '«bbbbb→bgbyy»')  # 'mine'",
        'g = Wordle("ELECT").guess("PLATE", feedback=r"""«BBBBB→BGBYY»""")',
        'g = Wordle("ELECT").guess("PLATE", "«⬛⬛⬛⬛🟩→⬛🟩⬛🟨🟨»")',
        'g = Wordle("ELECT").guess("CLOVE", "«00000→12001»")',
        'g = Wordle("ELECT").guess("PLATE", "«-g---→-g-yy»")',
        'g = Wordle("ELECT").guess(*"PLATE «bbbbb→bgbyy»".split())',
        'g = Boards("ELECT", "PLATE").guess("PLATE", "«bbbbb/bbbbb→bgbyy/ggggg»")',
        f'g = {SEALED}.guess("PLATE"«, "bbbbb"→»).guess("CLOVE"«, feedback="bbbbb"→»)',
    ],
)
def test_safe_fixes(case):
    holds(case)


@pytest.mark.parametrize(
    "case",
    [
        'g = Wordle("ELECT").guess("«elcet→elect»")',
        'g = Wordle("ELECT")\n«→g = »g.guess("PLATE")\n«→g = »g.guess("CLOVE").guess("ELECT")',
        'g = Wordle("ELECT")\n«→g = »(\n  g  # mine\n  .guess("PLATE")\n)',
        'g = Wordle("ELECT")\nfor w in ["PLATE", "CLOVE"]: «→g = »g.guess(w)',
        'def f():\n\tg = Wordle("ELECT"); «→g = »g.guess("PLATE")\n\treturn g',
        'def main():\n g = Wordle("ELECT").guess("PLATE", "«bbbbb→bgbyy»")\nmain()',
        'M = "«bbbbb→bgbyy»"\ng = Wordle("ELECT").guess("PLATE", M)',
        'def f(g): return g.guess("PLATE", "«bbbbb→bgbyy»")\nf(Wordle("ELECT"))',
        'g = Wordle("«ELCET→ELECT»").guess("«PLAATE→PLATE»", "«bbbbb→bgbyy»")',
        'g = Wordle().guess("FJORD", "«ggggy→ggggg»")',
        'g = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("«EJECT→ELECT»", "«gbggg→ggggg»")',
    ],
)
def test_unsafe_fixes_are_made_only_if_asked_for(case):
    holds(next(sides(case)))
    assert "with --fix --unsafe-fixes." in run("check", *UNSAFE).err
    holds(case, *UNSAFE)


@pytest.mark.parametrize(
    "case",
    [
        'g = Wordle("ELECT").guess("ZIGHT")',
        'g = Wordle().guess("CRANE", "bbbbb").guess("LEMON", "bgbbb")',
        'g = Wordle("ELECT").guess(..., "ggggg")',
        f"{WRONG}  # type: ignore[wrong-feedback]",
        'g = Wordle("ELECT").guess("PLATE", "bb"  # two\n "bbb")',
        'g = Wordle("ELECT").guess("PLATE", "bbbbb".replace("b", "y"))',
        'M = "bgbyy"\ng = Wordle("ELECT").guess("PLATE", M)\nh = Wordle("ELECT").guess("CLOVE", M)',
        'g = Absurdle().guess("ZIGHT").guess("CRANE", "ggggg")',
        'Wordle("ELECT").guess("PLATE")',
        'g = Wordle("ELECT")\nWordle.guess(g, "PLATE")',
        'g = Wordle("ELECT")\ndef f():\n    g.guess("PLATE")',
        'g = Wordle().guess("PLATE", "bgbyy").guess("PLATE", "bgbyy")',
        'g = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("EJECT").guess("ELECT")',
        f'g = {SEALED}.guess("PLATE").guess("CLOVE").guess("EJECT")',
        f'g = {SEALED}.guess("ELCET")',
        f'g = {SEALED}\nfor w in ["PLATE"] * 6: g.guess(w)',
        f'g = {SEALED}\nwhile input(): g = g.guess("ELCET")',
    ],
)
def test_a_fault_without_one_right_answer_is_left_alone(case):
    holds(case, *UNSAFE)


def test_a_better_guess_is_not_one_that_is_played_later():
    words = ["LIGHT", "LIGHT", "FIGHT", "MIGHT", "NIGHT"]
    listed = 'words=["light", "fight", "might", "night", "sight", "wight"]'
    puzzle(f'game = Wordle("WIGHT", {listed})' + "".join(f'.guess("{word}")' for word in words))
    [found] = run_json("check", "--select", "repeated-guess")["diagnostics"]
    assert found["fix"]["title"] == "Play SIGHT instead"


def test_each_better_guess_is_chosen_after_the_one_before():
    path = puzzle('game = Wordle("KNOLL")' + '.guess("FUZZY")' * 3)
    fixed(path.read_bytes(), *UNSAFE)
    document = run_json("check", *UNSAFE)
    assert (document["diagnostics"], len(document["games"][0]["rows"])) == ([], 3)


@pytest.mark.parametrize(
    ("heading", "encoding", "ends"),
    [
        ("", "utf-8", ["\r\n"] * 3),
        ("", "utf-8-sig", ["\n", "\r\n", ""]),
        ("# coding: latin-1", "latin-1", ["\n", "\r", "\r"]),
        ("# coding: cp1252\f", "cp1252", ["\n"] * 3),
    ],
)
def test_the_encoding_and_the_line_ends_stay(heading, encoding, ends):
    def saved(game):
        lines = [heading, IMPORTS.strip(), f'name = "café"; {game}  # é']
        return "".join(map(str.__add__, lines, ends)).encode(encoding)

    assert fixed(saved(WRONG)) == saved(RIGHT)


@pytest.mark.parametrize(
    "style", [{"indent": 1, "ensure_ascii": False}, {"separators": (",", ":")}, {"indent": "\t"}]
)
@pytest.mark.parametrize("split", [str, lambda cell: cell.splitlines(True)])
def test_a_notebook_keeps_all_else_to_the_byte(style, split):
    cells = [
        f"%pip install é\n{IMPORTS}",
        '  g = Wordle("ELECT")\r\n\r\n  «→g = »g.guess("PLATE", "«⬜⬜⬜⬜⬜→⬜🟩⬜🟨🟨»")\r\n  g',
        ">>> g = g.guess('CLOVE', '«bbbbb→ygbby»')",
        'g.guess("ELECT")',
    ]

    def saved(texts):
        made = [{"cell_type": "code", "source": split(text), "outputs": [WRONG]} for text in texts]
        prose = {"cell_type": "markdown", "source": WRONG}
        return json.dumps({"cells": [prose, *made], "size": 1.10}, **style).encode() + b"\r\n"

    before, after = zip(*map(sides, cells), strict=True)
    Path("game.ipynb").write_bytes(saved(before))
    assert "+++ game.ipynb:cell 4\n" in run("check", "--diff").out
    assert fixed(saved(before), "--unsafe-fixes", name="game.ipynb") == saved(after)


def test_a_diff_writes_nothing():
    path = puzzle(WRONG)
    result = run("check", "--diff")
    assert (
        result.out
        == f"--- game.py\n+++ game.py\n@@ -1,2 +1,2 @@\n {source('')[:-1]}-{WRONG}\n+{RIGHT}\n"
    )
    assert (result.code, "Would make 1 fix." in result.err) == (1, True)
    assert path.read_text() == source(WRONG)
    assert run("check", "--fix")[0] == 0
    assert run("check", "--diff")[:2] == (0, "")


@pytest.mark.parametrize(
    ("start", "end", "last", "encoding"),
    [
        ("", "\r\n", "\r\n", "utf-8"),
        ("\ufeff", "\n", "\n", "utf-8"),
        ("\f\n# \xa0 \u2028\n", "\n", "", "utf-8"),
        ("# coding: latin-1\n", "\n", "\n", "latin-1"),
    ],
)
def test_a_diff_is_a_patch_that_makes_the_same_fixes(start, end, last, encoding):
    before = f"{start}{IMPORTS.strip()}{end}{WRONG}\t# é{last}".encode(encoding)
    Path("game.py").write_bytes(before)
    Path("fixes.diff").write_bytes(run("check", "--diff", encoding="latin-1").out.encode("latin-1"))
    assert spawn("git", "-c", "core.autocrlf=false", "apply", "-p0", "fixes.diff").code == 0
    assert Path("game.py").read_bytes() == fixed(before, name="other.py") != before


def test_a_diff_spells_out_what_a_terminal_would_obey():
    Path("game.py").write_bytes(source(f"{WRONG}  # \x1b[2J ##[error]\r# more").encode())
    assert r"# \x1b[2J ##\x5berror]\r# more" in run("check", "--diff").out


def test_check_says_what_each_fix_would_do():
    puzzle(f'{WRONG}.guess("CLOVE").guess("EJECT").guess("ZIGHT")')
    notes = [line.strip() for line in run("check", *UNSAFE).out.splitlines() if "fix:" in line]
    assert notes == ["= safe fix: Change to bgbyy"]
    puzzle(f'{RIGHT}.guess("CLOVE").guess("EJECT")')
    assert "= unsafe fix: Play ELECT instead" in run("check", *UNSAFE).out


def test_standard_input_is_fixed_onto_standard_output():
    result = run("check", "-", "--fix", stdin=source(f'{WRONG}.guess("XXXXX")'))
    assert result[:2] == (1, source(f'{RIGHT}.guess("XXXXX")'))
    assert "unknown-word" in result.err


def test_a_fix_in_an_imported_file_counts_in_the_same_run():
    puzzle('from z import g\ngame = g.guess("CRANE", "bbbbb")', "a.py")
    write("z.py", f'{IMPORTS}g = Absurdle()\ng.guess("MOIST")\n')
    fix = "check", "--fix", "--unsafe-fixes"
    assert (run(*fix).code, run_json(*fix)["fixed"]) == (0, 0)


def test_no_fix_in_an_imported_file_ends_a_sealed_game():
    words = puzzle('WORD = "ELCET"\ngame = Wordle("CRANE").guess(WORD)', "words.py")
    puzzle(f"from words import WORD\ngame = {SEALED}.guess(WORD)")
    run("check", "--fix", "--unsafe-fixes")
    assert "ELCET" in words.read_text()


def test_a_diff_names_a_file_as_git_does():
    assert run("check", "--diff", puzzle(WRONG).absolute()).out.startswith("--- game.py\n")


def test_the_whole_corpus_is_fixed_in_one_run():
    shutil.copytree(ROOT / "tests" / "corpus", "corpus")
    first, second = (run("check", "--fix", *UNSAFE, "--output-format", "json") for _ in range(2))
    assert (first.json["fixed"] > 5, second.json["fixed"], "error" in first.err) == (True, 0, False)


def test_a_link_stays_a_link_and_a_mode_stays():
    puzzle(WRONG, "real.txt").chmod(0o750)
    Path("game.py").symlink_to("real.txt")
    run("check", "--fix")
    assert (Path("game.py").is_symlink(), Path("real.txt").read_text()) == (True, source(RIGHT))
    assert Path("real.txt").stat().st_mode & 0o777 == 0o750


def test_a_second_hard_link_stays_the_same_file():
    os.link(puzzle(f"{WRONG}  # {'-' * 9}"), "twin.txt")
    run("check", "--fix")
    assert (RIGHT in Path("twin.txt").read_text(), len(os.listdir())) == (True, 2)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give away")
def test_a_file_keeps_its_owner():
    os.chown(path := puzzle(WRONG), 1234, 4321)
    run("check", "--fix")
    assert (path.stat().st_uid, path.stat().st_gid, path.read_text()) == (1234, 4321, source(RIGHT))


def test_standard_input_can_stand_for_a_file():
    write("games/opening.py", f'{IMPORTS}start = Wordle("ELECT").guess("ELECT")')
    write("games/mypy.ini", "[wordle_static]\nignore = unknown-word")
    text = 'from opening import start\ngame = start.guess("ELCET").guess("CRANE")'
    [found] = run_json("check", "-", "--stdin-filename", "games/new.py", stdin=text)["diagnostics"]
    assert (found["filename"], found["code"]) == ("games/new.py", "game-over")


def test_a_failed_write_leaves_the_file_whole(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = puzzle(WRONG)
    monkeypatch.setattr(os, "fsync", full_disk)
    result = run("check", "--fix")
    assert (result.code, "no space left" in result.err) == (2, True)
    assert (path.read_text(), os.listdir()) == (source(WRONG), ["game.py"])


def test_a_save_during_the_run_is_not_overwritten(monkeypatch):
    path, check_bytes = puzzle(WRONG), fixes.check_bytes
    monkeypatch.setattr(fixes, "check_bytes", lambda *a: (write(path, "mine"), check_bytes(*a))[1])
    result = run("check", "--fix")
    assert (result.code, "has changed" in result.err, path.read_text()) == (2, True, "mine")


def test_a_fix_that_the_encoding_cannot_hold_is_refused():
    path = write("game.py", "# coding: ascii\n" + source(WRONG.replace("bbbbb", r"\u2b1c" * 5)))
    before, result = path.read_bytes(), run("check", "--fix")
    assert (result.code, "save it as UTF-8" in result.err, path.read_bytes()) == (2, True, before)


def test_a_quiet_diff_still_names_an_error_that_it_cannot_fix():
    puzzle('game = Wordle("ELECT").guess("ELCET")')
    result = run("check", "game.py", "--diff", "--quiet")
    assert (result.code, result.out, "unknown-word" in result.err) == (1, "", True)
