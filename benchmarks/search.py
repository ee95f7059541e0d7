"""`strategy` against Alex Selby's solver, on one thread against two, and in its longest searches.

python benchmarks/search.py PATH_TO_HIS_BINARY
python benchmarks/search.py --plain PATH_TO_HIS_BINARY
python benchmarks/search.py --long [CHECKOUT]

With another checkout of this project, each long search is also run there, to compare.
"""

import json
import os
import sys
from pathlib import Path

from harness import PROGRAM, Work, process, race, report, scratch_folder
from wordle_static.files import lists

CASES = [
    ("nyt-2022", "normal", "tarse", 7883, "3", 5),
    ("original", "hard", "salet", 8122, "1.5", 5),
    ("nyt-2023", "normal", "tarse", 11219, "20", 1),
]
PLAIN_CASES = [
    ("original", "normal", "salet", 7920, "2", 3),
    ("original", "hard", "salet", 8122, "2", 3),
    ("nyt-2022", "normal", "tarse", 7883, "2", 3),
    ("nyt-2023", "normal", "tarse", 11219, "10", 1),
]
PLAIN = """import json, sys
from wordle_static.puzzle import Wordle, unwrap
from wordle_static.search.clock import Clock
from wordle_static.search.engine import Bar, Query
from wordle_static.search.plain_engine import PlainEngine
from wordle_static.search.weights import weigh
name, mode, opener = sys.argv[1:]
game = unwrap(Wordle(words=name, mode=mode))
engine = PlainEngine.of(game, weigh(game.answers(), None), Clock(), familiar=False)
[(total, _)] = engine.cheapest([opener], Query(), Bar())
print(json.dumps({"total": total}))
"""
LONG = [
    ("all openers of nyt-2023", "", 11219),
    ("LANTS, with every word an answer", "--words original --answers all --opener lants", 52896),
    ("the best word after PARSE", "--words nyt-2022 --opener parse,_", 8302),
]


def strategy(*arguments: str, checkout: str = "") -> Work:
    there = ["env", f"PYTHONPATH={checkout}"] if checkout else []
    return process(*there, *PROGRAM, "strategy", *arguments, "--output-format", "json")


def against(binary: str, *, plain: bool) -> None:
    for name, mode, opener, total, target, rounds in PLAIN_CASES if plain else CASES:
        words = lists.load(name).of_length(5)
        Path("accepted").write_text("".join(f"{word}\n" for word in sorted(words.accepted)))
        Path("likely").write_text("".join(f"{word}\n" for word in words.likely))
        hard = ["-H"] if mode == "hard" else []
        selby = process(binary, "-a", "accepted", "-h", "likely", "-w", opener, *hard)
        mine = strategy("--words", name, "--mode", mode, "--opener", opener)
        if plain:
            mine = process(sys.executable, "-c", PLAIN, name, mode, opener)
        else:
            mine()  # compiles the kernel, if need be
        ours, his = race([mine, selby], rounds, warm_up=False)
        assert json.loads(ours.output)["total"] == total
        assert str(total) in his.output
        report(f"{name}, {mode}, {opener.upper()}", ours, his, target, speed_up=True)


def best_against_solve() -> None:
    solve = *PROGRAM, "solve", "crane=bybbg"
    best, alone = race([process(*solve, "--best"), process(*solve)], 9)
    report("solve --best with 47 answers, to solve", best, alone, "1.5")


def proof() -> None:
    works = [strategy("--words", "original", "--threads", threads) for threads in "21"]
    two, one = race(works, 1, warm_up=False)
    assert two.output == one.output
    assert json.loads(two.output)["total"] == 7920
    report("all 12,972 openers, two threads to one", two, one, "1.7", speed_up=True)


def long_searches(checkout: str) -> None:
    Path("all").write_text("\n".join(lists.load("original").of_length(5).accepted))
    for there in {"", checkout}:  # compiles the kernel, if need be
        strategy("--opener", "tarse", checkout=there)()
    for name, options, total in LONG:
        ours = strategy(*options.split())()
        assert json.loads(ours.output)["total"] == total
        if checkout and "_" not in options:
            report(name, ours, strategy(*options.split(), checkout=checkout)())
        else:
            print(f"{name:44} {ours.seconds:8.3f} s {ours.megabytes:5.0f} MB", flush=True)


if __name__ == "__main__":
    paths = [os.path.abspath(each) for each in sys.argv[1:] if not each.startswith("--")]
    with scratch_folder():
        if "--long" in sys.argv:
            long_searches(paths[0] if paths else "")
        elif paths and "--plain" in sys.argv:
            best_against_solve()
            against(paths[0], plain=True)
        elif paths:
            against(paths[0], plain=False)
            proof()
        else:
            raise SystemExit(__doc__)
