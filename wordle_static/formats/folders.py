"""Where we keep things for the user."""

import os
from pathlib import Path

import platformdirs

from wordle_static.core.errors import InputError

_HOME = "WORDLE_STATIC_HOME"
_PLATFORM = platformdirs.PlatformDirs("wordle-static", appauthor=False)


def data_folder() -> Path:
    # Absolute, because some builds of SQLite read any name that begins with `file:` as a URI.
    return Path(os.environ.get(_HOME) or _usual("user_data_dir")).absolute()


def cache_folder() -> Path:
    home = os.environ.get(_HOME)
    return Path(home, "cache") if home else _usual("user_cache_dir")


def _usual(folder: str) -> Path:
    try:
        return Path(getattr(_PLATFORM, folder))
    except RuntimeError:
        raise InputError(f"you have no home folder; set {_HOME} to a folder of yours") from None
