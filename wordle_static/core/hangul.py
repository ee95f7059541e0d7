"""Korean syllables and their jamo. A consonant is one jamo, whether it opens or closes."""

import re
import unicodedata

_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
JAMO = _INITIALS + _VOWELS + _FINALS

_PARTS = [(_INITIALS, 0x1100), (_VOWELS, 0x1161), (_FINALS, 0x11A8)]
"""Each with where its conjoining forms begin, which are what Unicode makes syllables of."""
_ALONE = {first + n: jamo for part, first in _PARTS for n, jamo in enumerate(part)}
_SYLLABLE = f"([{_INITIALS}])([{_VOWELS}])([{_FINALS}](?![{_VOWELS}]))?"


def to_jamo(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_ALONE))


def to_syllables(text: str) -> str:
    def syllable(match: re.Match[str]) -> str:
        found = zip(match.groups(), _PARTS, strict=True)
        parts = (chr(first + part.index(jamo)) for jamo, (part, first) in found if jamo)
        return unicodedata.normalize("NFC", "".join(parts))

    return re.sub(_SYLLABLE, syllable, text)
