"""A project's settings, which stand in mypy's configuration file or in `pyproject.toml`."""

import os
from collections.abc import Iterator
from pathlib import Path

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import printable

SECTION = "wordle_static"
NAMED_ODDS = ("even", "real")
SHARED = ("pyproject.toml", "setup.cfg")
"""The files that other tools use too."""
_NAMES = ("mypy.ini", ".mypy.ini", *SHARED)
_OF_THE_USER = ("~/.config/mypy/config", "~/.mypy.ini")


def config_files(folder: str) -> Iterator[Path]:
    """Where mypy looks: upwards, as far as the top of a repository, and then in the user's home."""
    for each in (here := Path(folder).resolve(), *here.parents):
        yield from (each / name for name in _NAMES)
        if os.path.exists(each / ".git") or os.path.exists(each / ".hg"):
            break
    yield from (Path(os.path.expanduser(name)) for name in _OF_THE_USER)


def section(path: Path, name: str) -> dict[str, object] | None:
    """`[name]`, or in TOML `[tool.name]`. A broken file is a `ValueError`."""
    import configparser
    import tomllib

    text = path.read_text(encoding="utf-8-sig", errors="replace")
    try:
        if path.suffix == ".toml":
            tools = tomllib.loads(text).get("tool", {})
            return dict(tools[name]) if name in tools else None
        parser = configparser.RawConfigParser(inline_comment_prefixes=("#", ";"))
        parser.read_string(text)
    except (configparser.Error, TypeError) as error:
        raise ValueError(str(error)) from None
    return dict(parser[name]) if parser.has_section(name) else None


def odds_setting(folder: str) -> str | None:
    """The nearest `odds` setting: a name, or a path that holds from any folder."""
    for path in filter(os.path.isfile, config_files(folder)):
        try:  # most files are not worth loading a parser for
            own = section(path, SECTION) if b"odds" in path.read_bytes().lower() else None
        except (OSError, ValueError):
            continue
        if own and "odds" in own:
            if not isinstance(odds := own["odds"], str) or not (odds := odds.strip("\"' ")):
                raise InputError(f"in {printable(str(path))}, odds must be even, real or a file")
            return odds_from(str(path.parent), odds)
    return None


def odds_from(folder: str, odds: str) -> str:
    """A value of `odds` that was written in this folder."""
    is_named = odds.lower() in NAMED_ODDS
    return odds.lower() if is_named else os.path.join(folder, os.path.expanduser(odds))
