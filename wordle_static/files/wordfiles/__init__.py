"""The one way in for lists, schedules, weights and logs. `docs/files.md` is its grammar.

The suffix picks a reader, which gives a `Table`, and `entries` finds the words in that. A reader is
imported when a file needs it, since a puzzle with a list of its own waits for this.
"""

import os

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import MOST_WORDS
from wordle_static.files.reading import decode, unify_line_ends
from wordle_static.files.wordfiles import entries, text
from wordle_static.files.wordfiles.entries import Entries
from wordle_static.files.wordfiles.table import Table

_MOST_LINES = 3 * MOST_WORDS
_JSON = (".json", ".jsonl", ".ndjson")
_SCRIPTS = (
    *(".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".vue", ".svelte", ".html", ".htm"),
    *(".py", ".sh", ".rb", ".php", ".lua", ".r", ".jl", ".dart", ".swift", ".go", ".rs"),
    *(".java", ".kt", ".cs", ".c", ".h", ".cpp", ".hpp"),
)


def read(data: bytes | str, path: str = "", alphabet: Alphabet = PLAIN) -> Entries:
    """The words of a file, and what stands beside them."""
    return entries.in_table(read_table(data, path, alphabet, entries.is_header), alphabet)


def read_table(
    data: bytes | str, path: str, alphabet: Alphabet, is_header: text.HeaderTest
) -> Table:
    """The rows of a file, from its bytes or from an editor's text."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".dic":
        from wordle_static.files.wordfiles import hunspell

        affixes = hunspell.affixes_beside(path)
        return hunspell.read(_text_of(data, affixes.encoding), affixes)
    content = alphabet.apart(_text_of(data))  # a word's length is that of its tiles
    if suffix in _JSON:
        from wordle_static.files.wordfiles import json_file

        return json_file.read(content)
    if suffix in _SCRIPTS:
        from wordle_static.files.wordfiles import script

        return script.read(content)
    return text.read(
        content, is_header, is_csv=suffix in (".csv", ".tsv"), symbols=alphabet.symbols
    )


def _text_of(data: bytes | str, encoding: str | None = None) -> str:
    content = decode(data, encoding) if isinstance(data, bytes) else unify_line_ends(data)
    if content.count("\n") > _MOST_LINES:
        raise InputError(f"it has over {_MOST_LINES:,} lines")
    return content
