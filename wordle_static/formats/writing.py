"""Writing files without destroying any of the user's."""

import os
from collections.abc import Callable

from wordle_static.core.errors import InputError
from wordle_static.core.prose import quoted
from wordle_static.formats.files import read_bytes


def refuse_to_overwrite(path: str) -> None:
    if os.path.basename(path) in ("", "-"):
        raise InputError(f"{quoted(path)} is not a name for a file")
    if os.path.basename(path) == "wordle_static.py":
        raise InputError("a file of that name would hide the package; choose another name")
    if os.path.lexists(path):
        raise InputError(f"{path} already exists; choose another name")


def prepare(path: str, replaceable: Callable[[bytes], bool] | None = None) -> None:
    """Find out before any long work that writing will succeed, and will destroy nothing."""
    if not (replaceable and os.path.isfile(path) and replaceable(read_bytes(path))):
        refuse_to_overwrite(path)
    folder = os.path.dirname(path) or os.curdir
    if not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise InputError(f"cannot write {path}: {folder} is not a folder that you can write to")


def replace(path: str, text: str) -> None:
    """Write a file whole, or not at all."""
    create(draft := f"{path}.{os.getpid()}.tmp", text)
    os.replace(draft, path)


def create(path: str, text: str) -> None:
    """Write a new file, and the folders on the way. It never overwrites."""
    refuse_to_overwrite(path)
    try:
        os.makedirs(os.path.dirname(path) or os.curdir, exist_ok=True)
        with open(path, "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write {path}: {(error.strerror or '').lower()}") from None
