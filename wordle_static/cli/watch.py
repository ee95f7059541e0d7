"""Running something again whenever the files behind it change."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NoReturn

import click
import watchfiles

from wordle_static.checker.discover import python_files
from wordle_static.cli.console import Console
from wordle_static.core.errors import InputError
from wordle_static.formats.files import stamp

_LONGEST_WAIT_MS = 1000


def repeat_on_change(
    run: Callable[[], list[str]], paths: Sequence[str], console: Console
) -> NoReturn:
    """`run` returns the other files that it read, such as word lists, and those count too.

    Events only wake us up, and stamps decide. So a save is not missed if it comes during a run,
    replaces the file, or is to a word list in some other folder.
    """
    if missing := [path for path in paths if not os.path.exists(path)]:
        raise InputError(f"cannot watch {missing[0]}: no such file or directory")

    def stamps() -> dict[str, tuple[int, ...]]:
        found = (python_files(p, lambda *_: None) if os.path.isdir(p) else [p] for p in paths)
        return {path: stamp(path) for files in found for path in files}

    wakings = _wakings(paths)
    while True:
        if sys.stdout.isatty():
            click.clear()
        before = stamps()
        others = {path: stamp(path) for path in run()}
        console.err("Watching for changes. Ctrl-C stops.")
        while stamps() == before and all(stamp(path) == was for path, was in others.items()):
            next(wakings)


def _wakings(paths: Sequence[str]) -> Iterator[object]:
    folders = {path if os.path.isdir(path) else os.path.dirname(path) or "." for path in paths}
    # watchfiles gives up at the first name that is not UTF-8, with one of these.
    with suppress(UnicodeError, RuntimeError):
        yield from watchfiles.watch(
            *folders,
            recursive=any(map(os.path.isdir, paths)),
            rust_timeout=_LONGEST_WAIT_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
    while True:
        time.sleep(_LONGEST_WAIT_MS / 1000)
        yield None
