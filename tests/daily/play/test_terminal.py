"""The whole program in a pseudo-terminal."""

import os
import select
import signal
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from support import PROGRAM, write

pytestmark = pytest.mark.usefixtures("service")
LEAVE_THE_SCREEN = "\x1b[?1049l"


@contextmanager
def pseudo_terminal(*options, **streams):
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
        subprocess.Popen(
            [*PROGRAM, "play", "7", *options], env=os.environ | size, **streams
        ) as process,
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


def test_the_command_reports_the_first_game_and_the_last():
    with pseudo_terminal("--answers", write("one.txt", "crane"), "--tries", "1") as tty:
        for expected, keys in [("Hint", b"crane\r"), ("KNOLL", b"ncrane\r"), ("You won", b"\x1b")]:
            tty.wait_for(expected)
            tty.keyboard.write(keys)
        for said in "Wordle 7 X/1", "Wordle (random)", "Played 1, won 100%":
            tty.wait_for(said)
        assert tty.process.wait(60) == 1
