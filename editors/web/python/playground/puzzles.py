"""The puzzles that the page hands out: sealed games and the examples."""

import ast
import re
from pathlib import Path
from random import Random
from typing import Any

from wordle_static.analysis.positions import chosen_target, new_game
from wordle_static.checker import Project
from wordle_static.checker.source import SourceFile
from wordle_static.core import rules, wordlist
from wordle_static.core.game import Game
from wordle_static.core.prose import sentence
from wordle_static.formats import templates
from wordle_static.formats.tokens import SALT_SIZE, seal

Json = dict[str, Any]
Files = dict[str, str]
"""Texts by the names of their files. The first is the one to show."""

MAIN = "game.py"


def sealed(game: Game, token: str) -> Files:
    """A sealed game with a guess open. It has no docstring, since the page says how to play."""
    _, code = templates.sealed_puzzle(token, game.before(0), MAIN).split("\n\n", 1)
    return {MAIN: re.sub(r"# \.guess\(.*", '.guess("")', code)}


def rematch(game: Game) -> Files | None:
    """The same game for a friend to play, if it has a word and needs no list of the player's."""
    is_shipped = set(game.setup.lexicon.names) <= set(wordlist.SHIPPED)
    return sealed(game, seal(game.target)) if game.target and is_shipped else None


def make(word: str, mode: str) -> Json:
    """A sealed game of this word or else of a random one, and any warnings about the word."""
    warnings: list[str] = []

    def tell(*lines: str) -> None:
        warnings.extend(f"{sentence(line)}." for line in lines)

    game = new_game({"mode": mode}, tell, word)
    target = chosen_target(game, word, tell) if word else rules.draw(game, Random())
    return {"files": sealed(game.with_target(target), seal(target)), "warnings": warnings}


def catalogue(folder: str) -> Json:
    """What the page can open before Python has started: the examples, and every likely word sealed.

    The seed keeps one build like the next.
    """
    chance, game = Random(0), new_game({}, lambda *_: None)
    tokens = sorted(seal(word, chance.randbytes(SALT_SIZE)) for word in game.words.likely)
    return {"tokens": tokens, "blank": sealed(game, "TOKEN")[MAIN], "examples": _examples(folder)}


def _examples(folder: str) -> list[Json]:
    """Each puzzle, with the modules that it imports."""
    texts = {str(path): path.read_text("utf-8") for path in sorted(Path(folder).glob("*.py"))}
    imports = {path: Project().imported_by(SourceFile(text, path)) for path, text in texts.items()}
    return [
        {
            "title": Path(path).stem.replace("_", " ").capitalize(),
            "about": _gist(ast.get_docstring(ast.parse(text)) or ""),
            "files": {Path(each).name: texts[each] for each in [path, *imports[path]]},
        }
        for path, text in texts.items()
        if not any(path in others for others in imports.values())
    ]


def _gist(docstring: str) -> str:
    """Its first line, up to where it turns to the command line."""
    return re.sub(r",? *(and let|then)? *`.*", "", docstring.partition("\n")[0]).rstrip(".")
