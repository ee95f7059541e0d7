"""The source of a new puzzle."""

import json
import os
import re
from collections.abc import Sequence
from random import Random

from wordle_static.core import rules, wordlist
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.setup import DEFAULT_SEED, Setup
from wordle_static.files.options import CLASSES, DEFAULTS, class_of, write_setup
from wordle_static.files.tokens import seal


def literal(text: str) -> str:
    """Any text as a Python string, in double quotes where that is plain."""
    return json.dumps(text, ensure_ascii=False) if text.isprintable() else ascii(text)


def sealed_puzzle(token: str, game: Game, path: str) -> str:
    """The source of a sealed game with the rows of `game`, for a file at `path`."""
    setup = game.setup
    kind = f"A sealed {setup.title}" if setup.variant.has_target else f"A game of {setup.title}"
    about = f"{kind}. Add guesses, and let `wordle-static check` or mypy score them."
    return _puzzle(about, setup, token if setup.variant.has_target else None, _guesses(game), path)


def riddle_puzzle(riddle: Game, path: str) -> str:
    """The source of a riddle, for a file at `path`."""
    about = "A riddle: just one word fits these rows. Add it as a last guess that is all green."
    rows = [f'.guess({literal(upper(word))}, "{feedback}")' for word, feedback in riddle.rows]
    length = riddle.words.length
    lines = [*rows, f'# .guess("{"?" * length}", "{GREEN * length}")']
    return _puzzle(about, riddle.setup, None, lines, path)


def _puzzle(about: str, setup: Setup, token: str | None, lines: Sequence[str], path: str) -> str:
    name = class_of(setup)
    options = write_setup(setup, os.path.dirname(path)) | {"seed": setup.seed}
    usual = {**DEFAULTS, "tries": setup.usual_tries, "seed": DEFAULT_SEED}
    # The list is named even if it is the default, so that no later default can change the game.
    stated = {"words": options["words"]} | {
        option: value
        for option, value in options.items()
        if value != usual[option] and option in CLASSES[name][1]
    }
    arguments = ", ".join(
        f"{option}={literal(value) if isinstance(value, str) else value}"
        for option, value in stated.items()
    )
    call = f"{name}.sealed({literal(token)}, {arguments})" if token else f"{name}({arguments})"
    chain = "".join(f"    {line}\n" for line in (call, *lines))
    return (
        f'"""{about}"""\n\nfrom wordle_static import {name}\n\n'
        f"game = (\n{chain})\nDISPLAY = game.board\n"
    )


def fresh_puzzle(word: str | None, path: str) -> str:
    """A sealed game with the usual options, of this word or else of a random one."""
    game = Game(Setup(wordlist.shipped()))
    word = word or rules.draw(game, Random())
    return sealed_puzzle(seal(word), game.with_target(word), path)


def typelevel_puzzle(target: str, path: str) -> dict[str, str]:
    """A plugin-free game, and the file beside it that holds its target: each text by its path."""
    if target not in wordlist.shipped().of_length(5):
        raise InputError(f"a type-level game needs a target that {wordlist.DEFAULT} accepts")
    stem = os.path.splitext(os.path.basename(path))[0]
    module = re.sub(r"\W|^(?=\d)", "_", stem, flags=re.ASCII) + "_target"
    return {
        os.path.join(os.path.dirname(path), f"{module}.py"): (
            '"""Spoiler: this file holds the target of the game beside it."""\n\n'
            "from wordle_static.typelevel import Target, W, hide\n\n\n"
            f"class Secret(Target[{', '.join(f'W.{letter}' for letter in upper(target))}]):\n"
            '    """A name for the target\'s type. Hovers show the name, and no letters."""\n\n\n'
            f"TARGET = hide(W.{upper(target)}, behind=Secret)\n"
        ),
        path: (
            '"""Wordle in types alone. Add guesses, and hover over DISPLAY to see the board."""\n\n'
            "# W has no use until the first guess.\n# pyright: reportUnusedImport=false\n"
            f"from {module} import TARGET\n\n"
            "from wordle_static.typelevel import W, Wordle, show\n\n"
            "game = (\n    Wordle(TARGET)\n    # .guess(W.CRANE)\n)\n"
            "DISPLAY = show(game.board)\n"
            "STATUS = game.status\n"
        ),
    }


def _guesses(game: Game) -> list[str]:
    if game.rows:
        return [f".guess({literal(upper(row.word))})" for row in game.rows]
    # The example must not depend on the target, or its absence would be a clue.
    example = "crane" if "crane" in game.words else game.words.accepted[-1]
    return [f"# .guess({literal(upper(example))})"]
