"""Which games count, and how streaks run."""

from pathlib import Path

import pytest

from support import LOSS, play, run, run_json, write
from wordle_static.daily.play import plain

pytestmark = pytest.mark.usefixtures("service")


def test_sources_are_kept_apart():
    club = "--source", write("club'; --.txt", "cigar")
    play(0, *club, guesses="cigar\n")
    assert (run_json("stats", *club)["won"], run_json("stats")["won"]) == (1, 0)


def test_a_schedule_that_was_moved_is_told_where_the_games_are():
    old = write("old/club.txt", "cigar\nrebut").resolve()
    play(0, "--source", old, guesses="cigar\n")
    play("--random", guesses="aahed\n")
    old.parent.rename("new")
    assert f"games from {old} and --random." in run("stats", "--source", "new/club.txt").err
    Path("new").rename("old")
    assert "finished already" in play(0, "--source", old).out


def test_a_streak_of_random_games_is_wins_in_the_order_they_ended():
    lists = "--words", write("w.txt", "fight light"), "--answers", write("a.txt", "light")

    def streaks(tries, guesses):
        play("--random", *lists, "--tries", tries, guesses=guesses)
        found = run_json("stats", "--random")
        return found["current_streak"], found["max_streak"]

    assert streaks(6, "fight\n") == (0, 0)
    assert [streaks(1, "light\n"), streaks(1, "light\n")] == [(1, 1), (2, 2)]
    assert streaks(1, "fight\n") == (0, 2)
    assert streaks(6, "light\n") == (1, 2)


def test_streaks(set_today):
    def streaks():
        found = run_json("stats")
        return found["current_streak"], found["max_streak"]

    for day in ("2022-07-01", "2022-07-02", "2022-07-03"):
        set_today(day)
        play(guesses="knoll\n")
    play(100, guesses=LOSS)  # an archive game
    set_today("2022-07-04")
    assert streaks() == (3, 3)
    set_today("2022-07-05")
    assert streaks() == (0, 3)
    play(guesses="crane\nknoll\n")
    assert streaks() == (1, 3)
    set_today("2022-07-06")
    play(guesses=LOSS)
    distribution = {"1": 3, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0}
    assert run_json("stats") == {
        "played": 6,
        "won": 4,
        "current_streak": 0,
        "max_streak": 3,
        "distribution": distribution,
    }


def test_finishing_after_midnight(set_today, monkeypatch):
    set_today("2022-07-04")
    with monkeypatch.context() as patch:
        patch.setattr(plain, "read_typed_line", lambda _: set_today("2022-07-05") or "knoll")
        assert "Wordle 380 1/6" in play().out
    assert run_json("stats")["max_streak"] == 0
    assert "Wordle 381 2/6" in play(guesses="crane\nknoll\n").out
