import json

import pytest

from support import run, run_json
from wordle_static import Absurdle, Boards, Fibble
from wordle_static.core.diagnostics import InputError
from wordle_static.files.share import read_shares

GRID = "⬜🟩⬜🟨🟨\n🟨🟩⬜⬜🟨\n🟩🟩🟩🟩🟩\n"
MARKS = ["bgbyy", "ygbby", "ggggg"]
SLACK = {"⬜": ":white_large_square:", "🟩": ":large_green_square:", "🟨": ":large_yellow_square:"}
DISCORD = {"⬜": ":black_large_square: ", "🟩": ":green_square: ", "🟨": ":yellow_square: "}


def read_share(text):
    [share] = read_shares(text)
    return share


@pytest.mark.parametrize(
    "number", ["1,921", "1.921", "1'921", "1 921", "1\u202f921", "1921", "1,000 🎉"]
)
def test_headers(number):
    assert read_share(f"Wordle {number} 3/6*\n\n{GRID}") == (
        MARKS,
        True,
        6,
        1000 if "🎉" in number else 1921,
        None,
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
        (f"Wordle 1 X/6\n{GRID}", "says X/6 but has 3 rows"),
        ("⬜⬜⬜⬜⬜\n⬜⬜⬜⬜", "line 2 has 4 squares"),
    ],
)
def test_bad_pastes(text, message):
    with pytest.raises(InputError, match=message):
        read_shares(text)


@pytest.mark.parametrize("before", [GRID, "Ann: ⬜⬜⬜⬜⬜\nBob: ouch\n"])
def test_a_win_or_talk_ends_a_grid(before):
    assert [share.grid for share in read_shares(before + GRID)][1:] == [MARKS]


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


@pytest.mark.parametrize(
    "text",
    [
        Absurdle().guess("terns").share(),
        Absurdle(tries=1).guess("terns").share(),
        Fibble("elect").guess("plate").guess("elect").share(),
        *(Boards.random(count=n, seed=1).guess("plate").share() for n in (2, 3, 4, 8, 32)),
        f"Ann: Absurdle 3/∞\n\n{GRID}",
        f"Wordle 9 3/6\nFibble #12 3/9\n{GRID}",
        f"Daily Dordle #0078 3&X/7\n{GRID}",
        "Daily Quordle 38\n1️⃣2️⃣\nquordle.com\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "⬜🟨🟨⬜⬜ 🟨🟨⬜⬜⬜\n⬜⬜⬜🟨⬜ 🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
    ],
)
def test_another_game_is_never_read_as_classic(text):
    with pytest.raises(InputError, match="only that of classic Wordle"):
        read_shares(text)


def test_rows_and_words_must_pair_up():
    result = run("solve", "--share", "-", "plate", stdin=GRID)
    assert (result.code, "has 3 rows, but you gave 1 word" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("Wordle 88 3/6 *", True),
        ("Wordle 88 3/6\xa0* phew", True),
        ("Wordle 88 3/6\\*", True),
        ("**Wordle 88 3/6***", True),
        ("*Wordle 88 3/6*", False),
        ("**Wordle 88 3/6**", False),
        ("Wordle 88 3/6 *sigh*", False),
        ("Wordle club 2024! Wordle #88 3/6", False),
    ],
)
def test_the_star_of_hard_mode(header, hard):
    share = read_share(f"{header}\n\n{GRID}")
    assert (share.hard, share.puzzle) == (hard, 88)


def test_a_star_after_a_space_holds_the_words_to_hard_mode():
    text = "Wordle 88 3/6 *\n\n⬜🟩⬜🟨🟨\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩"
    result = run("solve", "--share", "-", "plate", "mound", "elect", stdin=text)
    assert "hard-mode" in result.out + result.err


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "other",
    [
        "#Worldle #900 2/6\n🟩🟩🟩🟨⬜↗️\n🟩🟩🟩🟩🟩🎉\n",
        "#Worldle #900 (01.07.2024) 1/6 (100%)\n🟩🟩🟩🟩🟩🎉\nhttps://worldle.example\n",
        "Connections\nPuzzle #412\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪\n",
        "nerdlegame 728 3/6\n\n🟪⬛⬛🟩🟩⬛🟪⬛\n🟩🟩🟩🟩🟩⬛🟪🟩\n🟩🟩🟩🟩🟩🟩🟩🟩\n",
        "Daily Quordle 38\n1️⃣2️⃣\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n",
        "#waffle629 2/5\n\n🟩🟩🟩🟩🟩\n🟩⭐🟩⬜🟩\n🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩🟩🟩🟩\n",
        f"Fibble 3/9\n{GRID}",
        f"Crosswordle 12 3/6\n{GRID}",
        f"Some New Game 12\n{GRID}{GRID}",
        f"Foodle\n{GRID}",
        f"Wordle (ES) #88 3/6\n{GRID}",
        f"Wordle Unlimited 3/6\n{GRID}",
    ],
)
def test_only_the_grid_headed_wordle_counts(other, order):
    text = "\n".join([f"Wordle 88 3/6\n\n{GRID}", other][::order])
    assert [(share.grid, share.puzzle) for share in read_shares(text)] == [(MARKS, 88)]
    assert read_share(text).grid == MARKS


LOST = "⬜🟨⬜⬜⬜\n" * 6
MESSAGES = [
    ("Ann Lee", f"Wordle 1,234 3/6*\n\n{GRID}"),
    ("Bob", "wordle took me 5/6 yesterday 🟩🟩🟩🟩🟩"),
    ("Bob", f"Wordle 1.234 X/6\n\n{LOST}"),
    ("Cy", "#Worldle #900 1/6\n🟩🟩🟩🟩🟩🎉"),
    ("Cy", f"Loved “Wordle 1,234 3/6*\n\n{GRID}”"),
    ("Cy", "> Wordle 1.234 X/6\n> ⬜🟨⬜⬜⬜…\nouch"),
    ("Ann Lee", "Wordle 1 235 3/6\n\n" + GRID.translate(str.maketrans("⬜🟩🟨", "⬛🟧🟦"))),
]
POSTED = [
    ("Ann Lee", 1234, True, MARKS),
    ("Bob", 1234, False, ["bybbb"] * 6),
    ("Ann Lee", 1235, False, MARKS),
]


def posted(chat_of):
    """Each day is also read alone, since choosing one would hide a stray grid without a number."""
    shares = [
        share for day in (MESSAGES[:-1], MESSAGES[-1:]) for share in read_shares(chat_of(day))
    ]
    whole = chat_of(MESSAGES)
    assert shares == read_shares(whole, 1234) + read_shares(whole, 1235)
    return [(share.name, share.puzzle, share.hard, share.grid) for share in shares]


@pytest.mark.parametrize(
    "form",
    [
        "\u200e[04/11/2024, 09:01:02] {}: {}",
        "11/4/24, 9:01\u202fAM - {}: {}",
        "04.11.24, 09:01 - {}: {}",
        "[9:01 a.m., 2024-11-04] {}: {}",
        "[2024-11-04 09:01:02] {}: {}",
        "From: {} (+15550100)\nType: incoming\nSent: Mon, 4 Nov 2024 09:01:02 +0100\n\n{}",
        "{} — Today at 9:01 AM\n{}",
        "{} — 11/04/2024 9:01 AM\n{}",
        "[11/4/2024 9:01 AM] {}\n{}\n",
        "{}  9:01 AM\n{}",
        "{}  [9:01 AM]\n{}",
        "{}\n  9:01 AM\n{}",
        "Nov 04, 2024  9:01:02 AM (Read by you after 2 minutes)\n{}\n{}\n",
    ],
)
@pytest.mark.parametrize("squares", [{}, SLACK, DISCORD])
def test_chats(form, squares):
    def chat_of(messages):
        text = "\n".join(form.format(*message) for message in messages)
        return text.translate(str.maketrans(squares))

    assert posted(chat_of) == POSTED


def test_chats_that_are_exported_as_json():
    def slack(messages):
        said = [{"user": "U1", "user_profile": {"real_name": n}, "text": t} for n, t in messages]
        return json.dumps(said).replace("/", "\\/")

    def discord(messages):
        said = [{"author": {"name": n}, "content": t} for n, t in messages]
        return json.dumps({"messages": said})

    assert posted(slack) == posted(discord) == POSTED


def test_a_typed_name_holds_for_one_grid_and_a_bare_grid_still_counts():
    shares = read_shares(f"Ann: Wordle 9 3/6\n{GRID}Bob:\nWordle 9 X/6\n{LOST}\n{GRID}")
    assert [share.name for share in shares] == ["Ann", "Bob", None]


def test_a_grid_with_a_cheer_counts_and_so_does_one_that_is_only_quoted():
    quoted = "".join(f"> {line}\n" for line in f"Wordle 9 3/6\n{GRID}".splitlines())
    text = f"Ann: Wordle 9 1/6\n🟩🟩🟩🟩🟩 at last\nBob: Wordle 9 X/6\n{LOST}[9:01] Cy: {quoted}"
    assert [len(share.grid) for share in read_shares(text)] == [1, 6, 3]
    assert read_shares(text)[-1].name is None


@pytest.mark.parametrize("day", [None, 1236])
def test_one_day_must_be_chosen_from_several(day):
    with pytest.raises(InputError, match="Wordle 1,234 and 1,235") as refusal:
        read_shares("\n".join(f"[9:01] {name}: {text}" for name, text in MESSAGES), day)
    assert refusal.value.option == "on"


@pytest.mark.parametrize("rows", ["⬜🟩⬜🟨🟨", "⬜🟩⬜🟨🟨\n⬜🟩⬜🟨\n🟩🟩🟩🟩🟩"])
def test_a_broken_grid_stops_only_its_own_day(rows):
    text = f"Ann: Wordle 8 3/6\n{rows}\nAnn: Wordle 9 3/6\n{GRID}"
    assert [share.grid for share in read_shares(text, 9)] == [MARKS]
    with pytest.raises(InputError, match=r"line \d"):
        read_shares(text, 8)
