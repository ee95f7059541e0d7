"""The kernel's machine code on disk, in place of Numba's own cache.

That one runs whatever it finds in a damaged file, fails where it cannot write, and cannot name a
folder that is not UTF-8.
"""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite  # type: ignore[import-untyped]
import numba
from numba.core import caching, compiler, serialize

from wordle_static.core.diagnostics import InputError
from wordle_static.files import writing
from wordle_static.search.kernel import folders

_DIGEST_SIZE = hashlib.sha256().digest_size
_RESULT: Any = compiler.CompileResult
_dumps: Callable[[object], bytes] = serialize.dumps


class KernelCache(caching.NullCache):
    """One file for each signature of a function: a checksum, and then what Numba needs."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()  # type inference and the rebuilt code both need its registries
        for path in self._paths(sig, target_context.codegen()):
            try:
                stored = path.read_bytes()
            except OSError:
                continue
            if stored == _signed(path, payload := stored[_DIGEST_SIZE:]):
                return _RESULT._rebuild(target_context, *pickle.loads(payload))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        payload = _dumps(cres._reduce())
        for path in self._paths(sig, cres.codegen):
            with suppress(InputError):  # if no folder will have it, the next run compiles again
                writing.replace_bytes(str(path), _signed(path, payload))
                return

    def _paths(self, sig: Any, codegen: Any) -> Iterator[Path]:
        """The name stands for all that the code depends on, down to the processor."""
        versions = numba.__version__, llvmlite.__version__
        key = self._function.__module__, sig, codegen.magic_tuple(), versions
        return folders.paths(self._function.__name__, key)


def _signed(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest() + payload
