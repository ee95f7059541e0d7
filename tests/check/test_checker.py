import sys

import pytest

from support import puzzle, run, run_json, source, write
from wordle_static.check import check_bytes, check_text


def check(body):
    return check_text(source(body), "game.py")


def codes(body):
    return [diagnostic.code for diagnostic in check(body).diagnostics]


def test_each_chain_that_nothing_extends_is_a_game():
    report = check("""
        base = Wordle("ELECT").guess("PLATE")
        left = base.guess("CLOVE")
        right = base.guess("CRANE")
        right = right.guess("ELECT")
        DISPLAY = Wordle("CRANE").board
    """)
    games = [(end.name, end.line, len(end.game.rows)) for end in report.games]
    assert games == [("left", 2, 2), ("right", 2, 3), ("DISPLAY", 6, 0)]


def test_which_faulty_guesses_add_a_row():
    [end] = check("""
        game = Wordle("ELECT", mode="hard").guess("XXXXX").guess("PLATE", "ggggg").guess("MOIST")
    """).games
    assert end.game.rows == (("plate", "bgbyy"), ("moist", "bbbbg"))


def test_columns_count_characters():
    [found] = check('g = Wordle().guess("CRANE", "⬜🟨⬜⬜🟩").guess("XXXXX", "bbbbb")').diagnostics
    assert (found.span.column, found.span.end_column) == (44, 51)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + source('g = Wordle("ELECT").guess("käfig")').encode(),
        source('g = Wordle("ELECT").guess("käfig")').replace("\n", "\r\n").encode(),
        source('g = Wordle("ELECT").guess("käfig")').replace("\n", "\r").encode(),
        source('# coding: latin-1\n\x0cg = Wordle("ELECT").guess("käfig")')[33:]
        .replace("\n", "\n" + source("")[:33], 1)
        .encode("latin-1"),
    ],
    ids=["bom", "crlf", "cr", "coding-line"],
)
def test_encodings_that_python_accepts(data):
    assert check_bytes(data, "game.py").diagnostics[0].message.startswith("KÄFIG is not in")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"game = (", "never closed"),
        (b"return 1", "outside function"),
        (b"\x7fELF\x00\x01", "null bytes"),
        ("x = 1".encode("utf-16"), "save it as UTF-8"),
        (b"x = 1\ny = '\xe4'", "save it as UTF-8"),
        (b"# coding: klingon\n", "klingon"),
        (b"# coding: rot13\n", "rot13"),
    ],
)
def test_files_that_are_not_python(data, cause):
    [found] = check_bytes(data, "game.py").diagnostics
    assert (found.code, cause in found.message) == ("syntax", True)


def test_long_chains():
    assert len(check('g = Wordle("ELECT", tries=999)' + '.guess("PLATE")' * 300).steps) == 301
    [found] = check('g = Wordle("ELECT")' + '.guess("PLATE")' * 100_000).diagnostics
    assert "too long" in found.message


@pytest.mark.parametrize(
    "call",
    [
        'Wordle(mod="hard")',
        'Wordle("ELECT", "hard")',
        "Wordle().guess()",
        "Wordle.sealed()",
        'typelevel.Wordle("ELECT", mode="hard")',
    ],
)
def test_calls_that_python_would_refuse(call):
    assert codes(f"from wordle_static import typelevel\ngame = {call}") == ["bad-setup"]


@pytest.mark.parametrize(
    "rebinding",
    [
        "for game in games: pass",
        "with games as game: pass",
        "[game := g for g in games]",
        "game, *rest = games",
        "game += 1",
        "del game",
        "from games import game",
        "from games import *",
        "def game(): pass",
        "exec(text)",
        "match games:\n    case [game]: pass",
        "try: pass\nexcept OSError as game: pass",
        "flag and (game := other)",
    ],
)
def test_every_way_of_rebinding_a_name_is_noticed(rebinding):
    assert codes(
        f'game = Wordle("ELECT").guess("ELECT")\n{rebinding}\nx = game.guess("PLATE")'
    ) == ["not-literal"]


def test_a_game_whose_rows_are_lost_still_has_its_word_list():
    body = """
        game = Wordle("ELECT")
        while input():
            game = game.guess("PLATE")
        game = game.guess("ELECT").guess("ELECT").guess("XXXXX")
    """
    assert codes(body) == ["unknown-word"] + ["not-literal"] * 3


def test_an_error_points_at_the_literal_and_says_how_it_got_to_the_game():
    [found] = check("""
        def play(word):
            return Wordle("ELECT").guess(word)

        for each in "plate elcet".split():
            play(each)
    """).diagnostics
    assert (found.span, found.fixes[0].edits) == ((5, 20, 5, 25), ((found.span, "elect"),))
    assert found.notes == ("it reaches the game on line 3, in the call on line 6",)


def test_a_literal_in_another_file_is_named_and_not_edited():
    write("pack/__init__.py", "from .words import *")
    write("pack/words.py", '\nSLIPS = ("ELCET",)')
    [found] = check('from pack import SLIPS\ng = Wordle("ELECT").guess(SLIPS[0])').diagnostics
    assert found.notes == ("it is written at pack/words.py:2 and reaches the game on line 3",)
    assert (found.span.line, found.fixes) == (3, ())


@pytest.mark.parametrize(
    "use",
    [
        "from lib.opening import start",
        "from lib import opening; start = opening.start",
        "import lib.opening; start = lib.opening.start",
        "import lib.opening as o; start = o.start",
        "from .opening import *",
        "from opening import start",
        "from . import again; start = again.start",
    ],
)
def test_ways_to_import_a_game(use):
    write("pyproject.toml", "")
    puzzle('from . import again\nstart = Wordle("ELECT").guess("ELECT")', "lib/opening.py")
    write("lib/again.py", "from .opening import start")
    report = check_text(f'{use}\ngame = start.guess("PLATE")', "lib/game.py")
    assert [found.code for found in report.diagnostics] == ["game-over"]


@pytest.mark.parametrize("owner", ["OPENERS", "engine.OPENERS"])
def test_a_word_that_is_added_to_another_modules_list(owner):
    play = "def play(game):\n for word in OPENERS: game = game.guess(word)"
    write("engine.py", f'OPENERS = ["crane"]\n{play}')
    body = f'import engine\nfrom engine import OPENERS\n{owner}.append("elcet")'
    assert codes(f'{body}\nengine.play(Wordle("elect"))') == ["not-literal"]


def test_imports_that_lead_in_a_circle():
    write("one.py", "import wordle_static\nfrom other import start")
    write("other.py", "from one import start")
    assert codes('from one import start\ngame = start.guess("PLATE")') == ["not-literal"]


@pytest.mark.parametrize(
    ("then", "complete"),
    [
        ('print(game, f"{game}", game.board, [game][0].status)', True),
        ("from wordle_static import analysis; analysis.best(game)", True),
        ("from wordle_static import analysis; analysis.hint(game)", True),
        ('import bots; bots.keep(game.guess("ELECT"))', True),
        ("def show(g): print(g)\nshow(game)", True),
        ("import bots; bots.play(game)", False),
        ("import bots; bots.games = {1: [game]}", False),
        ("games = []; games.append(game)", False),
        ("def move(g): return g.guess(input())\nmove(game)", False),
        ('if input(): game = game.guess("CLOVE")', False),
    ],
)
def test_a_game_that_escapes_is_not_complete(then, complete):
    puzzle(f'game = Wordle("ELECT").guess("PLATE")\n{then}')
    assert [game["complete"] for game in run_json("check")["games"]] == [complete]
    assert ("goes on at run time" in run("solve", "game.py").err) != complete


def test_a_game_counts_once_and_keeps_its_rows_where_nothing_can_go_wrong():
    report = check("""
        import asyncio
        from wordle_static import PuzzleError
        def other():
            global game
        async def main():
            game = Wordle("ELECT")
            for word in ["PLATE", "CLOVE"]:
                try:
                    game = game.guess(word)
                except PuzzleError:
                    continue
        asyncio.run(main())
    """)
    assert ([len(end.game.rows) for end in report.games], report.diagnostics) == ([2], [])


def test_games_from_one_helper_keep_their_own_names():
    report = check("""
        def opened(target):
            game = Wordle(target).guess("PLATE")
            return game

        game = opened("ELECT")
        other = opened("KNOLL")
    """)
    assert [(end.name, end.game.target) for end in report.games] == [
        ("game", "elect"),
        ("other", "knoll"),
    ]
    assert report.names["game"].game.target == "elect"


@pytest.mark.parametrize(
    "program",
    [
        'for _ in range(10_000_000_000):\n game = game.guess("PLATE")',
        'while True:\n game = game.guess("PLATE")\n if game.status == "won": break',
        'for w in ["PLATE"] * 9999 * 9999:\n game = game.guess(w)',
        'def f(g, w): return f(f(g.guess(w), w), w)\nf(game, "PLATE")',
        'R = range(999)\n[game.guess("PLATE").guess(w) for a in R for b in R for w in ["CLOVE"]]',
        'from functools import reduce\ng = reduce(Wordle.guess, ["PLATE"] * 9999, game)',
    ],
)
def test_endless_work_ends_in_a_note_and_leaves_some_for_what_follows(program):
    after = 'def later():\n for w in ["ELCET"]: x = Wordle("ELECT").guess(w)'
    found = codes(f'game = Wordle("ELECT", tries=999_999)\n{program}\n{after}')
    assert (found[0], set(found[1:])) == ("unknown-word", {"not-literal"})


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python reads them")
@pytest.mark.parametrize("line", ["type Word = str", 'print(f"{x.split(" ")}")'])
def test_newer_syntax_is_named_and_is_no_concern_in_a_file_without_games(line):
    [found] = check(line).diagnostics
    assert (found.code, "needs a newer Python" in found.notes[0]) == ("syntax", True)
    assert run("check", "--output-format", "concise", write("other.py", line)).code == 0
