"""A plain game, from its options to its resumption."""

import os
import sys
from pathlib import Path

import pytest

from support import LOSS, PROGRAM, play, run, run_json, saved_guesses, spawn, write
from wordle_static.daily.play.store import database_path
from wordle_static.files.share import read_shares

pytestmark = pytest.mark.usefixtures("service")


def test_a_plain_game():
    result = play(
        1000,
        "--mode",
        "hard",
        "--save",
        "won.py",
        guesses="cat\nxxxxx\nALLEY\r\n\nslows\n?\nknoll\n",
    )
    assert result.code == 0
    assert [line for line in result.out.splitlines()[2:] if not line.startswith("Guess (")] == [
        "Not enough letters",
        "Not in word list",
        "ALLEY: A grey, L yellow, L yellow, E grey, Y grey",
        "Guess must contain L twice",
        "27 words left, 18 likely. ? again gives a letter.",
        "KNOLL: K green, N green, O green, L green, L green",
        "You won in 2/6.",
        "Played 1, won 100%. Streak 0, best 0.",
        "",
        "Wordle 1,000 🎉 2/6*",
        "",
        "⬜🟨🟨⬜⬜",
        "🟩🟩🟩🟩🟩",
    ]
    assert result.out.count("Guess (5 tries left)") == 4
    assert "won in 2/6, hard mode" in run("check", "won.py").out


def test_a_loss_shows_the_word_and_is_not_played_again():
    result = play(1921, "--palette", "contrast", guesses=LOSS)
    assert (result.code, "The word was KNOLL" in result.out) == (1, True)
    assert "Wordle 1,921 X/6\n\n⬜⬜⬜🟦⬜" in result.out
    assert [len(share.grid) for share in read_shares(result.out)] == [6]
    assert (play(1921, guesses="knoll\n").code, len(saved_guesses())) == (1, 6)


def test_hints_climb_to_the_best_guess_and_start_again_after_a_row():
    lines = play(5, guesses="?\n?\n?\n?\ncrane\n?\n").out.splitlines()
    count, letter, place, best, _, again = lines[3:14:2]
    assert count == "14,855 words left, 3,158 likely. ? again gives a letter."
    assert letter.endswith("has the letter E. ? again gives a letter's place.")
    assert place.endswith(" place. ? again gives the best guess.")
    assert (best, again.endswith("? again gives a letter.")) == ("Best guess: TARSE", True)


def test_a_game_resumes_with_its_own_options_and_no_network(service):
    assert play(5, guesses="crane\n").code == 0
    result = play(5, "--mode", "hard", guesses="moist\n")
    assert "keeps the options" in result.err
    assert (saved_guesses(), len(service.requests)) == (["crane", "moist"], 1)
    assert b"knoll" not in database_path().read_bytes()


def test_random_games_need_no_network_and_resume_from_any_folder(service, monkeypatch):
    write("lists/words.txt", "straße größer")
    write("lists/answers.txt", "straße")
    play(
        "--random",
        "--words",
        "lists/words.txt",
        "--answers",
        "lists/answers.txt",
        guesses="größer\n",
    )
    monkeypatch.chdir("lists")
    assert (
        "won in 2/6"
        in play(
            "--random", "--words", "words.txt", "--answers", "answers.txt", guesses="straße\n"
        ).out
    )
    assert service.requests == []
    assert (run_json("stats", "--random")["played"], run_json("stats")["played"]) == (1, 0)


def test_save_refuses_before_the_game_begins():
    assert play(5, "--save", write("mine.py", "")).code == 2
    assert not database_path().exists()


def test_a_game_without_hints_loads_no_numba():
    result = spawn(sys.executable, "-X", "importtime", *PROGRAM[1:], "play", "5", input="knoll\n")
    assert ("You won" in result.out, "numba" in result.err) == (True, False)


def test_only_options_that_were_asked_for_change_a_game_before_its_first_guess():
    play(5, "--mode", "hard")
    assert "hard mode" in play(5).out
    assert play(5, "--words", write("six.txt", "straße")).code == 2
    assert "ultra mode" in play(5, "--mode", "ultra").out


def test_a_corrected_schedule_counts_until_the_first_guess():
    play(0, "--source", write("club.txt", "royal"))
    assert "You won" in play(0, "--source", write("club.txt", "crane"), guesses="crane\n").out


def test_a_game_whose_list_has_gone_can_be_given_another():
    play(5, "--words", write("mine.txt", "light knoll"), guesses="light\n")
    Path("mine.txt").unlink()
    assert "Give it another with --words" in play(5).err
    assert "You won in 2/6" in play(5, "--words", "original", guesses="knoll\n").out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_game_resumes_with_a_list_whose_folder_is_not_utf_8():
    words = write(os.fsdecode(b"caf\xe9/words.txt"), "cigar rebut sissy")
    command = "play", 2, "--source", words
    run(*command, "--words", words, stdin="cigar\n")
    assert "You won in 2/6" in run(*command, stdin="sissy\n").out
