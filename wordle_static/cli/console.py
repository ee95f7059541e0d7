"""Where output goes, and how it looks there."""

import json
import os
import sys
from collections.abc import Sequence
from typing import TextIO

import click

from wordle_static.core.feedback import Palette
from wordle_static.render import text
from wordle_static.render.json import plain
from wordle_static.render.page import Page
from wordle_static.render.result import Result, page_of


class Console:
    """A command's two output streams, with the format, palette and colour that were chosen."""

    def __init__(self, palette: str, color: str, output_format: str) -> None:
        self.format = output_format
        self.palette = Palette(palette) if _can_show(sys.stdout, "🟩") else Palette.ASCII
        self._color = color

    @property
    def wants_json(self) -> bool:
        return self.format == "json"

    def out(self, *lines: str) -> None:
        """Print results."""
        self._write(sys.stdout, lines)

    def err(self, *lines: str) -> None:
        """Print progress and complaints."""
        self._write(sys.stderr, lines)

    def patch(self, lines: Sequence[str], encoding: str) -> None:
        """Print a diff. In a pipe, its body is in the encoding of the file that it is for."""
        if sys.stdout.isatty() or not lines:
            self.out(*lines)
            return
        shown = [f"{line if self.colours(sys.stdout) else click.unstyle(line)}\n" for line in lines]
        names, body = "".join(shown[:2]), "".join(shown[2:])
        click.echo(os.fsencode(names) + body.encode(encoding, "backslashreplace"), nl=False)

    def json(self, document: object) -> None:
        self.out(json.dumps(plain(document)))

    def draw(self, page: Page) -> list[str]:
        look = text.Look(self.palette, click.style)
        if sys.stdout.isatty():
            from shutil import get_terminal_size

            look = look._replace(columns=min(look.columns, get_terminal_size().columns))
        return text.draw(page, look)

    def colours(self, stream: TextIO) -> bool:
        if self._color != "auto":
            return self._color == "always"
        return (
            stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )

    def show(self, result: Result) -> None:
        if self.wants_json:
            self.json(result.to_json())
        else:
            self.out(*self.draw(page_of(result)))

    def _write(self, stream: TextIO, lines: Sequence[str]) -> None:
        if lines:
            click.echo("\n".join(lines), file=stream, color=self.colours(stream))


def shell_word(path: str) -> str:
    """A file name for a command that we suggest, quoted so that it can be pasted."""
    import shlex
    import subprocess

    if os.name == "nt":  # cmd.exe knows no single quotes
        return subprocess.list2cmdline([text.shown_path(path)])
    if path.isprintable():
        return shlex.quote(text.shown_path(path))
    # The name cannot be shown as it is, and Python's escapes mean nothing to a shell.
    escaped = text.shown_path(os.fsencode(path).decode("latin-1").encode("unicode_escape").decode())
    return "$'" + escaped.replace("'", r"\'") + "'"


def _can_show(stream: TextIO, sample: str) -> bool:
    try:
        sample.encode(stream.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True
