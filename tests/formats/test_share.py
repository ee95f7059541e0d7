import pytest

from support import run, run_json
from wordle_static import Absurdle, Boards, Fibble
from wordle_static.core.diagnostics import InputError
from wordle_static.formats.share import read_share, read_shares

GRID = "⬜🟩⬜🟨🟨\n🟨🟩⬜⬜🟨\n🟩🟩🟩🟩🟩\n"
MARKS = ["bgbyy", "ygbby", "ggggg"]
SLACK = {"⬜": ":white_large_square:", "🟩": ":large_green_square:", "🟨": ":large_yellow_square:"}
DISCORD = {"⬜": ":black_large_square: ", "🟩": ":green_square: ", "🟨": ":yellow_square: "}


@pytest.mark.parametrize(
    "number", ["1,921", "1.921", "1'921", "1 921", "1\u202f921", "1921", "1,000 🎉"]
)
def test_headers(number):
    assert read_share(f"Wordle {number} 3/6*\n\n{GRID}") == (
        MARKS,
        True,
        6,
        1000 if "🎉" in number else 1921,
    )


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "harder than Quordle\n" + GRID,
        f"Daily Quordle 38\n6️⃣4️⃣\n8️⃣7️⃣\nWordle 9 3/6\n{GRID}Absurdle 5/∞",
        GRID.replace("\n", " ", 1),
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


def test_boards_are_shared_in_pairs_with_a_score_each():
    game = Boards("elect", "mouse", "knoll", tries=2).guess("elect").guess("mouse")
    assert game.share().split("\n") == [
        "Wordle on 3 boards X/2",
        "",
        "1 & 2",
        "🟩🟩🟩🟩🟩 🟨⬜⬜⬜⬜",
        "⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "",
        "X",
        "⬜🟨⬜⬜⬜",
        "⬜🟨⬜⬜⬜",
    ]


@pytest.mark.parametrize("read", [read_share, read_shares])
@pytest.mark.parametrize(
    "text",
    [
        Absurdle().guess("terns").share(),
        Absurdle(tries=1).guess("terns").share(),
        Fibble("elect").guess("plate").guess("elect").share(),
        *(Boards.random(count=n, seed=1).guess("plate").share() for n in (2, 3, 4, 8, 32)),
        f"Ann: Absurdle 3/∞\n\n{GRID}",
        f"Wordle 9 3/6\nFibble #12 3/9\n{GRID}",
        f"Wordle 9 3/6\n{GRID}\nFibble 3/9\n{GRID}",
        f"Daily Dordle #0078 3&X/7\n{GRID}",
        "Daily Quordle 38\n1️⃣2️⃣\nquordle.com\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "⬜🟨🟨⬜⬜ 🟨🟨⬜⬜⬜\n⬜⬜⬜🟨⬜ 🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
    ],
)
def test_another_game_is_never_read_as_classic(read, text):
    with pytest.raises(InputError, match="only that of classic Wordle"):
        read(text)


def test_rows_and_words_must_pair_up():
    result = run("solve", "--share", "-", "plate", stdin=GRID)
    assert (result.code, "has 3 rows, but you gave 1 word" in result.err) == (2, True)
