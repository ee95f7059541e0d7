"""`strategy` against Alex Selby's solver, and on one thread against two.

python benchmarks/search.py PATH_TO_HIS_BINARY
"""

import json
import os
import sys
from pathlib import Path

from harness import PROGRAM, Work, process, race, report, scratch_folder
from wordle_static.formats import lists

CASES = [
    ("nyt-2022", "normal", "tarse", 7883, "3", 5),
    ("original", "hard", "salet", 8122, "1.5", 5),
    ("nyt-2023", "normal", "tarse", 11219, "20", 1),
]


def strategy(*arguments: str) -> Work:
    return process(*PROGRAM, "strategy", *arguments, "--output-format", "json")


def against(binary: str) -> None:
    for name, mode, opener, total, target, rounds in CASES:
        words = lists.load(name).of_length(5)
        Path("accepted").write_text("".join(f"{word}\n" for word in sorted(words.accepted)))
        Path("likely").write_text("".join(f"{word}\n" for word in words.likely))
        hard = ["-H"] if mode == "hard" else []
        selby = process(binary, "-a", "accepted", "-h", "likely", "-w", opener, *hard)
        mine = strategy("--words", name, "--mode", mode, "--opener", opener)
        mine()  # compiles the kernel, if need be
        ours, his = race([mine, selby], rounds, warm_up=False)
        assert json.loads(ours.output)["total"] == total
        assert str(total) in his.output
        report(f"{name}, {mode}, {opener.upper()}", ours, his, target, speed_up=True)


def proof() -> None:
    works = [strategy("--words", "original", "--threads", threads) for threads in "21"]
    two, one = race(works, 1, warm_up=False)
    assert two.output == one.output
    assert json.loads(two.output)["total"] == 7920
    report("all 12,972 openers, two threads to one", two, one, "1.7", speed_up=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    binary = os.path.abspath(sys.argv[1])
    with scratch_folder():
        against(binary)
        proof()
