"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from typing import TypeAlias

from wordle_static.analysis.searching import Progress
from wordle_static.analysis.worker import send_notices_to
from wordle_static.cli.console import Console

_SECONDS_BETWEEN_LINES = 10
_LONG_ENOUGH = 3
_ENOUGH_DONE = 0.2
_STEADY = 1.5
"""The most by which the pace so far may differ from that of its first half."""
_STEP = 0.002

_Show: TypeAlias = Callable[[float, str, str], object]


def show_notices() -> None:
    """Print what a search logs.

    `sys.stderr` is looked up each time, since a progress bar replaces it while it is on show.
    """
    send_notices_to(lambda notice: print(notice, file=sys.stderr))


class Forecast:
    """The time that is left, once the pace has been steady for long enough to tell.

    Rich's own estimate speaks at once, whatever the pace does, and a search's pace is often uneven.
    """

    def __init__(self) -> None:
        self._history: list[tuple[float, float]] = []

    def after(self, seconds: float, done: float) -> str:
        """The forecast, or an empty string, once `done` of the work has taken `seconds`."""
        if self._history and done < self._history[-1][1]:  # another stage has begun
            self._history.clear()
        if not self._history or done > self._history[-1][1] + _STEP:
            self._history.append((seconds, done))
        began, first = self._history[0]
        then, earlier = next(
            each for each in reversed(self._history) if 2 * each[0] <= began + seconds
        )
        if done - first < _ENOUGH_DONE or seconds - began < _LONG_ENOUGH or earlier == first:
            return ""
        pace, earlier_pace = (seconds - began) / (done - first), (then - began) / (earlier - first)
        if not earlier_pace / _STEADY < pace < earlier_pace * _STEADY:
            return ""
        return f"about {timedelta(seconds=round(pace * (1 - done)))} left"


@contextmanager
def progress(console: Console) -> Iterator[Progress]:
    started, forecast = time.monotonic(), Forecast()
    with _bar(console) if sys.stderr.isatty() else nullcontext(_logger(console)) as show:
        yield lambda done, text: show(done, text, forecast.after(time.monotonic() - started, done))


@contextmanager
def _bar(console: Console) -> Iterator[_Show]:
    import rich.console
    import rich.progress

    bar = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TextColumn("{task.fields[left]}"),
        console=rich.console.Console(stderr=True, no_color=not console.colours(sys.stderr)),
        transient=True,
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task("", total=1, left="")
        yield lambda done, text, left: bar.update(task, completed=done, description=text, left=left)


def _logger(console: Console) -> _Show:
    last = time.monotonic()

    def show(done: float, text: str, left: str) -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _SECONDS_BETWEEN_LINES and done >= 0.01:
            last = now
            console.err(f"{text}: {done:.0%}{left and ', '}{left}")

    return show
