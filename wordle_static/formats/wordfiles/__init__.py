"""The one way in for word lists and schedules: tell the kind of file, then read it as that kind.

Each reader is imported when a file needs it, since a puzzle with a list of its own waits for this.
"""

import os
import re

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import MOST_WORDS
from wordle_static.formats.files import decode
from wordle_static.formats.wordfiles import plain
from wordle_static.formats.wordfiles.entries import Entries

_MOST_LINES = 3 * MOST_WORDS
_SAMPLE = 20_000
"""Characters that are enough to tell the kind."""
_SCRIPTS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py", ".html", ".htm")
_JSON = r"""\s*(?:\[\s*["\[\]{]|\{\s*["}])"""
_CODE = r"""(?m)^[^\n"'#,=]{0,80}(?:=[^\n"',=]{0,40}|default |^ *)[\[({]\s*(?:["'`#]|/[/*])"""
_STEM = r"(?m)^[^\W\d_]+/[^/\s]+(?:$|\t| \w\w:)"


def read(data: bytes, path: str = "", alphabet: Alphabet = PLAIN) -> Entries:
    """`path` tells the kind where the content cannot, and leads to a dictionary's affix file."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".dic":
        from wordle_static.formats.wordfiles import hunspell

        affixes = hunspell.affixes_beside(path)
        return hunspell.read(_bounded(decode(data, affixes.encoding)), affixes)

    text = _bounded(decode(data))
    if "```" in text:  # as pasted from a chat
        text = re.sub(r"(?m)^```\w*$", "", text)
    if alphabet.symbols:
        return plain.read_symbols(text)
    text = alphabet.apart(text)  # the readers tell a word by its length
    sample = text[:_SAMPLE]
    if suffix not in _SCRIPTS and plain.is_one_column(text):
        return plain.read(text)
    if re.match(_JSON, sample):
        from wordle_static.formats.wordfiles import json_file

        return json_file.read(text)
    if suffix in _SCRIPTS or re.search(_CODE, sample):
        from wordle_static.formats.wordfiles import script

        return script.read(text)
    stems = len(re.findall(_STEM, sample))
    if stems and (re.match(r"\s*\d+\s*\n", sample) or stems > sample.count("\n") / 4):
        from wordle_static.formats.wordfiles import hunspell

        return hunspell.read(text, hunspell.Affixes())

    from wordle_static.formats.wordfiles import tables

    return tables.read(text) or plain.read(text)


def _bounded(text: str) -> str:
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"it has over {_MOST_LINES:,} lines")
    return text
