"""Reading the files that users hand us, however they were saved."""

import codecs
import os
import stat
from typing import BinaryIO

from wordle_static.core.errors import InputError

PUZZLES = "puzzles"
"""The folder where games are looked for, and put."""
MEGABYTE = 1_000_000
LARGEST_FILE = 10 * MEGABYTE

_BYTE_ORDER_MARKS = [  # UTF-32 comes first because its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_stream(stream: BinaryIO, limit: int = LARGEST_FILE) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"it is over {limit // MEGABYTE} MB")
    return data


def read_bytes(path: str, limit: int = LARGEST_FILE) -> bytes:
    try:
        # Opening a named pipe would wait for ever, and an editor with it.
        if not stat.S_ISREG(mode := os.stat(path).st_mode):
            raise InputError("it is a folder" if stat.S_ISDIR(mode) else "it is not a regular file")
        with open(path, "rb") as stream:
            return read_stream(stream, limit)
    except OSError as error:
        raise InputError((error.strerror or "it cannot be opened").lower()) from None
    except InputError:
        raise
    except ValueError:
        raise InputError("that is not a valid path") from None


def stamp(path: str) -> tuple[int, ...]:
    """Something that changes whenever the file does, also when it appears or goes."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """Read UTF-8, 16 or 32. Code pages cannot be told apart, so they are refused, not guessed."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = unify_line_ends(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        raise InputError(f"line {line} is not {encoding.upper()} text; save it as UTF-8") from None
    if "\0" in text:
        raise InputError("it is binary, not text")
    # Files that were joined with `cat` have a byte order mark at each seam.
    return unify_line_ends(text).replace("\ufeff", "").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away by the zero half of each space and line end, in any
    # alphabet. There is one of those to every word, which a stray zero is not.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(4 * min(even, odd), 1, len(data) / 30):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
