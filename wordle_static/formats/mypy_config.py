"""Which configuration mypy would use in a folder, and what it says of our plugin and codes."""

import configparser
import tomllib
from pathlib import Path
from typing import NamedTuple

PLUGIN = "wordle_static.mypy_plugin"
_SHARED = ("pyproject.toml", "setup.cfg")
_NAMES = ("mypy.ini", ".mypy.ini", *_SHARED)
_OF_THE_USER = ("~/.config/mypy/config", "~/.mypy.ini")


class Config(NamedTuple):
    path: Path
    plugins: list[str]
    disabled_codes: frozenset[str] = frozenset()

    def line_to_add(self) -> str:
        """With the plugins that it has already."""
        plugins = [*self.plugins, PLUGIN]
        if self.path.suffix != ".toml":
            return f"under [mypy]: plugins = {', '.join(plugins)}"
        quoted = ", ".join(f'"{plugin}"' for plugin in plugins)
        return f"under [tool.mypy]: plugins = [{quoted}]"


def in_reach(folder: str) -> Config | None:
    """mypy looks upwards, as far as the top of a repository, and then in the user's home."""
    paths = []
    for each in (here := Path(folder).resolve(), *here.parents):
        paths += [each / name for name in _NAMES]
        if (each / ".git").exists() or (each / ".hg").exists():
            break
    paths += [Path(name).expanduser() for name in _OF_THE_USER]
    return next(filter(None, map(_read, paths)), None)


def loads_plugin(folder: str) -> bool:
    config = in_reach(folder)
    return config is not None and any(PLUGIN in plugin for plugin in config.plugins)


def section(path: Path, name: str) -> dict[str, object] | None:
    """`[name]`, or in TOML `[tool.name]`."""
    text = path.read_text(encoding="utf-8", errors="replace")
    if path.suffix == ".toml":
        tools = tomllib.loads(text).get("tool", {})
        return dict(tools[name]) if name in tools else None
    parser = configparser.RawConfigParser(inline_comment_prefixes=("#", ";"))
    parser.read_string(text)
    return dict(parser[name]) if parser.has_section(name) else None


def _read(path: Path) -> Config | None:
    """None where mypy would pass over it: it is missing, is broken, or is another tool's."""
    try:
        own = section(path, "mypy")
    except (OSError, ValueError, TypeError, configparser.Error):
        return None
    if own is None and path.name in _SHARED:
        return None
    plugins, disabled, enabled = (
        _names((own or {}).get(key, ""))
        for key in ("plugins", "disable_error_code", "enable_error_code")
    )
    return Config(path, plugins, frozenset(disabled) - set(enabled))


def _names(value: object) -> list[str]:
    names = map(str, value) if isinstance(value, list) else str(value).split(",")
    return [name.strip() for name in names if name.strip()]
