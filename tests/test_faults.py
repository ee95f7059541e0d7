"""Full disks, damaged caches, odd names and long games: failing without harm, or not at all."""

import errno
import os
import signal
import stat
import subprocess
import sys
import tomllib
from pathlib import Path

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.requirements import Requirement

from support import PROGRAM, ROOT, WORDS, copy_package, puzzle, run, run_json, spawn, write
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon
from wordle_static.files import writing
from wordle_static.search.kernel.compiling import entry_point

resource = pytest.importorskip("resource")


def everything():
    return sorted(map(str, Path().rglob("*")))


def with_room_for(size, *command):
    """As under `ulimit -f`, which a full disk is like."""
    return spawn(
        *command,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )


# Writing


@pytest.mark.parametrize(
    ("size", "arguments"),
    [
        (0, "new deep/er/game.py"),
        (100, "new game.py"),
        (330, "new game.py --typelevel"),  # the target's file fits, and the game does not
        (150, "init mine"),
        (0, "strategy --words original --opener salet --tree tree.json"),
    ],
)
def test_a_write_that_fails_leaves_nothing(size, arguments):
    result = with_room_for(size, *PROGRAM, *arguments.split())
    assert (result.code, result.out, everything()) == (2, "", [])
    assert "cannot write" in result.err
    assert "file too large" in result.err
    assert "_target" not in result.err


def test_a_replacement_that_fails_leaves_the_old_file():
    old = write("tree.json", "old")
    script = "from wordle_static.files import writing; writing.replace('tree.json', 'new' * 9)"
    assert "file too large" in with_room_for(5, sys.executable, "-c", script).err
    assert (everything(), old.read_text()) == (["tree.json"], "old")


def test_a_replaced_file_keeps_its_mode_and_its_link():
    (real := write("elsewhere/tree.json", "old")).chmod(0o640)
    (link := Path("link.json")).symlink_to(real)
    writing.replace("link.json", "new")
    assert (link.is_symlink(), real.read_text()) == (True, "new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_only_a_regular_file_is_replaced():
    os.mkfifo("pipe")
    with pytest.raises(InputError, match="not a regular file"):
        writing.replace("pipe", "new")


def test_a_file_that_appears_meanwhile_is_not_overwritten(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: write("second.py", "theirs"))
    with pytest.raises(InputError, match=r"second\.py: file exists"):
        writing.create_all({"first.py": "ours", "second.py": "ours"})
    assert (everything(), Path("second.py").read_text()) == (["second.py"], "theirs")


def test_writing_needs_no_hard_links_or_modes_or_room_in_the_name(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "as on a memory stick")

    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setattr(os, "chmod", refuse)
    writing.create(name := "n" * os.pathconf(".", "PC_NAME_MAX"), "old")
    writing.replace(name, "new")
    assert (everything(), Path(name).read_text()) == ([name], "new")


# The kernel's cache


def double(n):
    return 2 * n


def compiles(argument=21):
    """Whether a new run would have to."""
    function = entry_point(double)
    assert function(argument) == 2 * argument
    return bool(function.stats.cache_misses)


@pytest.fixture
def cached(monkeypatch, odd_folder):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(odd_folder))
    assert (compiles(), compiles()) == (True, False)
    [path] = odd_folder.rglob("double*")
    return path


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:512] + bytes(512) + data[1024:],
        lambda data: data[:-1],
        lambda data: bytes(len(data)),
        lambda data: b"",
    ],
)
def test_a_damaged_cache_is_compiled_again_once(cached, damage):
    cached.write_bytes(damage(cached.read_bytes()))
    assert (compiles(), compiles()) == (True, False)


def test_code_for_other_types_or_another_numba_is_not_used(cached, monkeypatch):
    assert (compiles(0.25), compiles(0.25), compiles()) == (True, False, False)
    monkeypatch.setattr(numba, "__version__", "0.1")
    assert compiles()


def test_a_cache_that_cannot_be_written_is_done_without(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setenv("NUMBA_CACHE_DIR", "numba")
    monkeypatch.setattr(os, "fsync", full)
    assert (compiles(), compiles(), everything()) == (True, True, [])


def test_the_users_cache_folder_comes_second(monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(write("numba", "a file, so no folder")))
    assert (compiles(), compiles()) == (True, False)
    assert list(Path(os.environ["WORDLE_STATIC_HOME"]).rglob("double*"))


def test_a_strategy_without_the_compiler_says_so():
    result = spawn(
        *PROGRAM, "strategy", "--opener", "salet", env=os.environ | {"NUMBA_DISABLE_JIT": "1"}
    )
    assert result.code == 2
    assert result.err.startswith("error: the search cannot run without Numba's compiler; unset")


# Names that are not UTF-8


def test_a_package_in_an_odd_folder_caches_its_code(odd_folder, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    copy_package(odd_folder)
    write(
        odd_folder / "tiny.py",
        "from wordle_static.search.kernel.compiling import entry_point\n"
        "same = entry_point(lambda n: n)\n"
        "print(same(7), len(same.stats.cache_hits))\n",
    )
    outputs = [spawn(sys.executable, odd_folder / "tiny.py").out for _ in range(2)]
    assert outputs == ["7 0\n", "7 1\n"]


@pytest.mark.parametrize("name", ["game.py", "it's\n\\n.py", "::a b.py"])
def test_the_suggested_command_can_be_pasted(odd_folder, name):
    words = write(odd_folder / "words.txt", "fight light")
    for path in (name, odd_folder / name):
        suggested = run("new", path, "--words", words).out.splitlines()[1]
        function = 'wordle-static() { "$0" -m wordle_static "$@"; };'
        pasted = spawn("bash", "-c", function + suggested, sys.executable)
        assert "Checked 1 game in 1 file: no errors" in pasted.out


@pytest.mark.parametrize("relative", [False, True])
def test_watching_an_odd_folder(odd_folder, relative):
    path = puzzle('game = Wordle("ELECT")', odd_folder / "game.py")
    command = [*PROGRAM, "check", "--watch", path.name if relative else path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=odd_folder, **pipes) as process:
        try:
            for word in ("PLATE", "CLOVE", "ELECT"):
                # A check may come between the emptying of the file and its new text.
                assert any("Watching" in line for line in process.stderr)
                puzzle(f'game = Wordle("ELECT").guess("{word}")', path)
                while word not in (line := process.stdout.readline()):
                    assert line
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


# Usage

CONTROLS = "\x1b[31m\x1b]0;title\x07\r\n\x9b##[error]"


@pytest.mark.parametrize(
    "arguments",
    [
        "{}",
        "--{}",
        "solve --{}",
        "solve {} crane",
        "solve --mode {}",
        "solve --tries {}",
        "solve --budget {}",
        "solve --why {} --why crane",
        "new a.py {}",
        "new a.py --start {}",
        "init {}",
    ],
)
def test_a_usage_error_shows_control_characters_as_text(arguments):
    write(CONTROLS, "a file")
    result = run(*(each.replace("{}", CONTROLS) for each in arguments.split()))
    assert result.code == 2
    *_, message = result.err.splitlines()
    assert message.startswith("Error: ")
    assert message.isprintable()
    assert r"\x1b[31m\x1b]0;title\x07\r\n\x9b##\x5berror]" in message


@pytest.mark.parametrize(
    "arguments",
    [
        "solve crane=bybbg --why serve --best --why=horde",
        "solve game.py --game a --game b",
        "solve --share a --share b crane",
        "new game.py --target knoll --target crane",
        "new game.py --day 1 --day 2",
        "strategy --opener salet --opener crane",
        "strategy --tree a --tree b",
        "autoplay --from a --from b",
        "play --random --save a.py --save b.py",
    ],
)
def test_two_requests_are_refused(arguments):
    result = run(*arguments.split())
    assert (result.code, result.out, everything()) == (2, "", [])
    assert "it takes one" in result.err
    assert run(*arguments.split(), "--help").code == 0


def test_the_same_value_twice_is_no_repeat():
    once = run("solve", "crane=bybbg", "--why", "serve", "--tries", 3)
    assert run("solve", "crane=bybbg", "--why=SERVE", "--why=serve", *["--tries", 3] * 2) == once


def test_a_setting_can_be_overridden_but_not_in_silence():
    moves = "crane=bybbg", "moist=bgbbb", "--odds", "even"  # not allowed in hard mode
    result = run("solve", "--mode", "hard", *moves, "--mode", "normal")
    assert (result.code, result.out) == (0, run("solve", *moves).out)
    assert result.err == 'warning: --mode was given as "hard" and "normal"; using "normal"\n'


def test_what_only_looks_like_an_option_is_no_repeat():
    write("--words", "fight light")
    assert run_json("solve", "fight=bgggg", "--words", "--words")["candidates"] == ["light"]
    assert "given as" not in run("check", "--color=never", "--", "--color=always").err


# Long games

WORD = st.text("abc", min_size=4, max_size=4)
MARKS = st.text("gybb", min_size=4, max_size=4).map(Feedback)


@given(st.sampled_from(Mode), WORD, st.lists(st.tuples(WORD, st.none() | MARKS), max_size=25))
def test_the_witnesses_say_what_all_the_rows_would(mode, target, moves):
    game = Game(Setup(Lexicon(["any"], [], [target]), mode, 99))
    for word, lie in moves:
        for guess in (word, target):
            assert breach(mode, game.rows, guess, game.witnesses) == breach(mode, game.rows, guess)
        game = game.with_row(Row(word, lie or score_letters(word, target)))
    assert game.witnesses == game.without_target().before(len(moves)).witnesses


def calls_made(work):
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    ("mode", "how"), [("hard", "import"), ("hard", "check"), ("ultra", "check")]
)
def test_a_long_game_takes_linear_work(mode, how):
    """Each of these guesses is legal in hard mode, and all but the first are errors in ultra."""
    words = [word for word in WORDS.accepted if not set(word) & set("fuzy")]

    def work(guesses):
        lines = [f'g = Wordle("FUZZY", mode="{mode}", tries=2000)']
        path = puzzle("\n".join(lines + [f'g = g.guess("{word}")' for word in words[:guesses]]))
        if how == "import":
            return calls_made(lambda: exec(path.read_text(), {}))
        return calls_made(lambda: run("check", path))

    work(1)  # so that loading is not counted
    assert work(500) < 4.5 * work(125)


# Installing


@pytest.mark.parametrize(
    ("system", "machine", "name", "last_wheel", "first_without"),
    [
        ("darwin", "x86_64", "numba", "0.62.1", "0.63.0"),
        ("darwin", "x86_64", "llvmlite", "0.45.1", "0.46.0"),
        ("linux", "aarch64", "z3-solver", "4.15.4.0", "4.15.8.0"),
    ],
)
def test_versions_stop_where_wheels_do(system, machine, name, last_wheel, first_without):
    def allows(version, system, machine):
        where = {"sys_platform": system, "platform_machine": machine, "python_version": "3.13"}
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        return all(
            version in each.specifier
            for each in map(Requirement, project["dependencies"])
            if each.name == name and (not each.marker or each.marker.evaluate(where))
        )

    assert allows(last_wheel, system, machine)
    assert not allows(first_without, system, machine)
    assert allows(first_without, "darwin", "arm64")
    assert allows(first_without, "linux", "x86_64")
