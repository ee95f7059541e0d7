"""A notebook's cell as Python. Jupyter runs each cell alone, so each is parsed alone."""

import re
from typing import NamedTuple

_RUNNING_PYTHON = {"time", "capture", "prun", "timeit"}
"""The cell magics whose body is ordinary code."""
# These are compiled where they are used, since every check imports this module.
_CELL_MAGIC = r"(?m)^%%(\w*)"
_MAGIC = r"(?:%+[a-z]|!(?!=))(?:\\\n|.)*+"
_LINE_MAGIC = rf"(?m)^([ \t]*+)([\w, ]+=[ \t]*+)?(?:(%time +(?=\S))|({_MAGIC}))"


class Cell(NamedTuple):
    """A cell's text without its magics. All else is in its place."""

    code: str
    has_own_scope: bool
    """IPython runs it inside a function, so what it assigns is gone afterwards."""


def without_magics(cell: str) -> Cell:
    """A line that starts with `%` or `!` is passed over, as is a cell under the likes of `%%sh`."""
    whole = set(re.findall(_CELL_MAGIC, cell) if cell.lstrip().startswith("%%") else ())
    if not whole <= _RUNNING_PYTHON:
        return Cell(blank(cell), False)
    return Cell(re.sub(_LINE_MAGIC, _stand_in, cell), "timeit" in whole)


def blank(text: str) -> str:
    """Nothing but its line ends."""
    return "\n" * text.count("\n")


def _stand_in(found: re.Match[str]) -> str:
    indent, target, timer, magic = found.groups("")
    if timer:
        return "\f" * len(timer) + indent + target  # form feeds keep its columns, and are no indent
    may_rebind = re.match(r"%(run|store|load)\b", magic)
    code = "input()" if target else "exec(_)" if may_rebind else "pass"
    return indent + target + code + blank(magic)
