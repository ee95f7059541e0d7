"""A file that a command is given, where `-` is standard input."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.cli.console import Console
from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import counted, printable, quoted
from wordle_static.files.reading import STDIN, decode, name_of, read_file, read_stream

if TYPE_CHECKING:
    from wordle_static.files.share import Share
    from wordle_static.files.wordfiles.entries import Entries


def read_input(path: str) -> bytes:
    try:
        return read_stream(sys.stdin.buffer) if path == STDIN else read_file(path)
    except InputError as error:
        raise InputError(f"cannot read {name_of(path)}: {error}") from None


def read_grids(path: str, on: int | None) -> list["Share"]:
    """The grids of one day, out of share text that may be a whole chat."""
    from wordle_static.files.share import read_shares

    data = read_input(path)
    with _using(path):
        return read_shares(decode(data), on)


class TargetFile(NamedTuple):
    """The words of a list or schedule, in order."""

    words: list[str]
    days: Callable[[], Sequence[int | date]]
    """Gives the day of each, if the file states them. A doubt about them is a fault only then."""


def read_targets(path: str, alphabet: Alphabet, console: Console) -> TargetFile:
    from wordle_static.files import schedule

    entries = _entries(path, alphabet, console)

    with _using(path):
        words = schedule.words_of(entries, alphabet)
        if not any(words):
            raise InputError("it has no words")

    def days() -> Sequence[int | date]:
        with _using(path):
            return [day for day in schedule.days_of(entries) or () if day is not None]

    return TargetFile(list(filter(None, words)), days)


def read_past_answers(path: str, alphabet: Alphabet, console: Console) -> list[str]:
    """The past words of a list or schedule. There may be none, or several lengths."""
    from wordle_static.files.wordfiles.table import is_playable
    from wordle_static.odds.history import past_answers

    entries = _entries(path, alphabet, console)
    with _using(path):
        past, to_come = past_answers(entries, alphabet)
        words = list(filter(is_playable, past))
        if past and not words:
            raise InputError("it has no word that a game could have")
    notes = [counted(len(words), "past answer")]
    if to_come:
        notes.append(f"left out {to_come:,} dated today or later")
    if odd := [entry for entry in past if not is_playable(entry)]:
        notes.append(f"left out {counted(len(odd), 'entry', 'entries')}, such as {quoted(odd[0])}")
    console.err(f"{printable(name_of(path))}: {'; '.join(notes)}")
    return words


def _entries(path: str, alphabet: Alphabet, console: Console) -> "Entries":
    from wordle_static.files import wordfiles

    data = read_input(path)
    with _using(path):
        entries = wordfiles.read(data, path, alphabet)
    console.err(*entries.notes(name_of(path)))
    return entries


@contextmanager
def _using(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"cannot use {name_of(path)}: {error}", error.option) from None
