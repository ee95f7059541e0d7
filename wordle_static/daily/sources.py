"""Where a day's word comes from: a service, a saved page, or a schedule."""

import json
import os
import re
from collections.abc import Collection
from datetime import date
from urllib.parse import unquote, urljoin, urlsplit

from wordle_static.core.errors import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed, quoted
from wordle_static.daily import cache
from wordle_static.daily.days import FIRST_DAY
from wordle_static.formats.files import LARGEST_FILE, MEGABYTE, decode, read_bytes

REAL_SERVICE = "https://www.nytimes.com/svc/wordle/v2"
_PAGES = (".html", ".htm", ".js")
_MOST_SCRIPTS = 5
_PORTS = {"http": 80, "https": 443}


class Source:
    def __init__(self, location: str | None = None, start: date = FIRST_DAY) -> None:
        location = location or REAL_SERVICE
        self.start = start
        self._is_url = location.lower().startswith(("http://", "https://"))
        self._location = location.rstrip("/") if self._is_url else _path_of(location)

    @property
    def name(self) -> str:
        """What keeps its games apart from those of other sources."""
        return self._location if self.start == FIRST_DAY else f"{self._location} from {self.start}"

    def may_have_been(self, name: str, *, is_new: bool) -> bool:
        """Whether another source's `name` looks like this file's, before it was moved or renamed.

        The signs are that that file has gone, and that it is a namesake. One is enough for a source
        that is new to the player.
        """
        path = re.sub(r" from \d{4}-\d\d-\d\d$", "", name)
        if self._is_url or not os.path.isabs(path):
            return False
        gone = not os.path.isfile(path) or os.path.realpath(path) != path  # or only a link is left
        namesake = os.path.basename(path) == os.path.basename(self._location)
        return (gone or namesake) if is_new else (gone and namesake)

    def number(self, day: date) -> int:
        return (day - self.start).days

    def answer(self, day: date, lengths: Collection[int]) -> str:
        """That day's word and no other. What came over the network is kept, sealed."""
        if self._is_url and (word := cache.recall(self.name, day)) and len(word) in lengths:
            return word
        try:
            word = normalise(self._look_up(day))
            if not is_letters(word) or len(word) not in lengths:
                raise InputError(
                    f"its solution is not a word of {listed(map(str, lengths), 'or')} letters"
                )
        except InputError as error:
            offer = "`wordle-static play --random` needs no source."
            raise InputError(
                f"cannot get the word for {day} from {self._location}: {error}. {offer}"
            ) from None
        if self._is_url:
            cache.keep(self.name, day, word)
        return word

    def _look_up(self, day: date) -> str:
        is_page = self._ends_with(*_PAGES)
        if self._is_url and not is_page:
            self._require_started(day)
            return _from_service(self._location, day)
        if is_page:
            schedule: list[str] | dict[date, str] = self._from_page()
        else:
            from wordle_static.formats.schedule import read_schedule

            schedule = read_schedule(decode(read_bytes(self._location)))
        if isinstance(schedule, dict):
            if day not in schedule:
                raise InputError(
                    f"it has no word for that day; it runs from {min(schedule)} to {max(schedule)}"
                )
            return schedule[day]
        self._require_started(day)
        if self.number(day) >= len(schedule):
            wanted, last = self.number(day), len(schedule) - 1
            raise InputError(f"that is puzzle {wanted:,}; its last is {last:,} (see --start)")
        return schedule[self.number(day)]

    def _ends_with(self, *suffixes: str) -> bool:
        path = re.split("[?#]", self._location)[0] if self._is_url else self._location
        return path.lower().endswith(suffixes)

    def _require_started(self, day: date) -> None:
        if day < self.start:
            raise InputError(f"its first puzzle is on {self.start}")

    def _from_page(self) -> list[str]:
        from wordle_static.daily import http
        from wordle_static.formats import page

        client = http.Client()

        def read(location: str) -> tuple[str, str]:
            """Where it turned out to be, and its text."""
            if self._is_url:
                location, data = client.get(location, LARGEST_FILE, lambda reply: reply)
            else:
                data = read_bytes(location)
            try:
                return location, decode(data)
            except InputError:
                return location, data.decode("latin-1")  # the words themselves are ASCII

        base, text = read(self._location)
        found = page.answers_in(text)
        for name in [] if self._ends_with(".js") else page.scripts_of(text)[:_MOST_SCRIPTS]:
            if script := self._script(base, name):
                found = max(found, page.answers_in(read(script)[1]), key=len)
        if not found:
            raise InputError("found no list of answers in it, or in a script beside it")
        return found

    def _script(self, base: str, name: str) -> str | None:
        """A page may lead us only to the site we asked or that served it, or to files beside it."""
        try:
            if self._is_url:
                url = urljoin(base, name)
                return url if _site(url) in (_site(base), _site(self._location)) else None
            path = unquote(urlsplit(name).path).lstrip("/")
        except ValueError:
            return None
        beside = (os.path.join(os.path.dirname(base), p) for p in (path, os.path.basename(path)))
        return next(filter(os.path.isfile, beside), None)


def _site(url: str) -> tuple[object, ...]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or _PORTS.get(parts.scheme)


def _path_of(location: str) -> str:
    """The one name of a file, which is given as a path or as a `file:` URL."""
    try:
        if not location.lower().startswith("file:/"):
            return os.path.realpath(location)
        from urllib.request import url2pathname

        _, host, path, _, _ = urlsplit(location)
        if host.lower() not in ("", "localhost"):
            # Only Windows has paths on other hosts. Elsewhere, `file://club.txt` is a file here.
            path = ("//" if os.name == "nt" else "") + host + path
        return os.path.realpath(url2pathname(path))
    except (OSError, ValueError):
        raise InputError(f"{quoted(location)} does not name a file") from None


def _from_service(base: str, day: date) -> str:
    from wordle_static.daily import http

    def solution(received: http.Reply) -> str:
        try:
            reply = json.loads(received.body)
        except (ValueError, RecursionError):
            raise http.TransientError("its reply is not JSON") from None
        if not isinstance(reply, dict) or not isinstance(word := reply.get("solution"), str):
            raise InputError("its reply has no solution")
        if reply.get("print_date") != str(day):
            raise InputError(
                f"its reply is for another date, {quoted(str(reply.get('print_date')))}"
            )
        return word

    return http.Client().get(f"{base}/{day}.json", MEGABYTE, solution)
