"""What several test files need."""

import io
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import textwrap
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from wordle_static import score
from wordle_static.cli import main
from wordle_static.core.feedback import Feedback, Row
from wordle_static.daily.play.store import database_path
from wordle_static.files import lists

ROOT = Path(__file__).parent.parent
CORPUS = sorted((ROOT / "tests" / "corpus").glob("*.py"))
WORDS = lists.load().of_length(5)
PROGRAM = [sys.executable, "-m", "wordle_static"]
MYPY_CONFIG = "[mypy]\nplugins = wordle_static.mypy_plugin\n"
LOSS = "crane\n" * 6


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, stdin=b"", encoding="utf-8", merged=False):
    """The real entry point, in this process. If `merged`, its two outputs are one, as on screen."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    streams = {
        name: io.TextIOWrapper(io.BytesIO(data if name == "stdin" else b""), encoding)
        for name in ("stdin", "stdout", "stderr")
    }
    if merged:
        streams["stderr"] = streams["stdout"]
    argv = ["wordle-static", *map(str, arguments)]
    with (
        mock.patch.multiple(sys, argv=argv, **streams),
        mock.patch("gc.disable"),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    for stream in streams.values():
        stream.flush()
    out, err = (streams[name].buffer.getvalue().decode(encoding) for name in ("stdout", "stderr"))
    assert "internal error" not in err or "Disagreement" in err, err
    return Result(ended.value.code, out, err)


def run_json(*arguments, **options):
    return run(*arguments, "--output-format", "json", **options).json


def play(*arguments, guesses=""):
    return run("play", *arguments, stdin=guesses)


def saved_guesses():
    with closing(sqlite3.connect(database_path())) as db:
        return [word for (word,) in db.execute("SELECT word FROM guesses ORDER BY game, turn")]


def spawn(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    return Result(done.returncode, done.stdout, done.stderr)


def write(path, text):
    """mypy misses an edit of the same size within a second, so each write is dated later."""
    path = Path(path)
    later = path.stat().st_mtime + 2 if path.exists() else time.time()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    os.utime(path, (later, later))
    return path


def copy_package(folder):
    """A second installation, which has the bytecode of this one but no compiled kernel."""
    ignore = shutil.ignore_patterns("kernel-*")
    return shutil.copytree(ROOT / "wordle_static", Path(folder, "wordle_static"), ignore=ignore)


def source(body):
    return "from wordle_static import Wordle\n" + textwrap.dedent(body).strip("\n") + "\n"


def puzzle(body, path="game.py"):
    return write(path, source(body))


def expected(path):
    """The (line, severity, code) of each `# error: [code]`, and warning and note."""
    return sorted(
        (number, *found)
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
        for found in re.findall(r"# (error|warning|note): \[([a-z-]+)\]", line)
    )


def rows_of(*moves):
    return [Row(word, Feedback(marks)) for word, marks in (move.split("=") for move in moves)]


def played(target, *guesses):
    return [Row(guess, score(guess=guess, target=target)) for guess in guesses]


def fits(word, rows):
    return all(score(guess=row.word, target=word) == row.feedback for row in rows)
