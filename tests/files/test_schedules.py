"""Schedules as people publish them: read rightly, or refused with a way out."""

import json
from datetime import date

import pytest

from support import run, run_json, write
from wordle_static.core.alphabets import ALPHABETS
from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import shipped
from wordle_static.files import wordfiles
from wordle_static.files.schedule import schedule_of

WORDS = ["cigar", "rebut", "sissy"]
DATED = {date(2025, 3, 12): "cigar", date(2025, 3, 13): "rebut"}


def scheduled(text):
    name = "club.json" if text[:1] in "[{" else "club.js" if "const" in text else "club.txt"
    words, doubts = schedule_of(wordfiles.read(text.encode(), name), shipped())
    for doubt in doubts.values():
        raise InputError(doubt)
    return words


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("day,word\n0,cigar\n1,rebut\n2,Total", 2),
        ("1,cigar\n2,rebut\n3,Total", 3),
        ("word,puzzle\ncigar,4\nrebut,5\nTotal,9", 9),
        ("day,word,count\n0,cigar,1\n1,rebut,1\n2,Total,1", 2),
        ("2025-03-12,cigar\n2025-03-13,Total", date(2025, 3, 13)),
    ],
)
def test_total_is_a_word_where_it_has_a_day(text, day):
    assert scheduled(text)[day] == "total"


@pytest.mark.parametrize(
    "text",
    [
        "2025-03-12,cigar\n2025-03-13 rebut",
        "number,date,word\n0,2025-03-12 00:00:00,cigar\n1,2025-03-13T00:00:00Z,rebut",
        "sep=;\nWord;Date\nCIGAR; 12.03.2025\n\n# note\nREBUT;13.3.25\n;",
        "2025-03-12 9:00 AM,#1,cigar # first\n2025-03-13,#2,rebut",
        "date word setter\n12 Mar 2025 cigar club\n2025-03-13 rebut club",
        "3/12/2025\tcigar\n3/13/2025\trebut",
        "12/03/2025|cigar\n13/03/2025|rebut",
        "03.12.2025,cigar\n03.13.2025,rebut",
        "20250312,cigar\n20250313,rebut",
        'date,set by,word\n"March 12, 2025",club,cigar\n13-Mar-2025,club,"rebut"',
        "date,word\nWednesday, March 12th, 2025,cigar\nThu 13 March 25,rebut",
        "Club schedule,\nDate,Word\n3/12/2025,cigar\n3/13/2025,rebut",
        "# Spring 2025\nMar 12 2025 Day 0 CIGAR\nMar 13 2025 Wordle #1 REBUT",
        "date,word,letter1\n2025-03-12,cigar,c\n2025-03-13,rebut,r",
        "Date;Day;Word\n12.03.2025;Wednesday;cigar\n13.03.2025;Thursday;rebut",
        "#,added,date,word\n1,2025-01-01,2025-03-12,cigar\n2,2025-01-01,2025-03-13,rebut",
        "date,word,setter\n2025-03-12,cigar,al\n2025-03-13,rebut,al\n2025-03-14,,bobby",
        "2025-03-12,cigar\n2025-03-13,rebut\n2025-03-14,\n2025-03-15,?",
        "date,word,note\n2025-03-12,cigar,a roll of leaves\n2025-03-13,rebut,to deny",
        'date,word\n"3/12/2025, 9:00 AM",cigar\n"3/13/2025, 9:00:00\u202fAM",rebut',
        "date, time, word\n2025-03-12, 9:00, cigar\n2025-03-13, 9:00, rebut",
        "date,word\n2025-03-12 (Wed),cigar\n2025-03-13 (Thu),rebut",
        "date word setter\n2025-03-12 cigar al\n2025-03-13 rebut -\n2025-03-14 - bobby",
        json.dumps({str(day): {"word": word, "day": day.day} for day, word in DATED.items()}),
        json.dumps({str(day): word for day, word in DATED.items()}),
        json.dumps({"data": {str(day): {"word": word} for day, word in DATED.items()}}),
        json.dumps([{"print_date": str(day), "solution": word} for day, word in DATED.items()]),
        json.dumps({"date": list(map(str, DATED)), "word": list(DATED.values())}),
    ],
)
def test_dated_schedules(text):
    assert scheduled(text) == DATED


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("cigar rebut sissy", 0),
        ("Club schedule\nword\ncigar\nrebut\nsissy", 0),
        (json.dumps(WORDS), 0),
        ("const WORDS = [\n'cigar', 'rebut',\n'sissy']", 0),
        ("word,setter\ncigar,alice\nrebut,bobby\nsissy,alice", 0),
        ("word,count\ncigar,1\nrebut,2\nsissy,3", 0),
        ("Day,Word\n1,cigar\n2,rebut\n3,sissy", 1),
        ("Nr;Word\n1;cigar\n2;rebut\n3;sissy\n4;", 1),
        ("Wordle 1,002 sissy\nWordle 1,001 rebut\nWordle 1,000 cigar", 1000),
        ("cigar 7\nrebut 8\nsissy 9", 7),
        ("sissy 9\nrebut 8\ncigar 7", 7),
        ('{"day1": "cigar", "day2": "rebut", "day3": "sissy"}', 1),
        ("7 cigar\n8 rebut\n9 sissy", 7),
        ("day;word\n1.000;cigar\n1 001;rebut\n1,002;sissy", 1000),
        ("7) cigar\n8) rebut\n9) sissy", 7),
    ],
)
def test_numbered_schedules(text, first):
    assert scheduled(text) == dict(enumerate(WORDS, first))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "it is empty"),
        ("cigar\nre-but", 'line 2 has "re-but"'),
        ("cigar\nreb ut\nsissy", "line 2 has several words"),
        ("ci gar\nrebut\nsissy", "line 1 may be a title"),
        ("cigar\n???\nsissy", 'line 2 has "\\?'),
        ("cigar,alice\nrebut,bobby", "line 1 has several words"),
        ("Daily words\ncigar\nrebut", "line 1 may be a title"),
        ("Liste\ncigar\nrebut", 'line 1 has "liste", which may be a heading'),
        ("words\ncigar\nrebut", 'line 1 has "words", which may be a heading'),
        ("cigar alice great\nrebut bobby tough", "line 1 has several words.* add a header"),
        ("id,word\n7,cigar\n8,rebut", "`id` may have its days"),
        ("Spring 2025\n7 cigar\n8 rebut", "line 2 is not like line 1"),
        ("word,setter\ncigar,al\n,bobby\nsissy,al", "line 3 has no word"),
        ('["cigar", null, "sissy"]', "item 2 has no word"),
        ("cigar,12\nrebut,3", "column 2 may have its days"),
        ("cigar 3\nrebut 4\nsissy 3", "column 2 may have its days"),
        ("date word setter\n2025-03-12 cigar al\n2025-03-13 bobby", "line 3 has fewer cells"),
        ("date,word\n2025-03-12,cigar,nice\n2025-03-13,rebut", "line 2 has more cells"),
        ("date word\n2025-03-12 cigar nice\n2025-03-13 rebut", "line 2 has more cells"),
        ("20250312,cigar\n2025031,rebut", "line 2 has no date"),
        ("year,month,day,word\n2025,3,12,cigar", "dates are in parts"),
        ("date,word\n45728,cigar\n45729,rebut", "line 2 has no date"),
        ("45728,cigar\n45729,rebut", "line 1 has neither"),
        ("when,word\nMar 12,cigar\nMar 13,rebut", "`when` may have its days"),
        ("13 marble 2025,cigar", "line 1 has several words"),
        ("3/4/2025,cigar", "line 1 has 3/4/2025, whose day and month"),
        ("13/3/2025,cigar\n3/14/2025,rebut", "some dates put the day first"),
        ("2025-02-30,cigar", "line 1 has 2025-02-30, which is not a date"),
        ("2025-13-03,cigar", "line 1 has 2025-13-03, which is not a date"),
        ("2025-03-12,cigar\n2025-03-12,rebut", "line 2 gives 2025-03-12 a second word"),
        ('{"2025-03-12": "cigar", "2025-03-12": "rebut"}', "item 2 gives 2025-03-12 a second word"),
        ("2025-03-12,cigar\nsoon,rebut", "line 2 is not like line 1"),
        ("a,b,word\n2025-03-12,2025-01-01,cigar", "`a` may have its days"),
        ("2025-03-12,", 'line 1 has "2025-03-12"'),
        ("2025-03-12,cigar,rebut", "line 1 has several words"),
    ],
)
def test_schedules_that_cannot_be_trusted(text, message):
    with pytest.raises(InputError, match=message):
        scheduled(text)


def test_word_heads_four_letters_and_may_be_one_of_them():
    assert scheduled("word\ntree\nword\nfish") == {0: "tree", 1: "word", 2: "fish"}


def test_word_heads_symbols():
    entries = wordfiles.read(b"word\n12+35=47\n10+20=30", "club.txt", ALPHABETS["symbols"])
    assert entries.words == ["12+35=47", "10+20=30"]


def test_only_the_day_without_a_word_is_missing():
    source = "--source", write("club.csv", "Day,Word\n1,cigar\n2,\n3,sissy\n")
    assert "You won" in run("play", 3, *source, stdin="sissy\n").out
    assert "puzzle 2; it has no word for it" in run("play", 2, *source).err
    assert "puzzle 0; its first is 1" in run("play", 0, *source).err


def test_only_the_day_with_two_words_is_missing():
    source = "--source", write("club.csv", "Day,Word\n1,cigar\n1,rebut\n3,sissy\n")
    assert "You won" in run("play", 3, *source, stdin="sissy\n").out
    assert "line 3 gives puzzle 1 a second word" in run("play", 1, *source).err


ROWS = "solve", "crane=bybbg", "moist=bgbbb"


@pytest.mark.parametrize(
    "text",
    [
        "puzzle,word\n2020,forge\n2021,horde\n2022,rogue",
        "2020 forge\n2021 horde\n2022 rogue",
        "date,word\n30/12/2026,forge\n31/12/2026,horde\n1/1/2027,rogue",
    ],
)
def test_only_earlier_days_are_excluded(text, set_today):
    set_today("2026-12-31")
    assert run_json(*ROWS, "--exclude", write("past.csv", text))["excluded"] == ["forge"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date,word\n1/2/2026,forge\n1/2/2027,horde", "line 2 has 1/2/2026, whose day and month"),
        ("when,word\n2026-01-02,forge\n2999-01-02,horde", "`when` may have its days"),
        ("word,is_used\nforge,true\nhorde,false", "`is_used` says yes and no"),
        ("forge,1\nhorde,0", "column 2 says yes and no"),
        ("1,forge\n0,horde\n1,rogue", "column 1 says yes and no"),
        ("word,seen\nforge,x\nhorde,", "`seen` says yes and no"),
    ],
)
def test_a_doubt_about_which_words_are_past_is_a_refusal(text, cause):
    result = run(*ROWS, "--exclude", write("past.csv", text))
    assert (result.code, cause in result.err, result.out) == (2, True, "")


def test_an_object_of_used_words_must_be_all_true():
    result = run_json(*ROWS, "--exclude", write("a.json", '{"forge": true}'))
    assert result["excluded"] == ["forge"]
    result = run(*ROWS, "--exclude", write("b.json", '{"forge": true, "horde": false}'))
    assert "column 2 says yes and no" in result.err


def test_a_day_of_a_history_that_has_two_words_is_named_and_left_out():
    text = "HORDE 324b 05/09/22\nBOREE 324a 05/09/22\nROQUE 328 05/13/22"
    odds = "--odds", "real", "--on", 600, "--history", write("past.txt", text)
    result = run(*ROWS, *odds, "--output-format", "json")
    assert "left out a day, since line 2 gives 2022-05-09 a second word" in result.err
    assert (result.json["past"]["roque"], "horde" in result.json["past"]) == (328, False)


@pytest.mark.parametrize(
    "text", ['{"AMPLE": [[302, "4/17/22"]], "ASKEW": [[310, "4/25/22"]]}', '["ample", "askew"]']
)
def test_a_history_without_days_overrides_no_puzzle(text):
    assert run(*ROWS, "--odds", "real", "--history", write("past.json", text)).code == 2
