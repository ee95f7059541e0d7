"""`check`: score and validate puzzle files without running them."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NoReturn

import click

from wordle_static.analysis.check import CheckedFile, CheckRequest, check_files
from wordle_static.analysis.positions import STDIN
from wordle_static.analysis.result import page_of
from wordle_static.checker.discover import python_files
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import name_of, read_input
from wordle_static.cli.options import Command, with_console
from wordle_static.core.diagnostics import Diagnostic, InputError
from wordle_static.core.prose import counted, printable
from wordle_static.formats.files import PUZZLES, stamp
from wordle_static.render import diagnostics as render

_LONGEST_WAIT_MS = 1000


@click.command(cls=Command)
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(readable=False))
@click.option("--watch", is_flag=True, help="Check again on each save, and show the letters left.")
@click.option("--hints", is_flag=True, help="Show how many words are left after each row.")
@click.option("--reveal", is_flag=True, help="Show sealed targets.")
@with_console("concise", "json", "github")
def check(paths: Sequence[str], watch: bool, hints: bool, reveal: bool, console: Console) -> int:
    """Score and validate puzzle files, without running them.

    A PATH is a Python file, a notebook, a folder, or - for standard input. The default is
    puzzles/ if there is one, and else the current folder.

    \b
    Example:
      wordle-static check puzzles/play_now.py --watch
    """
    paths = paths or [PUZZLES if os.path.isdir(PUZZLES) else os.curdir]
    request = CheckRequest(paths, hints, reveal, letters=watch)
    if not watch:
        gc.disable()  # one pass builds many trees and no garbage
        return _Run(console).check(request)
    if STDIN in paths:
        raise click.UsageError("Standard input cannot be watched.")

    def once() -> list[str]:
        run = _Run(console)
        run.check(request)
        return run.inputs

    return _repeat_on_change(once, paths, console)


class _Run:
    """One pass over the files, which prints each as soon as it is checked, and then the totals."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._json: dict[str, list[object]] = {"games": [], "diagnostics": []}
        self._diagnostics: list[Diagnostic] = []
        self._files = self._game_count = self._verified = self._unreadable = 0
        self._lists_told: set[str] = set()
        self.inputs: list[str] = []

    def check(self, request: CheckRequest) -> int:
        for checked in check_files(request, _read, self._cannot_read):
            self._files += 1
            self._game_count += len(checked.games)
            self._verified += checked.verified_rows
            self._diagnostics += checked.diagnostics
            self.inputs += checked.inputs
            self._show(checked)
        errors = sum(diagnostic.is_error for diagnostic in self._diagnostics)
        self._summarise(errors)
        return 2 if self._unreadable else 1 if errors else 0

    def _cannot_read(self, error: InputError) -> None:
        self._unreadable += 1
        self._console.err(f"error: {printable(str(error))}")

    def _show(self, checked: CheckedFile) -> None:
        console, source = self._console, checked.source
        games, diagnostics, cells = checked.games, checked.diagnostics, source.cells
        console.err(*(line for line in checked.usage if line not in self._lists_told))
        self._lists_told.update(checked.usage)
        if console.format == "full":
            console.out(*(line for game in games for line in [*console.draw(page_of(game)), ""]))
            console.out(
                *(line for each in diagnostics for line in render.full(each, source.lines, cells))
            )
        elif console.format == "concise":
            console.out(*console.draw([[game.title() for game in games]]))
            console.out(*(render.concise(each, cells) for each in diagnostics))
        elif console.format == "github":
            console.out(*(render.github(each, cells) for each in diagnostics))
        else:
            self._json["games"] += (game.to_json() for game in games)
            self._json["diagnostics"] += (render.as_json(each, cells) for each in diagnostics)

    def _summarise(self, errors: int) -> None:
        if not (self._game_count or self._diagnostics or self._unreadable):
            self._console.err("warning: found no game; `wordle-static new game.py` writes one")
        if self._console.wants_json:
            self._console.json(self._json | {"verified_rows": self._verified})
            return
        tally = [counted(errors, "error") if errors else "no errors"]
        if warnings := len(self._diagnostics) - errors:
            tally.append(counted(warnings, "warning"))
        if self._unreadable:
            tally.append(f"{counted(self._unreadable, 'file')} not read")
        checked = f"{counted(self._game_count, 'game')} in {counted(self._files, 'file')}"
        verified = f" Z3 verified {counted(self._verified, 'row')}." if self._verified else ""
        self._console.out(f"Checked {checked}: {', '.join(tally)}.{verified}")


def _read(path: str) -> tuple[str, bytes]:
    return name_of(path), read_input(path)


def _repeat_on_change(
    run: Callable[[], list[str]], paths: Sequence[str], console: Console
) -> NoReturn:
    """Call `run` again whenever the files behind it change.

    It returns the other files that it read, such as word lists, and those count too.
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
    import watchfiles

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
