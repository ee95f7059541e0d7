"""The puzzles that the page hands out: sealed games, riddles and the examples."""

import ast
import re
from pathlib import Path
from random import Random
from typing import Any

from wordle_static import analysis
from wordle_static.analysis.positions import chosen_target, new_game
from wordle_static.checker import Project
from wordle_static.checker.source import SourceFile
from wordle_static.core import rules, wordlist
from wordle_static.core.game import Game
from wordle_static.core.prose import sentence
from wordle_static.core.riddles import is_riddle
from wordle_static.formats import templates
from wordle_static.formats.tokens import SALT_SIZE, seal
from wordle_static.puzzle import unwrap, wrap

Json = dict[str, Any]
Files = dict[str, str]
"""Texts by the names of their files. The first is the one to show."""

MAIN = "game.py"


def _with_open_guess(source: str) -> str:
    """A template's source, with an empty guess in place of the one that it has in a comment."""
    return re.sub(r'# \.guess\("[^"]*"', '.guess(""', source)


def _to_play(source: str) -> Files:
    """A template without its docstring, since the page says how to play."""
    return {MAIN: _with_open_guess(source.partition("\n\n")[2])}


def _sealed(game: Game, token: str) -> Files:
    return _to_play(templates.sealed_puzzle(token, game.before(0), MAIN))


def _riddle(game: Game) -> Files:
    return _to_play(templates.riddle_puzzle(game, MAIN))


def riddle_in(game: Game) -> Game | None:
    """The riddle that a game is, or that its last row has answered."""
    unsolved = game if game.status == "ongoing" else game.before(len(game.rows) - 1)
    return unsolved if is_riddle(unsolved) else None


def rematch(game: Game) -> Files | None:
    """A finished game as a friend can play it, if it has an answer and a list that we ship."""
    if not set(game.setup.lexicon.names) <= set(wordlist.SHIPPED):
        return None
    if riddle := riddle_in(game):
        return _riddle(riddle)
    return _sealed(game, seal(game.target)) if game.target else None


def make(word: str, mode: str, rows: int | None) -> Json:
    """A riddle of so many rows or else a sealed game, and any warnings about its word.

    Without a word, it takes a likely one by chance.
    """
    warnings: list[str] = []

    def tell(*lines: str) -> None:
        warnings.extend(f"{sentence(line)}." for line in lines)

    game = new_game({"mode": mode}, tell, word)
    game = game.with_target(chosen_target(game, word, tell)) if word else game
    if rows:
        files = _riddle(unwrap(analysis.riddle(wrap(game), rows)))
    else:
        target = game.target or rules.draw(game, Random())
        files = _sealed(game.with_target(target), seal(target))
    return {"files": files, "warnings": warnings}


def catalogue(folder: str) -> Json:
    """What the page can open before Python has started: the examples, and every likely word sealed.

    The seed keeps one build like the next.
    """
    chance, game = Random(0), new_game({}, lambda *_: None)
    tokens = sorted(seal(word, chance.randbytes(SALT_SIZE)) for word in game.words.likely)
    return {"tokens": tokens, "blank": _sealed(game, "TOKEN")[MAIN], "examples": _examples(folder)}


def _examples(folder: str) -> list[Json]:
    """Each puzzle, with the modules that it imports."""
    texts = {str(path): path.read_text("utf-8") for path in sorted(Path(folder).glob("*.py"))}
    imports = {path: Project().imported_by(SourceFile(text, path)) for path, text in texts.items()}
    return [
        {
            "title": Path(path).stem.replace("_", " ").capitalize(),
            "about": _gist(ast.get_docstring(ast.parse(text)) or ""),
            "files": {
                Path(each).name: _with_open_guess(texts[each]) for each in [path, *imports[path]]
            },
        }
        for path, text in texts.items()
        if not any(path in others for others in imports.values())
    ]


def _gist(docstring: str) -> str:
    """Its first line, up to where it turns to the command line."""
    return re.sub(r",? *(and let|then)? *`.*", "", docstring.partition("\n")[0]).rstrip(".")
