"""The games that a command is asked about: in puzzle files, arguments, share text or logs."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, NoReturn

import click

from wordle_static.check import output as render
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import read_grids, read_input
from wordle_static.cli.options import SETUP, given, leave_out
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.holes import is_hole
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed
from wordle_static.files.options import Options
from wordle_static.files.reading import STDIN, is_python, name_of
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.solve import typed as positions
from wordle_static.solve.typed import Reading, TypedGame

if TYPE_CHECKING:
    from wordle_static.review.collection import Collected, Skipped

_HAS_OPTIONS = "A puzzle file has its own options"


class GameArguments(NamedTuple):
    """The parameters that say which game is meant."""

    arguments: Sequence[str]
    name: str | None
    share: str | None
    target: str | None
    options: Options

    @property
    def is_file(self) -> bool:
        """Whether the arguments name a puzzle file, rather than moves."""
        if self.share is not None or len(self.arguments) != 1:
            return False
        [only] = self.arguments
        word, equals, _ = only.partition("=")
        like_a_move = (
            is_letters(normalise(word)) or is_hole(word) or (equals and os.sep not in word)
        )
        if not like_a_move and (alphabet := alphabet_named(self.options.get("alphabet"))).symbols:
            like_a_move = is_letters(alphabet.read(only))
        like_a_file = only == STDIN or is_python(only) or os.path.isfile(only)
        return like_a_file or not like_a_move

    @property
    def are_many_paths(self) -> bool:
        """Whether the arguments name a folder or several files. A word may be a file's name too."""
        paths = self.arguments
        if self.share is not None:
            return False
        if not paths[1:]:
            return any(map(os.path.isdir, paths))
        has_suffix = (re.search(r"\w\.[a-z]+$", path) and "=" not in path for path in paths)
        return all(map(os.path.exists, paths)) or any(has_suffix)

    @property
    def is_day(self) -> bool:
        """Whether they are meant as a day. A file of that name comes first."""
        return (
            self.share is None
            and len(self.arguments) == 1
            and bool(re.fullmatch(r"(?i)#?\d[\d,/.-]*|today|yesterday", self.arguments[0]))
            and (self.target is None or not self.arguments[0].isalpha())
            and not os.path.isfile(self.arguments[0])
            and not alphabet_named(self.options.get("alphabet")).symbols
        )


class GivenGame(NamedTuple):
    """A game that could be followed, though it may have errors."""

    game: AnyWordle
    faults: frozenset[Code] = frozenset()
    """Its errors, holes aside. They have been printed, and the command must exit with 1."""
    name: str | None = None
    day: int | date | None = None
    """The puzzle that it is known to be."""


def read_game(
    which: GameArguments,
    console: Console,
    *,
    ideas: Sequence[str] = (),
    ends_on_target: bool = False,
    terse: bool = False,
    on: int | None = None,
    read: Callable[[str], bytes] = read_input,
) -> GivenGame:
    """Read the game and print its errors. If it cannot be followed at all, the command ends.

    A `terse` error leaves out the file's lines and the repairs, which could spoil the game.
    `on` is the puzzle to take from share text.
    """
    if which.is_file:
        return _from_file(which, read, console, terse=terse)
    if which.name is not None:
        raise click.UsageError("--game needs a puzzle file.")
    typed = TypedGame(which.options, which.arguments, None, which.target, ideas, ends_on_target)
    typed = typed._replace(has_loose_marks=not ends_on_target)
    if which.share is not None:
        share = positions.grid_of(typed, read_grids(which.share, on), console.err)
        typed = typed._replace(share=share)
    return typed_game(typed, console)


def typed_game(typed: TypedGame, console: Console) -> GivenGame:
    """`read_game`, for moves and share text that have been gathered."""
    try:
        reading = positions.from_typed(typed, console.err)
    except positions.MissingFeedbackError as error:
        raise click.UsageError(f"{error}.") from None
    show_problems(reading, console)
    if reading.game is None:
        _give_up((render.unplaced_as_json(problem) for _, problem in reading.problems), console)
    return GivenGame(wrap(reading.game), reading.faults, day=typed.day)


def need_words(*names: str, what: str = "its words") -> None:
    """Refuse any of these parameters, which have no use for grids alone."""
    if flags := given(*names):
        raise click.UsageError(f"Share text needs {what}, for {listed(flags)}.")


def show_problems(reading: Reading, console: Console, after: int = 0) -> None:
    """Print what is wrong with some moves, which came `after` so many rows."""
    for number, problem in reading.problems:
        console.err(render.headline(problem.code, f"row {after + number}: {problem.message}"))
    console.err(*reading.remarks)


def _from_file(
    which: GameArguments, read: Callable[[str], bytes], console: Console, *, terse: bool
) -> GivenGame:
    from wordle_static.check import check_bytes
    from wordle_static.check.games import from_report

    leave_out("A puzzle file has its own target", "target")
    leave_out(_HAS_OPTIONS, *SETUP)
    [path] = which.arguments
    report = check_bytes(read(path), name_of(path))
    source, reading = report.source, from_report(report, which.name)
    for diagnostic in reading.diagnostics:
        if terse:
            where = source.cells.describe(diagnostic.span.line)
            console.err(render.headline(diagnostic.code, f"{where}: {diagnostic.message}"))
        else:
            console.err(*render.full(diagnostic, source.lines, source.cells))
    if reading.game is None:
        _give_up((render.as_json(each, source.cells) for each in reading.diagnostics), console)
    console.err(*reading.remarks)
    return GivenGame(wrap(reading.game), reading.faults, reading.name)


def _give_up(diagnostics: Iterable[object], console: Console) -> NoReturn:
    if console.wants_json:
        console.json({"diagnostics": list(diagnostics)})
    raise click.exceptions.Exit(1)


def read_games(
    paths: Sequence[str],
    options: Options,
    console: Console,
    read: Callable[[str], bytes] = read_input,
    spared: Sequence[str] = (),
) -> "list[Collected | Skipped]":
    """Every game at these paths, and what was left out.

    The `options` are for those in logs. Without a log, only the `spared` ones may be given.
    """
    from wordle_static.review.collection import Skipped, collect

    if all(os.path.isdir(path) or is_python(path) for path in paths):
        leave_out(_HAS_OPTIONS, *(name for name in SETUP if name not in spared))
    found = collect(paths, options, console.err, read)
    match found:
        case [Skipped(name, reason, error=True)] if name in map(name_of, paths):
            is_unread = reason.startswith("cannot read")
            raise InputError(reason if is_unread else f"cannot use {name}: {reason}")
    return found
