"""The checker against Python itself, on random programs. `FUZZ_EXAMPLES` sets how many."""

import os
import random
import re
import sys
import textwrap
import traceback

import pytest

from support import write
from wordle_static import PuzzleError
from wordle_static.checker import Project, check_text

PROGRAMS = int(os.environ.get("FUZZ_EXAMPLES", 500))
HELPERS = """
from wordle_static import Wordle
opened = Wordle("ELECT", tries=9).guess("PLATE")
THEIRS = ["CLOVE", "ELECT", "XXXXX"]
def advance(game, word):
    return game.guess(word)
def finish(game):
    return game.guess("ELECT")
"""
HEADER = """
import contextlib, functools, itertools, random, types
from functools import reduce
import helpers
from helpers import THEIRS, advance, finish, opened
from wordle_static import PuzzleError, Wordle
chance = random.Random(1)
a = b = Wordle("ELECT", tries=9)
w = "PLATE"
L = ["TITLE", "CRANE"]
M = ["CLOVE", "FUZZY"]
def play(game, *words):
    for each in words:
        game = game.guess(each)
    return game
def until_over(game, words):
    if not words or game.status != "ongoing":
        return game
    return until_over(game.guess(words[0]), words[1:])
def make(target="ELECT", **options):
    return Wordle(target, **options)
b = make(tries=9)
"""

# Each <symbol> is replaced by one of its forms. One alone on a line is a block.
FOLLOWED = {
    "name": ["a", "b"],
    "literal": [
        *map(repr, ["PLATE", "CLOVE", "TITLE", "FUZZY", "CRANE", "ELECT"] * 6),
        "'XXXXX'",
        "'CAT'",
    ],
    "word": ["<literal>"] * 6 + ["w", "w", "L[0]", "M[-1]", "THEIRS[1]", "w.lower()"],
    "marks": ["None"] * 12 + ["'bgbyy'", "'bbbbb'", "'ggggb'", "'?'"],
    "words": [
        "[<word>, <word>]",
        "(<word>, <word>, <word>)",
        "L",
        "M",
        "L[::-1]",
        "L + [<word>]",
        "THEIRS[:2]",
        "'plate clove  title'.split()",
        "[x for x in L if x != <literal>]",
        "sorted(M)",
        "list(reversed(L))",
        "[*M, <word>]",
    ],
    "start": [
        "Wordle('ELECT', tries=9)",
        "Wordle('CRANE', mode='hard')",
        "Wordle.random(1, tries=3)",
        "make(<literal>, tries=9)",
        "opened",
        "helpers.opened",
    ],
    "game": ["<name>"] * 6
    + ["<start>"] * 3
    + ["<game>.guess(<word>)"] * 3
    + [
        "<game>.guess(feedback=<marks>, word=<word>)",
        "play(<game>, *<words>)",
        "until_over(<game>, <words>)",
        "advance(<game>, <word>)",
        "finish(<game>)",
        "reduce(Wordle.guess, <words>, <game>)",
        "reduce(lambda g, x: g.guess(x), <words>, <game>)",
        "[<game>, <game>][1]",
        "{'k': <game>}['k']",
        "(<game> if <test> else <game>)",
    ],
    "test": [
        "<name>.status == 'ongoing'",
        "<name>.status in ('won', 'lost')",
        "len(<name>.rows) < 2",
        "w == <literal>",
        "not L",
        "(<test> and <test>)",
        "(<test> or <test>)",
    ],
    "jump": ["break", "continue"],
    "simple": ["<name> = <game>"] * 3
    + ["a = a.guess(w)", "b = b.guess(<word>)", "w = <word>", "L = list(<words>) + [w]", "M = L"]
    + ["a, b = <game>, <game>", "[(a := a.guess(x)) for x in <words>]", "w, *_ = *<words>, w"],
    "body": ["<statement>", "<statement>\n<statement>"],
    "round": [
        "<body>",
        "<statement>\nif <test>:\n <jump>\n<statement>",
        "if <test>:\n <simple>\n <jump>\n<simple>",
    ],
    "statement": ["<simple>"] * 12
    + [
        "if <test>:\n <body>",
        "if <test>:\n <body>\nelse:\n <body>",
        "for w in <words>:\n <round>",
        "for w in <words>:\n <round>\nelse:\n <body>",
        "for w in <words>:\n for _ in range(2):\n  <round>\n else:\n  <jump>\n <simple>",
        "for _, (w, _) in enumerate(zip(<words>, <words>)):\n <round>",
        "n = 0\nwhile n < 2:\n n += 1\n <simple>\n if <test>:\n  <jump>\n <simple>",
        "match a.status:\n case 'won':\n  <simple>\n case _:\n  <simple>",
        "def f(a, w=w):\n if <test>:\n  return <game>\n return <game>\n<name> = f(<game>)",
    ],
}
ESCAPING = {
    "word": ["L[chance.randrange(len(L))]", "(<word> if <test> else <word>)"],
    "words": ["sorted({<literal>, <literal>})", "list(x for x in M)"],
    "start": ["Wordle.random(chance.randrange(9))", "Wordle(chance.choice(['ELECT']))"],
    "game": [
        "types.SimpleNamespace(game=<game>).game",
        "[*itertools.accumulate([<literal>], Wordle.guess, initial=<game>)][-1]",
        "functools.partial(<game>.guess, <literal>)()",
        "[*map(<game>.guess, <words>), a][0]",
        "getattr(<game>, 'guess')(<word>)",
    ],
    "test": ["chance.random() < 0.5"] * 4 + ["w.isupper()", "'elect' in <name>.candidates()"],
    "simple": [
        "L.append(<literal>) if len(L) < 3 else L.pop()",
        "M[0] = <literal>",
        "L.reverse()",
        "chance.shuffle(M)",
    ],
    "statement": [
        "for _ in range(chance.randrange(3)):\n <round>",
        "while chance.random() < 0.5:\n <round>",
        "try:\n <body>\nexcept PuzzleError:\n <body>",
        "try:\n <body>\nexcept Exception:\n raise",
        "try:\n <body>\nexcept KeyError:\n pass\nelse:\n <simple>",
        "for w in <words>:\n try:\n  <round>\n except ValueError:\n  <jump>\n finally:\n  <simple>",
        "with contextlib.suppress(ValueError):\n <body>",
        "@functools.cache\ndef f(a):\n return <game>\n<name> = f(<game>)",
        "def f():\n L.reverse()\n return <game>\nb = types.SimpleNamespace(f=f).f()",
        "def f(a):\n yield <game>\nfor b in f(<game>):\n <simple>",
        "class C:\n def m(self, a, w):\n  return <game>\n<name> = C().m(<game>, <word>)",
    ],
}
ANYTHING = {symbol: forms + ESCAPING.get(symbol, []) for symbol, forms in FOLLOWED.items()}


def expand(text, grammar, chance, depth=0):
    def form(found):
        forms = grammar[found["symbol"]]
        inner = expand(chance.choice(forms[: 1 if depth > 7 else None]), grammar, chance, depth + 1)
        return textwrap.indent(inner, found["indent"] or "")

    return re.sub(r"(?P<indent>^ *)?<(?P<symbol>[a-z]+)>", form, text, flags=re.MULTILINE)


def run(text):
    """Its variables, the lines that ran, and the error that ended it, with the lines on its way."""
    variables, ran = {}, set()

    def trace(frame, event, _):
        if frame.f_code.co_filename == "game.py":
            ran.update([frame.f_lineno] if event == "line" else [])
            return trace
        return None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(compile(text, "game.py", "exec"), variables)
    except PuzzleError as error:
        stack = traceback.extract_tb(error.__traceback__)
        return variables, {each.lineno for each in stack if each.filename == "game.py"}, error
    finally:
        sys.settrace(before)
    return variables, ran, None


@pytest.fixture
def programs(monkeypatch, tmp_path):
    write("helpers.py", HELPERS)
    monkeypatch.syspath_prepend(tmp_path)
    project = Project()

    def generate(grammar):
        for seed in range(PROGRAMS):
            body = expand("<body>\n<body>", grammar, random.Random(seed))
            text = f"{HEADER}{body}\nlast = a\n"
            yield f"seed {seed}:\n{body}", check_text(text, "game.py", project), *run(text)

    yield generate
    sys.modules.pop("helpers", None)


def test_what_is_followed_gets_the_very_result_of_import(programs):
    raised = 0
    for shown, report, variables, _, error in programs(FOLLOWED):
        said = [(each.code, each.message) for each in report.diagnostics]
        if error:
            assert said[:1] == [error.diagnostic[:2]], shown
            raised += 1
        else:
            assert said == [], shown
            assert report.names["last"].game.rows == variables["last"].rows, shown
    assert 0.2 < raised / PROGRAMS < 0.8


def test_no_guess_fails_in_silence_and_no_line_that_runs_is_blamed(programs):
    for shown, report, _, lines, error in programs(ANYTHING):
        if not error:
            assert [d for d in report.diagnostics if d.is_error and d.span.line in lines] == [], (
                shown
            )
            continue
        exact = error.diagnostic[:2] in [each[:2] for each in report.diagnostics]
        warned = any(
            found.diagnostic.code == "not-literal"
            or (found.diagnostic.code == "not-followed" and found.calls[-1].lineno in lines)
            for found in report.findings
        )
        assert exact or warned, f"{shown}\n{error}"
