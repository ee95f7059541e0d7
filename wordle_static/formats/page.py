"""The answers in a saved copy of the original Wordle page. Its script is read, and never run."""

import re
from html.parser import HTMLParser
from itertools import pairwise

_WORD = r"""\s*+["'][A-Za-z]{5}["']\s*+"""
_ARRAY = re.compile(rf"\[(?:{_WORD},)++(?:{_WORD}|\s*+)\]")
_FEWEST_ANSWERS = 3


def answers_in(text: str) -> list[str]:
    """The longest array of words that is in day order. The other accepted words are sorted."""
    arrays = (re.findall("[a-z]+", found.lower()) for found in _ARRAY.findall(text))
    in_day_order = (
        words for words in arrays if len(words) >= _FEWEST_ANSWERS and not _is_sorted(words)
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
