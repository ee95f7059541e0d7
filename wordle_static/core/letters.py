"""What counts as a letter, and as the same letter."""

import unicodedata
from collections.abc import Hashable, Iterator, Sequence

from wordle_static.core.codes import MEANINGS, as_text, has_codes

LENGTHS = range(4, 12)


def normalise(word: str) -> str:
    """Trim, compose and case-fold. One letter stays one letter, so ß does not become ss."""
    word = word.strip()
    if word.isascii():
        return word.lower()
    folded = "".join(map(_fold, unicodedata.normalize("NFC", word)))
    return unicodedata.normalize("NFC", folded)


def _fold(letter: str) -> str:
    folded = letter.casefold()
    return folded if len(folded) == 1 else letter.lower()[0]


def upper(word: str) -> str:
    """A normalised word as boards show it. A letter with no capital of its own stays small."""
    if word.isascii():
        return word.upper()
    shown = (c.upper() if len(c.upper()) == 1 and _fold(c.upper()) == c else c for c in word)
    return as_text("".join(shown), capitals=True)


def faces(word: str) -> list[str]:
    """What each of its tiles shows. Letters that join into one character stay apart."""
    shown = upper(word)
    return list(shown if len(shown) == len(word) else map(upper, word))


def is_letters(word: str) -> bool:
    """Combining signs count too, after the first place: Thai and Devanagari spell with them."""
    if has_codes(word):  # whatever an alphabet has taken for a tile
        word = "".join("a" if c in MEANINGS else c for c in word)
    return word.isalpha() or (
        word[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in word)
    )


def shape(word: Sequence[Hashable]) -> tuple[int, ...]:
    """How a word repeats its letters: ELECT and AWAKE are both (0, 1, 0, 2, 3)."""
    return tuple(map(list(dict.fromkeys(word)).index, word))


def shapes(length: int) -> Iterator[tuple[int, ...]]:
    """Every shape of that length: 52 for five letters."""
    if length == 0:
        yield ()
        return
    for start in shapes(length - 1):
        for letter in range(len(set(start)) + 1):
            yield (*start, letter)
