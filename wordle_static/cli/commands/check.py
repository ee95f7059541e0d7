"""`check`: score and validate puzzle files without running them."""

import gc
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from typing import Any, NamedTuple, NoReturn

import click

from wordle_static.check import output as render
from wordle_static.check.discover import python_files
from wordle_static.check.run import CheckedFile, CheckRequest, check_files
from wordle_static.check.settings import Choice, read_codes
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import read_input
from wordle_static.cli.options import Command, gather, with_console
from wordle_static.core.diagnostics import Code, Diagnostic, InputError
from wordle_static.core.prose import counted, printable, unheard
from wordle_static.files.reading import PUZZLES, STDIN, name_of, stamp
from wordle_static.render.result import page_of

_SHORTEST_PAUSE = 0.1
_REST = 10
"""`--watch` rests so many times as long as a look at its files takes."""


def _codes(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> tuple[str, ...]:
    try:
        return read_codes(given)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


_with_codes = partial(click.option, multiple=True, metavar="CODE,...", callback=_codes)


class _Manner(NamedTuple):
    """What to do with the fixes, and how much to say."""

    fix: bool
    diff: bool
    quiet: bool
    stdin_filename: str | None


@click.command(cls=Command)
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(readable=False))
@click.option("--fix", is_flag=True, help="Make the fixes that cannot change a working program.")
@click.option("--diff", is_flag=True, help="Show those fixes as a diff, and write nothing.")
@click.option("--unsafe-fixes", is_flag=True, help="Add the fixes that may, such as spellings.")
@_with_codes("--select", help="Also report these codes. `play` is the four warnings about play.")
@_with_codes("--ignore", help="Do not report these codes.")
@click.option("--quiet", "-q", is_flag=True, help="Print only the errors and warnings.")
@click.option("--stdin-filename", metavar="PATH", help="Take standard input for this file.")
@click.option("--watch", is_flag=True, help="Check again on each save, and show the letters left.")
@click.option("--hints", is_flag=True, help="Show how many words are left after each row.")
@click.option("--reveal", is_flag=True, help="Show sealed targets.")
@with_console("concise", "json", "github")
@gather("manner", _Manner)
@gather("choice", Choice)
def check(paths: Sequence[str], watch: bool, manner: _Manner, console: Console, **rest: Any) -> int:
    """Score and validate puzzle files, without running them.

    A PATH is a Python file, a notebook, a folder, or - for standard input. The default is
    puzzles/ if there is one, and else the current folder. The `rule` command explains each code.

    \b
    Examples:
      wordle-static check puzzles/play_now.py --watch
      wordle-static check --select play --fix
    """
    if manner.stdin_filename is not None and STDIN not in paths:
        raise click.UsageError("--stdin-filename goes with -, which reads standard input.")
    paths = paths or [PUZZLES if os.path.isdir(PUZZLES) else os.curdir]
    request = CheckRequest(paths, letters=watch, tell=console.err, **rest)
    if manner.diff and console.format not in ("full", "concise"):
        raise click.UsageError(f"A diff cannot be printed as {console.format}.")
    if manner.fix and STDIN in paths and paths[1:]:
        raise click.UsageError("Standard input can only be fixed by itself.")
    if not watch:
        gc.disable()  # one pass builds many trees and no garbage
        return _Run(console, manner).check(request)
    if STDIN in paths:
        raise click.UsageError("Standard input cannot be watched.")

    def once() -> list[str]:
        run = _Run(console, manner)
        run.check(request)
        return run.inputs

    return _repeat_on_change(once, paths, console)


class _Run:
    """One pass over the files, which prints each as soon as it is checked, and then the totals."""

    def __init__(self, console: Console, manner: _Manner) -> None:
        self._console, self._manner = console, manner
        self._json: dict[str, list[object]] = {"games": [], "diagnostics": []}
        self._diagnostics: list[Diagnostic] = []
        self._files = self._game_count = self._verified = self._unsettled = self._fixes = 0
        self._unreadable = 0
        self._complaints: set[str] = set()
        self._lists_told: set[str] = set()
        self._stdin: bytes | None = None
        self.inputs: list[str] = []

    def check(self, request: CheckRequest) -> int:
        fix, diff, *_ = self._manner
        is_filter = fix and not diff and STDIN in request.paths
        if fix or diff:
            self._fix(request, write=not (diff or is_filter))
        if is_filter:
            click.echo(self._read(STDIN)[1], nl=False)
        # Where the result is a file or a diff, whatever else there is to say is a complaint.
        with redirect_stdout(sys.stderr if diff or is_filter else sys.stdout):
            errors = self._report(request)
        failed = errors or (diff and self._fixes)
        return 2 if self._complaints else 1 if failed else 0

    def _fix(self, request: CheckRequest, *, write: bool) -> None:
        from wordle_static.check.fixes import fixed_files

        for fixed in fixed_files(request, self._read, self._complain, write=write):
            self._fixes += fixed.fixes
            if self._manner.diff:
                for texts in fixed.texts():
                    lines = render.diff(fixed.filename, *texts, as_patch=not sys.stdout.isatty())
                    self._console.patch(lines, fixed.encoding)
            elif not write:
                self._stdin = fixed.after

    def _report(self, request: CheckRequest) -> int:
        for checked in check_files(request, self._read, self._cannot_read):
            if checked.bad_settings:
                self._complain(checked.bad_settings)
            self._files += 1
            self._game_count += len(checked.games)
            self._verified += checked.verified_rows
            self._unsettled += checked.unsettled
            self._diagnostics += checked.diagnostics
            self.inputs += checked.inputs
            if self._manner.quiet or not self._manner.diff:  # or else the summary tells of errors
                self._show(checked)
        errors = sum(diagnostic.is_error for diagnostic in self._diagnostics)
        if self._console.wants_json:
            counts = {"fixed": self._fixes, "unsettled": self._unsettled}
            self._console.json(self._json | {"verified_rows": self._verified} | counts)
        if not self._manner.quiet:
            self._summarise(errors)
            self._offer_fixes(request)
        return errors

    def _read(self, path: str) -> tuple[str, bytes]:
        if path != STDIN:
            return path, read_input(path)
        self._stdin = read_input(path) if self._stdin is None else self._stdin
        return self._manner.stdin_filename or name_of(path), self._stdin

    def _cannot_read(self, error: InputError) -> None:
        self._unreadable += 1
        self._complain(error)

    def _complain(self, cause: object) -> None:
        """Say, once, why the run cannot succeed."""
        if (line := f"error: {printable(str(cause))}") not in self._complaints:
            self._complaints.add(line)
            self._console.err(line)

    def _show(self, checked: CheckedFile) -> None:
        console, source = self._console, checked.source
        games, diagnostics, cells = checked.games, checked.diagnostics, source.cells
        if self._manner.quiet:
            games, diagnostics = [], [each for each in diagnostics if not each.is_note]
        else:
            console.err(*(line for line in checked.usage if line not in self._lists_told))
            console.err(*checked.passed_over())
        self._lists_told.update(checked.usage)
        if console.format == "full":
            console.out(*(line for game in games for line in [*console.draw(page_of(game)), ""]))
            for each in diagnostics:
                console.out(*render.full(render.with_its_fix(each), source.lines, cells))
            console.out(*[""] * any(each.is_note for each in diagnostics[-1:]))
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
            return
        tally = [counted(errors, "error") if errors else "no errors"]
        notes = sum(each.is_note for each in self._diagnostics)
        if warnings := len(self._diagnostics) - errors - notes:
            tally.append(counted(warnings, "warning"))
        if notes:
            tally.append(f"{counted(notes, 'guess', 'guesses')} left to run time")
        if self._unreadable:
            tally.append(f"{counted(self._unreadable, 'file')} not read")
        checked = f"{counted(self._game_count, 'game')} in {counted(self._files, 'file')}"
        verified = f" Z3 verified {counted(self._verified, 'row')}." if self._verified else ""
        sentences = [f"Checked {checked}: {', '.join(tally)}.{verified}"]
        if self._fixes:
            made = "Would make" if self._manner.diff else "Made"
            sentences.append(f"{made} {counted(self._fixes, 'fix', 'fixes')}.")
        if self._unsettled:
            guesses = counted(self._unsettled, "guess", "guesses")
            sentences.append(f"{Code.CAN_LOSE} could not settle {guesses}.")
        self._console.out(" ".join(sentences))

    def _offer_fixes(self, request: CheckRequest) -> None:
        kinds = Counter(each.fix.safety for each in self._diagnostics if each.fix)
        was_asked, offers = self._manner.fix or self._manner.diff, []
        if kinds["safe"] and not was_asked:
            offers.append(f"{kinds['safe']:,} with --fix")
        if kinds["unsafe"] and not (was_asked and request.unsafe_fixes):
            offers.append(f"{kinds['unsafe']:,} with --fix --unsafe-fixes")
        if offers and self._console.format in ("full", "concise"):
            self._console.err(f"Fixable: {', and '.join(offers)}.")


def _repeat_on_change(
    run: Callable[[], list[str]], paths: Sequence[str], console: Console
) -> NoReturn:
    """Call `run` again whenever the files behind it change.

    It returns the other files that it read, such as word lists, and those count too.
    It goes by their stamps, so a save is not missed if it comes during a run, replaces the file, or
    is to a word list in some other folder.
    """
    if missing := [path for path in paths if not os.path.exists(path)]:
        raise InputError(f"cannot watch {missing[0]}: no such file or directory")

    def stamps() -> dict[str, tuple[int, ...]]:
        found = (python_files(p, unheard) if os.path.isdir(p) else [p] for p in paths)
        return {path: stamp(path) for files in found for path in files}

    while True:
        if sys.stdout.isatty():
            click.clear()
        started, before = time.monotonic(), stamps()
        pause = _SHORTEST_PAUSE + _REST * (time.monotonic() - started)
        others = {path: stamp(path) for path in run()}
        console.err("Watching for changes. Ctrl-C stops.")
        while stamps() == before and all(stamp(path) == was for path, was in others.items()):
            time.sleep(pause)
