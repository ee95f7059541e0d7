"""mypy's configuration files: where they are, and what they say of our plugin and codes."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.files.reading import decode, read_bytes

PLUGIN = "wordle_static.mypy_plugin"
_SHARED = ("pyproject.toml", "setup.cfg")
"""The files that other tools use too."""
_NAMES = ("mypy.ini", ".mypy.ini", *_SHARED)
_OF_THE_USER = ("~/.config/mypy/config", "~/.mypy.ini")
TRUE, FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
Section = Mapping[str, Any]


class Config(NamedTuple):
    path: str
    main: Section
    by_module: tuple[tuple[str, Section], ...] = ()
    """Each pattern of module names, and its section."""

    @property
    def plugins(self) -> list[str]:
        given = self.main.get("plugins", "")
        names = map(str, given) if isinstance(given, list) else str(given).split(",")
        return [name.strip() for name in names if name.strip()]

    def sections_for(self, path: str) -> list[Section]:
        """Those that apply to a Python file, the strongest last."""
        module = f".{_module_of(path)}"
        own = (each for each in self.by_module if re.fullmatch(_expression(each[0]), module))
        return [self.main, *(section for _, section in sorted(own, key=lambda e: _strength(e[0])))]

    def line_to_add(self) -> str:
        """With the plugins that it has already."""
        plugins = [*self.plugins, PLUGIN]
        if not self.path.endswith(".toml"):
            return f"under [mypy]: plugins = {', '.join(plugins)}"
        quoted = ", ".join(f'"{plugin}"' for plugin in plugins)
        return f"under [tool.mypy]: plugins = [{quoted}]"


def config_files(folder: str) -> Iterator[str]:
    """Where mypy looks: upwards, as far as the top of a repository, and then in the user's home."""
    below, folder = None, os.path.realpath(folder)
    while folder != below:
        yield from (os.path.join(folder, name) for name in _NAMES)
        if any(os.path.exists(os.path.join(folder, name)) for name in (".git", ".hg")):
            break
        below, folder = folder, os.path.dirname(folder)
    yield from map(os.path.expanduser, _OF_THE_USER)


def text_of(path: str) -> str:
    """The text of a configuration file, or none if it cannot be read."""
    try:
        return decode(read_bytes(path), errors="replace")  # it may be another tool's
    except InputError:
        return ""


def sections(path: str) -> dict[str, Any]:
    """A file's sections by name, such as `mypy` or `tool.mypy`. A broken file is a `ValueError`."""
    if path.endswith(".toml"):
        import tomllib

        document = tomllib.loads(text_of(path))
        tools = document["tool"] if isinstance(document.get("tool"), dict) else {}
        return document | {f"tool.{name}": table for name, table in tools.items()}
    import configparser

    parser = configparser.RawConfigParser(inline_comment_prefixes=("#", ";"))
    parser.optionxform = str  # type: ignore[method-assign, assignment]  # a key may name a file
    try:
        parser.read_string(text_of(path), os.path.basename(path))
    except configparser.Error as error:
        raise ValueError(" ".join(str(error).split())) from None
    return {name: dict(parser[name]) for name in parser.sections()}


def names_in(value: object) -> list[str]:
    """The items of a TOML array, or of a text with commas, spaces or brackets round them."""
    items = value if isinstance(value, list | tuple) else [value]
    return [name for item in items for name in re.findall(r"""[^][\s,"']+""", str(item))]


def in_reach(folder: str) -> Config | None:
    """The configuration that mypy would use in this folder."""
    return next(filter(None, map(_read, config_files(folder))), None)


def loads_plugin(folder: str) -> bool:
    config = in_reach(folder)
    return config is not None and any(PLUGIN in plugin for plugin in config.plugins)


def _module_of(path: str) -> str:
    folder, name = os.path.split(os.path.splitext(os.path.abspath(path))[0])
    names = [] if name == "__init__" else [name]
    while name and os.path.exists(os.path.join(folder, "__init__.py")):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    return ".".join(names)


def _expression(pattern: str) -> str:
    """A star stands for any number of a name's parts, or for none."""
    return "".join(r"(\..*)?" if p == "*" else re.escape(f".{p}") for p in pattern.split("."))


def _strength(pattern: str) -> tuple[int, int]:
    """A module's own name beats a star in the middle, which beats any star at the end."""
    return (2, 0) if "*" not in pattern else (1, 0) if "*" in pattern[:-1] else (0, len(pattern))


def _read(path: str) -> Config | None:
    """None where mypy would pass over it: it is missing, is broken, or is another tool's."""
    if not os.path.isfile(path):
        return None
    try:
        found = sections(path)
        main = found.get("tool.mypy" if path.endswith(".toml") else "mypy")
        if main is None and os.path.basename(path) in _SHARED:
            return None
        own = [(name[5:], each) for name, each in found.items() if name.startswith("mypy-")]
        own += ((each["module"], each) for each in dict(main or {}).get("overrides", ()))
    except (ValueError, LookupError, TypeError):  # the last two, for a table of the wrong shape
        return None
    by_module = ((name, _any_case(each)) for names, each in own for name in names_in(names))
    return Config(path, _any_case(main or {}), tuple(by_module))


def _any_case(section: Section) -> Section:
    """mypy takes the keys of an INI file in any case."""
    return {key.lower(): value for key, value in dict(section).items()}
