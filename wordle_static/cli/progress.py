"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from wordle_static.cli.console import Console
from wordle_static.core.prose import Progress
from wordle_static.search.worker import send_notices_to

_SECONDS_BETWEEN_LINES = 10


def show_notices() -> None:
    """Print what a search logs.

    `sys.stderr` is looked up each time, since a progress bar replaces it while it is on show.
    """
    send_notices_to(lambda notice: print(notice, file=sys.stderr))


def progress(console: Console) -> AbstractContextManager[Progress]:
    return _bar(console) if sys.stderr.isatty() else nullcontext(_logger(console))


@contextmanager
def _bar(console: Console) -> Iterator[Progress]:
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
    last = time.monotonic()

    def show(done: float, text: str) -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _SECONDS_BETWEEN_LINES and done >= 0.01:
            last = now
            console.err(f"{text}: {done:.0%}")

    return show
