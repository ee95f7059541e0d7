"""A Hunspell dictionary: a count, then a stem to a line, as `house/MS po:noun`.

The affix file beside it declares the encoding, and the flags of stems that are no words alone.
Its rules are not applied, so HOUSE is taken and HOUSES is not.
"""

import os
import re
from typing import NamedTuple

from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.files import MEGABYTE, read_bytes
from wordle_static.formats.wordfiles.entries import Entries

_LARGEST_AFFIXES = 64 * MEGABYTE
_BARRING = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_SETTING = rf"(?m)^(?:\xef\xbb\xbf)?(SET|FLAG|AF|{'|'.join(_BARRING)})[ \t]+(\S+)".encode()
_ENTRY = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| +\w\w:.*| +#.*)?")


class Affixes(NamedTuple):
    encoding: str | None = None
    flag: str = "."
    """The pattern of one flag."""
    aliases: tuple[str, ...] = ()
    """Sets of flags that the dictionary may give by number. The first is their count."""
    barred: frozenset[str] = frozenset()

    def bars(self, flags: str) -> bool:
        if flags.isdecimal() and len(flags) < 10 and int(flags) < len(self.aliases):
            flags = self.aliases[int(flags)]
        return bool(self.barred) and not self.barred.isdisjoint(re.findall(self.flag, flags))


def affixes_beside(path: str) -> Affixes:
    if not os.path.isfile(path := os.path.splitext(path)[0] + ".aff"):
        return Affixes()
    found = re.findall(_SETTING, read_bytes(path, _LARGEST_AFFIXES))
    declared = dict(found).get(b"SET", b"").decode("latin-1").removeprefix("microsoft-")
    encoding = None if declared.upper() in ("", "UTF-8") else declared
    settings = [
        (key.decode(), value.decode("latin-1" if encoding else "utf-8", "replace"))
        for key, value in found
    ]
    return Affixes(
        encoding,
        {"long": "..", "num": r"\d+"}.get(dict(settings).get("FLAG", ""), "."),
        tuple(value for key, value in settings if key == "AF"),
        frozenset(value for key, value in settings if key in _BARRING),
    )


def read(text: str, affixes: Affixes) -> Entries:
    words: list[str] = []
    places = []
    for number, line in enumerate(text.split("\n"), 1):
        entry = _ENTRY.fullmatch(line.rstrip())
        assert entry
        stem = entry[1].strip()
        is_count = not words and stem.isdecimal()
        if stem and not (is_count or stem.startswith("#") or affixes.bars(entry[2] or "")):
            words.append(stem)
            places.append(number)
            refuse_too_many(words)
    return Entries(words, places, "the stems of a Hunspell dictionary")
