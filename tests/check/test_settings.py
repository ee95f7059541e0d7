"""One set of settings, for `check` and for mypy."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from support import MYPY_CONFIG, ROOT, puzzle, run, run_json, spawn, write

GAME = 'game = Wordle("ELECT").guess("CRANE").guess("CRANE").guess("XXXXX")'
REPEATED, UNKNOWN = "repeated-guess", "unknown-word"
TOML, INI = "[tool.wordle_static]\n", "[wordle_static]\n"


@pytest.fixture(autouse=True)
def _nothing_else_in_reach(_private_folders, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path(".git").mkdir()


def codes(*options):
    result = run("check", puzzle(GAME, "games/old/a.py"), "--output-format", "json", *options)
    assert result.err == ""
    return [each["code"] for each in result.json["diagnostics"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", f'{TOML}select = ["{REPEATED}"]\nignore = ["{UNKNOWN}"]'),
        ("pyproject.toml", f'[tool.wordle-static]\nselect = "{REPEATED}"\nignore = "{UNKNOWN}"'),
        (
            "pyproject.toml",
            f'[tool]\nwordle_static.select=["{REPEATED}"]\nwordle_static.ignore=["{UNKNOWN}"]',
        ),
        ("mypy.ini", f"{INI}select = {REPEATED},  # mine\nignore =\n  hole\n  {UNKNOWN}"),
        ("games/.mypy.ini", f'{TOML}Select = ["{REPEATED}", "hole"]\nignore: Unknown_Word, play'),
        ("setup.cfg", f"[mypy]\nenable_error_code = {REPEATED}\ndisable_error_code = {UNKNOWN}"),
    ],
)
@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\n"), ("utf-16", "\r\n")])
def test_settings_as_people_write_them(name, text, encoding, end):
    write(name, "").write_bytes(text.replace("\n", end).encode(encoding))
    assert codes() == [REPEATED]


def test_all_settings_come_from_the_nearest_file_and_the_command_line_wins():
    assert codes() == [UNKNOWN]
    write("pyproject.toml", f'{TOML}select = ["{REPEATED}"]\nignore = ["{REPEATED}"]')
    assert codes() == [UNKNOWN]
    write("games/mypy.ini", f"{INI}ignore = {UNKNOWN}")
    assert codes() == []
    assert codes("--ignore", "play", "--select", f"hole,{UNKNOWN}") == [UNKNOWN]
    assert codes("--select", REPEATED, "--ignore", "hole") == [REPEATED]


@pytest.mark.parametrize(
    ("pattern", "covers"),
    [
        *((each, True) for each in ["a.py", "old", "games/*", "./games/old/", "**/old/*.py"]),
        *((each, True) for each in ["{a,b}.py", "!new/*", r"games\old\a.py"]),
        *((each, False) for each in ["b.py", "old/a.py", "gam", "!games/**"]),
    ],
)
def test_per_file_ignores(pattern, covers, monkeypatch):
    write("pyproject.toml", f"[tool.wordle_static.per-file-ignores]\n'{pattern}' = ['{UNKNOWN}']")
    assert codes() == ([] if covers else [UNKNOWN])
    write("mypy.ini", f"{INI}per_file_ignores =\n  x.py: hole\n  {pattern}: play, {UNKNOWN}")
    monkeypatch.chdir("games/old")
    assert run("check", "a.py").code == (not covers)


def test_per_file_ignores_as_a_section_of_an_ini_file():
    write("mypy.ini", f'[wordle_static.per-file-ignores]\n"Old.py" = {UNKNOWN}')
    assert run("check", puzzle(GAME, "Old.py")).code == 0


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("pyproject.toml", f'{TOML}selct = ["play"]', 'no setting "selct"; did you mean select?'),
        ("pyproject.toml", f'{TOML}ignore = ["unknown-wrod"]', "did you mean unknown-word?"),
        ("pyproject.toml", f"{TOML}select = true", 'there is no code "True"'),
        ("pyproject.toml", f"{TOML}select = [play]", "line 2, column 11"),
        ("pyproject.toml", f"{TOML}per-file-ignores = [1]", "per-file-ignores must be a table"),
        ("pyproject.toml", "[tool.wordle_static.lint]\nselect = []", 'no setting "lint"'),
        ("mypy.ini", f"{INI}per-file-ignores = a.py", 'takes "pattern: codes" on each line'),
        ("mypy.ini", f"{INI}per-file-ignores = a.py: E501", 'there is no code "E501"'),
        ("mypy.ini", f"{INI}select = play\nselect = hole", "already exists"),
    ],
)
def test_a_mistake_is_reported_once_and_nothing_is_fixed(name, text, said):
    write(name, text)
    paths = [puzzle('game = Wordle("ELECT").guess("PLATE", "bbbbb")', f"{n}.py") for n in "ab"]
    result = run("check", "--fix")
    assert (result.code, result.err.count(said), name in result.err) == (2, 1, True)
    assert "bbbbb" in paths[0].read_text()


def test_a_broken_file_that_only_mentions_the_package_is_not_ours():
    write("pyproject.toml", '[project\ndependencies = [\n  "wordle-static==1.1",\n]')
    assert codes() == [UNKNOWN]


def test_a_mistyped_code_on_the_command_line():
    result = run("check", "--select", "paly")
    assert (result.code, "did you mean play?" in result.err) == (2, True)


@pytest.mark.usefixtures("warm_mypy")
def test_check_and_mypy_agree_on_every_way_to_choose_codes():
    def heard():
        said = spawn(sys.executable, "-m", "mypy", "pack").out
        ours = {(Path(d["filename"]).stem, d["code"]) for d in run_json("check")["diagnostics"]}
        assert set(re.findall(r"(\w+)\.py:.*  \[(.*)\]", said)) == ours
        return ours

    for name in ["plain", "listed", "off/deep", "off/on", "other/mid"]:
        write(puzzle(GAME, f"pack/{name}.py").with_name("__init__.py"), "")
    puzzle(f"# mypy: enable-error-code=wasted-guess\n{GAME}", "pack/inline.py")
    sections = [
        f"[mypy-pack.off.on]\nenable_error_code = {UNKNOWN}",
        f"[mypy-pack.off.*,pack.*.mid]\ndisable_error_code = {UNKNOWN}",
    ]
    write("mypy.ini", MYPY_CONFIG + "\n".join(sections))
    loud = {(name, UNKNOWN) for name in ["plain", "listed", "on", "inline"]}
    assert heard() == {*loud, ("inline", "wasted-guess")}
    ignores = f'per-file-ignores = {{ "listed.py" = ["{UNKNOWN}"], "o*" = ["play"] }}'
    write("pyproject.toml", f'{TOML}select = ["{REPEATED}"]\n{ignores}')
    repeated = {(name, REPEATED) for name in ["plain", "listed", "inline"]}
    assert heard() == loud - {("listed", UNKNOWN)} | repeated


def test_overrides_in_pyproject():
    override = f'[[tool.mypy.overrides]]\nmodule = ["b", "a"]\ndisable_error_code = ["{UNKNOWN}"]'
    write("pyproject.toml", override)
    assert codes() == []


@pytest.mark.usefixtures("warm_mypy")
def test_mypy_leaves_out_can_lose_and_does_not_call_its_comment_unused():
    game = 'game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("LIGHT")'
    puzzle(f"{game}\n{game}  # type: ignore[can-lose]")
    write("mypy.ini", f"{MYPY_CONFIG}warn_unused_ignores = true\n{INI}select = play\nnotes = no")
    assert spawn(sys.executable, "-m", "mypy", "game.py").out.startswith("Success")


def test_the_hook_is_silent_when_all_is_well_and_has_a_line_for_each_fault():
    entry = re.search("entry: (.*)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    write("words.txt", "katze hunde")
    good = puzzle('game = Wordle("katze", words="words.txt").guess("hunde")')
    _, *hook = shlex.split(entry)
    assert run(*hook, good) == run(*hook, write("other.py", "x = 1")) == (0, "", "")
    result = run(*hook, good, puzzle(GAME, "bad.py"), merged=True)
    assert (result.code, result.out.count("\n")) == (1, 1)
