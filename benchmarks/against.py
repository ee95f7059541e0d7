"""This checkout against another, such as a release: `python benchmarks/against.py FOLDER`."""

import itertools
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from core import HEADER, write_project
from harness import PROGRAM, PYTHON, game_source, process, race, report, scratch_folder

HERE = Path(__file__).resolve().parent.parent
CHECKOUTS = HERE, Path(sys.argv[1]).resolve()


def compare(
    name: str, *command: str, before: Callable[[], object] = bool, rounds: int = 11
) -> None:
    """In a command, `{}` stands for a name that is each checkout's own."""
    works = []
    for number, checkout in enumerate(CHECKOUTS):
        own = (part.format(number) for part in command)
        works.append(process("env", f"PYTHONPATH={checkout}", *own, before=before, expect=(0, 1)))
    ours, theirs = race(works, rounds)
    report(name, ours, theirs)


def checker() -> None:
    (game := Path("game.py")).write_text(HEADER + game_source())
    Path("games.py").write_text(HEADER + game_source() * 1000)
    shutil.copytree(HERE / "tests" / "corpus", "corpus")
    compare("check, one game", *PROGRAM, "check", "game.py", rounds=31)
    compare("check, 1,000 games", *PROGRAM, "check", "games.py")
    compare("check, the tests' corpus", *PROGRAM, "check", "corpus")

    write_project(250)
    Path("mypy.ini").write_text("[mypy]\nplugins = wordle_static.mypy_plugin\n")
    mypy, edits = [PYTHON, "-m", "mypy", "game.py", "project"], itertools.count()
    compare("mypy on 250 files, cold", *mypy, "--cache-dir", os.devnull, rounds=3)

    def edit() -> None:
        game.write_text(f"{game.read_text()}# {next(edits)}\n")

    compare("mypy, after an edit", *mypy, "--cache-dir", "cache{}", before=edit, rounds=21)


if __name__ == "__main__":
    with scratch_folder():
        checker()
