"""Drawing for a terminal."""

import os
from collections.abc import Sequence

import click

from wordle_static.core.letters import upper
from wordle_static.core.prose import printable

_LINE_WIDTH = 80


def bold(text: str) -> str:
    return click.style(text, bold=True)


def shown_path(path: str) -> str:
    """A file name that is safe at the start of a line, where GitHub would obey `::`."""
    return printable(os.path.join(".", path) if path.lstrip().startswith("::") else path)


def word_grid(words: Sequence[str]) -> list[str]:
    across = (_LINE_WIDTH - 1) // (len(words[0]) + 1) if words else 1
    return ["  " + upper(" ".join(words[i : i + across])) for i in range(0, len(words), across)]
