"""A project's settings, which stand in mypy's configuration file or in `pyproject.toml`.

`check`, mypy, the language server and the commands that take odds all read them here.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from wordle_static.check import mypy_config
from wordle_static.check.mypy_config import Config, Section, names_in
from wordle_static.core.diagnostics import PLAY, Code, InputError
from wordle_static.core.feedback import Palette
from wordle_static.core.prose import listed, printable, quoted
from wordle_static.files.reading import relative_path

NAMED_ODDS = ("even", "real")
_PLAY = "play"
_OUR_NAME = "wordle[-_]static"
_OUR_SECTION = rf"(?i)\s*(?:tool[.:])?{_OUR_NAME}(?:[.:](\S+))?\s*"
_SIGN_OF_OURS = rf"""(?m)^[^#;=\n]*{_OUR_NAME}["' ]*(\]|=(?!=)|\.(?!mypy_plugin)[\w"'-]+ *[]=.])"""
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
    codes: set[Code]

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
    """A mistake in them. Whatever could be read still holds."""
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
    """The settings for a folder, which are those of the nearest file that has any.

    `config` is a file that mypy was given. It comes first, unless it is in reach anyway.
    """
    files = list(mypy_config.config_files(folder))
    if config and os.path.realpath(config) not in map(os.path.realpath, files):
        files.insert(0, os.path.abspath(config))
    values: dict[str, Any] = {}
    sets_codes = False
    for path in filter(os.path.isfile, files):
        text = mypy_config.text_of(path).lower()
        if not values and "static" in text and re.search(_SIGN_OF_OURS, text):
            values = _settings_in(path)
        sets_codes |= "able_error_code" in text
    mypy = mypy_config.in_reach(folder) if sets_codes else None
    return Settings(**values, mypy=mypy, files=tuple(files))


def _settings_in(path: str) -> dict[str, object]:
    """The fields of `Settings` that one file gives."""
    values: dict[str, object] = {}
    try:
        given = list(_keys_in(path))
    except ValueError as error:
        return {"problem": printable(f"in {path}, the settings cannot be read: {error}")}
    for key, value in given:
        try:
            if (reader := _READERS.get(_plain(key))) is None:
                raise InputError(f"there is no setting {quoted(key)}; {_advice(key, _READERS)}")
            values[_plain(key).replace("-", "_")] = reader(value, os.path.dirname(path))
        except InputError as error:
            values.setdefault("problem", printable(f"in {path}, {error}"))
    return values


def _keys_in(path: str) -> Iterator[tuple[str, object]]:
    """Our keys in a file, with their values. A key may also have a section to itself."""
    for name, own in mypy_config.sections(path).items():
        if ours := re.fullmatch(_OUR_SECTION, name):
            yield from [(ours[1], own)] if ours[1] else _table(name, own).items()


def codes_named(name: str) -> list[Code]:
    """The code of this name, or the four that `play` stands for."""
    plain = _plain(name)
    if codes := [code for code in Code if code == plain or (plain == _PLAY and code in PLAY)]:
        return codes
    raise InputError(f"there is no code {quoted(name)}; {_advice(plain, [*Code, _PLAY])}")


def read_codes(value: object) -> tuple[str, ...]:
    """The names in a list of codes, each of which is known."""
    for name in names_in(value):
        codes_named(name)
    return tuple(map(_plain, names_in(value)))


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
    """A table from patterns to codes, or a text with one entry to a line."""
    if isinstance(value, str):
        value = dict(map(_entry, filter(str.strip, value.split("\n"))))
    return tuple(
        FileIgnore(folder, _bare(pattern), Choice(read_codes(codes)).applied_to(()))
        for pattern, codes in _table("per-file-ignores", value).items()
    )


def _entry(line: str) -> tuple[str, str]:
    pattern, *codes = re.split("[:=]", line)
    if len(codes) != 1:
        shown = quoted(line.strip())
        raise InputError(f'per-file-ignores takes "pattern: codes" on each line, not {shown}')
    return pattern, codes[0]


def _bare(value: object) -> str:
    """A value less any quotes, which an INI file would keep."""
    return str(value).strip("\"' \t")


def _notes(value: object, _: str) -> bool:
    if (word := _bare(value).lower()) not in mypy_config.TRUE + mypy_config.FALSE:
        raise InputError("notes must be true or false")
    return word in mypy_config.TRUE


def _palette(value: object, _: str) -> Palette:
    if (word := _bare(value).lower()) not in tuple(Palette):
        raise InputError(f"palette must be {listed(Palette, 'or')}")
    return Palette(word)


def _odds(value: object, folder: str) -> str:
    if not isinstance(value, str) or not (odds := _bare(value)):
        raise InputError("odds must be even, real or a file")
    is_named = odds.lower() in NAMED_ODDS
    return odds.lower() if is_named else os.path.join(folder, os.path.expanduser(odds))


_READERS: dict[str, Callable[[object, str], object]] = {
    "select": lambda value, _: read_codes(value),
    "ignore": lambda value, _: read_codes(value),
    "per-file-ignores": _file_ignores,
    "notes": _notes,
    "palette": _palette,
    "odds": _odds,
}
"""For each key, what reads its value as it was written in some folder."""
