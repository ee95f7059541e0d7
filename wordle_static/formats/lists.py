"""Word lists by name, and users' own files."""

import os
import re
from functools import lru_cache

from wordle_static.core.errors import InputError
from wordle_static.core.letters import LENGTHS, is_letters, normalise
from wordle_static.core.prose import listed, printable
from wordle_static.core.wordlist import DEFAULT, SHIPPED, Lexicon, shipped_words
from wordle_static.formats.files import MEGABYTE, decode, read_bytes, stamp

MOST_WORDS = 1_000_000
_LARGEST_LIST = 64 * MEGABYTE


class WordListError(InputError):
    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


def locate(name: str, folder: str) -> str | None:
    """The file that a list's name stands for, or None if it is a shipped list."""
    if name in SHIPPED:
        return None
    return os.path.join(folder, os.path.expanduser(name) if name.startswith("~/") else name)


def load(words: str = DEFAULT, answers: str | None = None, folder: str = "") -> Lexicon:
    """Open lists by name, or by path from `folder`. Files are read again only when they change."""
    paths = [locate(name, folder) for name in (words, answers) if name is not None]
    stamps = tuple(stamp(path) for path in paths if path is not None)
    return _load(words, answers, folder if stamps else "", stamps)


@lru_cache(maxsize=16)
def _load(words: str, answers: str | None, folder: str, _stamps: object) -> Lexicon:
    accepted, likely = _open("words", words, folder)
    if answers is not None:
        _, likely = _open("answers", answers, folder)
    return Lexicon(words if answers is None else f"{words} with {answers}", accepted, likely)


def _open(option: str, name: str, folder: str) -> tuple[list[str], list[str]]:
    path = locate(name, folder)
    if path is None:
        return shipped_words(f"{SHIPPED[name]}-accepted"), shipped_words(f"{name}-likely")
    try:
        entries = list(dict.fromkeys(read_entries(decode(read_bytes(path, _LARGEST_LIST)))))
        if not entries:
            raise InputError("it is empty")
        if not any(len(entry) in LENGTHS and is_letters(entry) for entry in entries):
            raise InputError(f"it has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
    except InputError as error:
        message = f"cannot use the word list {printable(name)}: {error}"
        if not stamp(path) and "." not in name and os.sep not in name:
            message += f" (the named lists are {listed(SHIPPED)})"
        raise WordListError(option, message) from None
    return entries, entries


def read_entries(text: str) -> list[str]:
    """The normalised entries of a list, in order, words or not."""
    text = re.sub("#.*", "", text)
    for separator in ',;"':  # spreadsheets put quotes around their cells
        text = text.replace(separator, " ")
    entries = text.split(maxsplit=MOST_WORDS)
    if len(entries) > MOST_WORDS:
        raise InputError(f"it has over {MOST_WORDS:,} words")
    return list(map(normalise, entries))
