"""What `init` writes for mypy and VS Code, and what it advises where a file is there already."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from wordle_static.check import mypy_config
from wordle_static.core.diagnostics import Code
from wordle_static.files.reading import PUZZLES, relative_path

RECOMMENDED = ["ms-python.python", "ms-python.mypy-type-checker"]
_INTERPRETER = "python.defaultInterpreterPath"
SETTINGS: dict[str, object] = {
    # mypy runs in the selected interpreter, which must be the one that has the plugin.
    _INTERPRETER: "${workspaceFolder}/.venv",
    # A good guess is no problem, so its colours stay out of the Problems panel.
    "mypy-type-checker.severity": {"error": "Error", "note": "Hint"}
    | {code: "Warning" for code in Code if code.severity == "warning"},
    "[python]": {
        "editor.inlayHints.enabled": "on",
        "editor.inlayHints.maximumLength": 0,
        "editor.quickSuggestions": {"other": "on", "comments": "off", "strings": "on"},
    },
}


class Scaffold(NamedTuple):
    files: dict[str, str]
    """The text of each that is missing, by its path."""
    advice: list[str]
    """What to add to those that are there, which are left alone."""


def scaffold(folder: str) -> Scaffold:
    files, advice = {}, []
    config, ini = mypy_config.in_reach(folder), os.path.join(folder, "mypy.ini")
    if config is None and not os.path.lexists(ini):
        files[ini] = f"[mypy]\nplugins = {mypy_config.PLUGIN}\nfiles = {PUZZLES}\n"
    elif not mypy_config.loads_plugin(folder):
        config = config or mypy_config.Config(ini, {})
        advice.append(f"To {relative_path(config.path)}, add {config.line_to_add()}")

    extensions, settings = (
        os.path.join(folder, ".vscode", f"{n}.json") for n in ("extensions", "settings")
    )
    if not os.path.lexists(extensions):
        files[extensions] = json.dumps({"recommendations": RECOMMENDED}, indent=2) + "\n"
    elif missing := [json.dumps(name) for name in RECOMMENDED if not _has(extensions, name)]:
        advice.append(f'To {extensions}, add under "recommendations": {", ".join(missing)}')
    wanted = dict(SETTINGS)
    if not os.path.isfile(os.path.join(folder, ".venv", "pyvenv.cfg")):
        del wanted[_INTERPRETER]
    if not os.path.lexists(settings):
        files[settings] = json.dumps(wanted, indent=2) + "\n"
        if _INTERPRETER not in wanted:
            advice.append(f"In VS Code, select an interpreter with this package: {sys.executable}")
    else:
        lines = (json.dumps({k: v})[1:-1] for k, v in wanted.items() if not _has(settings, k))
        advice += (f"To {settings}, add: {line}" for line in lines)
    return Scaffold(files, advice)


def _has(path: str, name: str) -> bool:
    """These files may have comments, so they are not read as JSON."""
    return os.path.isfile(path) and json.dumps(name).encode() in Path(path).read_bytes()
