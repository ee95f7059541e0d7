"""Reading the files that users hand us, however they were saved."""

import os
import stat
from typing import BinaryIO, TextIO

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import quoted

STDIN = "-"
"""The path that stands for standard input."""
PUZZLES = "puzzles"
"""The folder where games are looked for, and put."""
MEGABYTE = 1_000_000
LARGEST_FILE = 10 * MEGABYTE
LARGEST_NOTEBOOK = 100 * MEGABYTE
"""Most of that is pictures. Its code is held to `LARGEST_FILE`."""
_LONGEST_LINE = 4096


def is_python(path: str) -> bool:
    """Whether it is named as a Python file or a notebook."""
    return path.lower().endswith((".py", ".ipynb"))


def read_stream(stream: BinaryIO, limit: int = LARGEST_FILE) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"it is over {limit // MEGABYTE} MB")
    return data


def read_typed_line(stream: TextIO) -> str | None:
    """The next line, or None at the end. No byte, and no length, can make it fail."""
    line = stream.buffer.readline(_LONGEST_LINE)
    return line.decode(stream.encoding, "replace").lstrip("\ufeff").strip() if line else None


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


def read_file(path: str) -> bytes:
    """A file's bytes, within the limit for its kind."""
    return read_bytes(path, LARGEST_NOTEBOOK if path.lower().endswith(".ipynb") else LARGEST_FILE)


def name_of(path: str) -> str:
    """What a message calls a path."""
    return "<stdin>" if path == STDIN else path


def stamp(path: str) -> tuple[int, ...]:
    """Something that changes whenever the file does, also when it appears or goes."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def relative_path(path: str | os.PathLike[str], folder: str = os.curdir) -> str:
    """The way to a path from a folder, or the whole path if it is on another drive of Windows."""
    try:
        return os.path.relpath(path, folder)
    except ValueError:
        return os.path.abspath(path)


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Text from UTF-8, or from UTF-16 with its mark. Any other encoding must be declared."""
    from json import detect_encoding

    try:
        text = data.decode(encoding or detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not {error.encoding.upper()}; save it as UTF-8") from None
    except (LookupError, ValueError):
        raise InputError(f"its encoding, {quoted(encoding or '')}, is unknown") from None
    return unify_line_ends(text).replace("\ufeff", "")  # `cat` leaves a mark at each seam
