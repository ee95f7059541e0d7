"""Where a day's word comes from: a service, a saved page, or a schedule."""

import json
import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import urlsplit

from wordle_static.core import days
from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.days import FIRST_DAY, MissingDayError
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters
from wordle_static.core.prose import Tell, listed, quoted, unheard
from wordle_static.core.wordlist import Lexicon, shipped
from wordle_static.files import fetched
from wordle_static.files.reading import MEGABYTE, read_bytes

_PAGES = (".html", ".htm", ".js")


class Source:
    """A place that has a word for each day, with the date of its puzzle 0."""

    def __init__(
        self,
        location: str | None = None,
        start: date = FIRST_DAY,
        tell: Tell = unheard,
    ) -> None:
        self._tell = tell
        location = location or days.REAL_SERVICE
        self.start = start
        self._is_url = location.lower().startswith(("http://", "https://"))
        self._location = location.rstrip("/") if self._is_url else _path_of(location)

    @property
    def name(self) -> str:
        """What keeps its games apart from those of other sources."""
        return self._location if self.start == FIRST_DAY else f"{self._location} from {self.start}"

    @property
    def title(self) -> str:
        """Its site or its file's name, which may be shown to others: a whole URL may hold a key."""
        if self._is_url:
            return re.split("[/?#]", self._location)[2].rpartition("@")[2]
        return os.path.basename(self._location)

    @property
    def is_real(self) -> bool:
        """Whether its games are those of the real daily Wordle, and so have its odds."""
        return self.name == days.REAL_SERVICE

    @property
    def is_service(self) -> bool:
        return self._is_url and not self._ends_with(*_PAGES)

    @property
    def is_file(self) -> bool:
        """Whether it is a club's own, whereas a service may mirror the real one."""
        return os.path.isfile(self._location)

    def number(self, day: date) -> int:
        return (day - self.start).days

    def answer(
        self,
        day: date,
        lengths: Collection[int],
        alphabet: Alphabet = PLAIN,
        lexicon: Lexicon | None = None,
    ) -> str:
        """That day's word and no other. What came over the network is kept, sealed.

        `lexicon` is the game's list, or else the usual one. It tells a heading from a word.
        """
        if (
            self._is_url
            and (word := fetched.word_of(self.name, day, alphabet))
            and len(word) in lengths
        ):
            return word
        try:
            word = alphabet.read(self._look_up(day, lengths, alphabet, lexicon))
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
            with suppress(InputError, OSError):  # no fault in the cache stops the game
                fetched.keep(self.name, day, word, alphabet)
        return word

    def fetch(self, day: date) -> None:
        """Keep a day's word from a service that is like the real one."""
        if not is_letters(word := PLAIN.read(_from_service(self._location, day))) or len(word) != 5:
            raise MissingDayError("its solution is not a word of 5 letters")
        fetched.keep(self.name, day, word, PLAIN)

    def _look_up(
        self, day: date, lengths: Collection[int], alphabet: Alphabet, lexicon: Lexicon | None
    ) -> str:
        if self.is_service:
            self._require_started(day)
            return _from_service(self._location, day)
        schedule: Mapping[Any, str]
        if self._ends_with(*_PAGES):
            from wordle_static.daily.pages import read_page

            is_script = self._ends_with(".js")
            words = read_page(self._location, lengths, is_url=self._is_url, is_script=is_script)
            schedule = dict(enumerate(words))
        else:
            schedule = self._from_file(day, alphabet, lexicon or shipped())
        first, last = min(schedule), max(schedule)
        if isinstance(first, date):
            if day not in schedule:
                raise InputError(f"it has no word for that day; it runs from {first} to {last}")
            return schedule[day]
        self._require_started(day)
        if (number := self.number(day)) not in schedule:
            span = f"its last is {last:,}" if number > last else f"its first is {first:,}"
            way_out = "Give its words dates, or play it in a terminal with --start"
            cause = "it has no word for it" if first < number < last else f"{span}. {way_out}"
            raise InputError(f"that is puzzle {number:,}; {cause}")
        return schedule[number]

    def _from_file(self, day: date, alphabet: Alphabet, lexicon: Lexicon) -> Mapping[Any, str]:
        """The schedule, unless its numbers and its dates give this day different words."""
        from wordle_static.files import schedule, wordfiles

        entries = wordfiles.read(read_bytes(self._location), self._location, alphabet)
        words, doubts = schedule.schedule_of(entries, lexicon, alphabet)
        self._tell(*entries.notes(os.path.basename(self._location)))
        number = self.number(day)
        if doubt := doubts.get(day) or doubts.get(number):
            raise InputError(doubt)
        stated, word = schedule.numbered_too(entries, alphabet).get(number, (day, None))
        if stated != day and word != words.get(day):
            start = date.fromordinal(max(stated.toordinal() - number, 1))
            raise InputError(
                f"its numbers and dates disagree: it has puzzle {number:,} on {stated}, and not "
                f"on {day}; in a terminal, --start {start} numbers the days as it does"
            )
        return words

    def _ends_with(self, *suffixes: str) -> bool:
        path = re.split("[?#]", self._location)[0] if self._is_url else self._location
        return path.lower().endswith(suffixes)

    def _require_started(self, day: date) -> None:
        if day < self.start:
            raise InputError(f"its first puzzle is on {self.start}")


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
            raise MissingDayError("its reply has no solution")
        if reply.get("print_date") != str(day):
            raise MissingDayError(
                f"its reply is for another date, {quoted(str(reply.get('print_date')))}"
            )
        return word

    return http.Client().get(f"{base}/{day}.json", MEGABYTE, solution)
