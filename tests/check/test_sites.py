"""Every `.guess` is scored or has a note. A warning is a probable fault, an error a certain one."""

import pytest

from support import puzzle, run, run_json, source, write
from wordle_static.check import check_text

PLAY = "def play(game, word):\n    return game.guess(word)\n"


def said(body):
    found = check_text(source(body), "game.py").diagnostics
    return [(each.code, each.span.line) for each in found]


@pytest.mark.parametrize(
    "then",
    [
        'import json\nplay(Wordle("ELECT"), json.loads(\'"crnae"\'))',
        'C = {"word": "cranne"}\nC["loud"] = True\nplay(Wordle("ELECT"), C["word"])',
        'play(Wordle(input()), "CRANE")',
        'play(Wordle("ELECT"), input())\nplay(Wordle("ELECT"), input())',
        "import bots\nbots.register(play)",
        "table = {input(): play}",
        'if input():\n    play = print\nplay(Wordle("ELECT"), "CRANE")',
    ],
)
def test_one_way_that_is_not_scored_gives_a_site_one_note(then):
    assert said(f'{PLAY}play(Wordle("ELECT"), "CRANE")\n{then}') == [("not-literal", 3)]


def test_a_function_that_is_named_before_it_is_defined_may_be_called_from_there():
    early = 'lazy = (play(Wordle("ELECT"), w) for w in ["ELCET"])\n'
    assert said(f'{early}{PLAY}play(Wordle("ELECT"), "CRANE")\nlist(lazy)') == [("not-literal", 4)]


@pytest.mark.parametrize(
    "body",
    [
        f'{PLAY}play(Wordle("ELECT"), "CRANE")',
        'def test_it():\n    assert Wordle("ELECT").guess("CRANE").rows',
        'go = Wordle("ELECT").guess\ngame = go("CRANE")',
        'game = Wordle("ELECT")\nif game.status == "won":\n    game = game.guess(input())',
        'import filetype\nkind = filetype.guess("notes.txt")',
        'class Quiz:\n    def guess(self, n): ...\nQuiz().guess("41")',
        'game = Wordle("ELECT")\nsettings = {"start": input(), "level": "noisy"}',
        "game = Wordle(input())",
    ],
)
def test_what_is_scored_ruled_out_or_no_guess_gets_nothing(body):
    assert said(body) == []


@pytest.mark.parametrize(
    "line",
    [
        'go = Wordle("ELECT").guess',
        'print(sorted(input(), key=Wordle("ELECT").guess))',
        'import operator; operator.methodcaller("guess", "ELCET")(Wordle("ELECT"))',
        'def f(word: Wordle("ELECT").guess("ELCET")): ...',
        'g = Wordle("ELECT").guess("ELCET")' + " + 1" * 600,
    ],
    ids=["named", "handed-on", "by-name", "never-walked", "too-deep"],
)
def test_a_guess_that_the_walk_does_not_play_has_its_note(line):
    assert ("not-literal", 2) in said(line)


def test_a_method_may_be_called_on_an_object_of_a_subclass():
    body = """
        class Base:
            def play(self): return Wordle("ELECT").guess(self.word())
            def word(self): return "CRANE"
        class Bot(Base):
            def play(self): return super().play()
            def word(self): return "ELCET"
        games = Base().play(), Bot().play()
    """
    assert said(body) == [("not-literal", 3)]


def test_a_guess_that_is_played_for_its_error_is_not_thrown_away():
    body = """
        import pytest, quiet
        pytest.raises(ValueError, Wordle("ELECT").guess, "ZZZZZ")
        with quiet.errors(): Wordle("ELECT").guess("ZZZZZ")
    """
    assert said(body) == [("not-followed", 4)]


def test_a_guess_in_another_module_has_its_note_at_the_call():
    write("moves.py", PLAY)
    body = 'from moves import play\nplay(Wordle("ELECT"), input())\nimport bots; bots.add(play)'
    assert said(body) == [("not-literal", 3), ("not-literal", 4)]


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ('def f(game): return game.guess("CRANE")', False),
        ('def f(game): return game.guess("ELCET")', True),
        ('def f(game): return game.guess("CAT")', True),
        ('g = Wordle(words=input()).guess("CAT")', False),
        ('Wordle(words=["cats"]); f = lambda game: game.guess("CATS")', False),
    ],
)
def test_a_literal_on_a_game_that_is_not_known_is_held_against_the_default_list(line, warned):
    assert said(line) == [("not-followed", 2)] * warned + [("not-literal", 2)]


@pytest.mark.parametrize(
    ("handler", "codes"),
    [
        ("PuzzleError: pass", []),
        ("PuzzleError as error: print(error)", []),
        ("PuzzleError as error: pytest.fail(str(error))", ["not-literal"]),
        ("ValueError: sys.exit(1)", ["not-literal"]),
        ("ValueError: assert False", ["not-literal"]),
        ("Exception: pass", ["not-followed"]),
        ("KeyError: pass", ["unknown-word"]),
    ],
)
def test_an_error_under_a_handler(handler, codes):
    body = f"""
        import pytest, sys
        from wordle_static import PuzzleError
        try: game = Wordle("ELECT").guess("ELCET")
        except {handler}
    """
    assert said(body) == [(code, 4) for code in codes]


@pytest.mark.parametrize(
    ("decorator", "code"),
    [
        ("unittest.expectedFailure", "not-followed"),
        ("pytest.mark.xfail", "not-followed"),
        ("pytest.mark.xfail(strict=True)", "not-followed"),
        ("retrying.retry", "not-followed"),
        ("pytest.fixture", "unknown-word"),
        ('pytest.mark.parametrize("n", [1])', "unknown-word"),
        ("functools.cache", "unknown-word"),
    ],
)
@pytest.mark.parametrize("decorated", ["def f(n=0):", "class C:\n def f(self):"])
def test_an_unknown_decorator_may_catch(decorator, decorated, code):
    body = f"import functools, pytest, retrying, unittest\n@{decorator}\n{decorated}\n  "
    assert [c for c, _ in said(body + 'return Wordle("ELECT").guess("ZZZZZ")')] == [code]


@pytest.mark.parametrize("end", ["sys.exit(0)", "raise SystemExit", "stop()"])
def test_a_helper_may_end_the_program_before_an_error(end):
    body = f"""
        import sys
        def stop(): sys.exit()
        def finish(game):
            if "🟩" * 5 in game.share(): {end}
        game = Wordle("ELECT").guess("ELECT")
        finish(game)
        game = game.guess("PLATE")
    """
    assert said(body) == [("not-literal", 8)]


@pytest.mark.parametrize(
    ("test", "code"),
    [
        ("len(game.target) == 6", "not-followed"),
        ('"planet" in game.candidates()', "not-followed"),
        ("input()", "wrong-length"),
    ],
)
def test_a_function_may_keep_a_word_for_another_game(test, code):
    body = f'def f(game):\n if {test}:\n  return game.guess("PLANET")\nf(Wordle("ELECT"))'
    assert said(body) == [(code, 4)]


def test_a_test_may_pick_the_rounds_in_which_a_line_succeeds():
    body = """
        for word in ["CRANE", "PLATE"]:
            if word.startswith("P"):
                game = Wordle("ELECT").guess(word, "bgbyy")
    """
    assert said(body) == [("not-followed", 4)]


@pytest.fixture
def _bot():
    puzzle('game = Wordle("ELECT").guess(input())\ngame = game.guess("CRANE")')


@pytest.mark.usefixtures("_bot")
class TestShowingNotes:
    def test_each_takes_a_line_and_the_summary_counts_them(self):
        result = run("check")
        assert "game.py:3:13: note[not-literal]: left to run time: the game is not" in result.out
        assert result.out.endswith("no errors, 2 guesses left to run time.\n")
        assert result.code == 0

    def test_json(self):
        assert [each["severity"] for each in run_json("check")["diagnostics"]] == ["note"] * 2

    def test_github_calls_them_notices(self):
        assert run("check", "--output-format", "github").out.count("::notice ") == 2

    def test_quiet_leaves_them_out(self):
        assert run("check", "--quiet") == (0, "", "")
