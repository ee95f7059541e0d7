"""Many games, read from folders, puzzle files and logs. A bad one does not stop the rest."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from wordle_static.check.games import from_step
from wordle_static.core import days
from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.prose import Tell, counted, once_each, printable, unheard
from wordle_static.core.setup import Setup
from wordle_static.files.options import Options
from wordle_static.files.reading import is_python, name_of, read_file
from wordle_static.render.text import shown_path
from wordle_static.solve import typed
from wordle_static.solve.typed import Reading, TypedGame

_PYTHON = re.compile(rb"(?m)^from [\w.]+ import |^import wordle_static|\.guess\(")


class Collected(NamedTuple):
    """One of many games."""

    name: str
    """Where it is from, such as a file and a line."""
    game: Game
    day: int | date | None = None
    is_copied: bool = False
    """It was played elsewhere, so it counts as a daily game, whatever target it has here."""


class Skipped(NamedTuple):
    """A game, a line or a file that was left out."""

    name: str
    reason: str
    error: bool = False
    """It is at fault, and not just unfinished or of another kind."""

    def __str__(self) -> str:
        where = "" if self.reason.startswith("cannot read") else f"{self.name}: "
        return f"{'error' if self.error else 'note'}: {where}{printable(self.reason)}"


def is_log(data: bytes, path: str) -> bool:
    """Whether a file is a log of games. A puzzle file need not be named like one."""
    return not is_python(path) and not _PYTHON.search(data)


def collect(
    paths: Iterable[str], options: Options, tell: Tell, read: Callable[[str], bytes] = read_file
) -> list[Collected | Skipped]:
    """The games at these paths, in order. The `options` are for those in logs."""
    found: list[Collected | Skipped] = []
    seen: set[str] = set()
    for given in paths:
        in_folder = os.path.isdir(given)
        for path in _files_in(given, found.append) if in_folder else [given]:
            if (real := os.path.realpath(path)) in seen:
                continue
            seen.add(real)
            name = shown_path(name_of(path))
            try:
                if is_log(data := read(path), path):
                    found += _skip_wrong_answers([*_logged(data, path, name, options, tell)])
                else:
                    found += _written(data, path, name, is_named=not in_folder)
            except InputError as error:
                found.append(Skipped(name, str(error), error=True))
    return found


def finished(
    found: Iterable[Collected | Skipped], kind: Setup
) -> tuple[list[Collected], list[Skipped]]:
    """The games of one kind that are over, in the order of play, and all the others."""
    entries, skipped = [], []
    for each in found:
        if isinstance(each, Skipped):
            skipped.append(each)
        elif (title := each.game.setup.title) != kind.title:
            skipped.append(Skipped(each.name, f"{title} is counted apart"))
        elif each.game.holes or each.game.status == "ongoing":
            skipped.append(Skipped(each.name, "this game is not over"))
        else:
            entries.append(each)
    return in_order_of_play(entries), skipped


def in_order_of_play(entries: Sequence[Collected]) -> list[Collected]:
    """The games by day if each has one, and otherwise as they were given."""
    is_dated = all(entry.day is not None for entry in entries)
    return sorted(entries, key=lambda entry: days.number_of(entry.day) if is_dated else 0)


def _files_in(folder: str, skip: Callable[[Skipped], None]) -> list[str]:
    """A folder's puzzle files, with game_2.py before game_10.py."""
    from wordle_static.check.discover import python_files

    files = python_files(folder, lambda error: skip(Skipped(shown_path(folder), str(error), True)))
    return sorted(files, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path))


def _written(data: bytes, path: str, name: str, *, is_named: bool) -> Iterator[Collected | Skipped]:
    """The games of a puzzle file. A folder may well have other Python files, too."""
    from wordle_static.check import check_bytes

    report = check_bytes(data, path)
    cells = report.source.cells

    def entry(label: str, reading: Reading) -> Collected | Skipped:
        for each in reading.diagnostics:
            if each.is_error and each.code is not Code.HARD_MODE:
                return Skipped(label, f"{cells.describe(each.span.line)}: {each.message}", True)
        return Collected(label, reading.game) if reading.game else Skipped(label, "it has no game")

    for number, end in enumerate(report.games, 1):
        which = f" ({end.name or f'game {number}'})" if report.games[1:] else ""
        yield entry(name + which, from_step(report, end))
    rest = [found.diagnostic for found in report.reported(lambda found: not found.step)]
    if any(each.is_error for each in rest):
        yield entry(name, Reading(None, diagnostics=rest))
    elif report.unfollowed:
        yield Skipped(name, f"{counted(len(report.unfollowed), 'game')} could not be followed")
    elif is_named and not report.games:
        yield Skipped(name, "it has no game")


def _logged(
    data: bytes, path: str, name: str, options: Options, tell: Tell
) -> Iterator[Collected | Skipped]:
    from wordle_static.files import game_log

    setup, tell = typed.new_game(options, unheard).setup, once_each(tell)
    for logged in game_log.read(data, path, setup):
        label = f"{name}:{logged.line}"
        try:
            if logged.problem:
                raise InputError(f"the line {logged.problem}")
            own = {"mode": Mode.HARD, **options} if logged.hard else options
            yield Collected(label, _typed_out(logged.words, own, tell), logged.day, is_copied=True)
        except InputError as error:
            yield Skipped(label, str(error), error=True)


def _skip_wrong_answers(found: Sequence[Collected | Skipped]) -> Iterator[Collected | Skipped]:
    """A log's games. If one ends on the real answer of its day, any that misses its own is named.

    Such a game was lost or given up, and its last guess would pass for a win.
    """
    from wordle_static.odds.history import shipped_answers

    def is_real(each: Collected | Skipped) -> bool | None:
        if isinstance(each, Skipped) or each.day is None or not each.game.setup.is_classic:
            return None
        answer = shipped_answers().get(days.number_of(each.day))
        return answer == each.game.target if answer and each.game.target else None

    witness = next(filter(is_real, found), None)
    for each in found:
        if witness and is_real(each) is False:
            cause = f"it does not end on its day's answer, as {witness.name} does"
            each = Skipped(each.name, f"{cause}; a lost game needs the answer last", error=True)
        yield each


def _typed_out(words: Sequence[str], options: Options, tell: Tell) -> Game:
    """The game on one line. Its last word is the target, which in a loss follows the last try."""
    try:
        reading = typed.from_typed(TypedGame(options, words, ends_on_target=True), tell)
    except typed.MissingFeedbackError:
        raise InputError("its last word has feedback, so every word needs some") from None
    game = reading.game
    is_loss = game and game.target and game.status == "lost" and len(words) == game.tries + 1
    for number, problem in reading.problems:
        names_target = is_loss and number == len(words) and problem.code is Code.GAME_OVER
        if problem.code is not Code.HARD_MODE and not names_target:
            raise InputError(f"word {number}: {problem.message}")
    assert game is not None  # only a problem keeps it from being followed
    return game
