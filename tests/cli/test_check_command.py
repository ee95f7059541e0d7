import signal
import subprocess
from pathlib import Path

import pytest

from support import PROGRAM, ROOT, puzzle, run, run_json, source, write
from wordle_static.core import variant
from wordle_static.core.feedback import Feedback
from wordle_static.files.tokens import seal

GOOD = 'game = Wordle("ELECT").guess("PLATE")'
BAD = 'game = Wordle("ELECT").guess("ELCET")'


def test_a_bare_check_passes_on_the_repository(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run("check")
    assert (result.code, result.err) == (0, "")
    assert "no errors" in result.out


def test_a_diagnostic_in_full():
    puzzle("""
        game = (
            Wordle(mode="hard")
            .guess("ALLEY", "byybb")
            .guess("SLOWS", "bybbb")
        )
    """)
    assert (
        "error[hard-mode]: guess must contain L twice\n"
        " --> game.py:5:12\n"
        "  |\n"
        '4 |     .guess("ALLEY", "byybb")\n'
        "  |              -- both were revealed here\n"
        '5 |     .guess("SLOWS", "bybbb")\n'
        "  |            ^^^^^^^\n"
    ) in run("check", "game.py").out


def test_underlines_allow_for_wide_squares():
    puzzle('g = Wordle().guess("CRANE", "⬜🟨⬜⬜🟩").guess("XXXXX", "bbbbb")')
    assert f"  | {' ' * 48}^^^^^^^\n" in run("check").out


def test_json():
    puzzle(f'{GOOD}.guess("ELCET")')
    document = run_json("check")
    rows = [{"word": "plate", "feedback": "bgbyy"}]
    game = {"filename": "game.py", "line": 2, "name": "game", "status": "ongoing", "rows": rows}
    assert document["games"] == [game | {"target": "elect", "complete": True}]
    assert document["diagnostics"] == [
        {
            "code": "unknown-word",
            "severity": "error",
            "message": "ELCET is not in the word list; did you mean ELECT?",
            "notes": [],
            "filename": "game.py",
            "location": {"line": 2, "column": 45},
            "end_location": {"line": 2, "column": 52},
            "fix": {"title": "Change to ELECT", "safety": "unsafe"},
        }
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("concise", "a,b.py:2:30: error[unknown-word]: ELCET is"),
        ("github", "::error title=wordle_static (unknown-word),file=a%2Cb.py,line=2,col=30,"),
    ],
)
def test_one_line_formats(name, line):
    result = run("check", puzzle(BAD, "a,b.py"), "--output-format", name)
    assert (result.code, line in result.out) == (1, True)


def test_files_are_not_run():
    result = run("check", "-", stdin=source(f'open("ran", "w")\n{GOOD}'))
    assert (result.code, Path("ran").exists()) == (0, False)
    assert "Z3 verified 1 row." in result.out


def test_one_bad_file_does_not_hide_the_others():
    write("big.py", "#" * 10_000_001)
    result = run("check", "missing.py", "big.py", puzzle("(", "a.py"), puzzle(GOOD))
    assert result.code == 2
    assert "missing.py: no such file" in result.err
    assert "big.py: it is over 10 MB" in result.err
    assert "error[syntax]" in result.out
    assert "PLATE ⬜🟩⬜🟨🟨" in result.out


def test_folders_honour_gitignore():
    write(".git/HEAD", "")
    write(".gitignore", "old/\n*.draft.py\n!\n")
    write("games/.gitignore", "!kept.draft.py\n")
    write("games/unrelated.py", "not python (")
    write("games/env/pyvenv.cfg", "")
    for name in ["a.py", "a.draft.py", "kept.draft.py", "old/b.py", "env/c.py", "sub/é d.py"]:
        puzzle(GOOD, f"games/{name}")
    found = [game["filename"] for game in run_json("check", "games", "games/a.py")["games"]]
    assert found == ["games/a.py", "games/kept.draft.py", "games/sub/é d.py"]
    assert len(run_json("check", "games/old")["games"]) == 1


def test_finding_no_game_is_a_warning():
    result = run("check")
    assert (result.code, "warning: found no game" in result.err) == (0, True)


@pytest.mark.parametrize("name", ["full", "concise", "json", "github"])
def test_a_sealed_game_gives_nothing_away_unasked(name):
    puzzle(f'game = Wordle.sealed("{seal("knoll")}").guess("ALLEY")')
    result = run("check", "--output-format", name)
    assert "knoll" not in (result.out + result.err).lower()
    assert "likely" not in result.out


def test_hints_and_reveal():
    puzzle(f'game = Wordle.sealed("{seal("elect")}").guess("PLATE").guess("CLOVE")')
    assert "CLOVE 🟨🟩⬜⬜🟨  1 word left, 1 likely" in run("check", "--hints").out
    assert "the word is ELECT" in run("check", "--reveal").out


def test_a_wrong_scorer_is_a_loud_internal_error(monkeypatch):
    monkeypatch.setattr(variant, "score_letters", lambda guess, target: Feedback("bgbyb"))
    result = run("check", puzzle(GOOD))
    assert result.code == 2
    assert "internal error" in result.err
    assert "Z3 derives bgbyy" in result.err


def test_help_puts_a_commands_own_options_first():
    text = run("solve", "--help").out
    order = "Options:", "--best  ", "The game:", "--mode [", "The words:", "Output:", "--color"
    assert sorted(order, key=text.rindex) == list(order)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_consoles_without_emoji(encoding):
    puzzle('game = Wordle("ELECT").guess("PLATE").guess("ΛΟΓΟΣ", "🟩")')
    assert "PLATE bgbyy" in run("check", encoding=encoding).out


def test_colour():
    puzzle(BAD)
    assert "\x1b[" in run("check", "--color", "always").out
    assert "\x1b[" not in run("check").out


@pytest.mark.parametrize("name", ["full", "concise", "json", "github"])
def test_users_text_stays_text(name):
    body = 'g = Wordle("ELECT").guess("\\n::stop::\x1b[2J##[error][red]")'
    result = run(
        "check",
        puzzle(body, "::warning::\x1b[31m\n::x.py"),
        "--output-format",
        name,
        "--color",
        "always",
    )
    assert "\x1b[2J" not in result.out
    assert "\x1b[31m\n" not in result.out
    assert "##[" not in result.out
    assert all(
        line.startswith("::error title") for line in result.out.split("\n") if line[:2] == "::"
    )


def test_watch_checks_again_and_ctrl_c_ends_it_quietly():
    path = write("game.py", 'from opening import start\ngame = start.guess("PLATE")')
    puzzle('start = Wordle("ELECT")', "opening.py")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*PROGRAM, "check", "--watch", path], **pipes) as process:
        try:
            assert "Watching" in process.stderr.readline()
            while not (line := process.stdout.readline()).startswith("  untried B C D F"):
                assert line
            puzzle('start = Wordle("ELECT").guess("ELECT")', "opening.py")
            assert "Watching" in process.stderr.readline()
            while "game-over" not in (line := process.stdout.readline()):
                assert line
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert "Traceback" not in process.stderr.read()


def test_a_closed_pipe_ends_quietly():
    command = [*PROGRAM, "solve", "--smtlib"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
