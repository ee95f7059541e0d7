"""Each kind of file, in each way that people save and type it, gives what a clean one does."""

import csv
import io
import json
from datetime import date
from pathlib import Path

import pytest

from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import shipped
from wordle_static.files import game_log, lists, wordfiles
from wordle_static.files.schedule import schedule_of
from wordle_static.files.weights import read_weights

WORDS = ["cigar", "march", "words"]
DAYS = [date(2025, 3, day) for day in (12, 13, 14)]
SETUP = Setup(shipped())
SPELLINGS = ["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%d %b %Y", "%A, %B %d, %Y", "%Y/%m/%d 00:00:00"]


def as_list(path):
    return lists.load(str(path)).entries[0]


def as_schedule(path):
    return schedule_of(wordfiles.read(path.read_bytes(), path.name), shipped()).words


def as_weights(path):
    return read_weights(str(path), SETUP).by_word


def as_log(path):
    games = game_log.read(path.read_bytes(), path.name, SETUP)
    return [(game.day, *map(str.lower, game.words), game.problem) for game in games]


# Each job's reader, its header, its rows, and the result.
JOBS = {
    "list": (as_list, ["word", "count"], [[word, 2] for word in WORDS], WORDS),
    "schedule": (
        as_schedule,
        ["date", "word"],
        list(zip(DAYS, WORDS, strict=True)),
        dict(zip(DAYS, WORDS, strict=True)),
    ),
    "weights": (as_weights, ["word", "weight"], [[w, 2] for w in WORDS], dict.fromkeys(WORDS, 2)),
    "log": (
        as_log,
        ["date", "guess 1", "guess 2"],
        [[day, "crane", word] for day, word in zip(DAYS, WORDS, strict=True)],
        [(day, "crane", word, None) for day, word in zip(DAYS, WORDS, strict=True)],
    ),
}
SAVINGS = {
    "plain": str.encode,
    "capitals": lambda text: text.upper().encode(),
    "notepad": lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


def spelled(rows, spelling):
    return [[c.strftime(spelling) if isinstance(c, date) else c for c in row] for row in rows]


def saved(name, text, saving):
    (path := Path(name)).write_bytes(SAVINGS[saving](text))
    return path


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("top", ["nothing", "header", "title"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_tables(job, top, separator):
    read, header, rows, result = JOBS[job]
    above = {"nothing": [], "header": [header], "title": [["My club, 2025", ""], ["", ""], header]}
    for number, (spelling, saving) in enumerate((a, b) for a in SPELLINGS for b in SAVINGS):
        writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n")
        writer.writerows([*above[top], *spelled(rows, spelling), ["", ""]])
        assert read(saved(f"{number}.csv", text.getvalue(), saving)) == result, text.getvalue()


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_columns_that_spaces_part(job, spelling):
    read, _, rows, result = JOBS[job]
    text = "".join("  ".join(map(str, row)) + "\n" for row in spelled(rows, spelling))
    assert read(saved("file.txt", text, "notepad")) == result


@pytest.mark.parametrize("job", ["list", "schedule", "weights"])
@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_json(job, saving, spelling):
    read, header, rows, result = JOBS[job]
    rows = spelled(rows, spelling)
    records = [dict(zip(header, row, strict=True)) for row in rows]
    texts = [*map(json.dumps, [records, dict(rows), rows]), "\n".join(map(json.dumps, records))]
    for number, text in enumerate(texts):
        assert read(saved(f"{number}.json", text, saving)) == result, text


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(
    ("name", "text"),
    [("words.ts", f"let w = {WORDS}\n"), ("words.dic", "3\ncigar/S\nmarch\nwords\n")],
)
def test_scripts_and_dictionaries(name, text, saving):
    assert as_list(saved(name, text, saving)) == WORDS
