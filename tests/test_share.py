import pytest

from support import run, run_json
from wordle_static.core.errors import InputError
from wordle_static.formats.share import read_share

GRID = "⬜🟩⬜🟨🟨\n🟨🟩⬜⬜🟨\n🟩🟩🟩🟩🟩\n"
MARKS = ["bgbyy", "ygbby", "ggggg"]
SLACK = {"⬜": ":white_large_square:", "🟩": ":large_green_square:", "🟨": ":large_yellow_square:"}
DISCORD = {"⬜": ":black_large_square: ", "🟩": ":green_square: ", "🟨": ":yellow_square: "}


@pytest.mark.parametrize(
    "number", ["1,921", "1.921", "1'921", "1 921", "1\u202f921", "1921", "1,000 🎉"]
)
def test_headers(number):
    assert read_share(f"Wordle {number} 3/6*\n\n{GRID}") == (MARKS, True, 6)


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        GRID + "nice 🟩🟩🟩🟩🟩🟩 lol",
        GRID + "nice 🟩🟩🟩🟩🟩 lol",
        "I hoped for 🟩🟩🟩🟩🟩\n" + GRID,
        "[01.02.22, 09:00:00] Ann: " + GRID,
        "[01.02.22, 09:00:00] Ann: " + GRID.strip() + " phew",
        "".join(f"Ann: {row}\n" for row in GRID.split()),
        "Wordle 9 3/6\nat last 🟩🟩🟩🟩🟩\nsee\n" + GRID,
        "".join(",".join(row) + "\n,,,,\n" for row in GRID.split()),
        '"Wordle 1,921 3/6",\n,\n' + "".join(f'"{row}",\n' for row in GRID.split()),
        GRID.translate(str.maketrans(SLACK)),
        GRID.translate(str.maketrans(DISCORD)),
        GRID.translate(str.maketrans("⬜🟩🟨", "⬛🟧🟦")).replace("⬛", "⬛\ufe0f"),
        GRID.replace("\n", "\n\n> "),
        "Wordle 1,921 3/6 " + GRID.replace("\n", " "),
        f"phew 🟩\nArchive September 21, 2026\nWordle 9 3/6\n\n{GRID}\nWordleBot\nSkill 99/99\nok",
    ],
)
def test_forms(text):
    assert read_share(text).grid == MARKS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings(encoding, line_end):
    data = f"Wordle 7 3/6\n\n{GRID}".replace("\n", line_end).encode(encoding)
    found = run_json("solve", "--share", "-", "plate", "clove", "elect", stdin=data)
    assert found["candidates"] == ["elect"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "no rows"),
        (GRID + GRID, "2 grids"),
        ("Ann: ⬜⬜⬜⬜⬜\nBob: ouch\n" + GRID, "2 grids"),
        (f"Wordle 1 X/6\n{GRID[:6]}Wordle 2 3/6\n{GRID}", "2 grids"),
        (f"Wordle 1 X/6\n{GRID}", "says X/6 but has 3 rows"),
        ("⬜⬜⬜⬜⬜\n⬜⬜⬜⬜", "line 2 has 4 squares"),
    ],
)
def test_bad_pastes(text, message):
    with pytest.raises(InputError, match=message):
        read_share(text)


def test_rows_and_words_must_pair_up():
    result = run("solve", "--share", "-", "plate", stdin=GRID)
    assert (result.code, "has 3 rows, but you gave 1 word" in result.err) == (2, True)
