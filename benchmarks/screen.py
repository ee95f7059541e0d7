"""From the start of `play` to its first frame, against an empty Textual app."""

import os
import pty
import subprocess
import time

from harness import PROGRAM, PYTHON, Cost, Work, race, report, scratch_folder

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

Empty().run()
"""


def first_frame(sign: bytes, *command: str) -> Work:
    def run() -> Cost:
        ours, theirs = pty.openpty()
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        started, seen = time.perf_counter(), b""
        with subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
        ) as child:
            os.close(theirs)
            while sign not in seen:
                seen += os.read(ours, 65536)
            seconds = time.perf_counter() - started
            child.kill()
        os.close(ours)
        return Cost(seconds)

    return run


if __name__ == "__main__":
    with scratch_folder():
        game = first_frame(b" Q ", *PROGRAM, "play", "--random")
        ours, empty = race([game, first_frame(b"ready", PYTHON, "-c", EMPTY_APP)], 15)
        report("first frame, to an empty app", ours, empty, "2")
