"""Finding the Python files in a folder, as git would see it."""

import os
from collections.abc import Callable, Iterator

from wordle_static.core.errors import InputError
from wordle_static.formats.files import read_bytes

_Ignore = Callable[[str], bool | None]
"""Whether one `.gitignore` excludes an absolute path, or None if it has no word on it."""


def python_files(folder: str, on_error: Callable[[InputError], None]) -> Iterator[str]:
    """In sorted order, without hidden folders, virtual environments and what git ignores."""
    inherited = {folder: [rule for above in _above(folder) for rule in _rules(above)]}

    def report(error: OSError) -> None:
        on_error(InputError(f"cannot read {error.filename}: {(error.strerror or '').lower()}"))

    for parent, folders, files in os.walk(folder, onerror=report):
        rules = inherited.pop(parent) + _rules(parent)
        absolute = os.path.abspath(parent)
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".")
            and not os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
            and not _ignored(rules, os.path.join(absolute, name, ""))
        ]
        inherited |= {os.path.join(parent, name): rules for name in folders}
        for name in sorted(files):
            # An editor's lock file, such as `.#game.py`, is a link to nowhere.
            wanted = name.endswith(".py") and not name.startswith(".#")
            if wanted and not _ignored(rules, os.path.join(absolute, name)):
                yield os.path.join(parent, name).removeprefix(os.curdir + os.sep)


def _above(folder: str) -> list[str]:
    """The folders from the root of the repository down to this one's parent."""
    found: list[str] = []
    here = os.path.abspath(folder)
    while not os.path.exists(os.path.join(here, ".git")):
        if here == os.path.dirname(here):
            return []
        here = os.path.dirname(here)
        found.insert(0, here)
    # A folder that was asked for by name is read even if git ignores it.
    rules = [rule for above in found for rule in _rules(above)]
    return [] if _ignored(rules, os.path.join(os.path.abspath(folder), "")) else found


def _rules(folder: str) -> list[_Ignore]:
    try:
        lines = os.fsdecode(read_bytes(os.path.join(folder, ".gitignore"))).lstrip("\ufeff")
    except InputError:
        return []
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec([])
    for line in lines.splitlines():
        try:
            spec += GitIgnoreSpec.from_lines([line])
        except ValueError:
            continue  # git passes over a malformed pattern too
    root = os.path.join(os.path.abspath(folder), "")
    return [lambda path: spec.check_file(path.removeprefix(root)).include]


def _ignored(rules: list[_Ignore], path: str) -> bool:
    verdicts = (rule(path) for rule in reversed(rules))  # the nearest file has the last word
    return next((verdict for verdict in verdicts if verdict is not None), False)
