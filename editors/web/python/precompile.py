"""The part of the build that runs in Pyodide, since only that Python can write its own bytecode.

Compiling would be most of a start. So the build rehearses one, and compiles what it imported.
"""

import importlib
import json
import py_compile
import sys
from pathlib import Path

from pygls.workspace import PositionCodec

from playground import panels, puzzles
from wordle_static import Wordle, analysis
from wordle_static.check import Project, findings
from wordle_static.lsp.document import Buffer, Document
from wordle_static.lsp.guesses import turn_on


def rehearse(examples: str) -> str:
    """Start the server, and check, draw and advise. The result is the catalogue, as JSON."""
    importlib.import_module("playground.server")
    for path in Path(examples).glob("*.py"):
        buffer = Buffer(path.as_uri(), 1, path.read_text("utf-8"))
        document = Document([buffer], str(path), PositionCodec(), Project(), findings.explain)
        if document.report.games and document.checked:
            panels.board(turn_on(document, None))
    game = Wordle().guess("CRANE", "bybbg")
    for ask in analysis.solve, analysis.best, analysis.review:
        panels.blocks(ask(game, odds="real"), with_boards=True)
    return json.dumps(puzzles.catalogue(examples))


def imported() -> list[str]:
    """The source files of all modules so far."""
    paths = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return [path for path in paths if isinstance(path, str) and path.endswith(".py")]


def bytecode(source: str, name: str) -> bytes:
    """A `.pyc` file to stand in the place of this source. It holds no time, so builds are alike."""
    (path := Path("/tmp/source.py")).write_text(source, "utf-8")
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    level = 0 if "/wordle_static/" in name else 2  # the others have no use for their docstrings
    py_compile.compile(str(path), "/tmp/code", name, True, level, mode)
    return Path("/tmp/code").read_bytes()
