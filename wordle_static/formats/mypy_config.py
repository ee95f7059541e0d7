"""Which configuration mypy would use in a folder, and what it says of our plugin and codes."""

from pathlib import Path
from typing import NamedTuple

from wordle_static.formats.settings import SHARED, config_files, section

PLUGIN = "wordle_static.mypy_plugin"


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
    """The configuration that mypy would use in this folder."""
    return next(filter(None, map(_read, config_files(folder))), None)


def loads_plugin(folder: str) -> bool:
    config = in_reach(folder)
    return config is not None and any(PLUGIN in plugin for plugin in config.plugins)


def _read(path: Path) -> Config | None:
    """None where mypy would pass over it: it is missing, is broken, or is another tool's."""
    try:
        own = section(path, "mypy")
    except (OSError, ValueError):
        return None
    if own is None and path.name in SHARED:
        return None
    plugins, disabled, enabled = (
        _names((own or {}).get(key, ""))
        for key in ("plugins", "disable_error_code", "enable_error_code")
    )
    return Config(path, plugins, frozenset(disabled) - set(enabled))


def _names(value: object) -> list[str]:
    names = map(str, value) if isinstance(value, list) else str(value).split(",")
    return [name.strip() for name in names if name.strip()]
