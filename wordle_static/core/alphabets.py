"""What a tile is: the alphabets, and how each reads text into a word of one character to a tile."""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Final, NamedTuple

from wordle_static.core.codes import Meaning, as_text, code_of
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise, upper
from wordle_static.core.prose import listed

BETWEEN_BOARDS: Final = "/"
_HEBREW_BASES, _HEBREW_FINALS = "כמנפצ", "ךםןףץ"


class Alphabet(NamedTuple):
    name: str | None = None
    fold: Callable[[str], str] = normalise
    """To the one spelling of a word, among those that count as the same."""
    apart: Callable[[str], str] = str
    """Takes apart the characters that hold several tiles."""
    join: Callable[[str], str] = str
    """From tiles side by side to the word as it is written."""
    special: str = ""
    """The letters that are shown or joined otherwise than they would be without the alphabet."""
    capitals: str = ""
    """Of those, if they have any."""
    clusters: bool = False
    """Whether a combining sign belongs to the tile before it."""
    symbols: bool = False
    """Whether any visible character is a tile, even one that has another job in a move."""

    def read(self, text: str) -> str:
        """A word that has been read may be read again, with or without more text after it."""
        word = self.apart(self.fold(as_text(text)))
        if not (self.special or self.clusters):
            return word
        tiles: list[str] = []
        for sign in word:
            if self.clusters and tiles and _combines(sign) and self._is_base(tiles[-1][0]):
                tiles[-1] += sign
            else:
                tiles.append(sign)
        return "".join(map(self.code, tiles))

    def code(self, tile: str) -> str:
        """The one character that stands for a tile. For most letters, it is the letter."""
        if tile[1:] or tile in self.special or (not tile.isalpha() and self._is_base(tile)):
            capital = dict(zip(self.special, self.capitals, strict=False)).get(tile) or upper(tile)
            return code_of(Meaning(self.name, tile, capital, self.join))
        return tile

    def _is_base(self, sign: str) -> bool:
        return unicodedata.category(sign)[0] in ("LNPS" if self.symbols else "L")

    def split(self, text: str, boards: int) -> list[str]:
        """The text for each board. Where `/` can be a tile, the parts must be equally long."""
        if boards == 1:
            return [text]
        if self.symbols:
            tiles = self.read(text)
            step, odd = divmod(len(tiles) + 1, boards)
            if not odd and set(tiles[step - 1 :: step]) == {self.code(BETWEEN_BOARDS)}:
                return [as_text(tiles[i : i + step - 1]) for i in range(0, len(tiles), step)]
        return text.split(BETWEEN_BOARDS)

    def boards_in(self, text: str, lengths: Collection[int]) -> int:
        """How many boards a target or feedback is for, if its words have one of these lengths."""
        most = text.count(BETWEEN_BOARDS) + 1
        if not self.symbols:
            return most
        size = len(self.read(text)) + 1
        counts = (size // (n + 1) for n in sorted(lengths, reverse=True) if size % (n + 1) == 0)
        return next((n for n in counts if len(self.split(text, n)) == n), 1)


def _combines(sign: str) -> bool:
    return unicodedata.category(sign)[0] == "M"


def _without_accents(but: str = "") -> Callable[[str], str]:
    def fold(text: str) -> str:
        return "".join(
            c if c in but else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", c))
            for c in normalise(text)
        )

    return lambda text: normalise(text if text.isascii() else fold(text))


def _merging(these: str, into: str) -> Callable[[str], str]:
    return lambda text: normalise(text).translate(str.maketrans(these, into))


def _turkish(text: str) -> str:
    """Where `str.lower` has met İ, it has left an i with a second dot."""
    text = unicodedata.normalize("NFC", text).replace("i\u0307", "i")
    return normalise(text.replace("I", "ı").replace("İ", "i"))


def _with_final_forms(text: str) -> str:
    last = f"(?<=[א-ת_])[{_HEBREW_BASES}](?![א-ת_])"
    return re.sub(last, lambda base: _HEBREW_FINALS[_HEBREW_BASES.index(base[0])], text)


_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
_JAMO = _INITIALS + _VOWELS + _FINALS

_JAMO_KINDS = [(_INITIALS, 0x1100), (_VOWELS, 0x1161), (_FINALS, 0x11A8)]
"""Each with where its conjoining forms begin, which are what Unicode makes syllables of."""
_ALONE = {first + n: jamo for part, first in _JAMO_KINDS for n, jamo in enumerate(part)}
_SYLLABLE = f"([{_INITIALS}])([{_VOWELS}])([{_FINALS}](?![{_VOWELS}]))?"


def _to_jamo(text: str) -> str:
    """Korean syllables as their jamo. A consonant is one jamo, whether it opens or closes."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_ALONE))


def _to_syllables(text: str) -> str:
    def syllable(match: re.Match[str]) -> str:
        found = zip(match.groups(), _JAMO_KINDS, strict=True)
        parts = (chr(first + part.index(jamo)) for jamo, (part, first) in found if jamo)
        return unicodedata.normalize("NFC", "".join(parts))

    return re.sub(_SYLLABLE, syllable, text)


PLAIN: Final = Alphabet()
ALPHABETS: Final = {
    each.name: each
    for each in [
        Alphabet("es", _without_accents(but="ñ")),
        Alphabet("fr", _without_accents()),
        Alphabet("pt", _without_accents()),
        Alphabet("ru", _merging("ё", "е")),
        Alphabet(
            "he",
            _merging(_HEBREW_FINALS, _HEBREW_BASES),
            join=_with_final_forms,
            special=_HEBREW_BASES,
        ),
        Alphabet("tr", _turkish, special="ıi", capitals="Iİ"),
        Alphabet("ko", apart=_to_jamo, join=_to_syllables, special=_JAMO),
        Alphabet("clusters", clusters=True),
        Alphabet("symbols", clusters=True, symbols=True),
    ]
}


def alphabet_named(name: object) -> Alphabet:
    if name is None:
        return PLAIN
    if not isinstance(name, str) or name not in ALPHABETS:
        choices = listed((f'"{choice}"' for choice in ALPHABETS), "or")
        raise InputError(f"alphabet must be {choices}", "alphabet")
    return ALPHABETS[name]
