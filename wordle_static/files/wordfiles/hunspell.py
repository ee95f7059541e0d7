"""A Hunspell dictionary: a count, then a stem to a line, as `house/MS po:noun`.

The affix file beside it declares the encoding, and the flags of stems that are no words alone.
Affixes are not applied, so HOUSE is taken and HOUSES is not.
"""

import os
import re

from wordle_static.core.wordlist import refuse_too_many
from wordle_static.files.reading import MEGABYTE, decode, read_bytes
from wordle_static.files.wordfiles.table import Table

_LARGEST_AFFIXES = 64 * MEGABYTE
_FLAG = {"long": "..", "num": r"\d+"}
_EMPTY_AFFIX = r"(?m)^[SP]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S+))?\s"
_ENTRY = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| \w\w:.*| #.*)?")


class Affixes:
    """What an affix file says: the encoding, and the flags of stems that are no words alone."""

    def __init__(self, data: bytes = b"") -> None:
        declared = re.search(rb"(?m)^\W{0,3}SET[ \t]+(?:microsoft-)?(?!UTF-8)([\w-]+)", data)
        self.encoding = declared[1].decode() if declared else None
        text = decode(data, self.encoding, "replace")  # its comments are often in another

        def setting(name: str) -> list[str]:
            return re.findall(rf"(?m)^(?:{name})[ \t]+(\S+)", text)

        self._flag = _FLAG.get("".join(setting("FLAG")), ".")
        self._aliases = {str(n): flags for n, flags in enumerate(setting("AF")) if n}
        self._never = set(setting("FORBIDDENWORD|ONLYINCOMPOUND"))
        self._bound = set(setting("NEEDAFFIX|PSEUDOROOT"))
        # In French, most nouns need an affix, and that of the singular adds nothing.
        self._freeing = {
            flag
            for flag, _, further in re.findall(_EMPTY_AFFIX, text)
            if self._flags(further).isdisjoint(self._never | self._bound)
        }

    def _flags(self, text: str) -> set[str]:
        return set(re.findall(self._flag, self._aliases.get(text, text)))

    def allow_alone(self, text: str) -> bool:
        """Whether a stem with these flags is a word."""
        flags = self._flags(text)
        return not flags & self._never and bool(flags & self._freeing or not flags & self._bound)


def affixes_beside(path: str) -> Affixes:
    path = os.path.splitext(path)[0] + ".aff"
    return Affixes(read_bytes(path, _LARGEST_AFFIXES)) if os.path.isfile(path) else Affixes()


def read(text: str, affixes: Affixes) -> Table:
    words: list[str] = []
    places = []
    for number, line in enumerate(text.split("\n"), 1):
        entry = _ENTRY.fullmatch(line.rstrip())
        assert entry
        stem = entry[1].strip()
        is_count = not words and stem.isdecimal()
        if stem and not (is_count or stem[0] == "#") and affixes.allow_alone(entry[2] or ""):
            words.append(stem)
            places.append(number)
            refuse_too_many(words)
    return Table.of_words(words, places, "the stems of a Hunspell dictionary")
