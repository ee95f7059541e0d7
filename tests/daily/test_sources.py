import os
import time
from datetime import date, datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from fake_service import NOT_FOUND, Service, hang_up, reply_for, stall, trickle
from support import run, run_json, write
from wordle_static.core import days
from wordle_static.daily import http
from wordle_static.daily.sources import Source
from wordle_static.files import lists

DAY = date(2022, 4, 12)
SCRIPT = (
    'alert(1);var e=["focus","click"],o=["aahed","aalii","aargh","abaca","abaci"],'
    'a=["cigar","rebut","sissy","humph"];'
)


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(http, "PAUSES", (0, 0))


def word_of(day, *arguments):
    Path("day.py").unlink(missing_ok=True)
    result = run("new", "day.py", "--day", day, *arguments)
    return result.err or run_json("check", "day.py", "--reveal")["games"][0]["target"]


def test_an_answer_is_fetched_once_and_kept_unreadable(service):
    assert [word_of(297), word_of("2022-04-12"), word_of(0)] == ["royal", "royal", "cigar"]
    assert service.requests == ["/v2/2022-04-12.json", "/v2/2021-06-19.json"]
    kept = [path for path in Path(os.environ["WORDLE_STATIC_HOME"]).rglob("*") if path.is_file()]
    assert len(kept) == 2
    assert not any(b"royal" in path.read_bytes().lower() for path in kept)
    for path in kept:
        path.write_text("damaged")
    assert word_of(297) == "royal"


@pytest.mark.parametrize("day", ["2999-01-01", "99999", "9" * 30, "2021-06-18", "tuesday"])
def test_impossible_days_are_refused_before_any_request(service, day):
    assert (run("play", day).code, service.requests) == (2, [])


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        ((404, NOT_FOUND), "HTTP 404", 1),
        ((429, b""), "HTTP 429", 3),
        ((429, b"", {"Retry-After": "3600"}), "HTTP 429", 1),
        ((503, b""), "HTTP 503", 3),
        ((200, b"upstream request timeout"), "not JSON", 3),
        ((200, b"[" * 100_000), "not JSON", 3),
        ((200, b" " * 2_000_000), "too large", 1),
        ((200, b"[]"), "no solution", 1),
        ((200, reply_for(date(2022, 4, 13))), "another date", 1),
        ((200, reply_for(DAY, solution="r0y@l")), "not a word of 5 letters", 1),
        ((200, reply_for(DAY, solution="royals")), "not a word of 5 letters", 1),
        (hang_up, "cannot be reached", 3),
    ],
    ids=range(12),
)
def test_failures(service, fault, cause, requests):
    service.faults = [fault] * requests
    result = run("play", 297)
    assert (result.code, len(service.requests)) == (2, requests)
    assert cause in result.err
    assert "--random" in result.err
    assert word_of(297) == "royal"


@pytest.mark.parametrize("fault", [stall, trickle])
def test_a_service_that_never_finishes(service, monkeypatch, fault):
    monkeypatch.setattr(http, "PATIENCE", 0.3)
    service.faults = [fault] * 3
    assert "timed out" in word_of(297)


def test_offline():
    with Service() as gone:
        pass
    assert "cannot be reached" in word_of(297, "--source", gone.url)


def test_a_passing_fault_is_retried(service):
    service.faults = [(500, b""), (200, b"upstream request timeout")]
    assert word_of(297) == "royal"


def test_an_answer_missing_from_the_list_is_playable(service):
    service.faults = [(200, reply_for(DAY, solution="ZZXQJ"))]
    assert "You won in 1/6" in run("play", 297, stdin="zzxqj\n").out


def test_autoplay_uses_the_same_source(service):
    assert run_json("autoplay", "--day", 297)["games"][0]["guesses"][-1] == "royal"


def test_saved_pages(service):
    page = '<script src="//elsewhere.invalid/main.js"></script>'
    page += '<script src="site files/main.e65ce0a5.js"></script>'
    write("copy/index.html", page)
    write("copy/site files/main.e65ce0a5.js", SCRIPT)
    service.files = {
        "/v2/index.html": page.replace("site files/", ""),
        "/v2/main.e65ce0a5.js": SCRIPT,
    }
    for source in [
        "copy/index.html",
        "copy/site files/main.e65ce0a5.js",
        f"{service.url}/index.html",
    ]:
        assert word_of(2, "--source", source) == "sissy"
    assert "its last is 3" in word_of(4, "--source", "copy/index.html")
    assert "no list of answers" in word_of(0, "--source", write("empty.html", "<![x"))


@pytest.mark.parametrize(
    ("first", "found"), [("cigar", "rebut"), ("knoll", "several of its lists may be the answers")]
)
def test_a_longer_list_is_not_taken_for_a_pages_answers(first, found):
    script = f'a=["{first}","rebut","humph"],b=["zebra","crane","moist","about"]'
    assert found in word_of(1, "--source", write("club.js", script))


def test_an_undated_schedule_starts_where_it_is_told():
    source = "--source", write("club.txt", "word\n# spring\nCigar \n\nrebut\n")
    assert (
        word_of("2021-06-20", *source)
        == word_of("2025-03-02", *source, "--start", "2025-03-01")
        == "rebut"
    )


@pytest.mark.parametrize(
    "text",
    [
        '{"10":{"date":"2021-06-28","word":"HEATH"},"11":{"date":"2021-06-29","word":"DWARF"}}',
        "day,date,word\n10,2021-06-28,heath\n11,2021-06-29,dwarf",
        "Jun 28 2021 Day 10 HEATH\nJun 29 2021 Day 11 DWARF",
    ],
)
def test_numbers_that_disagree_with_their_dates(text):
    source = "--source", (path := write("club.json" if "{" in text else "club.txt", text))
    refusal = word_of(10, *source)
    assert "numbers and dates disagree: it has puzzle 10 on 2021-06-28" in refusal
    assert "--start 2021-06-18" in refusal
    assert Source(str(path), date(2021, 6, 18)).answer(date(2021, 6, 28), [5]) == "heath"


def test_a_clubs_own_numbers_do_not_stand_in_the_way_of_its_dates():
    write("club.csv", "day,date,word\n1,2025-03-12,heath\n2,2025-03-13,dwarf")
    assert Source("club.csv").answer(date(2025, 3, 13), [5]) == "dwarf"


@pytest.mark.parametrize(
    ("text", "words", "doubted"),
    [
        ("Liste\ncigar\nrebut", None, "Liste"),
        ("liste\ncigar\nrebut", None, "liste"),
        ("Woord\nappel\nkaart", None, "Woord"),
        ("woord\nappel\nkaart", ["appel", "kaart"], "woord"),
        ("Cigar\nrebut\nsissy", None, None),
        ("appel\nkaart\nwoord", None, None),
    ],
)
def test_a_heading_that_would_shift_every_day_is_refused(text, words, doubted):
    source = Source(str(write("club.txt", text)))
    second = partial(source.answer, date(2021, 6, 20), [5], lexicon=words and lists.load(words))
    if doubted:
        with pytest.raises(ValueError, match=f'"{doubted.lower()}", which may be a heading'):
            second()
    else:
        assert second() == text.split()[1]


@pytest.mark.parametrize(("day", "number"), [("2024-03-11", 996), ("2024-11-03", 1233)])
def test_a_change_of_the_clocks_shifts_no_number(day, number):
    assert Source().number(date.fromisoformat(day)) == number


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_day_is_the_local_date(zone):
    """The two are 25 hours apart, so they never share a date."""
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            before = datetime.now(ZoneInfo(zone)).date()
            assert before <= days.today() <= datetime.now(ZoneInfo(zone)).date()
    finally:
        time.tzset()
