"""The answers in a Wordle page that has them all, in a script, as the first game did."""

import os
from collections.abc import Collection
from html.parser import HTMLParser
from itertools import pairwise
from urllib.parse import unquote, urljoin, urlsplit

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.daily import http
from wordle_static.files.reading import LARGEST_FILE, decode, read_bytes
from wordle_static.files.wordfiles.script import arrays

_MOST_SCRIPTS = 5
_PORTS = {"http": 80, "https": 443}
_FIRST_ANSWER = "cigar"
_FEWEST_ANSWERS = 3
_START = 500
"""Words that show an array's order. Later pages put the answers after all the other words."""


def read_page(
    location: str, lengths: Collection[int], *, is_url: bool, is_script: bool
) -> list[str]:
    """The answers in day order, from a page or from a script that it names."""
    client = http.Client()

    def read(location: str) -> tuple[str, str]:
        """Where it turned out to be, and its text."""
        if is_url:
            location, data = client.get(location, LARGEST_FILE, lambda reply: reply)
        else:
            data = read_bytes(location)
        # A page may be in any code page, and the words themselves are ASCII.
        return location, decode(data, errors="replace")

    base, text = read(location)
    found = in_day_order(text, lengths)
    for name in [] if is_script else scripts_of(text)[:_MOST_SCRIPTS]:
        if script := _on_its_site(name, base, location) if is_url else _beside(name, base):
            found += in_day_order(read(script)[1], lengths)
    if not found:
        raise InputError("found no list of answers in day order, in it or in a script beside it")
    if original := [words for words in found if words[0] == _FIRST_ANSWER]:
        return max(original, key=len)
    if any(words != found[0] for words in found):
        raise InputError("several of its lists may be the answers; save those in a .txt file")
    return found[0]


def in_day_order(text: str, lengths: Collection[int]) -> list[list[str]]:
    """The arrays that may be the answers. The other accepted words are sorted."""
    found = (list(map(normalise, each.strings)) for each in arrays(text) if each.is_whole)
    return [
        words
        for words in found
        if len(words) >= _FEWEST_ANSWERS
        and len(words[0]) in lengths
        and all(is_letters(word) and len(word) == len(words[0]) for word in words)
        and not _is_sorted(words[:_START])
    ]


def _is_sorted(words: list[str]) -> bool:
    """Whether they are in order, but for a few that may have been added at the end."""
    return sum(a > b for a, b in pairwise(words)) <= len(words) // 20


def scripts_of(html: str) -> list[str]:
    """The scripts that a page names as `main.<hash>.js`, or failing that all of them."""
    sources: list[str] = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            sources.extend(
                value for name, value in attrs if (tag, name) == ("script", "src") and value
            )

    Parser().feed(html.replace("<![", "<!-"))  # a malformed marked section is an assertion there
    return [source for source in sources if "main." in source] or sources


def _on_its_site(name: str, base: str, asked: str) -> str | None:
    """A script's URL, if it is on the site that served the page or the one that we asked."""
    try:
        url = urljoin(base, name)
        return url if _site(url) in (_site(base), _site(asked)) else None
    except ValueError:
        return None


def _site(url: str) -> tuple[object, ...]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or _PORTS.get(parts.scheme)


def _beside(name: str, page: str) -> str | None:
    """A script's file, if it was saved beside the page."""
    try:
        path = unquote(urlsplit(name).path).lstrip("/")
    except ValueError:
        return None
    beside = (os.path.join(os.path.dirname(page), p) for p in (path, os.path.basename(path)))
    return next(filter(os.path.isfile, beside), None)
