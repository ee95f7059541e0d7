import os
import select
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import PROGRAM, run, run_json, spawn, write
from wordle_static.formats.share import read_share
from wordle_static.play import database, plain
from wordle_static.play.store import database_path

pytestmark = pytest.mark.usefixtures("service")
LOSS = "crane\n" * 6
LEAVE_THE_SCREEN = "\x1b[?1049l"


def play(*arguments, guesses=""):
    return run("play", *arguments, stdin=guesses)


def saved_guesses():
    with closing(sqlite3.connect(database_path())) as db:
        return [word for (word,) in db.execute("SELECT word FROM guesses ORDER BY game, turn")]


def terminal():
    command = [*PROGRAM, "play", "1000"]
    process = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )
    until_prompt(process)
    return process


def until_prompt(process):
    lines = []
    while (line := process.stdout.readline()) and not line.startswith("Guess ("):
        lines.append(line)
    return "".join(lines)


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
        "27 words left, 18 likely. ? again gives the best guess.",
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
    assert len(read_share(result.out).grid) == 6
    assert (play(1921, guesses="knoll\n").code, len(saved_guesses())) == (1, 6)


def test_the_second_hint_is_the_best_guess():
    assert "Best guess: TARSE" in play(5, guesses="?\n?\n").out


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


def test_sources_are_kept_apart():
    club = "--source", write("club'; --.txt", "cigar")
    play(0, *club, guesses="cigar\n")
    assert (run_json("stats", *club)["won"], run_json("stats")["won"]) == (1, 0)


@pytest.mark.parametrize("start", [[], ["--start", "2025-03-01"]])
def test_a_schedule_that_was_moved_says_where_its_games_are(start):
    old = write("old/club.txt", "cigar\nrebut").resolve()
    play(0, "--source", old, *start, guesses="cigar\n")
    play(0, "--source", write("other.txt", "royal"), guesses="royal\n")
    play("--random", guesses="aahed\n")
    old.parent.rename("new")
    club = "--source", "new/club.txt", *start
    for result in [run("stats", *club), play(1, *club, guesses="rebut\n"), run("stats", *club)]:
        [line] = [line for line in result.err.splitlines() if line.startswith("Earlier games")]
        assert (str(old) in line, "Played 1, won 100%" in line) == (True, True)
    Path("new").rename("old")
    assert "finished already" in play(0, "--source", old, *start).out


def test_a_renamed_or_copied_schedule_is_pointed_out_only_until_it_has_games_of_its_own():
    play(0, "--source", write("club.txt", "cigar"), guesses="crane\n")
    copy = "--source", write("copy/club.txt", "cigar")
    assert "club.txt. None is finished" in play(0, *copy, guesses="cigar\n").err
    assert run("stats", *copy).err == ""
    Path("club.txt").rename("spring.txt")
    assert "club.txt. None is finished" in run("stats", "--source", "spring.txt").err


def test_a_streak_of_random_games_is_wins_in_the_order_they_ended():
    lists = "--words", write("w.txt", "fight light"), "--answers", write("a.txt", "light")

    def streaks(tries, guesses):
        play("--random", *lists, "--tries", tries, guesses=guesses)
        found = run_json("stats", "--random")
        return found["current_streak"], found["max_streak"]

    assert streaks(6, "fight\n") == (0, 0)
    assert [streaks(1, "light\n"), streaks(1, "light\n")] == [(1, 1), (2, 2)]
    assert streaks(1, "fight\n") == (0, 2)
    assert streaks(6, "light\n") == (1, 2)


def test_streaks(set_today):
    def streaks():
        found = run_json("stats")
        return found["current_streak"], found["max_streak"]

    for day in ("2022-07-01", "2022-07-02", "2022-07-03"):
        set_today(day)
        play(guesses="knoll\n")
    play(100, guesses=LOSS)  # an archive game
    set_today("2022-07-04")
    assert streaks() == (3, 3)
    set_today("2022-07-05")
    assert streaks() == (0, 3)
    play(guesses="crane\nknoll\n")
    assert streaks() == (1, 3)
    set_today("2022-07-06")
    play(guesses=LOSS)
    distribution = {"1": 3, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0}
    assert run_json("stats") == {
        "played": 6,
        "won": 4,
        "current_streak": 0,
        "max_streak": 3,
        "distribution": distribution,
    }


def test_finishing_after_midnight(set_today, monkeypatch):
    set_today("2022-07-04")
    with monkeypatch.context() as patch:
        patch.setattr(plain, "_ask", lambda _: set_today("2022-07-05") or "knoll")
        assert "Wordle 380 1/6" in play().out
    assert run_json("stats")["max_streak"] == 0
    assert "Wordle 381 2/6" in play(guesses="crane\nknoll\n").out


def test_a_guess_that_was_shown_survives_a_kill():
    with terminal() as process:
        process.stdin.write("crane\n")
        assert "CRANE: C grey" in until_prompt(process)
        process.kill()
    assert "Wordle 1,000 🎉 2/6" in play(1000, guesses="knoll\n").out


def test_two_terminals_neither_lose_nor_double_a_guess():
    with terminal() as one, terminal() as other:
        for words in [("crane", "crane"), ("moist", "fudgy")]:
            for process, word in zip((one, other), words, strict=True):
                process.stdin.write(f"{word}\n")
            shown = until_prompt(one), until_prompt(other)
            assert all(f"{word.upper()}:" in text for word, text in zip(words, shown, strict=True))
    assert sorted(saved_guesses()) == ["crane", "fudgy", "moist"]


def garble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


def execute(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


@pytest.mark.parametrize(
    ("damage", "cause", "move_it"),
    [
        (lambda path: path.write_text("not a database, but somebody's notes"), "damaged", True),
        (garble, "damaged", True),
        (execute("UPDATE guesses SET word = 'cat'"), "damaged", False),
        (execute("UPDATE games SET token = 'v1.x'"), "damaged", False),
        (execute("UPDATE guesses SET word = CAST(x'ff' AS TEXT)"), "UTF-8", False),
        (execute("PRAGMA user_version = 3"), "newer format 3", False),
        (execute("PRAGMA user_version = 0"), "not one of ours", False),
    ],
)
def test_a_bad_database_is_reported_and_left_untouched(damage, cause, move_it):
    play(5, guesses="crane\n")
    damage(database_path())
    before = database_path().read_bytes()
    result = play(5, guesses="knoll\n")
    assert (result.code, cause in result.err, "move it" in result.err) == (2, True, move_it)
    assert database_path().read_bytes() == before


@pytest.fixture
def on_connect(monkeypatch):
    """Has a function called with each connection that is opened from then on."""
    connect = sqlite3.connect

    def install(prepare):
        def prepared(*arguments, **options):
            prepare(db := connect(*arguments, **options))
            return db

        monkeypatch.setattr(sqlite3, "connect", prepared)

    return install


@pytest.fixture
def rival():
    """Another program's connection to a game that has begun."""
    play(5, guesses="crane\n")
    with closing(sqlite3.connect(database_path(), isolation_level=None)) as db:
        yield db


def assert_blames(result, cause):
    assert (result.code, cause in result.err) == (2, True), result.err
    assert "move it" not in result.err


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM games"])
def test_a_lock_loses_no_guess_in_silence(rival, monkeypatch, lock):
    monkeypatch.setattr(database, "_PATIENCE", 0)
    rival.executescript(lock)
    result = play(5, guesses="moist\nknoll\n")
    assert_blames(result, "locked")
    assert ('"MOIST" was not saved' in result.err, "MOIST" in result.out) == (True, False)
    assert run("stats").code == 0
    rival.rollback()
    assert saved_guesses() == ["crane"]


def test_the_wait_for_a_lock(rival, monkeypatch):
    def while_waiting(act):
        clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: act())
        monkeypatch.setattr(database, "time", clock)

    rival.execute("BEGIN EXCLUSIVE")
    while_waiting(lambda: signal.raise_signal(signal.SIGINT))
    assert run("stats").code == 130
    while_waiting(rival.rollback)
    assert "You won in 2/6" in play(5, guesses="knoll\n").out


def test_a_full_disk(on_connect):
    on_connect(lambda db: db.execute("PRAGMA max_page_count = 1"))
    assert_blames(play(5), "the disk is full")


def test_a_read_only_database_can_still_be_counted(on_connect):
    play(5, guesses="knoll\n")
    on_connect(lambda db: db.execute("PRAGMA query_only = 1"))
    assert_blames(play(6), "read-only")
    assert run_json("stats")["won"] == 1


def test_a_database_that_cannot_be_opened():
    database_path().mkdir(parents=True)
    assert_blames(play(5), "cannot be opened")


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_write_that_fails():
    play(5, guesses="crane\n")
    limited = "sh", "-c", 'ulimit -f 0; exec "$@"', "sh"
    assert_blames(spawn(*limited, *PROGRAM, "play", "5", input="moist\n"), "quota")
    assert saved_guesses() == ["crane"]


def test_a_folder_is_never_read_as_a_uri(monkeypatch):
    monkeypatch.setenv("WORDLE_STATIC_HOME", "file:home#1")
    play(5, guesses="crane\n")
    assert Path("file:home#1/games.sqlite3").exists()


def test_no_statement_needs_the_returning_of_sqlite_3_35(on_connect):
    statements = []
    on_connect(lambda db: db.set_trace_callback(statements.append))
    play(5)
    assert "You won" in play(5, guesses="knoll\n").out
    words = " ".join(statements).upper().split()
    assert ("INSERT" in words, "RETURNING" in words) == (True, False)


def test_save_refuses_before_the_game_begins():
    assert play(5, "--save", write("mine.py", "")).code == 2
    assert not database_path().exists()


def test_a_game_without_hints_loads_no_numba():
    result = spawn(sys.executable, "-X", "importtime", *PROGRAM[1:], "play", "5", input="knoll\n")
    assert ("You won" in result.out, "numba" in result.err) == (True, False)


@contextmanager
def pseudo_terminal(**streams):
    """Runs `play 7` in one."""
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    ours, theirs = pty.openpty()
    size = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs} | streams
    modes = termios.tcgetattr(theirs)
    seen = bytearray()

    def wait_for(text):
        deadline = time.monotonic() + 60
        while text.encode() not in seen:
            assert (left := deadline - time.monotonic()) > 0, seen
            assert select.select([ours], [], [], left)[0], seen
            seen.extend(os.read(ours, 65536))

    with (
        open(ours, "wb", buffering=0) as keyboard,
        open(theirs, "rb", buffering=0),
        subprocess.Popen([*PROGRAM, "play", "7"], env=os.environ | size, **streams) as process,
    ):
        try:
            yield SimpleNamespace(
                process=process,
                keyboard=keyboard,
                wait_for=wait_for,
                is_as_found=lambda: termios.tcgetattr(theirs) == modes,
            )
        finally:
            process.kill()


def test_the_whole_program_in_a_pseudo_terminal():
    with pseudo_terminal() as tty:
        for expected, keys in [
            ("Hint", b"knol\r"),
            ("Not enough letters", b"l\r"),
            ("You won in 1/6", b"\x03"),
        ]:
            tty.wait_for(expected)
            tty.keyboard.write(keys)
        tty.wait_for("Wordle 7 1/6")
        assert tty.process.wait(60) == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_leaves_the_terminal_as_it_was(name):
    with pseudo_terminal() as tty:
        tty.wait_for("Hint")
        assert not tty.is_as_found()
        tty.process.send_signal(number := getattr(signal, name))
        tty.wait_for(LEAVE_THE_SCREEN)
        assert tty.process.wait(60) == (130 if name == "SIGINT" else -number)
        assert tty.is_as_found()


def test_a_game_ends_with_its_terminal():
    with pseudo_terminal() as tty:
        tty.wait_for("Hint")
        tty.keyboard.close()
        tty.process.send_signal(signal.SIGHUP)
        assert tty.process.wait(60) == -signal.SIGHUP


def test_no_screen_is_drawn_into_a_log():
    with pseudo_terminal(stderr=subprocess.DEVNULL) as tty:
        tty.wait_for("Type a word")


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
