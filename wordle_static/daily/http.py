"""GET with bounded retries, size and time.

urllib3 would not spare us this: it has no deadline over all attempts, cannot retry a reply that
turns out to be unusable, and ignores the proxies in the environment.
"""

import queue
import string
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead, InvalidURL, responses
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from wordle_static.core.days import MissingDayError
from wordle_static.core.diagnostics import InputError
from wordle_static.files.reading import read_stream

PATIENCE = 8.0
"""Seconds for everything, so that the whole command is over in ten."""
PAUSES = (0.3, 1.0)
_ASK_AGAIN = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

T = TypeVar("T")


class Reply(NamedTuple):
    url: str
    """Where it came from, after any redirects."""
    body: bytes


class TransientError(InputError):
    """A failure for which asking again may help."""

    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


class Client:
    """An HTTP client whose requests all share one deadline."""

    def __init__(self) -> None:
        self._deadline = time.monotonic() + PATIENCE

    def get(self, url: str, limit: int, read: Callable[[Reply], T]) -> T:
        """Fetch a URL and `read` the reply, trying again if either raises `TransientError`."""
        for pause in PAUSES:
            try:
                return read(self._attempt(url, limit))
            except TransientError as error:
                if time.monotonic() + max(pause, error.wait) >= self._deadline:
                    raise
                time.sleep(max(pause, error.wait))
        return read(self._attempt(url, limit))

    def _attempt(self, url: str, limit: int) -> Reply:
        """Fetch once, in a thread: a socket's timeout covers no name lookup and no trickle."""
        outcome: queue.SimpleQueue[Reply | Exception] = queue.SimpleQueue()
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


def _download(url: str, limit: int, timeout: float) -> Reply:
    try:
        # A browser escapes spaces and accents, in what a person types and in what a page names.
        escaped = quote(url, safe=string.punctuation)
        request = urllib.request.Request(escaped, headers={"User-Agent": "wordle-static"})
        with urllib.request.urlopen(request, timeout=timeout) as reply:
            body = read_stream(reply, limit)
            # A bounded read raises only if it is chunks that are missing. A reply that is cut
            # within its headers looks like one with no length and no body.
            owed = getattr(reply, "length", None)
            if owed or (owed is None and not body):
                raise IncompleteRead(body, owed)
            return Reply(reply.url, body)
    except urllib.error.HTTPError as error:
        error.close()
        cause = f"it answered HTTP {error.code} {responses.get(error.code, '')}".strip()
        if error.code == HTTPStatus.NOT_FOUND:
            raise MissingDayError(cause) from None
        if error.code not in _ASK_AGAIN and error.code < HTTPStatus.INTERNAL_SERVER_ERROR:
            raise InputError(cause) from None
        if wait := _seconds_to_wait(error.headers):
            cause += f", and asked for a wait of {wait:,.0f} s"
        raise TransientError(cause, wait) from None
    except IncompleteRead:
        raise TransientError("its reply was cut short") from None
    except InputError:
        raise InputError("its reply is too large") from None
    except (InvalidURL, ValueError):
        raise InputError("that is not a valid URL") from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise TransientError(
            f"it cannot be reached ({getattr(reason, 'strerror', None) or reason})"
        ) from None


def _seconds_to_wait(headers: Message) -> float:
    """The wait that `Retry-After` asks for, in seconds or as a date by the server's clock."""
    wait = headers.get("Retry-After", "").strip()
    if wait.isdecimal():
        return float(wait)
    now = _moment(headers.get("Date", "")) or datetime.now(UTC)
    return max(((_moment(wait) or now) - now).total_seconds(), 0)


def _moment(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC)  # one of HTTP's three forms names no zone
