"""Finding the Python files and notebooks in a folder, as git would see it.

pathspec would be shorter, but after `*`, `!*/` and `!*.py` it passes over every subfolder.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.files.reading import decode, is_python, read_bytes

_LINE = re.compile(r"(?!#)(!?)((?:\\.|[^\\])*?)(/?) *")


class _Rule(NamedTuple):
    """One line of an ignore file, as gitignore(5) has it."""

    folder: str
    """Absolute, and ending in a separator."""
    matches: Callable[[str], bool]
    only_folders: bool
    negated: bool


def python_files(folder: str, on_error: Callable[[InputError], None]) -> Iterator[str]:
    """The files of a folder, sorted, less hidden folders, environments and what git ignores."""
    inherited = {folder: _rules_from_above(folder)}

    def report(error: OSError) -> None:
        on_error(InputError(f"cannot read {error.filename}: {(error.strerror or '').lower()}"))

    for parent, folders, files in os.walk(folder, onerror=report):
        rules = inherited.pop(parent) + _read_rules(parent)
        absolute = os.path.abspath(parent)
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".")
            and not os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
            and not _is_ignored(rules, os.path.join(absolute, name), is_folder=True)
        ]
        inherited |= {os.path.join(parent, name): rules for name in folders}
        for name in sorted(files):
            # An editor's lock file, such as `.#game.py`, is a link to nowhere.
            wanted = is_python(name) and not name.startswith(".#")
            if wanted and not _is_ignored(rules, os.path.join(absolute, name), is_folder=False):
                yield os.path.join(parent, name).removeprefix(os.curdir + os.sep)


def _rules_from_above(folder: str) -> list[_Rule]:
    """The repository's rules, and those of each folder from its top down to this one's parent."""
    down = [os.path.abspath(folder)]
    while not os.path.exists(os.path.join(down[0], ".git")):
        if down[0] == os.path.dirname(down[0]):
            return []
        down.insert(0, os.path.dirname(down[0]))
    rules = _read_rules(down[0], os.path.join(".git", "info", "exclude"))
    for parent, child in pairwise(down):
        rules += _read_rules(parent)
        if _is_ignored(rules, child, is_folder=True):
            return []  # a folder that was asked for by name is read even if git ignores it
    return rules


def _read_rules(folder: str, name: str = ".gitignore") -> list[_Rule]:
    try:
        text = decode(read_bytes(os.path.join(folder, name)), errors="surrogateescape")
    except InputError:
        return []
    from wcmatch import glob

    rules = []
    for line in text.split("\n"):
        if (found := _LINE.fullmatch(line)) and (pattern := found[2]):
            pattern = pattern.removeprefix("/") if "/" in pattern else f"**/{pattern}"
            pattern += "/*" if pattern.endswith("/**") else ""  # what is inside, and not itself
            matcher = glob.compile(pattern, flags=glob.GLOBSTAR | glob.DOTGLOB | glob.FORCEUNIX)
            root = os.path.join(os.path.abspath(folder), "")
            rules.append(_Rule(root, matcher.match, bool(found[3]), bool(found[1])))
    return rules


def _is_ignored(rules: Sequence[_Rule], path: str, *, is_folder: bool) -> bool:
    """The last rule to match the path itself decides. Its folder is taken not to be ignored."""
    for rule in reversed(rules):
        relative = path.removeprefix(rule.folder).replace(os.sep, "/")
        if (is_folder or not rule.only_folders) and rule.matches(relative):
            return not rule.negated
    return False
