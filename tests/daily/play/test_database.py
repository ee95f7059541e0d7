"""The saved games, under kills, rivals, damage and full disks."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import PROGRAM, play, run, run_json, saved_guesses, spawn
from wordle_static.daily.play import store
from wordle_static.daily.play.store import database_path

pytestmark = pytest.mark.usefixtures("service")


def terminal():
    command = [*PROGRAM, "play", "1000"]
    process = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )
    until_prompt(process)
    return process


def until_prompt(process):
    lines = []
    while (line := process.stdout.readline()) and not line.startswith("Guess ("):
        lines.append(line)
    return "".join(lines)


def test_a_guess_that_was_shown_survives_a_kill():
    with terminal() as process:
        process.stdin.write("crane\n")
        assert "CRANE: C grey" in until_prompt(process)
        process.kill()
    assert "Wordle 1,000 🎉 2/6" in play(1000, guesses="knoll\n").out


def test_two_terminals_neither_lose_nor_double_a_guess():
    with terminal() as one, terminal() as other:
        for words in [("crane", "crane"), ("moist", "fudgy")]:
            for process, word in zip((one, other), words, strict=True):
                process.stdin.write(f"{word}\n")
            shown = until_prompt(one), until_prompt(other)
            assert all(f"{word.upper()}:" in text for word, text in zip(words, shown, strict=True))
    assert sorted(saved_guesses()) == ["crane", "fudgy", "moist"]


def garble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


def execute(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


@pytest.mark.parametrize(
    ("damage", "cause", "move_it"),
    [
        (lambda path: path.write_text("not a database, but somebody's notes"), "damaged", True),
        (garble, "damaged", True),
        (execute("UPDATE guesses SET word = 'cat'"), "damaged", False),
        (execute("UPDATE games SET token = 'v1.x'"), "damaged", False),
        (execute("UPDATE guesses SET word = CAST(x'ff' AS TEXT)"), "UTF-8", False),
        (execute("PRAGMA user_version = 3"), "newer format 3", False),
        (execute("PRAGMA user_version = 0"), "not one of ours", False),
    ],
)
def test_a_bad_database_is_reported_and_left_untouched(damage, cause, move_it):
    play(5, guesses="crane\n")
    damage(database_path())
    before = database_path().read_bytes()
    result = play(5, guesses="knoll\n")
    assert (result.code, cause in result.err, "move it" in result.err) == (2, True, move_it)
    assert database_path().read_bytes() == before


@pytest.fixture
def on_connect(monkeypatch):
    """Has a function called with each connection that is opened from then on."""
    connect = sqlite3.connect

    def install(prepare):
        def prepared(*arguments, **options):
            prepare(db := connect(*arguments, **options))
            return db

        monkeypatch.setattr(sqlite3, "connect", prepared)

    return install


@pytest.fixture
def rival():
    """Another program's connection to a game that has begun."""
    play(5, guesses="crane\n")
    with closing(sqlite3.connect(database_path(), isolation_level=None)) as db:
        yield db


def assert_blames(result, cause):
    assert (result.code, cause in result.err) == (2, True), result.err
    assert "move it" not in result.err


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM games"])
def test_a_lock_loses_no_guess_in_silence(rival, lock):
    rival.executescript(lock)
    result = play(5, guesses="moist\nknoll\n")
    assert_blames(result, "locked")
    assert ('"MOIST" was not saved' in result.err, "MOIST" in result.out) == (True, False)
    assert run("stats").code == 0
    rival.rollback()
    assert saved_guesses() == ["crane"]


def test_the_wait_for_a_lock(rival, monkeypatch):
    def while_waiting(act):
        clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: act())
        monkeypatch.setattr(store, "time", clock)

    rival.execute("BEGIN EXCLUSIVE")
    while_waiting(lambda: signal.raise_signal(signal.SIGINT))
    assert run("stats").code == 130
    while_waiting(rival.rollback)
    assert "You won in 2/6" in play(5, guesses="knoll\n").out


def test_a_full_disk(on_connect):
    on_connect(lambda db: db.execute("PRAGMA max_page_count = 1"))
    assert_blames(play(5), "the disk is full")


def test_a_read_only_database_can_still_be_counted(on_connect):
    play(5, guesses="knoll\n")
    on_connect(lambda db: db.execute("PRAGMA query_only = 1"))
    assert_blames(play(6), "read-only")
    assert run_json("stats")["won"] == 1


def test_a_database_that_cannot_be_opened():
    database_path().mkdir(parents=True)
    assert_blames(play(5), "cannot be opened")


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_write_that_fails():
    play(5, guesses="crane\n")
    limited = "sh", "-c", 'ulimit -f 0; exec "$@"', "sh"
    assert_blames(spawn(*limited, *PROGRAM, "play", "5", input="moist\n"), "quota")
    assert saved_guesses() == ["crane"]


def test_a_folder_is_never_read_as_a_uri(monkeypatch):
    monkeypatch.setenv("WORDLE_STATIC_HOME", "file:home#1")
    play(5, guesses="crane\n")
    assert Path("file:home#1/games.sqlite3").exists()


def test_no_statement_needs_the_returning_of_sqlite_3_35(on_connect):
    statements = []
    on_connect(lambda db: db.set_trace_callback(statements.append))
    play(5)
    assert "You won" in play(5, guesses="knoll\n").out
    words = " ".join(statements).upper().split()
    assert ("INSERT" in words, "RETURNING" in words) == (True, False)
