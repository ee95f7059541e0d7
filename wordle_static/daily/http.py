"""GET with bounded retries, size and time."""

import queue
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException, InvalidURL, responses
from typing import TypeVar

from wordle_static.core.errors import InputError
from wordle_static.formats.files import read_stream

PATIENCE = 8.0
"""Seconds for everything, so that the whole command is over in ten."""
PAUSES = (0.3, 1.0)

T = TypeVar("T")


class TransientError(InputError):
    """Asking again may help."""

    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


class Client:
    """All its requests share one deadline."""

    def __init__(self) -> None:
        self._deadline = time.monotonic() + PATIENCE

    def get(self, url: str, limit: int, read: Callable[[bytes], T]) -> T:
        """`read` interprets the body, and may itself raise `TransientError`."""
        for pause in PAUSES:
            try:
                return read(self._attempt(url, limit))
            except TransientError as error:
                if time.monotonic() + max(pause, error.wait) >= self._deadline:
                    raise
                time.sleep(max(pause, error.wait))
        return read(self._attempt(url, limit))

    def _attempt(self, url: str, limit: int) -> bytes:
        """In a thread, because a socket's timeout covers neither a name lookup nor a trickle."""
        outcome: queue.SimpleQueue[bytes | Exception] = queue.SimpleQueue()
        seconds = max(min(self._deadline - time.monotonic(), PATIENCE * 0.6), 0.001)

        def request() -> None:
            try:
                outcome.put(_download(url, limit, seconds * 2))
            except Exception as error:
                outcome.put(error)

        threading.Thread(target=request, daemon=True).start()
        try:
            result = outcome.get(timeout=seconds)
        except queue.Empty:
            raise TransientError("it timed out") from None
        if isinstance(result, Exception):
            raise result
        return result


def _download(url: str, limit: int, timeout: float) -> bytes:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": "wordle-static"})
        with urllib.request.urlopen(request, timeout=timeout) as reply:
            return read_stream(reply, limit)
    except urllib.error.HTTPError as error:
        error.close()
        cause = f"it answered HTTP {error.code} {responses.get(error.code, '')}".strip()
        if (
            error.code != HTTPStatus.TOO_MANY_REQUESTS
            and error.code < HTTPStatus.INTERNAL_SERVER_ERROR
        ):
            raise InputError(cause) from None
        wait = error.headers.get("Retry-After", "")
        raise TransientError(cause, float(wait) if wait.isdecimal() else 0) from None
    except InputError:
        raise InputError("its reply is too large") from None
    except (InvalidURL, ValueError):
        raise InputError("that is not a valid URL") from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise TransientError(
            f"it cannot be reached ({getattr(reason, 'strerror', None) or reason})"
        ) from None
