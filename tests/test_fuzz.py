"""Our parsers either understand their input or say why not. They never crash."""

import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import CORPUS
from wordle_static import PuzzleError, Wordle
from wordle_static.check import check_bytes, findings
from wordle_static.check import output as render
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import shipped
from wordle_static.daily import pages
from wordle_static.files import game_log, wordfiles
from wordle_static.files.schedule import schedule_of
from wordle_static.files.share import read_shares
from wordle_static.files.tokens import seal, unseal

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 60)))
ODD = [
    "\0",
    "\r",
    "\n",
    "\x0c",
    "\x1b[2J",
    "\u2028",
    "\ufeff",
    "\ufe0f",
    "é",
    "İ",
    "🟩",
    "²",
    "٣",
    "\\",
    '"',
    "#",
]


def mutations(samples, extra=()):
    """A sample with some of its pieces cut, copied or replaced."""

    @st.composite
    def mutated(draw):
        text = draw(st.sampled_from(samples))
        for _ in range(draw(st.integers(1, 4))):
            start, source = (draw(st.integers(0, len(text))) for _ in range(2))
            piece = st.sampled_from(["", text[source : source + 12], *ODD, *extra]) | st.text(
                max_size=3
            )
            text = text[:start] + draw(piece) + text[start + draw(st.integers(0, 6)) :]
        return text

    return mutated()


@fuzz
@given(
    mutations(
        [path.read_text(encoding="utf-8") for path in CORPUS],
        [
            ".guess()",
            ".guess(*a)",
            ", None",
            ", 1",
            "=None",
            ".board",
            "\\ud800",
            ".sealed",
            "W.A",
            "(x:=1)",
        ],
    )
)
def test_the_checker(text):
    report = check_bytes(text.encode(), str(CORPUS[0]))
    source = report.source
    for diagnostic in findings.explain(report).diagnostics:
        shown = [
            *render.full(diagnostic, source.lines, source.cells),
            render.github(diagnostic, source.cells),
        ]
        assert not any("\x1b[2J" in line or "\n" in line for line in shown)


@fuzz
@given(mutations(["crane"]), mutations(["bybbg", "⬜🟨⬜⬜🟩"]))
def test_words_and_feedback(word, feedback):
    try:
        [row] = Wordle().guess(word, feedback).rows
    except PuzzleError as error:
        message = str(error)
    else:
        message = row.draw()
        assert len(row.word) == len(row.feedback) == 5
    assert message.isprintable()


@fuzz
@given(
    mutations(
        ["Wordle 1,921 2/6*\n\n⬜🟩⬜🟨🟨\n🟩🟩🟩🟩🟩\n"], [":green_square:", " ", "X/0", "Wordle"]
    )
)
def test_share_text(text):
    with suppress(InputError):
        assert {len(set(map(len, share.grid))) for share in read_shares(text)} == {1}


@fuzz
@given(mutations([seal("käfig", b"salt")], ["=", "v0.", "v9."]))
def test_tokens(text):
    with suppress(InputError):
        assert unseal(text) == "käfig"


WORD_FILES = {
    "plain": ["käfig, löwen; # tiere\nstraße\n", "Word list\ncigar\nrebut\n"],
    "table": [
        'date,by,word\n2025-03-12,club,cigar\n"March 13, 2025",club,rebut\n13/3/25;x',
        "Club,\nDay\tWord\n1\tcigar\n2\trebut",
        'cigar,"a roll\nof leaves"\nrebut,to refute\n',
        "Jun 19 2021 Day 0 CIGAR\nJun 20 2021 Day 1 REBUT",
    ],
    "json": [
        '{"words": [{"date": "2025-03-12", "word": "cigar"}, {"word": null}]}',
        '{"2025-03-12": "cigar", "2025-03-13": "rebut"}',
        '[["day", "word"], [1, "cigar"]]',
        '{"day": [1, 2], "word": ["cigar", "rebut"]}\n{"word": "sissy"}',
    ],
    "script": ["export const WORDS: string[] = [\n  'cigar', // first\n  \"reb\\u0075t\",\n];"],
    "hunspell": ["3\nhouse/MS\ncrane/DSMG po:noun\nabout\n"],
}


SUFFIXES = {"json": "a.json", "script": "a.js", "hunspell": "a.dic"}


@pytest.mark.parametrize("kind", WORD_FILES)
@fuzz
@given(data=st.data())
def test_lists_and_schedules(kind, data):
    pieces = [*"0,;\t|/:[]{}'", "99", "Sept", "word", "[]", "{}", "\\ud800", "1e999", "/*"]
    text = data.draw(mutations(WORD_FILES[kind], pieces))
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"]))
    with suppress(InputError):
        entries = wordfiles.read(text.encode(encoding, "replace"), SUFFIXES.get(kind, ""))
        assert len(entries.words) == len(entries.table.places)
        assert all(map(str.isprintable, entries.notes("file")))
        for word in schedule_of(entries, shipped()).words.values():
            assert word == normalise(word)


@fuzz
@given(
    mutations(
        ['<!doctype html><script src="main.1.js">a=["cigar","rebut","humph"]</script>'],
        ["<![", "<!", "&#", "["],
    )
)
def test_saved_pages(text):
    assert all(len(word) == 5 for words in pages.in_day_order(text, [5]) for word in words)
    assert all(pages.scripts_of(text))


@pytest.mark.parametrize(
    "piece",
    [
        '["cigar",',
        "[ ",
        "[/*",
        "<script ",
        "<!--",
        "wordle ",
        "1/",
        "🟩 ",
        ":green",
        "mar",
        "'",
        "|",
    ],
)
def test_long_repetitions_take_no_quadratic_path(piece):
    """At this size, one that did would run for hours."""
    text = piece * 50_000
    assert pages.in_day_order(text, [5]) == pages.scripts_of(text) == []
    with suppress(InputError):
        read_shares(text)
    for path in ("", "a.js", "a.json", "a.dic"):
        with suppress(InputError):
            schedule_of(wordfiles.read(text.encode(), path), shipped())
    with suppress(InputError):
        game_log.read(text.encode(), "", Setup(shipped()))
