"""A file that a command is given, where `-` is standard input."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import click

from wordle_static.analysis.positions import STDIN
from wordle_static.cli.console import Console
from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import counted, printable, quoted
from wordle_static.formats.files import (
    LARGEST_FILE,
    LARGEST_NOTEBOOK,
    decode,
    read_bytes,
    read_stream,
    read_typed_line,
)

if TYPE_CHECKING:
    from wordle_static.formats.wordfiles.table import Entries

T = TypeVar("T")


def name_of(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def read_input(path: str) -> bytes:
    limit = LARGEST_NOTEBOOK if path.endswith(".ipynb") else LARGEST_FILE
    try:
        return read_stream(sys.stdin.buffer) if path == STDIN else read_bytes(path, limit)
    except InputError as error:
        raise InputError(f"cannot read {name_of(path)}: {error}") from None


def read_text(path: str, parse: Callable[[str], T]) -> T:
    return _parsed(path, lambda data: parse(decode(data)))


class Targets(NamedTuple):
    """The words of a list or schedule, in order."""

    words: list[str]
    days: Callable[[], Sequence[int | date]]
    """Gives the day of each, if the file states them. A doubt about them is a fault only then."""


def read_targets(path: str, alphabet: Alphabet, console: Console) -> Targets:
    from wordle_static.formats import schedule

    entries = _parsed(path, lambda data: _entries(data, path, alphabet, console))

    def days() -> Sequence[int | date]:
        with _using(path):
            return schedule.days_of(entries, alphabet)

    with _using(path):
        return Targets(schedule.words_of(entries, alphabet), days)


def read_past_answers(path: str, alphabet: Alphabet, console: Console) -> list[str]:
    """The past words of a list or schedule. There may be none, or several lengths."""
    from wordle_static.daily import days
    from wordle_static.formats import schedule

    entries = _parsed(path, lambda data: _entries(data, path, alphabet, console))
    words, to_come, odd = schedule.past_of(entries, days.today(), alphabet)
    if odd and not (words or to_come):
        raise InputError(f"cannot use {name_of(path)}: it has no word that a game could have")
    notes = [counted(len(words), "past answer")]
    if to_come:
        notes.append(f"left out {to_come:,} dated today or later")
    if odd:
        notes.append(f"left out {counted(len(odd), 'entry', 'entries')}, such as {quoted(odd[0])}")
    console.err(f"{printable(name_of(path))}: {'; '.join(notes)}")
    return words


def read_line(prompt: str) -> str | None:
    """A typed line, or None at the end of the input. A pipe gets no prompt."""
    if at_terminal := sys.stdin.isatty():
        click.echo(prompt, nl=False, err=True)
    if (line := read_typed_line(sys.stdin)) is None and at_terminal:
        click.echo(err=True)
    return line


def _entries(data: bytes, path: str, alphabet: Alphabet, console: Console) -> "Entries":
    from wordle_static.formats import wordfiles

    entries = wordfiles.read(data, path, alphabet)
    console.err(*entries.notes(name_of(path)))
    return entries


def _parsed(path: str, parse: Callable[[bytes], T]) -> T:
    data = read_input(path)
    with _using(path):
        return parse(data)


@contextmanager
def _using(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"cannot use {name_of(path)}: {error}") from None
