"""A project's settings, which stand in mypy's configuration file or in `pyproject.toml`.

`check`, mypy, the language server and the commands that take odds all read them here.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from wordle_static.core.diagnostics import PLAY, Code, InputError
from wordle_static.core.feedback import Palette
from wordle_static.core.prose import listed, printable, quoted
from wordle_static.formats import mypy_config
from wordle_static.formats.files import relative_path
from wordle_static.formats.mypy_config import Config, Section, names_in

NAMED_ODDS = ("even", "real")
_PLAY = "play"
_OUR_NAME = "wordle[-_]static"
_OUR_SECTION = rf"(?i)\s*(tool[.:])?{_OUR_NAME}\s*"
_SIGN_OF_OURS = rf"""(?im)^[^#;=\n]*{_OUR_NAME}["' ]*(\]|=|\.(?!mypy_plugin)[\w"'-]+ *[]=.])"""
"""A heading or a key with our name. Other files are not worth loading a parser for."""


class Choice(NamedTuple):
    """Codes to turn on and to turn off, by the names that `codes_named` takes."""

    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    def applied_to(self, codes: Iterable[Code]) -> set[Code]:
        """A code's own name outranks `play`, and otherwise ignoring outranks selecting."""
        chosen = set(codes) | (PLAY if _PLAY in self.select else set())
        chosen -= PLAY if _PLAY in self.ignore else set()
        return {c for c in Code if (c in chosen or c in self.select) and c not in self.ignore}


class FileIgnore(NamedTuple):
    """An entry of `per-file-ignores`."""

    folder: str
    pattern: str
    codes: frozenset[Code]

    def covers(self, path: str) -> bool:
        """Whether it names a file or a folder above it. A bare name matches at any depth."""
        from wcmatch import glob

        pattern = self.pattern.removeprefix("!").replace("\\", "/").rstrip("/")
        pattern = pattern.removeprefix("./").lstrip("/") if "/" in pattern else f"**/{pattern}"
        folder, name = os.path.split(path)
        path = relative_path(os.path.join(os.path.realpath(folder), name), self.folder)
        flags = glob.GLOBSTAR | glob.DOTGLOB | glob.BRACE
        matches = glob.globmatch(path, [pattern, f"{pattern}/**"], flags=flags, limit=0)
        return matches != self.pattern.startswith("!")


class Settings(NamedTuple):
    """The settings that hold in one folder."""

    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    per_file_ignores: tuple[FileIgnore, ...] = ()
    notes: bool = True
    """Whether mypy gives the colours of each guess."""
    palette: Palette = Palette.CLASSIC
    odds: str | None = None
    """A name, or a path that holds from any folder."""
    command_line: Choice = Choice()
    mypy: Config | None = None
    """mypy's own configuration, if it may turn codes on or off."""
    problem: str | None = None
    """The first mistake in them. Whatever could be read still holds."""
    files: tuple[str, ...] = ()
    """Every file that could have a say, whether or not it exists."""

    def valid(self) -> "Settings":
        if self.problem:
            raise InputError(self.problem)
        return self

    def codes_for(self, path: str, options: Section) -> set[Code]:
        """The codes that are on in a file, which has these options of mypy's for itself."""
        is_on: dict[str, bool] = {}
        for section in [*(self.mypy.sections_for(path) if self.mypy else ()), options]:
            is_on |= dict.fromkeys(names_in(section.get("disable_error_code", "")), False)
            is_on |= dict.fromkeys(names_in(section.get("enable_error_code", "")), True)
        enabled, disabled = ([name for name in is_on if is_on[name] is on] for on in (True, False))
        own = Choice((*self.select, *enabled), (*self.ignore, *disabled))
        codes = self.command_line.applied_to(own.applied_to(set(Code) - PLAY))
        return codes.difference(*(e.codes for e in self.per_file_ignores if e.covers(path)))


def read_settings(folder: str, config: str | None = None) -> Settings:
    """The settings for a folder. Each key is taken from the nearest file that has it.

    `config` is a file that mypy was given. It comes first, unless it is in reach anyway.
    """
    files = list(mypy_config.config_files(folder))
    if config and os.path.realpath(config) not in map(os.path.realpath, files):
        files.insert(0, os.path.abspath(config))
    values: dict[str, Any] = {}
    for path in filter(os.path.isfile, reversed(files)):
        text = mypy_config.text_of(path)
        if "static" in text.lower() and re.search(_SIGN_OF_OURS, text):
            values |= _settings_in(path)
        if "able_error_code" in text:
            values["mypy"] = mypy_config.in_reach(folder)
    return Settings(**values, files=tuple(files))


def _settings_in(path: str) -> dict[str, object]:
    """The fields of `Settings` that one file gives."""
    values: dict[str, object] = {}

    def complain(error: ValueError) -> None:
        values.setdefault("problem", printable(f"in {path}, {error}"))

    try:
        sections = mypy_config.sections(path).items()
        ours = (own for name, own in sections if re.fullmatch(_OUR_SECTION, name))
        given = [pair for own in ours for pair in _table("[tool.wordle_static]", own).items()]
    except ValueError as error:
        complain(ValueError(f"the settings cannot be read: {error}"))
        return values
    for key, value in given:
        try:
            if (reader := _READERS.get(key.lower().replace("_", "-"))) is None:
                raise InputError(f"there is no setting {quoted(key)}; {_advice(key, _READERS)}")
            values[key.lower().replace("-", "_")] = reader(value, os.path.dirname(path))
        except InputError as error:
            complain(error)
    return values


def codes_named(name: str) -> list[Code]:
    """The code of this name, or the four that `play` stands for."""
    plain = _plain(name)
    if codes := [code for code in Code if code == plain or (plain == _PLAY and code in PLAY)]:
        return codes
    raise InputError(f"there is no code {quoted(name)}; {_advice(plain, [*Code, _PLAY])}")


def read_codes(value: object) -> tuple[str, ...]:
    """The names in a list of codes, each of which is known."""
    names = tuple(map(_plain, names_in(value)))
    for name in names:
        codes_named(name)
    return names


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _advice(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(name, names := list(known), n=1)
    return f"did you mean {near[0]}?" if near else f"there are {listed(names)}"


def _table(name: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise InputError(f"{name} must be a table")
    return value


def _file_ignores(value: object, folder: str) -> tuple[FileIgnore, ...]:
    """A table from patterns to codes. As text, each is `pattern: codes`, as Flake8 has them."""
    entries: Iterable[tuple[str, object]]
    if isinstance(value, str):
        entries = []
        for line in filter(str.strip, value.split("\n")):
            if not (
                entry := re.fullmatch(r"""\s*["']?([^:=]*[^\s:="'])["']?\s*[:=]([^:=]*)""", line)
            ):
                shown = quoted(line.strip())
                raise InputError(
                    f'per-file-ignores takes "pattern: codes" on each line, not {shown}'
                )
            entries.append((entry[1], entry[2]))
    else:
        entries = _table("per-file-ignores", value).items()
    return tuple(
        FileIgnore(folder, pattern, frozenset().union(*map(codes_named, names_in(codes))))
        for pattern, codes in entries
    )


def _word(value: object) -> str:
    return str(value).strip("\"' ").lower()


def _notes(value: object, _: str) -> bool:
    if _word(value) not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise InputError("notes must be true or false")
    return _word(value) in ("true", "yes", "on", "1")


def _palette(value: object, _: str) -> Palette:
    if _word(value) not in tuple(Palette):
        raise InputError(f"palette must be {listed(Palette, 'or')}")
    return Palette(_word(value))


def _odds(value: object, folder: str) -> str:
    if not isinstance(value, str) or not (odds := _word(value)):
        raise InputError("odds must be even, real or a file")
    path = os.path.expanduser(value.strip("\"' "))
    return odds if odds in NAMED_ODDS else os.path.join(folder, path)


_READERS: dict[str, Callable[[object, str], object]] = {
    "select": lambda value, _: read_codes(value),
    "ignore": lambda value, _: read_codes(value),
    "per-file-ignores": _file_ignores,
    "notes": _notes,
    "palette": _palette,
    "odds": _odds,
}
"""For each key, what reads its value as it was written in some folder."""
