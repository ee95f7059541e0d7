"""The options of a game as they are written: in calls, flags, puzzle files and saved games.

Values are typed `object`, since they may come straight from users' programs.
"""

import os
from collections.abc import Mapping
from typing import TypeAlias

from wordle_static.core import wordlist
from wordle_static.core.alphabets import PLAIN, alphabet_named
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.modes import Mode
from wordle_static.core.prose import quoted
from wordle_static.core.setup import Setup, set_up
from wordle_static.core.variant import CLASSIC, Variant
from wordle_static.formats import lists
from wordle_static.formats.files import relative_path
from wordle_static.variants import VARIANTS

Options: TypeAlias = Mapping[str, object]
DEFAULTS: Options = {
    "mode": Mode.NORMAL,
    "words": None,
    "answers": None,
    "tries": None,
    "variant": CLASSIC.name,
    "boards": 1,
    "alphabet": None,
}
"""Without `words` or `tries`, a game has those that are usual for its kind."""
LISTS = ("words", "answers")
BOARDS = "Boards"
_SHARED = (*LISTS, "tries", "alphabet")
CLASSES: Mapping[str, tuple[Variant, tuple[str, ...]]] = {
    **{each.title: (each, (*each.options, *_SHARED)) for each in VARIANTS.values()},
    BOARDS: (CLASSIC, ("count", *_SHARED)),
}
"""The classes of the library, each with its variant and its keywords."""


def class_of(setup: Setup) -> str:
    return BOARDS if setup.boards > 1 else setup.variant.title


def read_setup(options: Options, folder: str = "") -> tuple[Setup | None, list[Problem]]:
    """There is no setup if a list cannot be used. Paths start from `folder`."""
    given = {**DEFAULTS, **options}
    words, answers, name, tiles = map(given.pop, (*LISTS, "variant", "alphabet"))
    if (variant := VARIANTS.get(str(name))) is None:
        message = f"there is no variant {quoted(str(name))}; upgrade wordle_static"
        return None, [Problem(Code.BAD_SETUP, message, "variant")]
    try:
        alphabet = alphabet_named(tiles)
        lexicon = lists.load(variant.words if words is None else words, answers, folder, alphabet)
    except InputError as error:
        _, others = set_up(wordlist.shipped(), variant, PLAIN, **given | {"length": None})
        return None, [*others, Problem(Code.BAD_SETUP, str(error), error.option or "words")]
    return set_up(lexicon, variant, alphabet, **given)


def write_setup(setup: Setup, folder: str | None = None) -> dict[str, object]:
    """The options that give this setup, with paths as seen from `folder`, or else from anywhere."""
    names = (_seen_from(folder, name) for name in setup.lexicon.names)
    named = {"variant": setup.variant.name, "alphabet": setup.alphabet.name, "answers": None}
    named |= zip(LISTS, names, strict=False)
    return {name: named[name] if name in named else getattr(setup, name) for name in DEFAULTS}


def _seen_from(folder: str | None, name: str) -> str:
    path = lists.locate(name, "")
    if path is None:
        return name
    if folder is None or os.path.isabs(name):
        return os.path.abspath(path)
    relative = relative_path(os.path.realpath(path), os.path.realpath(folder))
    return f"./{relative}" if relative in wordlist.SHIPPED else relative.replace(os.sep, "/")
