"""The words that have come over the network, kept sealed, by their source and their day."""

import hashlib
import os
from contextlib import suppress
from datetime import date

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.files import writing
from wordle_static.files.reading import decode, read_bytes
from wordle_static.files.tokens import seal, unseal


def keep(source: str, day: date, word: str, alphabet: Alphabet) -> None:
    writing.replace(_path(source, day, alphabet), seal(word))


def word_of(source: str, day: date, alphabet: Alphabet) -> str | None:
    """None if it was never fetched, or cannot be read."""
    with suppress(InputError):
        return alphabet.read(unseal(decode(read_bytes(_path(source, day, alphabet))), alphabet))
    return None


def all_of(source: str) -> dict[date, str]:
    words = {}
    with suppress(InputError, OSError):
        for name in os.listdir(_folder(source)):
            with suppress(ValueError):
                if word := word_of(source, day := date.fromisoformat(name), PLAIN):
                    words[day] = word
    return words


def _path(source: str, day: date, alphabet: Alphabet) -> str:
    """Each alphabet has its own file for a day, as one may drop what another needs."""
    return os.path.join(_folder(source), f"{day}-{alphabet.name}" if alphabet.name else str(day))


def _folder(source: str) -> str:
    digest = hashlib.sha256(os.fsencode(source)).hexdigest()
    return str(writing.cache_folder() / "answers" / digest[:16])
