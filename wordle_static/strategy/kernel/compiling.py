"""How kernel functions are compiled and cached."""

import logging
import os
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])
_LOG = logging.getLogger("wordle_static")
_HERE = Path(__file__).parent

# Without Numba's runtime, whose reference counts would have the threads fight over every array.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


def compiled(function: F) -> F:
    """A function that only other kernel functions call."""
    return register_jitable(**_OPTIONS)(function)


def recursive(function: F) -> F:
    return cast(F, numba.njit(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """The other function in a cycle of calls, since Numba lets a function call only itself."""
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(function: F) -> F:
    """A function that Python calls. Its machine code is kept on disk."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    config: Any = numba.config
    chosen = config.CACHE_DIR
    if folder := _cache_folder():
        config.CACHE_DIR = folder
        dispatcher.enable_caching()
        config.CACHE_DIR = chosen
    return cast(F, dispatcher)


def clear_cache() -> None:
    if folder := _cache_folder():
        for path in Path(folder).rglob("*.nb[ci]"):
            path.unlink(missing_ok=True)


@cache
def _cache_folder() -> str | None:
    """Numba watches only a function's own file, so each state of the kernel gets a folder."""
    sources = b"".join(path.read_bytes() for path in sorted(_HERE.glob("*.py")))
    name = f"kernel-{zlib.crc32(sources):08x}"
    if usable := _writable(Path(os.environ.get("NUMBA_CACHE_DIR") or _HERE / "__pycache__", name)):
        return usable
    from wordle_static.formats.folders import cache_folder

    return _writable(cache_folder() / name)


def _writable(folder: Path) -> str | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return str(folder) if os.access(folder, os.W_OK) else None


class _Announcer(event.Listener):
    """Numba tells its listeners only of real compilations, not of loads from the cache."""

    said = False

    def on_start(self, event: Any) -> None:
        if not self.said and event.data["dispatcher"].py_func.__module__.startswith(__package__):
            self.said = True
            _LOG.info("Compiling the search kernel. Later runs will load it.")

    def on_end(self, event: Any) -> None:
        pass


def logging_compilation() -> AbstractContextManager[object]:
    """A compilation in this block is logged. Whether anyone is told is up to the program."""
    return event.install_listener("numba:compile", _Announcer())
