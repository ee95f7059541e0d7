"""Finding the Python files in a folder, as git would see it."""

import os
from collections.abc import Callable, Iterator
from itertools import pairwise

from wordle_static.checker.gitignore import Rule, is_ignored, read_rules
from wordle_static.core.errors import InputError


def python_files(folder: str, on_error: Callable[[InputError], None]) -> Iterator[str]:
    """In sorted order, without hidden folders, virtual environments and what git ignores."""
    inherited = {folder: _rules_from_above(folder)}

    def report(error: OSError) -> None:
        on_error(InputError(f"cannot read {error.filename}: {(error.strerror or '').lower()}"))

    for parent, folders, files in os.walk(folder, onerror=report):
        rules = inherited.pop(parent) + read_rules(parent)
        absolute = os.path.abspath(parent)
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".")
            and not os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
            and not is_ignored(rules, os.path.join(absolute, name), is_folder=True)
        ]
        inherited |= {os.path.join(parent, name): rules for name in folders}
        for name in sorted(files):
            # An editor's lock file, such as `.#game.py`, is a link to nowhere.
            wanted = name.endswith(".py") and not name.startswith(".#")
            if wanted and not is_ignored(rules, os.path.join(absolute, name), is_folder=False):
                yield os.path.join(parent, name).removeprefix(os.curdir + os.sep)


def _rules_from_above(folder: str) -> list[Rule]:
    """Those of the repository, and of each folder from its top down to this one's parent."""
    down = [os.path.abspath(folder)]
    while not os.path.exists(os.path.join(down[0], ".git")):
        if down[0] == os.path.dirname(down[0]):
            return []
        down.insert(0, os.path.dirname(down[0]))
    rules = read_rules(down[0], os.path.join(".git", "info", "exclude"))
    for parent, child in pairwise(down):
        rules += read_rules(parent)
        if is_ignored(rules, child, is_folder=True):
            return []  # a folder that was asked for by name is read even if git ignores it
    return rules
