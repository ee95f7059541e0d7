"""A notebook's cell as Python. Jupyter runs each cell alone, so each is parsed alone."""

import re
from keyword import iskeyword
from typing import NamedTuple

_RUNNING_PYTHON = {"time", "capture", "prun", "timeit"}
"""The cell magics whose body is ordinary code."""
# These are compiled where they are used, since every check imports this module.
_CELL_MAGIC = r"(?m)^%%(\w*)"
_MAGIC = r"(?:%+[a-z]|!(?!=)|\?|[^\s#]+\?[ \t]*$)(?:\\\n|.)*+"
_LINE_MAGIC = rf"(?m)^([ \t]*+)([\w, ]+=[ \t]*+)?(?:(%time +(?=\S))|({_MAGIC}))"


class Cell(NamedTuple):
    """A cell's text without its magics. All else is in its place."""

    code: str
    has_own_scope: bool
    """IPython runs it inside a function, so what it assigns is gone afterwards."""


def without_magics(cell: str) -> Cell:
    """Lines of magic or help are passed over, as is a cell under the likes of `%%sh`."""
    whole = set(re.findall(_CELL_MAGIC, cell) if cell.lstrip().startswith("%%") else ())
    if not whole <= _RUNNING_PYTHON:
        return Cell(passed_over(cell), False)
    return Cell(re.sub(_LINE_MAGIC, _stand_in, cell), "timeit" in whole)


def passed_over(text: str) -> str:
    """Code of as many lines, after which whatever the text may have assigned is unknown."""
    if re.match(r"%(run|store|load)\b", text):
        return "exec(_)" + "\n" * text.count("\n")
    names = dict.fromkeys(re.findall(r"\b([^\W\d]\w*+) *+[:+]?=(?!=)", text))
    targets = (f"{name} = " for name in names if name.isidentifier() and not iskeyword(name))
    return "".join(targets) + "input()" + "\n" * text.count("\n")


def _stand_in(found: re.Match[str]) -> str:
    indent, target, timer, magic = found.groups("")
    if timer:
        return "\f" * len(timer) + indent + target  # form feeds keep its columns, and are no indent
    return indent + target + passed_over(magic)
