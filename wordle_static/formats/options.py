"""The options of a game as they are written: in calls, flags, puzzle files and saved games.

Values are typed `object` where they come straight from users' programs.
"""

import os
from collections.abc import Mapping
from typing import Literal, TypeAlias

from wordle_static.core import rules, wordlist
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import DEFAULT_TRIES, Setup, set_up
from wordle_static.core.vetting import not_a_string
from wordle_static.formats import lists

Options: TypeAlias = Mapping[str, object]
DEFAULTS: Options = {
    "mode": Mode.NORMAL,
    "words": wordlist.DEFAULT,
    "answers": None,
    "tries": DEFAULT_TRIES,
}
LISTS = ("words", "answers")
Start: TypeAlias = Literal["target", "token", "seed"]
"""The three ways to get a target, each by the name of its parameter."""


def read_setup(options: Options, folder: str = "") -> tuple[Setup | None, list[Problem]]:
    """There is no setup if a list cannot be used. Paths start from `folder`."""
    given = {**DEFAULTS, **options}
    words, answers = map(given.pop, LISTS)
    try:
        lexicon = lists.load(words, answers, folder)
    except InputError as error:
        _, others = set_up(wordlist.shipped(), **given | {"length": None})
        return None, [*others, Problem(Code.BAD_SETUP, str(error), error.option or "words")]
    return set_up(lexicon, **given)


def write_setup(setup: Setup, folder: str | None = None) -> dict[str, object]:
    """The options that give this setup, with paths as seen from `folder`, or else from anywhere."""
    names = (_seen_from(folder, name) for name in setup.lexicon.names)
    named = dict(zip(LISTS, names, strict=False))
    return {
        option: named.get(option) if option in LISTS else getattr(setup, option)
        for option in DEFAULTS
    }


def _seen_from(folder: str | None, name: str) -> str:
    path = lists.locate(name, "")
    if path is None:
        return name
    if folder is None or os.path.isabs(name):
        return os.path.abspath(path)
    relative = os.path.relpath(os.path.realpath(path), os.path.realpath(folder))
    return f"./{relative}" if relative in wordlist.SHIPPED else relative.replace(os.sep, "/")


def start_game(
    start: Start, value: object, options: Options, folder: str = ""
) -> tuple[Game | None, list[Problem]]:
    """Where there are problems, the game that comes back is good only for `vet`."""
    setup, problems = read_setup(options, folder)
    if setup is None:
        return None, problems
    game = Game(setup)
    aimed = {"target": rules.aim, "token": _unseal, "seed": _draw}[start](game, value)
    return (game, [*problems, aimed]) if isinstance(aimed, Problem) else (aimed, problems)


def _unseal(game: Game, token: object) -> Game | Problem:
    from wordle_static.formats.tokens import unseal  # only sealed games pay for hashlib

    if not isinstance(token, str):
        return Problem(Code.BAD_SETUP, not_a_string("the token", token), "token")
    try:
        return rules.aim_sealed(game, unseal(token))
    except InputError as error:
        return Problem(Code.BAD_SETUP, str(error), "token")


def _draw(game: Game, seed: object) -> Game | Problem:
    from random import Random

    if not isinstance(seed, int | str | None):
        return Problem(Code.BAD_SETUP, "the seed must be a whole number or a string", "seed")
    chance = Random(seed.encode(errors="surrogatepass") if isinstance(seed, str) else seed)
    return rules.aim_sealed(game, rules.draw(game, chance))
