"""Tiles that cannot stand for themselves, each as one code point that Unicode leaves unassigned.

So a word is always a string with one character to a tile, whatever its alphabet. Codes are handed
out as tiles are met, and mean nothing to another process: whatever leaves goes through `as_text`,
or `letters.upper`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from wordle_static.core.diagnostics import InputError
from wordle_static.core.frozen import FrozenMap

V = TypeVar("V")


class Meaning(NamedTuple):
    alphabet: str | None
    text: str
    capital: str
    join: Callable[[str], str]
    """From tiles side by side to the word as it is written."""


MEANINGS: dict[str, Meaning] = {}
_CODES: dict[Meaning, str] = {}
_UNUSED = iter(range(0x40000, 0xE0000))


def code_of(meaning: Meaning) -> str:
    if meaning not in _CODES:
        if (point := next(_UNUSED, None)) is None:
            raise InputError("there are too many different tiles")
        MEANINGS[chr(point)] = meaning
        _CODES.setdefault(meaning, chr(point))  # another thread may have come first
    return _CODES[meaning]


def has_codes(text: str) -> bool:
    return not text.isascii() and not MEANINGS.keys().isdisjoint(text)


def as_text(word: str, *, capitals: bool = False) -> str:
    """A word as people write it. `capitals` is only for the tiles that have codes."""
    if not has_codes(word):
        return word
    tiles = list(word)
    for place, tile in enumerate(word):
        if meaning := MEANINGS.get(tile):
            tiles[place], join = meaning.capital if capitals else meaning.text, meaning.join
    return join("".join(tiles))


def in_order(words: Iterable[str]) -> list[str]:
    """By their text, since a seed must draw the same word in every process."""
    return sorted(words, key=as_text if MEANINGS else None)


def decoded(value: V, convert: Callable[[str], object] = as_text) -> V:
    """Each string that has codes is converted, in collections and records' public fields too."""

    def walk(part: Any) -> Any:
        if isinstance(part, str):
            return convert(part) if has_codes(part) else part
        if isinstance(part, list | tuple):
            return getattr(type(part), "_make", type(part))(map(walk, part))
        if isinstance(part, Mapping):
            kind = FrozenMap if isinstance(part, FrozenMap) else dict
            return kind((key, walk(item)) for key, item in part.items())
        if hasattr(part, "__dataclass_fields__"):
            twin = object.__new__(type(part))
            fields = vars(part).items()
            vars(twin).update((k, v if k.startswith("_") else walk(v)) for k, v in fields)
            return twin
        return part

    return walk(value) if MEANINGS else value
