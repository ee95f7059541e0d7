"""Which configuration mypy would use in a folder, and whether it loads our plugin."""

import configparser
import tomllib
from pathlib import Path
from typing import NamedTuple

PLUGIN = "wordle_static.mypy_plugin"
_NAMES = ("mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg")
_OF_THE_USER = ("~/.config/mypy/config", "~/.mypy.ini")


class Config(NamedTuple):
    path: Path
    plugins: list[str]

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


def _read(path: Path) -> Config | None:
    """None where mypy would pass over it: it is missing, is broken, or is another tool's."""
    try:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".toml":
            plugins = tomllib.loads(text)["tool"]["mypy"].get("plugins", [])
        else:
            parser = configparser.RawConfigParser()
            parser.read_string(text)
            if path.name == "setup.cfg" and not parser.has_section("mypy"):
                return None
            plugins = parser.get("mypy", "plugins", fallback="")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, configparser.Error):
        return None
    names = plugins.split(",") if isinstance(plugins, str) else map(str, plugins)
    return Config(path, [name.strip() for name in names if name.strip()])
