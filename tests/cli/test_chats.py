"""Share text of several people and days, in `solve` and `review`."""

import pytest

from support import run, run_json, write

CHAT = """\
[12/01/2026, 08:01:10] Ann: Wordle 88 3/6*

⬜🟩⬜🟨🟨
🟨🟩⬜⬜🟨
🟩🟩🟩🟩🟩
[12/01/2026, 08:03:10] Bob: Wordle 88 2/6

⬜🟩⬜🟨🟨
🟩🟩🟩🟩🟩
[13/01/2026, 08:01:10] Ann: Wordle 89 1/6

🟩🟩🟩🟩🟩
"""
BOBS = "Wordle 88 2/6\n\n⬜🟩⬜🟨🟨\n🟩🟩🟩🟩🟩"
SHARE = "--share", "chat.txt"


@pytest.fixture(autouse=True)
def _chat(_private_folders):
    write("chat.txt", CHAT)


@pytest.mark.parametrize("command", [["solve"], ["review", "--target", "elect"], ["review", "x"]])
def test_several_days_need_one_to_be_picked(command):
    result = run(*command, *SHARE)
    assert (result.code, "88 and 89; choose one (see --on)" in result.err) == (2, True)


def test_a_day_is_a_number_or_a_date_and_needs_no_real_odds():
    assert run("solve", *SHARE, "--on", 88).out.startswith("2 grids, with 5 rows")
    assert run("solve", *SHARE, "--on", "2021-09-16").out.startswith("1 grid, with 1 row")
    assert "needs real odds" in run("solve", "crane=bybbg", "--on", 88, "--odds", "even").err


def test_words_pick_their_own_grid():
    result = run("solve", *SHARE, "--on", 88, "plate", "elect", "--odds", "even")
    assert (result.code, result.err) == (0, "Of 2 grids, that of Bob fits your words.\n")
    assert "none fits your words" in run("solve", *SHARE, "--on", 88, "mound", "elect").err


def test_with_a_target_each_grid_is_filled_in_its_own_mode():
    ann, bob = run_json("solve", *SHARE, "--on", 88, "--target", "elect")["grids"]
    assert (ann["name"], ann["fillings"]) == ("Ann", [])
    assert (bob["name"], bob["fillings"][0][1]) == ("Bob", "elect")


@pytest.mark.parametrize("command", ["solve", "review"])
def test_an_error_in_one_of_several_grids_fails_the_command(command):
    chat = f"{BOBS}\n\nWordle 88 1/6\n\n🟩🟩🟩🟩🟩"
    result = run(command, "--share", "-", "--target", "elect", "--tries", 1, stdin=chat)
    assert (result.code, result.err.count("error[game-over]")) == (1, 1)


def test_a_grid_with_too_many_rows_is_not_reviewed():
    arguments = "--target", "drill", "--words", write("w.txt", "drill frill"), "--tries", 1
    [grid] = run_json("review", "--share", "-", *arguments, stdin="⬛🟩🟩🟩🟩\n⬛⬛⬛⬛⬛")["grids"]
    assert grid["problem"] == "It has more rows than the game has tries."


def test_the_star_means_hard_mode():
    paste = "Wordle 88 3/6 *\n\n⬜🟩⬜🟨🟨\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩"
    result = run("solve", "--share", "-", "plate", "mound", "elect", stdin=paste)
    assert (result.code, "error[hard-mode]: row 2" in result.err) == (1, True)


def test_each_grid_gets_its_luck_or_why_it_cannot_be():
    result = run("review", *SHARE, "--on", 88, "--target", "elect", "--output-format", "json")
    ann, bob = result.json["grids"]
    assert (result.code, ann["hard"], ann["luck"], bob["problem"]) == (1, True, None, None)
    assert "rows 1 and 2 cannot both hold in hard mode" in ann["problem"]
    assert [row["feedback"] for row in bob["rows"]] == ["bgbyy", "ggggg"]


def test_a_grid_that_only_one_game_gives_has_that_games_figures():
    words = "--words", write("w.txt", "plate elect mound fudge fleet")
    [grid] = run_json("review", "--share", "-", "--target", "elect", *words, stdin=BOBS)["grids"]
    game = run_json("review", "plate", "elect", *words)
    assert grid["luck"] == game["luck"]
    assert grid["rows"] == [{key: row[key] for key in grid["rows"][0]} for row in game["rows"]]


def test_json_that_is_no_chat_is_not_read_as_text():
    records = '{"games": [{"number": 600, "board": ["🟩🟩🟩🟩🟩"]}, {"board": ["🟩🟩🟩🟩🟩"]}]}'
    result = run("review", "--share", "-", "--on", 600, "--target", "stage", stdin=records)
    assert (result.code, "no export of a chat" in result.err) == (2, True)


def test_the_targets_of_a_grid_fit_one_screen_unless_all_are_asked_for():
    shared = "solve", "--share", write("grid.txt", "⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩")
    assert len(run(*shared).out.splitlines()) <= 24 < len(run(*shared, "--all").out.splitlines())
