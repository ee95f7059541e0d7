"""The puzzles that the page hands out: sealed games, riddles and the examples."""

import re
from pathlib import Path
from random import Random
from typing import Any

from wordle_static import analysis
from wordle_static.core import rules, wordlist
from wordle_static.core.game import Game
from wordle_static.core.prose import full_sentence, unheard
from wordle_static.core.riddles import is_riddle
from wordle_static.files import templates
from wordle_static.files.options import Options
from wordle_static.files.tokens import SALT_SIZE, seal
from wordle_static.puzzle import unwrap, wrap
from wordle_static.solve.typed import chosen_target, new_game

Json = dict[str, Any]
Files = dict[str, str]
"""Texts by the names of their files. The first is the one to show."""

MAIN = "game.py"
_SEALED: dict[str, tuple[str, Options]] = {
    "Hard mode": ("Greens stay, and revealed letters are reused", {"mode": "hard"}),
    "Dordle": ("Each guess is played on two boards", {"boards": 2}),
    "Fibble": ("One tile in each row lies", {"variant": "fibble"}),
    "Absurdle": ("The host has no word in mind, and dodges", {"variant": "absurdle"}),
}
_FROM_PUZZLES = {
    "Riddle": ("Just one word fits the rows", ["riddle.py"]),
    "Hard riddle": ("Four rows of hard mode leave one word", ["riddle_hard.py"]),
    "Holes": ("Find guesses that earn a friend's colours", ["holes.py"]),
    "In types": ("The game in types alone, for mypy", ["in_types.py", "in_types_target.py"]),
}
_HELPED = "from wordle_static import Wordle\n\ngame = (\n    Wordle({})\n)\nDISPLAY = game.board\n"
_PAIRS = 300


def _bare(source: str) -> str:
    """A puzzle without its docstring and its guess in a comment: the page says how to play."""
    return re.sub(r'\A""".*?"""\s*|^ *# \.guess[^\n]*\n', "", source, flags=re.S | re.M)


def _sealed(game: Game, token: str) -> Files:
    return {MAIN: _bare(templates.sealed_puzzle(token, game.before(0), MAIN))}


def _riddle(game: Game) -> Files:
    return {MAIN: _bare(templates.riddle_puzzle(game, MAIN))}


def rematch(game: Game) -> Files | None:
    """A finished game as a friend can play it, if it has an answer and a list that we ship."""
    if not set(game.setup.lexicon.names) <= set(wordlist.SHIPPED):
        return None
    if is_riddle(riddle := game.before(len(game.rows) - 1)):
        return _riddle(riddle)
    return _sealed(game, seal(game.target)) if game.target else None


def make(word: str, mode: str, rows: int | None) -> Json:
    """A riddle of so many rows or else a sealed game, and any warnings about its word.

    Without a word, it takes a likely one by chance.
    """
    warnings: list[str] = []

    def tell(*lines: str) -> None:
        warnings.extend(full_sentence(line) for line in lines)

    game = new_game({"mode": mode}, tell, word)
    game = game.with_target(chosen_target(game, word, tell)) if word else game
    if rows:
        files = _riddle(unwrap(analysis.riddle(wrap(game), rows)))
    else:
        target = game.target or rules.draw(game, Random())
        files = _sealed(game.with_target(target), seal(target))
    return {"files": files, "warnings": warnings}


def catalogue(folder: str) -> Json:
    """What the page can open before Python has started.

    It puts one of the `tokens` for so many boards in the place of TOKEN. The seed keeps one build
    like the next.
    """
    chance, classic = Random(0), new_game({}, unheard)
    pairs = (rules.draw(new_game({"boards": 2}, unheard), chance) for _ in range(_PAIRS))
    tokens = {
        boards: sorted(seal(target, chance.randbytes(SALT_SIZE)) for target in targets)
        for boards, targets in [(1, classic.words.likely), (2, pairs)]
    }

    def example(title: str, about: str, files: Files, boards: int = 1) -> Json:
        return {"title": title, "about": about, "files": files, "boards": boards}

    def sealed(title: str, about: str, options: Options) -> Json:
        game = new_game(options, unheard)
        return example(title, about, _sealed(game, "TOKEN"), game.setup.boards)

    def read(names: list[str]) -> Files:
        return {name: _bare(Path(folder, name).read_text("utf-8")) for name in names}

    hard = {MAIN: _HELPED.format('mode="hard"')}
    return {
        "tokens": tokens,
        "sealed": sealed("Sealed game", "", {}),
        "helped": example("My game", "", {MAIN: _HELPED.format("")}),
        "examples": [
            *(sealed(title, *each) for title, each in _SEALED.items()),
            *(example(title, about, read(n)) for title, (about, n) in _FROM_PUZZLES.items()),
            example("My game in hard mode", "Help with a game that you play elsewhere", hard),
        ],
    }
