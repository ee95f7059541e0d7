"""The `[wordle_static]` section of mypy's configuration file."""

import configparser
import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from mypy.errors import CompileError

from wordle_static.core.feedback import Palette
from wordle_static.core.prose import listed, printable

_SECTION = "wordle_static"


class Settings(NamedTuple):
    notes: bool = True
    palette: Palette = Palette.CLASSIC

    def shown(self, text: str) -> str:
        if self.palette is Palette.ASCII:
            return text.encode("ascii", "backslashreplace").decode()
        return text


def read_settings(path: str | None) -> Settings:
    section = {key: str(value).lower() for key, value in _section(path).items()} if path else {}
    notes = configparser.RawConfigParser.BOOLEAN_STATES.get(section.pop("notes", "true"))
    palette = section.pop("palette", Palette.CLASSIC)
    if notes is None:
        problem = "notes must be true or false"
    elif palette not in tuple(Palette):
        problem = f"palette must be {listed(Palette, 'or')}"
    elif section:
        problem = f"there is no setting {min(section)}, only notes and palette"
    else:
        return Settings(notes, Palette(palette))
    raise CompileError([printable(f"{path}: error: in [{_SECTION}], {problem}")])


def _section(path: str) -> Mapping[str, object]:
    if path.endswith(".toml"):
        with open(path, "rb") as file:
            return dict(tomllib.load(file).get("tool", {}).get(_SECTION, {}))
    parser = configparser.RawConfigParser(inline_comment_prefixes=("#", ";"))
    parser.read(path)
    return parser[_SECTION] if parser.has_section(_SECTION) else {}
