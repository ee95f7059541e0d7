"""`history`, and its updates from an imitation of the service."""

from datetime import date

import pytest

from fake_service import NOT_FOUND, reply_for
from support import run, run_json, write
from wordle_static.daily.play.store import database_path

GAP = [date(2026, 11, 29), date(2026, 11, 30), date(2026, 12, 1)]
"""The days that the package lacks, on the day after them."""


@pytest.fixture(autouse=True)
def _on_the_day_after(set_today):
    set_today("2026-12-02")


def days_of(word):
    return [each["number"] for each in run_json("history", word)["answers"]]


def test_a_word_has_its_days_and_a_day_its_word():
    expected = {"answers": [{"word": "knoll", "number": 219, "date": "2022-01-24"}], "until": 1988}
    assert run_json("history", "KNOLL", "porge") == run_json("history", "--on", 219) == expected
    assert "PORGE is not in the history." in run("history", "porge").out


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("today", "spoil"),
        ("yesterday", "--update"),
        ("2026-12-03", "future"),
        ("2020-01-01", "first"),
    ],
)
def test_a_day_without_a_word_to_show(service, day, cause):
    result = run("history", "--on", day)
    assert (result.code, cause in result.err, service.requests) == (2, True, [])


def test_an_update_asks_once_for_each_past_day_and_never_for_today(service):
    assert [run_json("history", "--update")["until"] for _ in range(2)] == [1991, 1991]
    assert service.requests == [f"/v2/{day}.json" for day in GAP]
    assert days_of("knoll") == [219, 1989, 1990, 1991]


def test_an_unfinished_game_from_the_same_source_is_not_given_away(service):
    run("play", GAP[0], stdin="crane\n")
    assert "you have not finished" in run("history", "--on", GAP[0]).err


def test_nothing_is_shown_while_it_is_unknown_which_games_are_unfinished(service):
    run("play", 219, stdin="crane\n")
    database_path().write_bytes(b"damaged" * 100)
    result = run("history", "--on", 219)
    assert (result.code, result.out) == (2, "")


def test_a_clubs_schedule_is_no_history():
    assert run("history", "cigar", "--source", write("club.txt", "cigar")).code == 2


def test_todays_word_is_not_shown_though_it_has_been_fetched(service):
    assert run("new", "--daily", "today.py").code == 0
    assert (len(service.requests), days_of("knoll")) == (1, [219])


@pytest.mark.parametrize(
    "fault", [(404, NOT_FOUND), (200, reply_for(GAP[1])), (200, reply_for(GAP[0], solution="ab"))]
)
def test_a_bad_day_is_left_out_and_asked_for_again(service, fault):
    service.faults.append(fault)
    result = run("history", "--update")
    assert (result.code, "Left out 2026-11-29" in result.err) == (1, True)
    assert days_of("knoll") == [219, 1990, 1991]
    assert (run("history", "--update").code, len(service.requests)) == (0, 4)


def test_a_short_rate_limit_is_waited_out(service):
    service.faults.append((429, b"", {"Retry-After": "0"}))
    assert run_json("history", "--update")["until"] == 1991


def test_a_long_rate_limit_stops_it_and_loses_nothing(service):
    service.faults += [(200, reply_for(GAP[0])), (429, b"", {"Retry-After": "600"})]
    result = run("history", "--update")
    assert (result.code, "wait of 600 s" in result.err, days_of("knoll")) == (2, True, [219, 1989])
    assert (run("history", "--update").code, len(service.requests)) == (0, 4)
