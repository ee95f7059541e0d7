import hashlib
from pathlib import Path

import pytest

from support import puzzle, run, run_json, write
from wordle_static import PuzzleError, Wordle
from wordle_static.files import lists

CLEAN = "käfig\nlöwen\nkatze\n"


@pytest.mark.parametrize(
    ("name", "accepted", "likely"),
    [
        ("nyt-2023", "ba86911aea83d038", "3e443482b78dee0f"),
        ("nyt-2022", "ba86911aea83d038", "c495f6cbc3647535"),
        ("original", "feacc549249b5dcb", "f40e47975cf360ff"),
    ],
)
def test_named_lists_never_change(name, accepted, likely):
    words = lists.load(name).of_length(5)
    texts = ("".join(f"{w}\n" for w in sorted(part)) for part in (words.accepted, words.likely))
    assert [hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts] == [accepted, likely]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(e) for e in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        b"# comment\r" + CLEAN.replace("\n", "\r").encode(),
        CLEAN.upper().replace("\n", " \r\n\r\n").encode() * 2,
        'ka\u0308fig,"löwen";\tkatze # cats'.encode(),
    ],
)
def test_lists_as_people_save_them(data):
    Path("words.txt").write_bytes(data)
    assert lists.load("words.txt").of_length(5).accepted == ("katze", "käfig", "löwen")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"# nothing\n", "it is empty"),
        (b"a an the", "no words of 4 to 11 letters"),
        (b"katze\nk\xe4fig", "line 2 is not UTF-8"),
        (b"katze\nhun\x00de", "line 2 has .* no part of a word"),
        (b"\x00\x00\x01\x02\x00", "save it as UTF-8"),
        (b"words " * 1_000_001, "over 1,000,000 words"),
    ],
    ids=range(7),
)
def test_unusable_lists(data, cause):
    path = Path("words.txt").absolute()
    path.write_bytes(data)
    with pytest.raises(PuzzleError, match=cause):
        Wordle(words=path)


def test_a_system_dictionary_works_and_says_what_was_left_out():
    write("dict", "Aaron's\ncat\nbread\nbreak\nbreath\nwreath\n")
    result = run("solve", "--words", "dict", "breath=bggggg")
    assert "WREATH" in result.out
    assert "2 words of 6 letters used, 4 left out" in result.err


def test_answers_are_accepted_too():
    write("guesses.txt", "aahed\n")
    write("answers.txt", "cigar\n")
    found = run_json("solve", "--words", "guesses.txt", "--answers", "answers.txt", "aahed=ybbbb")
    assert found["likely"] == ["cigar"]


def test_a_path_is_relative_to_the_puzzle_and_is_read_again_when_it_changes():
    path = puzzle('game = Wordle("katze", words="words.txt")', "club/game.py")
    write("club/words.txt", "katze")
    assert run("check", path).code == 0
    write("club/words.txt", "hunde")
    assert run("check", path).code == 1
