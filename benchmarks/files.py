"""Reading users' files: ten times the rows, and a file that is past the limit."""

import json
import random
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from harness import PYTHON, Work, process, race, report, scratch_folder

READ = """
import sys
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import shipped
from wordle_static.files import game_log, lists, schedule, wordfiles
job, path = sys.argv[1:]
data = open(path, "rb").read()
if job == "list":
    lists.load(path)
elif job == "schedule":
    schedule.schedule_of(wordfiles.read(data, path), shipped())
else:
    game_log.read(data, path, Setup(shipped()))
"""
Writer = Callable[[list[str]], str]


def lines(form: str, header: str = "") -> Writer:
    def row(n: int, word: str) -> str:
        return form.format(n=n, word=word, day=date(2000, 1, 1) + timedelta(n))

    return lambda words: header + "\n".join(map(row, range(len(words)), words))


KINDS: dict[str, tuple[Writer, int]] = {
    "list.txt": ("\n".join, 90_000),
    "list.csv": (lines("{word},{n}", "word,count\n"), 90_000),
    "list.tsv": (lines("{word}\t{n}"), 90_000),
    "list.json": (json.dumps, 90_000),
    "schedule.csv": (lines("{day},{word}"), 10_000),
    "log.txt": (lines("{day} crane {word}"), 10_000),
}


def reading(name: str, rows: int, *, fails: bool = False) -> Work:
    chance = random.Random(1)
    words = ["".join(chance.choices("bcdefghiklmnoprstu", k=5)) for _ in range(rows)]
    (path := Path(f"{rows}-{name}")).write_text(KINDS[name][0](words))
    return process(PYTHON, "-c", READ, name.partition(".")[0], str(path), expect=[int(fails)])


if __name__ == "__main__":
    with scratch_folder():
        for name, (_, rows) in KINDS.items():
            few, many = race([reading(name, rows), reading(name, 10 * rows)], 1, warm_up=False)
            report(f"{name}, {10 * rows:,} rows to a tenth", many, few, "12")
            if name.startswith("list"):
                [refusal] = race([reading(name, 1_100_000, fails=True)], 1, warm_up=False)
                report(f"{name}, refusing 1,100,000, to that", refusal, many)
