"""The `[wordle_static]` section of mypy's configuration file."""

import configparser
from pathlib import Path
from typing import NamedTuple

from mypy.errors import CompileError

from wordle_static.core.feedback import Palette
from wordle_static.core.prose import listed, printable
from wordle_static.formats import settings


class Settings(NamedTuple):
    notes: bool = True
    palette: Palette = Palette.CLASSIC

    def shown(self, text: str) -> str:
        if self.palette is Palette.ASCII:
            return text.encode("ascii", "backslashreplace").decode()
        return text


def read_settings(path: str | None) -> Settings:
    given = settings.section(Path(path), settings.SECTION) if path else None
    section = {key: str(value).lower() for key, value in (given or {}).items()}
    notes = configparser.RawConfigParser.BOOLEAN_STATES.get(section.pop("notes", "true"))
    palette = section.pop("palette", Palette.CLASSIC)
    section.pop("odds", None)  # the commands and the language server read it
    if notes is None:
        problem = "notes must be true or false"
    elif palette not in tuple(Palette):
        problem = f"palette must be {listed(Palette, 'or')}"
    elif section:
        problem = f"there is no setting {min(section)}, only notes, odds and palette"
    else:
        return Settings(notes, Palette(palette))
    raise CompileError([printable(f"{path}: error: in [{settings.SECTION}], {problem}")])
