"""A file that a command is given, where `-` is standard input."""

import sys
from collections.abc import Callable
from typing import TypeVar

from wordle_static.cli.console import Console
from wordle_static.core.errors import InputError
from wordle_static.formats.files import decode, read_bytes, read_stream

STDIN = "-"
T = TypeVar("T")


def name_of(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def read_input(path: str) -> bytes:
    try:
        return read_stream(sys.stdin.buffer) if path == STDIN else read_bytes(path)
    except InputError as error:
        raise InputError(f"cannot read {name_of(path)}: {error}") from None


def read_text(path: str, parse: Callable[[str], T]) -> T:
    return _parsed(path, lambda data: parse(decode(data)))


def read_words(path: str, console: Console) -> list[str]:
    """The words of a list or schedule, in order."""
    from wordle_static.formats import schedule, wordfiles

    def parse(data: bytes) -> list[str]:
        entries = wordfiles.read(data, path)
        console.err(*entries.notes(name_of(path)))
        return schedule.words_of(entries)

    return _parsed(path, parse)


def _parsed(path: str, parse: Callable[[bytes], T]) -> T:
    data = read_input(path)
    try:
        return parse(data)
    except InputError as error:
        raise InputError(f"cannot use {name_of(path)}: {error}") from None
