"""The ladder of hints, in the library and in `solve`."""

import json
import re
import sys

import pytest

from support import puzzle, run, run_json, spawn, write
from wordle_static import Absurdle, Boards, Fibble, Wordle, analysis

ROWS = "crane=bybbg", "moist=bgbbb"
GAME = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
ON_DAY_600 = [
    "17 words left, 5 likely.",
    "The likeliest word has the letter H.",
    "The likeliest word has the letter H in 1st place.",
    "Best guess: HORDE",
]


@pytest.mark.parametrize(("level", "text"), list(enumerate(ON_DAY_600, 1)))
def test_each_step_prints_its_hint_and_nothing_else(level, text):
    command = "solve", *ROWS, "--odds", "real", "--on", 600, "--hint", level
    assert run(*command)[:2] == (0, f"{text}\n")
    assert run_json(*command) == {"hint": {"level": level, "text": text}}
    assert analysis.hint(GAME, level, odds="real", on=600).text == text


def test_among_equals_the_letter_is_one_that_most_have():
    assert str(analysis.hint(GAME, 2)) == "One of the likeliest words has the letter G."


@pytest.mark.parametrize("level", [2, 3])
def test_greens_of_several_rows_may_leave_no_letter_to_hint_at(level):
    game = Wordle("ELECT").guess("ERECT").guess("ELBOW")
    assert analysis.hint(game, level).text.startswith("Every place has been green in some row")


def test_past_answers_are_not_hinted_at():
    found = analysis.hint(GAME, 2, exclude=["forge", "gorge", "rogue", "rouge"])
    assert found.text == "The likeliest word has the letter H."


def test_no_step_uses_the_target():
    one, other = (Wordle(target).guess("CRANE").guess("MOIST") for target in ("HORDE", "FORGE"))
    for level in 1, 2, 3, 4:
        assert analysis.hint(one, level) == analysis.hint(other, level)


@pytest.mark.parametrize(
    ("words", "guess", "second", "third"),
    [
        ("least slate", "least", "only letters that you have found", "letter S in 1st place"),
        ("geese these", "these", "letter G.", "letter G in 1st place"),
        ("salad sassy", "salad", "letter Y.", "letter Y in 5th place"),
        ("mamma magic", "magic", "letter M twice", "letter M in 3rd place"),
        ("fight light", "fight", "would give the word away", "would give the word away"),
    ],
)
def test_a_letter_is_new_and_never_spells_the_last_word(words, guess, second, third):
    target = [word for word in words.split() if word != guess][-1]
    game = Wordle(target, words=words.split()).guess(guess)
    assert second in analysis.hint(game, 2).text
    assert third in analysis.hint(game, 3).text


def test_other_wordles_have_hints():
    boards = Boards("ELECT", "MOUSE").guess("CRANE")
    assert re.fullmatch(r"\d+ and \d+ likely words left\.", analysis.hint(boards).text)
    assert analysis.hint(boards.guess("ELECT"), 3).text.startswith("On board 2, ")
    for game in Fibble("ELECT").guess("CRANE"), Absurdle().guess("CRANE"):
        assert re.search(r"letter [^CRANE]\.$", analysis.hint(game, 2).text)


@pytest.mark.parametrize("level", [0, 5, "2", None])
def test_a_level_off_the_ladder_is_refused(level):
    with pytest.raises(ValueError, match="from 1 to 4"):
        analysis.hint(GAME, level)


def test_a_slip_gets_no_repairs_and_a_file_shows_no_lines():
    puzzle('game = Wordle().guess("CRANE", "bbbbb").guess("LEMON", "bgbbb")')
    for game in ["crane=bbbbb", "lemon=bgbbb"], ["game.py"]:
        result = run("solve", *game, "--hint", 2, "--odds", "even")
        assert (result.code, result.err.count("\n")) == (1, 1)
        assert result.out == "There is no next guess: no word in the list fits.\n"
    puzzle('game = Wordle("ELECT", mode="hard").guess("PLATE").guess("MOUND")')
    assert "ELECT" not in run("solve", "game.py", "--hint", 1, merged=True).out


@pytest.mark.parametrize("other", [["--best"], ["--why", "horde"], ["--compare", "horde"]])
def test_options_that_would_spoil_are_refused(other):
    result = run("solve", *ROWS, "--hint", 1, *other)
    assert (result.code, result.out, "cannot be used together" in result.err) == (2, "", True)


def test_a_dialogue_climbs_and_starts_again_after_a_row():
    typed = "?\nmoist bgbbb\n?\n?horde\nhint\n?\n?\nggggg\n"
    options = "--interactive", "--hint", 1, "--output-format", "json"
    result = run("solve", ROWS[0], *options, "--odds", "real", "--on", 600, stdin=typed)
    hints = [json.loads(line)["hint"] for line in result.out.splitlines()]
    assert [hint["level"] for hint in hints] == [1, 2, 1, 2, 3, 4, 4, 1]
    assert [hint["text"] for hint in hints[2:6]] == ON_DAY_600
    assert "the game is won" in hints[-1]["text"]


def test_only_the_last_step_loads_a_solver():
    script = """if True:
        import sys
        from wordle_static import Wordle, analysis
        for level in 1, 2, 3:
            analysis.hint(Wordle().guess("CRANE", "bybbg"), level, odds="real", on=600)
        print({"numba", "numpy", "z3"} & sys.modules.keys())
    """
    assert spawn(sys.executable, write("hints.py", script)).out == "set()\n"
