"""A file that a command is given, where `-` is standard input."""

import sys
from collections.abc import Callable
from typing import TypeVar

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
    data = read_input(path)
    try:
        return parse(decode(data))
    except InputError as error:
        raise InputError(f"cannot use {name_of(path)}: {error}") from None
