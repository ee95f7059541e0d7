"""`check` against the tools around it: mypy's comments, and git's ignore rules."""

import os
import random
import re
import shutil
import sys

import pytest
from mypy.options import Options

from support import puzzle, run, run_json, source, spawn, write
from wordle_static.check.discover import python_files

BAD = 'game = Wordle("ELECT").guess("XXXXX")'
SILENCED = [
    f"{BAD}  # type: ignore",
    f"{BAD}  # type: ignore[misc, unknown-word]  # slang",
    f"{BAD}  #type:ignore [ unknown-word ]#x",
    'for word in ["XXXXX"]:  # type: ignore[unknown-word]\n game = Wordle("ELECT").guess(word)',
    'for word in ["XXXXX"]:\n game = Wordle("ELECT").guess(word)  # type: ignore[unknown-word]',
    f'# mypy: disable-error-code="misc, unknown-word"\n{BAD}',
    f"{BAD}\n# mypy: strict-equality, disable_error_code=unknown-word",
    f"# mypy: ignore-errors\n{BAD}",
]
SILENCED_SINCE_MYPY_2 = [f"{BAD}  # noqa  # type: ignore[unknown-word]", f"{BAD}  # mypy: ignore"]
REPORTED = [
    f"{BAD}  # type: ignore[game-over]",
    f"{BAD}  # type: ignore[unknown-word] on purpose",
    f"{BAD}  # type: ignore on purpose",
    f"{BAD}  # type: ignore[misc]  # type: ignore[unknown-word]",
    f"{BAD}  ## type: ignore",
    f'{BAD}; text = "# type: ignore"',
    f"# type: ignore\n{BAD}",
    'game = Wordle("ELECT").guess(  # type: ignore\n"XXXXX")',
    f"# mypy: disable-error-code=unknown-word\n# mypy: enable-error-code=unknown-word\n{BAD}",
    f"# mypy: ignore-errors=False\n{BAD}",
]


@pytest.mark.usefixtures("warm_mypy")
def test_comments_silence_check_exactly_where_they_silence_mypy():
    write("quiet_file.py", f"# type: ignore\n{source(BAD)}")
    for kind, bodies in [("quiet", SILENCED), ("new", SILENCED_SINCE_MYPY_2), ("loud", REPORTED)]:
        for n, body in enumerate(bodies):
            puzzle(body, f"{kind}_{n}.py")
    loud = {f"loud_{n}.py" for n in range(len(REPORTED))}
    assert {found["filename"] for found in run_json("check")["diagnostics"]} == loud
    said = spawn(sys.executable, "-m", "mypy", ".").out
    flagged = set(re.findall(r"(\w+\.py):.*XXXXX is not", said))
    old_parser = not getattr(Options(), "native_parser", False)
    assert {name for name in flagged if not (old_parser and name.startswith("new"))} == loud


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("mypy.ini", "[mypy]\ndisable_error_code = misc, unknown-word", 0),
        ("pyproject.toml", '[tool.mypy]\ndisable_error_code = ["unknown-word"]', 0),
        ("mypy.ini", "[mypy]\nDisable_Error_Code = unknown-word", 0),
        ("mypy.ini", "[mypy-game]\nDISABLE_ERROR_CODE = unknown-word", 0),
        ("mypy.ini", "[mypy]\ndisable_error_code = game-over", 1),
        ("mypy.ini", "[mypy]\ndisable_error_code=unknown-word\nenable_error_code=unknown-word", 1),
    ],
)
def test_a_code_that_mypys_configuration_disables_is_disabled_in_check(name, text, code):
    write(name, text)
    assert run("check", puzzle(BAD, "games/game.py")).code == code


FILES = [
    f"{folder}{name}.py"
    for folder in ["", "games/", "games/old/", "games/old/games/", "b.py/", "a b/"]
    for name in ["a", "ab", "#c", "!d"]
]
PARTS = [
    "*",
    "**",
    "games",
    "old",
    "*.py",
    "a.py",
    "a*",
    "?.py",
    "[ab].py",
    "[!a]*",
    r"\#c.py",
    r"\!d.py",
    "b.py",
    "a b",
    "#c.py",
]


def pattern(chance):
    body = "/".join(chance.choices(PARTS, k=chance.choice([1, 1, 2, 3])))
    sign, lead, end = (
        chance.choice(each) for each in (["", "", "!"], ["", "", "/"], ["", "", "/", " "])
    )
    return sign + lead + body + end


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_folder_has_the_files_that_git_sees(monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("XDG_CONFIG_HOME", os.devnull)
    spawn("git", "init", "-q", "--template=")
    for path in FILES:
        write(path, "")
    chance = random.Random(1)
    cases = [["*\n!*/\n!*.py", "", ""], ["games/**\n!games/a.py", "", ""]]
    for _ in range(int(os.environ.get("FUZZ_EXAMPLES", 100))):
        cases.append(["\n".join(pattern(chance) for _ in range(n)) for n in (3, 2, 1)])
    for case in cases:
        for path, text in zip(
            [".gitignore", "games/.gitignore", ".git/info/exclude"], case, strict=True
        ):
            write(path, text)
        listed = spawn("git", "ls-files", "-z", "--others", "--exclude-standard").out.split("\0")
        assert set(python_files(".", pytest.fail)) == set(listed) & set(FILES), case
