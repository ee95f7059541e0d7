"""The one way in for files of words: lists, schedules, weights and logs.

A reader for each kind of file gives its rows and nothing more. `headings` sets the titles and the
header apart, and `columns` chooses the words. A reader is imported when a file needs it, since a
puzzle with a list of its own waits for this.
"""

import os
import re

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import MOST_WORDS
from wordle_static.formats.files import decode, unify_line_ends
from wordle_static.formats.wordfiles import columns, headings, text_file
from wordle_static.formats.wordfiles.table import Entries, Table

_MOST_LINES = 3 * MOST_WORDS
_SAMPLE = 20_000
"""Characters that are enough to tell the kind."""
_SCRIPTS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py", ".sh", ".html", ".htm")
_JSON = r"""\s*(?:\[\s*["\[\]{]|\{\s*["}])"""
_JSON_OF_SYMBOLS = r'\s*(?:\[\s*(?:"|\d+\s*,)|\{\s*")'
_CODE = r"""(?mx) \A\#!/
    | ^[^\n"'\#,=]{0,80} (?:=[^\n"',=]{0,40} | default[ ] | ^[ ]*) [\[({] \s* (?:["'`\#]|/[/*])
    | ^[\w$ \t.:<>\[\]-]{1,80} = (?:\( | [ ]*(?:[\[{`] | \([ ]*$ | "{3} | '{3}))"""
_STEM = r"(?m)^[^\W\d_]+/[^/\s,;]+(?:,\d+)*(?:$|\t| \w\w:)"


def read(data: bytes | str, path: str = "", alphabet: Alphabet = PLAIN) -> Entries:
    """The words of a list or a schedule."""
    table = headings.split(rows_of(data, path, alphabet))
    return columns.symbols_in(table) if alphabet.symbols else columns.words_in(table)


def rows_of(data: bytes | str, path: str, alphabet: Alphabet) -> Table:
    """The rows of a file, titles and all.

    `path` tells the kind where the content cannot, and leads to a dictionary's affix file.
    """
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".dic":
        from wordle_static.formats.wordfiles import hunspell

        affixes = hunspell.affixes_beside(path)
        return hunspell.read(_text_of(data, affixes.encoding), affixes)

    text = _text_of(data)
    if "```" in text:  # as pasted from a chat
        text = re.sub(r"(?m)^```\w*$", "", text)
    text = alphabet.apart(text)  # a word is told by its length
    sample = text[:_SAMPLE]
    if re.match(_JSON_OF_SYMBOLS if alphabet.symbols else _JSON, sample):
        from wordle_static.formats.wordfiles import json_file

        return json_file.read(text)
    if alphabet.symbols:
        return text_file.read_symbols(text)
    if suffix in _SCRIPTS or (re.search(r"[=!\[({]", sample) and re.search(_CODE, sample)):
        from wordle_static.formats.wordfiles import script

        return script.read(text)
    stems = len(re.findall(_STEM, sample)) if "/" in sample else 0
    if stems and (re.match(r"\s*\d+\s*\n", sample) or stems > sample.count("\n") / 4):
        from wordle_static.formats.wordfiles import hunspell

        return hunspell.read(text, hunspell.Affixes())
    return text_file.read(text)


def _text_of(data: bytes | str, encoding: str | None = None) -> str:
    text = decode(data, encoding) if isinstance(data, bytes) else unify_line_ends(data)
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"it has over {_MOST_LINES:,} lines")
    return text
