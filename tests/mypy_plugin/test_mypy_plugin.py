import re
import sys
from itertools import product
from pathlib import Path

import pytest

from support import MYPY_CONFIG, puzzle, source, spawn, write

OWN_LIST = 'game = Wordle("katze", words="words.txt").guess("hunde")'
pytestmark = pytest.mark.usefixtures("warm_mypy")


def mypy(*arguments):
    result = spawn(sys.executable, "-m", "mypy", *arguments)
    return result.out + result.err


def test_notes_boards_and_columns():
    puzzle("""
        game = Wordle("ELECT").guess("PLATE", "⬜🟩⬜🟨🟨").guess("CLOVE")
        DISPLAY = game.board
        reveal_type(DISPLAY)
        game = game.guess("ELCET")
        game = game.guess("XXXXX")  # type: ignore[unknown-word]
        other = game.guess("MOIST", "ggggg")  # type: ignore[wrong-feedback]
        game = game.guess("ELECT")
    """)
    board = "tuple[Literal['PLATE ⬜🟩⬜🟨🟨'], Literal['CLOVE 🟨🟩⬜⬜🟨']]"
    assert [line.split(": ", 1)[1] for line in mypy("game.py").splitlines()[:-1]] == [
        "note: PLATE ⬜🟩⬜🟨🟨",
        "note: CLOVE 🟨🟩⬜⬜🟨",
        f'note: Revealed type is "{board}"',
        "error: ELCET is not in the word list; did you mean ELECT?  [unknown-word]",
        "note: ELECT 🟩🟩🟩🟩🟩 won in 3/6",
    ]
    assert "game.py:5:19: error" in mypy("game.py", "--show-column-numbers")


def test_warm_runs_see_new_settings_and_word_lists():
    puzzle(OWN_LIST)
    write("words.txt", "katze hunde")
    assert "HUNDE ⬜⬜⬜⬜🟩" in mypy("game.py")
    assert "HUNDE ⬜⬜⬜⬜🟩" in mypy("game.py")
    write("mypy.ini", MYPY_CONFIG + "[wordle_static]\npalette = ascii\nodds = real\n")
    assert "HUNDE bbbbg" in mypy("game.py")
    write("mypy.ini", MYPY_CONFIG + "[wordle_static]\nnotes = false\n")
    assert "HUNDE" not in mypy("game.py")
    write("words.txt", "katze hasen")
    assert "[unknown-word]" in mypy("game.py")


def test_settings_in_pyproject_and_bad_settings():
    puzzle(OWN_LIST)
    text = (
        '[tool.mypy]\nplugins = ["wordle_static.mypy_plugin"]\n[tool.wordle_static]\npalette = "x"'
    )
    output = mypy("game.py", "--config-file", write("pyproject.toml", text))
    assert "palette must be classic, contrast or ascii" in output
    assert "Traceback" not in output


def test_shadow_files_and_programs_without_a_file():
    puzzle('game = Wordle("ELECT").guess("PLATE")')
    puzzle('game = Wordle("ELECT").guess("XXXXX")', "unsaved.txt")
    Path("link.py").symlink_to("game.py")
    for name in ("game.py", "link.py"):
        assert "[unknown-word]" in mypy("game.py", "--shadow-file", name, "unsaved.txt")
    assert "[not-literal]" in mypy("-c", source('game = Wordle("ELECT").guess("PLATE")'))


def test_guesses_that_mypy_itself_cannot_type_and_the_notes_without_misc():
    untyped = 'def start():\n    return Wordle("ELECT")\ngame = start()\n'
    puzzle(untyped + "def play(word):\n    return game.guess(word)", "opening.py")
    write("a.py", 'from opening import game\nlater = game.guess("XXXXA")')
    write("b.py", 'from opening import play as go\ngo("XXXXB")')
    puzzle('def main():\n    return Wordle("ELECT").guess("PLATE").guess("XXXXC")', "c.py")
    puzzle('class Mine(Wordle): ...\ngame = Mine("ELECT").guess("XXXXD")', "d.py")
    said = mypy(".", "--disable-error-code", "misc")
    assert sorted(re.findall(r"(\w)\.py:\d: error: XXXX(\w) is not", said)) == [
        *zip("abc", "ABC", strict=True)
    ]
    assert "c.py:3: note: PLATE ⬜🟩⬜🟨🟨" in said
    assert re.search(r"d\.py:3: note: .* \[not-followed\]", said)


def test_newer_syntax_is_never_a_silent_success():
    puzzle('type Word = str\ngame = Wordle("ELECT").guess("ELCET")')
    said = mypy("game.py", "--python-version", "3.12")
    assert re.search(r"needs a newer Python.*not-literal|unknown-word|[Ii]nvalid syntax", said)


def test_status_and_candidates_are_literals_where_they_are_only_looked_at():
    puzzle("""
        game = Wordle()
        for word, marks in [("CRANE", "bybbg"), ("MOIST", "bgbbb"), ("BUGGY", "bbbgb")]:
            reveal_type(game.status)
            game = game.guess(word, marks)
        reveal_type(game.status)
        reveal_type(game.candidates())
        reveal_type(game.candidates(likely=True))
        reveal_type(Wordle().candidates())
        status, words = game.status, [game.candidates()]
        status = game.guess("FORGE", "ggggg").status
        words.append(())
    """)
    said = mypy("game.py", "--strict").replace("builtins.", "")
    in_loop, *revealed = re.findall('Revealed type is "(.*)"', said)
    assert ("Success" in said, "Literal['won']" in in_loop) == (True, True)
    assert revealed == [
        "Literal['ongoing']",
        "tuple[Literal['forge'], Literal['porge']]",
        "tuple[Literal['forge']]",
        "tuple[str, ...]",
    ]


def test_warm_runs_see_an_edit_to_an_imported_file():
    write("game.py", 'from opening import start\ngame = start.guess("PLATE")')
    puzzle('start = Wordle("ELECT")', "opening.py")
    assert "PLATE ⬜🟩⬜🟨🟨" in mypy("game.py")
    puzzle('start = Wordle("PLATE")', "opening.py")
    assert "PLATE 🟩🟩🟩🟩🟩" in mypy("game.py")


def test_warm_runs_see_a_file_gain_games_through_its_imports():
    write("game.py", 'import middle\ngame = middle.start().guess("ELCET")')
    write("middle.py", "import opening\ndef start():\n    return opening.start()")
    write("opening.py", "def start():\n    return None")
    assert "Success" in mypy("game.py")
    puzzle('def start():\n    return Wordle("ELECT")', "opening.py")
    assert "[unknown-word]" in mypy("game.py")


def dmypy(*arguments):
    return spawn(sys.executable, "-m", "mypy.dmypy", *arguments).out


def test_dmypy_check_and_recheck_see_an_edit_to_an_imported_module():
    write("mypy.ini", MYPY_CONFIG + "[wordle_static]\nnotes = false\n")
    puzzle('from words import WORD\ngame = Wordle("ELECT").guess(WORD)')
    write("words.py", 'WORD = "PLATE"')
    try:
        assert "Success" in dmypy("run", "game.py", "words.py")
        edits = [("ELCET", "[unknown-word]"), ("CRANE", "Success"), ("CAT", "length]")]
        for command, (word, said) in product(
            [["check", "game.py", "words.py"], ["recheck"]], edits
        ):
            write("words.py", f'WORD = "{word}"')
            assert said in dmypy(*command)
    finally:
        dmypy("stop")


def test_dmypy_follows_edits_to_puzzles_and_lists():
    puzzle(OWN_LIST)
    write("words.txt", "katze hunde")
    try:
        assert "HUNDE ⬜⬜⬜⬜🟩" in dmypy("run", "game.py")
        puzzle(OWN_LIST.replace("hunde", "hasen"))
        assert "[unknown-word]" in dmypy("run", "game.py")
        write("words.txt", "katze hasen")
        assert "HASEN ⬜🟩⬜🟨⬜" in dmypy("run", "game.py")
        write("mypy.ini", MYPY_CONFIG + "[wordle_static]\npalette = ascii\n")
        assert "HASEN bgbyb" in dmypy("run", "game.py")
        write("game.py", 'from opening import start\ndef f() -> None:\n  g = start.guess("PLATE")')
        for target, marks in [("ELECT", "bgbyy"), ("SLATE", "bgggg")]:
            puzzle(f'start = Wordle("{target}")', "opening.py")
            assert [marks in dmypy("run", "game.py") for _ in range(2)] == [True, True]
    finally:
        dmypy("stop")
