"""Riddles: one answer, every row needed, and nothing given away."""

import random
import runpy
from itertools import permutations
from pathlib import Path

import pytest

from support import ROOT, WORDS, fits, puzzle, run, write
from wordle_static import Absurdle, PuzzleError, Wordle, analysis

RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]


def answer_of(rows, words):
    """The one word that fits, if the rows are a riddle."""

    misfits = {word: [r for r, row in enumerate(rows) if not fits(word, [row])] for word in words}
    left = [word for word in words if not misfits[word]]
    is_needed = ([r] in misfits.values() for r in range(len(rows)))
    return left[0] if len(left) == 1 and all(is_needed) else None


@pytest.mark.parametrize(
    ("rows", "mode"), [(1, "normal"), (3, "normal"), (3, "hard"), (4, "ultra")]
)
def test_a_riddle_on_the_default_list(rows, mode):
    riddle = analysis.riddle(Wordle(mode=mode), rows, seed=1)
    answer = answer_of(riddle.rows, WORDS.accepted)
    assert (len(riddle.rows), riddle.mode, riddle.tries_left) == (rows, mode, 1)
    assert all(map(WORDS.is_likely, [answer, *(row.word for row in riddle.rows)]))
    assert riddle.guess(answer, "ggggg").status == "won"


def test_the_seed_decides_and_there_are_no_greens_where_none_is_needed():
    one, same, other = (analysis.riddle(Wordle("ELECT"), seed=seed) for seed in (1, 1, 2))
    assert one.rows == same.rows != other.rows
    assert (one.candidates(), one.target) == (("elect",), None)
    assert "g" not in "".join(row.feedback for row in one.rows)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("seed", range(8))
def test_there_is_none_just_when_brute_force_finds_none(seed, mode):
    chance = random.Random(seed)
    words = sorted({"".join(chance.choices("abcde", k=4)) for _ in range(12)})
    game, rows = Wordle(target := chance.choice(words), words=words, mode=mode), 2 + seed % 2

    def is_riddle(guesses):
        played = game
        try:
            for guess in guesses:
                played = played.guess(guess)
        except PuzzleError:
            return False
        return played.status == "ongoing" and answer_of(played.rows, words) == target

    if any(map(is_riddle, permutations(words, rows))):
        assert is_riddle(row.word for row in analysis.riddle(game, rows, seed).rows)
    else:
        with pytest.raises(ValueError, match=f"there is no riddle of {rows} rows"):
            analysis.riddle(game, rows, seed)


@pytest.mark.parametrize(
    ("game", "rows", "message"),
    [
        (Absurdle(), 3, "only for classic Wordle"),
        (Wordle("ELECT").guess("CRANE"), 3, "without guesses"),
        (Wordle(), 11, "from 1 to 10"),
        (Wordle(), None, "from 1 to 10"),
        (Wordle(words=RILLS), 6, "there is no riddle of 6 rows with these words"),
    ],
)
def test_refusals(game, rows, message):
    with pytest.raises(ValueError, match=message):
        analysis.riddle(game, rows)


def test_new_writes_nothing_when_there_is_no_riddle():
    write("rills.txt", "\n".join(RILLS))
    result = run("new", "riddle.py", "--riddle", 6, "--words", "rills.txt")
    assert (result.code, "there is no riddle" in result.err) == (2, True)
    assert not Path("riddle.py").exists()


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        (None, "ongoing, 1 try left"),
        ('"ELECT", "ggggg"', "won in 4"),
        ('"CRANE", "ggggg"', "CRANE is not the answer: row"),
        ('"CRANE"', 'to answer the riddle, add "ggggg"'),
        ('"CRANE", "bbbbb"', "error"),
        ('"CRANE", "ggggb"', "error"),
        ('"CRANE", "ybbby"', "lost"),
    ],
)
def test_check_gives_its_verdict_and_never_the_answer(move, verdict):
    wrote = run("new", "riddle.py", "--riddle", 3, "--target", "elect", "--seed", 4, merged=True)
    text = Path("riddle.py").read_text(encoding="utf-8")
    assert "elect" not in (wrote.out + text).lower()
    if move:
        write("riddle.py", text.replace('# .guess("?????", "ggggg")', f".guess({move})"))
    said = run("check", merged=True).out
    assert verdict in said
    said += run("check", "--output-format", "json").out
    assert ("elect" in said.lower()) == ("won" in verdict)


@pytest.mark.parametrize("tries", [6, 7])
def test_a_real_game_is_never_taken_for_a_riddle_of_five_rows(tries):
    riddle = analysis.riddle(Wordle("ELECT"), 5, seed=1)
    calls = "".join(f'.guess("{word}", "{feedback}")' for word, feedback in riddle.rows)
    puzzle(f"game = Wordle(tries={tries}){calls}.guess(...)")
    assert (riddle.tries_left, "ELECT" in run("check").out) == (2, tries == 6)


@pytest.mark.parametrize("name", ["riddle.py", "riddle_hard.py"])
def test_the_shipped_riddles(name):
    assert answer_of(runpy.run_path(ROOT / "puzzles" / name)["game"].rows, WORDS.accepted)


def test_a_solved_riddle_is_shared_without_a_score():
    game = analysis.riddle(Wordle("KNOLL"), 3).guess("KNOLL", "ggggg")
    assert game.share().splitlines()[0] == "A Wordle riddle, solved"
