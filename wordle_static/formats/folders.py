"""Where we keep things for the user."""

import os
from pathlib import Path

import platformdirs

_HOME = "WORDLE_STATIC_HOME"
_PLATFORM = platformdirs.PlatformDirs("wordle-static", appauthor=False)


def data_folder() -> Path:
    return Path(os.environ.get(_HOME) or _PLATFORM.user_data_dir)


def cache_folder() -> Path:
    home = os.environ.get(_HOME)
    return Path(home, "cache") if home else _PLATFORM.user_cache_path
