"""Git's ignore rules, as gitignore(5) has them."""

import os
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.formats.files import read_bytes

_LINE = re.compile(r"(?!#)(!?)((?:\\.|[^\\])*?)(/?) *")


class Rule(NamedTuple):
    folder: str
    """Absolute, and ending in a separator."""
    matches: Callable[[str], bool]
    only_folders: bool
    negated: bool


def read_rules(folder: str, name: str = ".gitignore") -> list[Rule]:
    try:
        text = os.fsdecode(read_bytes(os.path.join(folder, name))).lstrip("\ufeff")
    except InputError:
        return []
    from wcmatch import glob

    rules = []
    for line in text.replace("\r\n", "\n").split("\n"):
        if (found := _LINE.fullmatch(line)) and (pattern := found[2]):
            pattern = pattern.removeprefix("/") if "/" in pattern else f"**/{pattern}"
            pattern += "/*" if pattern.endswith("/**") else ""  # what is inside, and not itself
            matcher = glob.compile(pattern, flags=glob.GLOBSTAR | glob.DOTGLOB | glob.FORCEUNIX)
            root = os.path.join(os.path.abspath(folder), "")
            rules.append(Rule(root, matcher.match, bool(found[3]), bool(found[1])))
    return rules


def is_ignored(rules: Sequence[Rule], path: str, *, is_folder: bool) -> bool:
    """The last rule to match the path itself decides. Its folder is taken not to be ignored."""
    for rule in reversed(rules):
        relative = path.removeprefix(rule.folder).replace(os.sep, "/")
        if (is_folder or not rule.only_folders) and rule.matches(relative):
            return not rule.negated
    return False
