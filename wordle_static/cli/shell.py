"""File names in the commands that we suggest, so that they can be pasted."""

import os
import shlex
import subprocess

from wordle_static.render.text import shown_path


def shell_word(path: str) -> str:
    if os.name == "nt":  # cmd.exe knows no single quotes
        return subprocess.list2cmdline([shown_path(path)])
    if path.isprintable():
        return shlex.quote(shown_path(path))
    # The name cannot be shown as it is, and Python's escapes mean nothing to a shell.
    escaped = shown_path(os.fsencode(path).decode("latin-1").encode("unicode_escape").decode())
    return "$'" + escaped.replace("'", r"\'") + "'"
