"""Where the kernel's machine code is kept, and whether it is there. Asking loads no Numba."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import WordList
from wordle_static.files import writing
from wordle_static.search.limits import pattern_bytes

_HERE = Path(__file__).parent


def paths(name: str, key: object) -> Iterator[Path]:
    """The places for a file that holds only for this key, this Python and these sources."""
    key = sys.implementation.cache_tag, key
    file = f"kernel-{_state_of_sources()}/{name}-{_fingerprint(ascii(key).encode())}.bin"
    yield Path(os.environ.get("NUMBA_CACHE_DIR") or _HERE / "__pycache__", file)
    with suppress(InputError):  # there may be no home folder
        yield writing.cache_folder() / file


def is_compiled(words: WordList) -> bool:
    """Whether the kernel for such words would only have to be loaded."""
    try:
        return any(map(os.path.exists, _marks(words)))
    except ModuleNotFoundError:  # Numba is not installed
        return False


def note_compiled(words: WordList) -> None:
    for path in () if is_compiled(words) else _marks(words):
        with suppress(InputError):
            writing.replace_bytes(str(path), b"")
            return


def _marks(words: WordList) -> Iterator[Path]:
    return paths("compiled", (_versions(), pattern_bytes(words)))


@cache
def _versions() -> tuple[str, str]:
    return version("numba"), version("llvmlite")


@cache
def _state_of_sources() -> str:
    """A function's code includes that of the others which it calls."""
    return _fingerprint(b"".join(path.read_bytes() for path in sorted(_HERE.glob("*.py"))))


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
