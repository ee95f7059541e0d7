"""Reading games that are written with `wordle_static.typelevel`."""

import ast
import os
from typing import NamedTuple

from wordle_static.checker.source import SourceFile, decode_python
from wordle_static.checker.syntax import bound_names, last_name
from wordle_static.core.errors import InputError
from wordle_static.formats.files import read_bytes


class Hidden(NamedTuple):
    """A target that has been through `hide`. Its game is a sealed one."""

    word: str


def word_named(dotted_name: str) -> str | None:
    """PLATE, of `W.PLATE`."""
    owner, _, name = dotted_name.rpartition(".")
    return name if owner == "wordle_static.typelevel.W" and not name.startswith("_") else None


def module_path(dotted_name: str, folder: str) -> str:
    """The file beside the game that this name would be imported from."""
    return os.path.join(folder, *dotted_name.removeprefix(".").split(".")[:-1]) + ".py"


def hidden_target(path: str, name: str) -> Hidden | None:
    """The word of `name = hide(W.WORD)`, if that is the only binding of `name` in the file."""
    try:
        tree = SourceFile(decode_python(read_bytes(path)), path).parse()
    except (InputError, SyntaxError):
        return None
    if list(bound_names(tree.body)).count(name) != 1:
        return None
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(bound)], ast.Call(function, [ast.Attribute(owner, word)])):
                if (bound, last_name(function), last_name(owner)) == (name, "hide", "W"):
                    return Hidden(word)
    return None
