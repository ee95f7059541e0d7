"""Real mypy, on the player's files and on the same game written in types."""

import os
import re
import shutil
from contextlib import chdir
from itertools import count
from pathlib import Path

from playground.puzzles import Files, Json
from wordle_static.check import mypy_config
from wordle_static.core import wordlist
from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.setup import Setup
from wordle_static.files import templates

_FOLDER, _CONFIG = "/tmp/checked", "/tmp/mypy.ini"
_SETTINGS = f"""[mypy]
plugins = {mypy_config.PLUGIN}
check_untyped_defs = true
cache_dir = /tmp/mypy_cache
"""
_IN_TYPES = "_in_types.py"  # no player's file begins so
_OPEN_GUESS = re.compile(r'\.guess\(""(, "\w*")?\)')
_ENCODING = re.compile(r"^[^\S\n]*#.*coding[:=].*", re.MULTILINE)
_SECONDS = count(1)


def run(files: Files, game: Game | None) -> Json:
    """What mypy says of the first file, and of its game in types."""
    plain = {name: _for_mypy(text) for name, text in files.items()}
    return {"output": _mypy(plain, next(iter(files))), "inTypes": _in_types(game)}


def _for_mypy(text: str) -> str:
    """The text without an empty guess, and without comments that tell mypy how to read it."""
    return _ENCODING.sub("", _OPEN_GUESS.sub("", text)).replace("# mypy:", "# mypy ")


def _in_types(game: Game | None) -> Json:
    """The game's source in types, and the board that mypy reveals. The target's file stays here."""
    if not game or not game.target or game.holes or not _has_usual_rules(game):
        return {"why": "Types alone can play a game that has a target and the usual rules."}
    try:
        files = templates.typelevel_puzzle(game.target, _IN_TYPES)
    except InputError as error:
        return {"why": str(error)}
    guesses = "".join(f"    .guess(W.{upper(row.word)})\n" for row in game.rows)
    source = f"game = (\n    Wordle(TARGET)\n{guesses})\nreveal_type(game.board)\n"
    header, _ = files[_IN_TYPES].split("game = ")
    output = _mypy(files | {_IN_TYPES: header + source}, _IN_TYPES)
    revealed = re.search(r'Revealed type is "(.*)"', output)
    board = re.sub(r"\b(\w+\.)+", "", revealed[1]) if revealed else output  # without its modules
    return {"source": source, "type": board}


def _has_usual_rules(game: Game) -> bool:
    return game.setup == Game(Setup(wordlist.shipped()), game.target).setup


def _mypy(files: Files, name: str) -> str:
    from mypy import api

    Path(_CONFIG).write_text(_SETTINGS)
    shutil.rmtree(_FOLDER, ignore_errors=True)
    os.makedirs(_FOLDER)
    with chdir(_FOLDER):
        for each, text in files.items():
            Path(each).write_text(text, "utf-8", "replace")
            os.utime(each, (now := next(_SECONDS), now))  # mypy's cache misses two edits a second
        output, complaints, _ = api.run(["--config-file", _CONFIG, name])
    return output + complaints
