import sys

import pytest

from support import puzzle, source, spawn, write

CONFIG = "[mypy]\nplugins = wordle_static.mypy_plugin\n"
OWN_LIST = 'game = Wordle("katze", words="words.txt").guess("hunde")'


@pytest.fixture(autouse=True)
def _configured(_private_folders):
    write("mypy.ini", CONFIG)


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
    assert [line.split(": ", 1)[1] for line in mypy("game.py", "--strict").splitlines()[:-1]] == [
        "note: PLATE ⬜🟩⬜🟨🟨",
        "note: CLOVE 🟨🟩⬜⬜🟨",
        f'note: Revealed type is "{board}"',
        "error: ELCET is not in the word list; did you mean ELECT?  [unknown-word]",
        "note: ELECT 🟩🟩🟩🟩🟩 won in 3/6",
    ]
    assert "game.py:5:19: error" in mypy("game.py", "--strict", "--show-column-numbers")


def test_warm_runs_see_new_settings_and_word_lists():
    puzzle(OWN_LIST)
    write("words.txt", "katze hunde")
    assert "HUNDE ⬜⬜⬜⬜🟩" in mypy("game.py")
    assert "HUNDE ⬜⬜⬜⬜🟩" in mypy("game.py")
    write("mypy.ini", CONFIG + "[wordle_static]\npalette = ascii\n")
    assert "HUNDE bbbbg" in mypy("game.py")
    write("mypy.ini", CONFIG + "[wordle_static]\nnotes = false\n")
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
    assert "[unknown-word]" in mypy("game.py", "--shadow-file", "game.py", "unsaved.txt")
    assert "Success" in mypy("-c", source('game = Wordle("ELECT").guess("PLATE")'))


def test_dmypy_follows_edits_to_puzzles_and_lists():
    def dmypy(*arguments):
        return spawn(sys.executable, "-m", "mypy.dmypy", *arguments).out

    puzzle(OWN_LIST)
    write("words.txt", "katze hunde")
    try:
        assert "HUNDE ⬜⬜⬜⬜🟩" in dmypy("run", "game.py")
        puzzle(OWN_LIST.replace("hunde", "hasen"))
        assert "[unknown-word]" in dmypy("run", "game.py")
        write("words.txt", "katze hasen")
        assert "HASEN ⬜🟩⬜🟨⬜" in dmypy("run", "game.py")
    finally:
        dmypy("stop")
