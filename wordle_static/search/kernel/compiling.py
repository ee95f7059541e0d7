"""How kernel functions are compiled."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import register_jitable

from wordle_static.core.diagnostics import InputError
from wordle_static.search.kernel.storing import KernelCache

F = TypeVar("F", bound=Callable[..., Any])
_LOG = logging.getLogger("wordle_static")

# Without Numba's runtime, whose reference counts would have the threads fight over every array.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_NO_WRAPPER: dict[str, Any] = {"no_cpython_wrapper": True}

if cast(Any, numba.config).DISABLE_JIT:  # the vector instructions have no form in plain Python
    raise InputError("the search cannot run without Numba's compiler; unset NUMBA_DISABLE_JIT")


def compiled(function: F) -> F:
    """A function that only other kernel functions call."""
    return register_jitable(**_OPTIONS)(function)


def in_place(function: F) -> F:
    """The same, but copied into each caller, since to pass it the records would take longer."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def recursive(function: F) -> F:
    """A function that may call itself. It is compiled only once, whatever its callers are."""
    return cast(F, numba.njit(**_NO_WRAPPER, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """The other function in a cycle of calls, since Numba lets a function call only itself."""
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(function: F) -> F:
    """A function that Python calls. Its machine code is kept on disk."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)
    return cast(F, dispatcher)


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
