"""The word lists that users name, or bring."""

import os
import unicodedata
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import LENGTHS, normalise
from wordle_static.core.prose import listed, printable, quoted
from wordle_static.core.wordlist import ALL, DEFAULT, SHIPPED, Lexicon, refuse_too_many, shipped
from wordle_static.files.reading import MEGABYTE, read_bytes, stamp

_LARGEST_LIST = 64 * MEGABYTE
_KEPT = 16


class Unsaved(NamedTuple):
    """The name of a list's file, and the text that an editor holds for it."""

    name: str
    text: str


def locate(name: str, folder: str, option: str = "words") -> str | None:
    """The file that a list's name stands for, or None if it needs none."""
    if name in SHIPPED or (option, name) == ("answers", ALL):
        return None
    return os.path.join(folder, os.path.expanduser(name) if name.startswith("~/") else name)


def load(
    words: object = DEFAULT, answers: object = None, folder: str = "", alphabet: Alphabet = PLAIN
) -> Lexicon:
    """The lexicon of some words and answers, each a name, a path from `folder`, or a list.

    A file is read again only if it changes.
    """
    lexicon = _open("words", words, folder, alphabet)
    if answers is None:
        return lexicon
    if answers == ALL:
        return lexicon.with_answers(lexicon.all_likely)
    return lexicon.with_answers(_open("answers", answers, folder, alphabet))


def accepts(lexicon: Lexicon, word: str) -> bool:
    """Whether the word may be guessed in a game of its own length."""
    return len(word) in lexicon.lengths and word in lexicon.of_length(len(word))


def _open(option: str, given: object, folder: str, alphabet: Alphabet) -> Lexicon:
    if isinstance(given, os.PathLike) and os.fspath(given) in (ALL, *SHIPPED):
        given = f"./{os.fspath(given)}"  # a path is a file, whatever its name
    if isinstance(given, Unsaved):
        name, path = given.name, None
        read = partial(_from_file, name, locate(name, folder) or name, given.text)
    elif isinstance(given, list | tuple) and all(isinstance(word, str) for word in given):
        name, path = f"{option}=[...]", None
        read = partial(_from_words, name, tuple(given))
    elif isinstance(given, str | os.PathLike) and (name := os.fsdecode(given)):
        if (path := locate(name, folder)) is None:
            if any(map(str.isascii, alphabet.special)):
                message = f"{name} is English, so the alphabet {alphabet.name} needs another list"
                raise InputError(message, "alphabet")
            return shipped(name)
        read = partial(_from_file, name, path, stamp(path))
    else:
        wanted = "the name or path of a word list, or a list of strings"
        raise InputError(f"{option} must be {wanted}", option)
    try:
        return read(alphabet)
    except InputError as error:
        message = f"cannot use the word list {printable(name)}: {error}"
        if path and not stamp(path) and "." not in name and os.sep not in name:
            message += f" (the named lists are {listed(SHIPPED)})"
        raise InputError(message, option) from None


@lru_cache(maxsize=_KEPT)
def _from_file(name: str, path: str, version: str | tuple[int, ...], alphabet: Alphabet) -> Lexicon:
    """The lexicon in a file, whose `version` is its unsaved text or else its stamp."""
    from wordle_static.files import wordfiles

    data = version if isinstance(version, str) else read_bytes(path, _LARGEST_LIST)
    entries = wordfiles.read(data, path, alphabet)
    return _lexicon(name, list(filter(None, entries.words)), entries.notes(name), alphabet)


@lru_cache(maxsize=_KEPT)
def _from_words(name: str, words: tuple[str, ...], alphabet: Alphabet) -> Lexicon:
    refuse_too_many(words)
    return _lexicon(name, words, [], alphabet)


def _lexicon(name: str, written: Sequence[str], notes: list[str], alphabet: Alphabet) -> Lexicon:
    if not written:
        raise InputError("it is empty")
    entries = list(dict.fromkeys(map(alphabet.read, written)))
    if alphabet is PLAIN:
        _refuse_turkish(written)
    lexicon = Lexicon([name], entries, entries, notes)
    if not lexicon.lengths:
        raise InputError(f"it has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
    return lexicon


def _refuse_turkish(written: Sequence[str]) -> None:
    """Refuse words that differ only in I and İ, since case folding would make one of them."""
    if "İ" not in (text := unicodedata.normalize("NFC", "\n".join(written))):
        return
    seen: dict[str, str] = {}
    for word in text.split("\n"):
        other = seen.setdefault(normalise(word), word)
        if normalise(other.replace("I", "ı")) != normalise(word.replace("I", "ı")):
            pair = f"{quoted(other)} and {quoted(word)}"
            raise InputError(f'{pair} differ only in Turkish; give --alphabet tr, or alphabet="tr"')
