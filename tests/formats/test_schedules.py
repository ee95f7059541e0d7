"""Schedules as people publish them: read rightly, or refused with a way out."""

import json
from datetime import date

import pytest

from support import run, write
from wordle_static.core.diagnostics import InputError
from wordle_static.formats import wordfiles
from wordle_static.formats.schedule import schedule_of

WORDS = ["cigar", "rebut", "sissy"]
DATED = {date(2025, 3, 12): "cigar", date(2025, 3, 13): "rebut"}


def scheduled(text):
    return schedule_of(wordfiles.read(text.encode()))


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("day,word\n0,cigar\n1,rebut\n2,Total", 2),
        ("1,cigar\n2,rebut\n3,Total", 3),
        ("word,puzzle\ncigar,4\nrebut,5\nTotal,9", 9),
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
        "Spring 2025\nMar 12 2025 Day 0 CIGAR\nMar 13 2025 Wordle #1 REBUT",
        "date,word,letter1\n2025-03-12,cigar,c\n2025-03-13,rebut,r",
        "Datum;Tag;Wort\n12.03.2025;Wednesday;cigar\n13.03.2025;Thursday;rebut",
        "#,added,date,word\n1,2025-01-01,2025-03-12,cigar\n2,2025-01-01,2025-03-13,rebut",
        "date,word,setter\n2025-03-12,cigar,al\n2025-03-13,rebut,al\n2025-03-14,,bobby",
        "2025-03-12,cigar\n2025-03-13,rebut\n2025-03-14,\n2025-03-15,?",
        "2025-03-12,cigar,a roll of leaves\n2025-03-13,rebut,to deny",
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
        ("Club schedule\ncigar\nrebut\nsissy", 0),
        (json.dumps(WORDS), 0),
        ("const WORDS = [\n'cigar', 'rebut',\n'sissy']", 0),
        ("word,setter\ncigar,alice\nrebut,bobby\nsissy,alice", 0),
        ("word,count\ncigar,1\nrebut,2\nsissy,3", 0),
        ("Day,Word\n1,cigar\n2,rebut\n3,sissy", 1),
        ("Nr;Wort\n1;cigar\n2;rebut\n3;sissy\n4;", 1),
        ("Wordle 1,002 sissy\nWordle 1,001 rebut\nWordle 1,000 cigar", 1000),
        ("day,word\n0,cigar\n1,rebut\n2,sissy\n,Total", 0),
        ("Club schedule\ncigar 7\nrebut 8\nsissy 9", 7),
        ("Spring 2025\n7 cigar\n8 rebut\n9 sissy", 7),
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
        ("cigar\nreb ut\nsissy", 'line 2 has "reb"'),
        ("ci gar\nrebut\nsissy", 'line 1 has "ci"'),
        ("cigar\n???\nsissy", 'line 2 has "\\?'),
        ("cigar,alice\nrebut,bobby", "line 1 has several words"),
        ("Daily words\ncigar\nrebut", "line 1 .* may be a heading"),
        ("great tough picks\ncigar\nrebut", "line 1 has several words"),
        ("word,setter\ncigar,al\n,bobby\nsissy,al", "line 3 has no word"),
        ('["cigar", null, "sissy"]', "item 2 has no word"),
        ("cigar,12\nrebut,3", "line 1 has a number"),
        ("year,month,day,word\n2025,3,12,cigar", "line 2 has no date"),
        ("date,word\n45728,cigar\n45729,rebut", "line 2 has no date"),
        ("45728,cigar\n45729,rebut", "line 1 has a number"),
        ("when,word\nMar 12,cigar\nMar 13,rebut", "line 2 has n.* date"),
        ("13 marble 2025,cigar", "line 1 has no date"),
        ("3/4/2025,cigar", "line 1 has 3/4/2025, whose day and month"),
        ("13/3/2025,cigar\n3/14/2025,rebut", "some dates put the day first"),
        ("2025-02-30,cigar", "line 1 has 2025-02-30, which is not a date"),
        ("2025-13-03,cigar", "line 1 has 2025-13-03, which is not a date"),
        ("2025-03-12,cigar\n2025-03-12,rebut", "line 2 gives 2025-03-12 a second word"),
        ('{"2025-03-12": "cigar", "2025-03-12": "rebut"}', "twice"),
        ("2025-03-12,cigar\nsoon,rebut", "line 2 has (no date|several words)"),
        ("a,b,word\n2025-03-12,2025-01-01,cigar", "several dates"),
        ("2025-03-12,", "line 1 has no word"),
        ("2025-03-12,cigar,rebut", "line 1 has several words"),
    ],
)
def test_schedules_that_cannot_be_trusted(text, message):
    with pytest.raises(InputError, match=message):
        scheduled(text)


def test_only_the_day_without_a_word_is_missing():
    source = "--source", write("club.csv", "Day,Word\n1,cigar\n2,\n3,sissy\n")
    assert "You won" in run("play", 3, *source, stdin="sissy\n").out
    assert "puzzle 2; it has no word for it" in run("play", 2, *source).err
    assert "puzzle 0; its first is 1" in run("play", 0, *source).err
