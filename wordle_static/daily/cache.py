"""Answers that came over the network. The game needs none of them, so no fault here stops it."""

import hashlib
import os
from contextlib import suppress
from datetime import date

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.errors import InputError
from wordle_static.formats import writing
from wordle_static.formats.files import decode, read_bytes
from wordle_static.formats.folders import cache_folder
from wordle_static.formats.tokens import SALT_SIZE, seal, unseal


def recall(source: str, day: date, alphabet: Alphabet = PLAIN) -> str | None:
    with suppress(InputError):
        token = decode(read_bytes(_path(source, day, alphabet)))
        if token == _token(source, day, word := unseal(token, alphabet)):
            return alphabet.read(word)
    return None


def keep(source: str, day: date, word: str, alphabet: Alphabet = PLAIN) -> None:
    with suppress(InputError, OSError):
        writing.replace(_path(source, day, alphabet), _token(source, day, word))


def _token(source: str, day: date, word: str) -> str:
    """The checksum vouches for the word, and the salt for its source and day.

    So a token of release 1.0, which may have come from a cut download, is not trusted either.
    """
    return seal(word, _digest(f"{source} {day}")[:SALT_SIZE])


def _path(source: str, day: date, alphabet: Alphabet) -> str:
    """Each alphabet has its own, since one may drop what another needs."""
    name = f"{day}-{alphabet.name}" if alphabet.name else str(day)
    return str(cache_folder() / "answers" / _digest(source).hex()[:16] / name)


def _digest(text: str) -> bytes:
    return hashlib.sha256(os.fsencode(text)).digest()
