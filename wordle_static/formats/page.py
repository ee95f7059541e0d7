"""The answers in a saved copy of the original Wordle page. Its script is read, and never run."""

from collections.abc import Collection
from html.parser import HTMLParser
from itertools import pairwise

from wordle_static.core.letters import is_letters, normalise
from wordle_static.formats.wordfiles import script

_FEWEST_ANSWERS = 3
_START = 500
"""Words that show an array's order. Later pages put the answers after all the other words."""


def answers_in(text: str, lengths: Collection[int]) -> list[str]:
    """The longest array of words that is in day order. The other accepted words are sorted."""
    arrays = (list(map(normalise, each.strings)) for each in script.arrays(text) if each.is_whole)
    in_day_order = (
        words
        for words in arrays
        if len(words) >= _FEWEST_ANSWERS
        and len(words[0]) in lengths
        and all(is_letters(word) and len(word) == len(words[0]) for word in words)
        and not _is_sorted(words[:_START])
    )
    return max(in_day_order, key=len, default=[])


def _is_sorted(words: list[str]) -> bool:
    """Near enough: a few words may have been added at the end."""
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
