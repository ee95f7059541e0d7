"""Timing whole processes against each other. Only ratios from one run mean anything."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import chdir, contextmanager
from typing import NamedTuple

PYTHON = sys.executable
PROGRAM = [PYTHON, "-m", "wordle_static"]
FLOOR = [PYTHON, "-c", "import click, z3; z3.Context()"]
SIX_GUESSES = ["CRANE", "MOIST", "FUDGY", "ALLEY", "SKILL", "KNOLL"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0
    output: str = ""


Work = Callable[[], Cost]


def process(
    *command: str, before: Callable[[], object] = lambda: None, expect: Collection[int] = (0,)
) -> Work:
    """A command, and its expected exit codes. `before` runs first each time, and is not timed."""

    def run() -> Cost:
        before()
        started = time.perf_counter()
        with (
            tempfile.TemporaryFile() as complaints,
            subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=complaints, encoding="utf-8"
            ) as child,
        ):
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode not in expect:
                complaints.seek(0)
                raise SystemExit(
                    f"{' '.join(command)} failed:\n{output}{complaints.read().decode()}"
                )
        return Cost(time.perf_counter() - started, usage.ru_maxrss / 1000, output)

    return run


def race(works: Sequence[Work], rounds: int, *, warm_up: bool = True) -> list[Cost]:
    """Median time and peak memory. The works take turns, so that noise hits them all alike."""
    table = [[work() for work in works] for _ in range(rounds + warm_up)][warm_up:]
    return [
        Cost(
            statistics.median(c.seconds for c in costs),
            max(c.megabytes for c in costs),
            costs[0].output,
        )
        for costs in zip(*table, strict=True)
    ]


def report(
    name: str, ours: Cost, baseline: Cost, target: str = "", *, speed_up: bool = False
) -> None:
    ratio = baseline.seconds / ours.seconds if speed_up else ours.seconds / baseline.seconds
    memory = f"{ours.megabytes:5.0f} MB" if ours.megabytes else " " * 8
    print(
        f"{name:44} {ours.seconds:8.3f} s {memory}  against {baseline.seconds:8.3f} s:"
        f" {ratio:6.2f}x {'faster' if speed_up else 'the time'}  {target and f'(target {target})'}",
        flush=True,
    )


@contextmanager
def scratch_folder() -> Iterator[None]:
    """An empty working folder, with bytecode cached as it is for users."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["WORDLE_STATIC_HOME"] = os.path.join(folder, "home")
        yield


def game_source(target: str = "KNOLL", guesses: Sequence[str] = SIX_GUESSES) -> str:
    calls = "".join(f'    .guess("{guess}")\n' for guess in guesses)
    return f'game = (\n    Wordle("{target}")\n{calls})\n'
