"""Saved games, from version 1 to version 2."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from support import PROGRAM, ROOT, run, run_json, spawn
from wordle_static.daily.play import store
from wordle_static.daily.play.session import Session
from wordle_static.daily.play.store import RANDOM, Series, Store, database_path
from wordle_static.files.options import read_setup

FINISHED = """
INSERT INTO games
    SELECT 2, source, day, token, words, answers, 'hard', 3, 5, '2024-01-02', 1 FROM games;
INSERT INTO guesses VALUES (2, 1, 'alley'), (2, 2, 'knoll');
"""


@pytest.fixture(autouse=True)
def _version_1(_private_folders):
    database_path().parent.mkdir()
    with closing(sqlite3.connect(database_path())) as db:
        db.executescript((ROOT / "tests" / "released" / "games_v1.sql").read_text() + FINISHED)


def query(statement):
    with closing(sqlite3.connect(database_path())) as db:
        return db.execute(statement).fetchall()


def stats():
    return run_json("stats", "--random", "--games")


def test_games_and_statistics_come_through_whole():
    games, guesses, counted = query("SELECT * FROM games"), query("SELECT * FROM guesses"), stats()
    assert run("play", "--random", "--boards", 2).code == 0
    assert query("PRAGMA user_version") == [(2,)]
    assert query("SELECT * FROM games")[:2] == [(*game, "classic", 1, None) for game in games]
    assert (query("SELECT * FROM guesses"), stats(), counted["won"]) == (guesses, counted, 1)
    assert "You won in 2/6.\nPlayed 2" in run("play", "--random", stdin="knoll\n").out


def test_reading_needs_no_upgrade(monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: connect(f"{path.as_uri()}?mode=ro", uri=True, **how)
    )
    assert (stats()["won"], run_json("stats", "--variant", "fibble")["played"]) == (1, 0)
    result = run("play", "--random")
    assert (result.code, "read-only" in result.err) == (2, True)


@pytest.mark.parametrize("done", range(len(store.upgrade_from(1)) + 1))
def test_a_failure_midway_changes_nothing(monkeypatch, done):
    before, steps = database_path().read_bytes(), store.upgrade_from(1)
    monkeypatch.setattr(store, "upgrade_from", lambda _: [*steps[:done], "SELECT planted()"])
    result = run("play", "--random", stdin="knoll\n")
    assert (result.code, "planted" in result.err) == (2, True)
    assert database_path().read_bytes() == before


def test_a_process_that_dies_midway_changes_nothing():
    dies = (
        "import os; from wordle_static.daily.play import store\n"
        "steps = store.upgrade_from(1)\n"
        "store.upgrade_from = lambda _: (s if s != steps[2] else os._exit(9) for s in steps)\n"
        "with store.Store().transaction(writes=True): pass"
    )
    before = query("SELECT * FROM games")
    assert spawn(PROGRAM[0], "-c", dies).code == 9
    assert (query("PRAGMA user_version"), query("SELECT * FROM games")) == ([(1,)], before)
    assert "You won in 2/6" in run("play", "--random", stdin="knoll\n").out


def test_two_terminals_upgrade_it_once():
    both_open = threading.Barrier(2, timeout=60)

    def terminal(variant):
        with closing(Store()) as store:
            both_open.wait()
            return Session.at_random(store, read_setup({"variant": variant})[0]).guess("crane")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(terminal, ["absurdle", "fibble"])) == [None, None]
    variants = sorted(name for (name,) in query("SELECT variant FROM games"))
    assert variants == ["absurdle", "classic", "classic", "fibble"]


def test_a_reader_follows_an_upgrade_by_another_terminal():
    with closing(Store()) as store:
        run("play", "--random", "--variant", "absurdle", "--tries", 1, stdin="abler\n")
        with store.transaction(writes=False):
            found = [store.results(Series(RANDOM, name)) for name in ("classic", "absurdle")]
    assert [[result.won for result in each] for each in found] == [[True], [False]]
