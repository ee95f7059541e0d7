"""What a review teaches, and the games that it reads."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import fits, played, puzzle, run, run_json, write
from wordle_static import PuzzleError, Wordle, analysis
from wordle_static.core.knowledge import Knowledge
from wordle_static.daily.play.store import database_path
from wordle_static.search import clock

RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]
FEW = "drill frill grill fudgy"
WORDS = "--words", "w.txt"
CLUB = "--source", "club.txt"
PASTE = "Wordle 1,000 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"


@pytest.fixture(autouse=True)
def _files(_private_folders):
    write("w.txt", " ".join(RILLS))
    write("club.txt", "grill\nfrill\nkrill\n")


def reviewed(*guesses, **options):
    game = Wordle(guesses[-1], **{"words": RILLS} | options)
    for guess in guesses:
        game = game.guess(guess)
    return analysis.review(game)


def said(result):
    return " ".join(str(result).split())


def test_a_row_has_its_expected_guesses_beside_the_best():
    found = reviewed("drill", "frill")
    assert (found.rows[0].expected, found.rows[0].best_expected) == (16 / 6, 12 / 6)
    assert "DRILL 2.667 guesses expected The best was FUDGY: 2.000 guesses expected." in said(found)


def test_a_guess_that_can_lose_has_no_expectation():
    found = reviewed("drill", "frill", tries=3)
    assert found.rows[0].expected is None
    assert "DRILL wins 5 of 6 answers" in said(found)


@pytest.mark.parametrize(
    ("likely", "unlikely", "left", "text"),
    [
        (2, 0, 2, "It left ABLE and BBLE."),
        (1, 2, 3, "It left ABLE, besides the unlikely BBLE and CBLE."),
        (2, 9, 2, "It left ABLE and BBLE, besides 9 unlikely words."),
        (0, 1, 1, "It left the unlikely ABLE."),
        (11, 0, 0, ""),
        (0, 11, 0, ""),
    ],
)
def test_the_words_left_are_shown_when_they_are_few(likely, unlikely, left, text):
    words = [f"{letter}ble" for letter in "abcdfghijkm"][: likely + unlikely]
    found = reviewed("zzzz", "able", words=[*words, "zzzz"], answers=[*words[:likely], "zzzz"])
    assert found.rows[0].left == tuple(words[:left])
    assert (text in said(found), "It left" in said(found)) == (True, bool(left))


@pytest.mark.parametrize(
    ("target", "first", "word", "clues"),
    [
        ("horde", "crane", "fuzzy", ["E is 5th", "R is in the word"]),
        (
            "horde",
            "crane",
            "brace",
            ["A is not in the word", "C is not in the word", "R is not 2nd"],
        ),
        ("knoll", "alley", "flock", ["L occurs at least twice", "L is not 2nd"]),
        ("those", "geese", "reuse", ["E occurs only once", "E is not 2nd"]),
    ],
)
def test_ignored_clues_in_words(target, first, word, clues):
    assert list(Knowledge(played(target, first), 5).ignored_by(word)) == clues


@given(st.lists(st.text("abc", min_size=4, max_size=4), min_size=2, max_size=5))
def test_a_word_ignores_a_clue_exactly_if_it_does_not_fit(words):
    target, word, *guesses = words
    rows = played(target, *guesses)
    assert any(Knowledge(rows, 4).ignored_by(word)) is not fits(word, rows)


def test_rows_name_the_clues_that_they_ignored():
    rows = run_json("review", "drill", "drill", "frill", *WORDS)["rows"]
    assert [row["ignored"] for row in rows] == [[], ["D is not in the word"], []]


def test_the_scores_of_a_game_are_means_without_a_forced_win():
    found = reviewed("drill", "frill")
    assert found.skill == (found.rows[0].skill + found.rows[1].skill) // 2
    assert found.luck == round((found.rows[0].luck + found.rows[1].luck) / 2)
    forced = reviewed("drill", "fudgy")
    assert (forced.skill, forced.luck) == (forced.rows[0].skill, forced.rows[0].luck)
    assert analysis.review(Wordle()).to_json() == {
        "rows": [],
        "skill": None,
        "luck": None,
        "solver": None,
    }


def test_the_solver_plays_wherever_the_target_is_known():
    own = [{"word": "fudgy", "feedback": "gbbbb"}, {"word": "frill", "feedback": "ggggg"}]
    assert run_json("review", "drill", "frill", *WORDS)["solver"] == own
    assert run_json("review", "drill=bgggg", "frill=ggggg", *WORDS)["solver"] == own
    assert run_json("review", "drill=bgggg", *WORDS)["solver"] is None
    assert "The solver: won in 2/6" in said(reviewed("drill", "frill"))


def test_a_row_that_breaks_the_mode_is_flagged_and_the_review_goes_on():
    words = str(write("w.txt", FEW).absolute())
    with pytest.raises(PuzzleError) as caught:
        Wordle("FRILL", words=words, mode="hard").guess("DRILL").guess("FUDGY")
    found = analysis.review(caught.value.game.guess("FRILL"))
    assert [row.breach for row in found.rows] == [None, "2nd letter must be R", None]
    assert "It breaks hard mode: 2nd letter must be R." in said(found)
    filed = puzzle(
        'Wordle("FRILL", words="w.txt", mode="hard").guess("DRILL").guess("FUDGY").guess("FRILL")'
    )
    for arguments in ["drill", "fudgy", "frill", "--mode", "hard", *WORDS], [filed]:
        result = run("review", *arguments)
        assert (result.code, result.out) == (1, f"{found}\n")


def test_a_forbidden_guess_is_never_the_best_however_well_it_splits():
    row = run_json("review", "drill", "fudgy", "frill", "--mode", "hard", *WORDS)["rows"][1]
    assert (bool(row["breach"]), row["best"].endswith("rill")) == (True, True)


@pytest.mark.parametrize("moves", ["drill=ggggg frill", "drill=yyyyy", "frill drill frill"])
def test_any_other_error_stops_it(moves):
    result = run("review", *moves.split(), *WORDS, "--output-format", "json")
    assert (result.code, result.json["rows"]) == (1, [])
    assert "A game with errors cannot be reviewed." in result.err


def test_by_default_no_clock_is_asked(monkeypatch):
    arguments = "review", "adieu", "crane", "parer", "--words", "original", "--tries", 5
    usual = run_json(*arguments)
    assert [row["exact"] for row in usual["rows"]] == [False, True, True]  # so work ran out
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count(step=1000).__next__))
    assert run_json(*arguments) == usual
    assert not run_json(*arguments, "--budget", 60)["rows"][1]["exact"]


def test_a_junk_guess_in_hard_mode_is_poor():
    row = run_json("review", "slate", "zazen", "parer", "--mode", "hard", "--odds", "even")["rows"][
        1
    ]
    assert (row["best"], row["skill"], row["exact"]) == ("regma", 47, True)


@pytest.mark.parametrize("guess", ["zazen", "regma", "raced"])
def test_an_estimate_calls_no_guess_best(guess):
    row = run_json("review", "slate", guess, "parer", "--mode", "hard", "--budget", 0)["rows"][1]
    assert (row["exact"], row["skill"] < 99) == (False, True)
    assert row["best"] != "zazen"


def test_an_estimate_says_how_to_get_better():
    result = run("review", "adieu", "knoll", "--budget", 0, "--odds", "even")
    assert ("~ marks an estimate" in result.out, "--budget 30" in result.err) == (True, True)


def test_share_text():
    share = "review", *WORDS, "--share", "-"
    assert run_json(*share, "drill", "frill", stdin=PASTE) == reviewed("drill", "frill").to_json()
    assert "2 rows, but you gave 1 word" in run(*share, "drill", stdin=PASTE).err
    wrong = run(*share, "drill", "frill", "--target", "grill", stdin=PASTE)
    assert (wrong.code, "FRILL scores bgggg" in wrong.err) == (1, True)


def test_the_header_of_share_text_sets_the_mode():
    write("w.txt", FEW)
    paste = write("paste.txt", "Wordle 9 3/6*\n⬛🟩🟩🟩🟩\n🟩⬛⬛⬛⬛\n🟩🟩🟩🟩🟩")
    rows = run_json("review", *WORDS, "--share", paste, "drill", "fudgy", "frill")["rows"]
    assert [bool(row["breach"]) for row in rows] == [False, True, False]


def play(day, guesses, *options):
    run("play", day, *CLUB, *WORDS, *options, stdin=guesses)


@pytest.mark.parametrize("day", ["1", "#1", "2021-06-20"])
def test_a_saved_game_is_reviewed_with_its_own_options_and_without_its_source(day):
    play(1, "drill\nfrill\n", "--tries", 3)
    Path("club.txt").unlink()
    assert run_json("review", day, *CLUB) == reviewed("drill", "frill", tries=3).to_json()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("0", "no game of 2021-06-19 is saved"),
        ("1", "finish it first"),
        ("99999", "in the future"),
        ("20/06/2021", "neither a puzzle's number nor a date"),
        ("1 --mode hard", "leave out --mode"),
        ("1 --target frill", "leave out --target"),
        ("drill frill", "leave out --source"),
    ],
)
def test_days_that_cannot_be_reviewed(arguments, cause):
    play(1, "drill\n")
    result = run("review", *arguments.split(), *CLUB)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_the_last_random_game_is_reviewed_with_its_own_target():
    assert "no random game" in run("review", "--random").err
    for word in "drill", "frill":
        lists = "--words", write("all.txt", "drill frill grill"), "--answers", write(word, word)
        run("play", "--random", *lists, "--tries", 1, stdin="grill\n")
    found = run_json("review", "--random")
    assert [row["word"] for row in found["rows"] + found["solver"]] == ["grill", "frill"]
    assert run("review", "--random", "grill").code == run("review").code == 2


def test_looking_for_games_makes_no_database():
    assert run("review", 1, *CLUB).code == 2
    assert run_json("stats", "--games", *CLUB)["games"] == []
    assert not database_path().exists()


def test_a_file_that_is_named_like_a_day_is_a_file():
    assert run("review", puzzle('Wordle("FRILL", words="w.txt").guess("FRILL")', "1")).code == 0


def test_stats_lists_the_finished_games_by_day():
    play(2, "drill\n", "--tries", 1)
    play(1, "drill\nfrill\n")
    play(0, "drill\n")
    assert run_json("stats", "--games", *CLUB)["games"] == [
        {"day": "2021-06-20", "number": 1, "guesses": ["drill", "frill"], "result": "won"},
        {"day": "2021-06-21", "number": 2, "guesses": ["drill"], "result": "lost"},
    ]
    assert "2021-06-20 1 won in 2 DRILL FRILL" in said(run("stats", "--games", *CLUB).out)
    assert "games" not in run_json("stats", *CLUB)


def test_stats_lists_random_games_and_shows_what_is_saved_as_text():
    run("play", "--random", "--words", write("one.txt", "frill"), stdin="frill\n")
    [game] = run_json("stats", "--random", "--games")["games"]
    assert game == {"day": None, "number": None, "guesses": ["frill"], "result": "won"}
    with closing(sqlite3.connect(database_path())) as db, db:
        db.execute("UPDATE guesses SET word = ?", ["\x1b[2J"])
    assert r"\x1b[2J" in run("stats", "--random", "--games").out


def test_an_illegal_guess_has_no_skill_and_no_outlook_to_outshine_the_best():
    arguments = "review", "drill", "fudgy", "frill", "--mode", "hard", *WORDS
    assert run_json(*arguments)["rows"][1]["skill"] == 0
    assert "FUDGY is not allowed here The best legal guess was" in said(run(*arguments).out)


@pytest.mark.parametrize("day", ["today", "yesterday"])
def test_a_saved_game_is_named_by_a_word_for_its_day(service, day):
    run("play", day, stdin="crane\nknoll\n")
    rows = run_json("review", day, "--budget", 0)["rows"]
    assert [row["word"] for row in rows] == ["crane", "knoll"]
