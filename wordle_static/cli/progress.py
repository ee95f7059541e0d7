"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from wordle_static.analysis.searching import Progress
from wordle_static.cli.console import Console

_SECONDS_BETWEEN_LINES = 10


class _Notices(logging.Handler):
    """Not a `StreamHandler`, since a progress bar replaces `sys.stderr` while it is on show."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


_NOTICES = _Notices()


def show_notices() -> None:
    """Pass on what a search logs, such as that it has to compile its kernel."""
    logger = logging.getLogger("wordle_static")
    logger.setLevel(logging.INFO)
    logger.addHandler(_NOTICES)


@contextmanager
def progress(console: Console) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _logger(console)
        return
    import rich.console
    import rich.progress

    bar = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TimeRemainingColumn(),
        console=rich.console.Console(stderr=True, no_color=not console.colours(sys.stderr)),
        transient=True,
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task("", total=1)
        yield lambda done, text: bar.update(task, completed=done, description=text)


def _logger(console: Console) -> Progress:
    started = last = time.monotonic()

    def update(done: float, text: str) -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _SECONDS_BETWEEN_LINES and done:
            last = now
            left = timedelta(seconds=round((now - started) * (1 - done) / done))
            console.err(f"{text}: {done:.0%}, about {left} left")

    return update
