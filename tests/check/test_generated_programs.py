"""The checker against Python itself, on random programs. `FUZZ_EXAMPLES` sets how many."""

import os
import random
import re
import sys
import textwrap
import traceback
from collections import Counter

import pytest

from support import write
from wordle_static import PuzzleError
from wordle_static.check import Project, check_text
from wordle_static.core.codes import decoded

PROGRAMS = int(os.environ.get("FUZZ_EXAMPLES", 200))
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
import collections, contextlib, dataclasses, functools, itertools, operator, random, types, typing
from contextlib import suppress as hush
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
def finished(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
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
        "operator.methodcaller('guess', <word>)(<game>)",
        "functools.partial(advance, <game>, word=<word>)()",
    ],
    "handled": [
        "<name> = C().p",
        "try:\n <name> = C().p\nexcept ValueError:\n pass",
        "with hush(PuzzleError):\n <name> = C().p",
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
        # Classes and their scopes
        "class C:\n w = <word>\n got = [<game>.guess(w) for _ in (1,)]\n<name> = C.got[0]",
        "class C:\n w = <word>\n class D:\n  got = <game>.guess(w)\n<name> = C.D.got",
        "class C:\n def __init__(self, a, w):\n  self.a, self.w = a, w\n def m(self):\n"
        "  return self.a.guess(self.w)\n<name> = C(<game>, <word>).m()",
        "class C:\n def m(self, a, w):\n  return <game>\nclass D(C):\n def m(self, a):\n"
        "  return super().m(a, <word>)\n<name> = D().m(<game>)",
        "class C:\n def __call__(self, a, w):\n  return <game>\n<name> = C()(<game>, <word>)",
        "class C:\n def __iter__(self):\n  yield <word>\nfor w in C():\n <simple>",
        "class C(typing.NamedTuple):\n a: object\n w: str\nb, w = C(<game>, <word>)",
        "@dataclasses.dataclass\nclass C:\n w: str\n<name> = <game>.guess(C(<word>).w)",
        # Properties, generators and coroutines, perhaps with their errors caught
        "class C:\n @property\n def p(self):\n  return <game>\n<handled>",
        "class C:\n p = property(lambda self: <game>)\n<handled>",
        "def f(w):\n yield <game>\n yield <game>\nclass C:\n it = f(<word>)\n"
        " @property\n def p(self):\n  return list(self.it)[-1]\n<simple>\n<handled>",
        "async def f(a, w):\n return <game>\nclass C:\n @property\n def p(self):\n"
        "  return finished(f(<game>, <word>))\n<handled>",
        "async def f(a, w):\n return <game>\nasync def h():\n try:\n"
        "  return await f(<game>, <word>)\n except ValueError:\n  return a\nb = finished(h())",
        # Context managers
        "quiet = contextlib.suppress(PuzzleError)\nwith quiet:\n <body>",
        "with contextlib.ExitStack() as s:\n s.enter_context(hush(ValueError))\n <body>",
        "with contextlib.nullcontext():\n <body>",
        "with hush(KeyError):\n <body>",
        "@contextlib.contextmanager\ndef f():\n try:\n  yield <word>\n except ValueError:\n"
        "  pass\nwith f() as w:\n <body>",
        "class C:\n def __enter__(self):\n  return <game>\n def __exit__(self, *_):\n"
        "  return <test>\nwith C() as b:\n <body>",
        "def f():\n try:\n  <game>.guess(<word>).rows\n finally:\n  return\nf()",
        # Bound methods, closures and decorators
        "go = <game>.guess\n<simple>\n<name> = go(<word>)",
        "class C:\n def __init__(self):\n  self.go = <game>.guess\n<name> = C().go(<word>)",
        "def f(w):\n return lambda: <game>.guess(w)\n"
        "fs = collections.deque([f(<word>), f(<word>)])\n<name> = fs.popleft()()",
        "def d(f):\n return lambda *x: f(*x)\n@d\ndef f(a, w):\n return <game>\n"
        "<name> = f(<game>, <word>)",
        "q = collections.deque(<words>)\nwhile q:\n <name> = advance(<name>, q.popleft())",
        "D = {'k': <word>}\nV = D.values()\nD['k'] = <word>\nfor w in V:\n <simple>",
    ],
}
ANYTHING = {name: FOLLOWED.get(name, []) + ESCAPING.get(name, []) for name in FOLLOWED | ESCAPING}
WORDS = ["PLATE", "CLOVE", "TITLE", "FUZZY", "CRANE", "ELECT", "XXXXX", "CAT"]
# The same programs in other alphabets. The last two of each are no word, and too short.
ALPHABETS = {
    "ko": ["하늘", "바람", "가을", "마음", "사람", "구름", "나물", "산"],
    "tr": ["KİTAP", "SINIR", "SİNİR", "KIRIK", "ÇİÇEK", "ŞEKER", "ĞĞĞĞĞ", "ÇAY"],
    "symbols": ["1+2=3", "2*3=6", "9-5=4", "8/2=4", "4+4=8", "3*3=9", "1+1=3", "1=1"],
}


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


def translated(text, alphabet):
    """The program with the words of another alphabet, and a list of them for each game."""
    if alphabet is None:
        return text
    words = ALPHABETS[alphabet]
    options = f"words={words[:-2]}, alphabet={alphabet!r}"
    text = re.sub(r"\b(tries=\d|mode='hard')", rf"\1, {options}", text)
    text = text.replace("(['ELECT']))", f"(['ELECT']), {options})")
    for english, word in zip(WORDS, words, strict=True):
        text = re.sub(rf"\b{english}\b", word, text, flags=re.IGNORECASE)
    return text


@pytest.fixture
def programs(monkeypatch, tmp_path):
    """Each program as it is shown in a failure, its report, and what Python did with it."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def generate(grammar):
        for alphabet, seeds in shares(PROGRAMS):
            write("helpers.py", translated(HELPERS, alphabet))
            sys.modules.pop("helpers", None)
            project = Project()
            for seed in seeds:
                body = expand("<body>\n<body>", grammar, random.Random(seed))
                text = translated(f"{HEADER}{body}\nlast = a\n", alphabet)
                shown = f"seed {seed}, alphabet {alphabet}:\n{body}"
                yield shown, check_text(text, "game.py", project), *run(text)

    yield generate
    sys.modules.pop("helpers", None)


def shares(count):
    """Seven in ten are English."""
    for tenths, alphabet in enumerate(ALPHABETS):
        yield alphabet, range(tenths, count, 10)
    yield None, [seed for seed in range(count) if seed % 10 >= len(ALPHABETS)]


def notes_on(report):
    return {each.span.line for each in report.diagnostics if each.is_note}


def test_what_is_followed_gets_the_very_result_of_import(programs):
    outcomes = Counter()
    for shown, report, variables, _, error in programs(FOLLOWED):
        said = [(each.code, each.message) for each in report.diagnostics if not each.is_note]
        if error:
            assert said[:1] == [error.diagnostic[:2]], shown
        else:
            assert said == [], shown
            assert max(notes_on(report), default=0) <= HEADER.count("\n"), shown
            assert decoded(report.names["last"].game.rows) == variables["last"].rows, shown
        outcomes["raised" if error else "clean"] += 1
    print(dict(outcomes))
    assert 0.2 < outcomes["raised"] / PROGRAMS < 0.8


def verdict(report, lines, error):
    """How the checker did. `lines` are those that ran, or else those on the way to the error."""
    warned = [found for found in report.reported() if found.diagnostic.code == "not-followed"]
    if not error:
        if any(d.is_error and d.span.line in lines for d in report.diagnostics):
            return "FALSE ERROR"
        return "clean, with a warning" if warned else "clean"
    if error.diagnostic[:2] in [each[:2] for each in report.diagnostics]:
        return "the very error"
    if any(lines & {*found.lines, *(call.lineno for call in found.calls)} for found in warned):
        return "a warning"
    text = report.source.lines
    if any("go(" in text[line - 1] for line in lines):  # its `.guess` stands where `go` is bound
        lines = lines | {n for n, line in enumerate(text, 1) if "go = " in line}
    if lines & notes_on(report):
        return "a note"
    # A target is no guess. One that is not known may be anything.
    return "a target" if "Wordle(target" in text[max(lines) - 1] else "SILENT"


def test_no_guess_fails_in_silence_and_no_line_that_runs_is_blamed(programs):
    verdicts, broken = Counter(), []
    for shown, report, _, lines, error in programs(ANYTHING):
        verdicts[found := verdict(report, lines, error)] += 1
        broken += [f"{found}: {shown}\n{error}"] if found.isupper() else []
    print(dict(verdicts))
    assert not broken, "\n\n".join(sorted(broken, key=len)[:12])
    assert verdicts["the very error"] > 0.05 * PROGRAMS


def test_programs_without_a_bad_literal_get_next_to_no_warnings(programs):
    grammar = ANYTHING | {"literal": FOLLOWED["literal"][:-2], "marks": ["None"]}
    verdicts = Counter(verdict(report, *rest) for _, report, _, *rest in programs(grammar))
    print(dict(verdicts))
    assert verdicts["clean, with a warning"] < 0.03 * verdicts["clean"]
