"""Words whose tiles may be any sign, so that no word or column can be told by its look."""

import json
import re

from wordle_static.core.errors import InputError
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles.entries import HEADINGS, Entries, Table

_DATED = re.compile(r"(\d{4}-\d\d-\d\d)[,;\s]\s*(\S+)")
_WAY_OUT = "put each word on a line of its own, or write them as a JSON array of strings"


def read(text: str) -> Entries:
    """A JSON array, words with white space between them, or a date and a word to a line."""
    if re.match(r'\s*\[\s*("|\d+\s*,)', text):
        return _array(text)
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = {n: line for n, line in numbered if line and not re.match(r"#(\s|$)", line)}
    refuse_too_many(lines)
    for number, line in list(lines.items())[:1]:
        is_heading = re.split(r"[,;\s]", line.lower())[-1] in HEADINGS
        if is_heading and sum(other[-1].isalpha() for other in lines.values()) == 1:
            del lines[number]

    dated = [match.groups() for line in lines.values() if (match := _DATED.fullmatch(line))]
    if dated and len(dated) == len(lines):
        return Entries([word for _, word in dated], list(lines), "column 2", Table((), dated), 1)

    words: list[str] = []
    places: list[int] = []
    for number, line in lines.items():
        if sign := re.search('[,;"]', line):
            doubt = f"line {number} has {quoted(sign[0])}, which may or may not be a tile"
            raise InputError(f"{doubt}; {_WAY_OUT}")
        found = line.split()
        if len(set(map(len, found))) > 1:
            raise InputError(f"line {number} has several words, and some may be notes; {_WAY_OUT}")
        words += found
        places += [number] * len(found)
        refuse_too_many(words)
    return Entries(words, places, is_plain=True)


def _array(text: str) -> Entries:
    try:
        words = json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        words = [None]
    if not all(isinstance(word, str) for word in words):
        raise InputError("it is not a JSON array of strings or whole numbers")
    refuse_too_many(words)
    return Entries(words, range(1, len(words) + 1), unit="item")
