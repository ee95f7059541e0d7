"""Starting a game from its written options and a target, a token or a seed.

Values are typed `object` where they come straight from users' programs.
"""

from contextlib import suppress
from typing import Literal, TypeAlias

from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.setup import BAD_SEED, MOST_BOARDS, Setup
from wordle_static.core.vetting import not_a_string
from wordle_static.formats.options import BOARDS, CLASSES, Options, read_setup

Start: TypeAlias = Literal["target", "token", "seed"]
"""The three ways to get a target, each by the name of its parameter."""


def start_class(
    name: str, start: Start, value: object, keywords: Options, folder: str = ""
) -> tuple[Game | None, list[Problem]]:
    """A game as a call of the library starts it."""
    options = {**keywords, "variant": CLASSES[name][0].name}
    if start == "seed" and isinstance(value, int | str):  # one seed settles everything
        options["seed"] = value
    if name != BOARDS:
        return start_game(start, value, options, folder)
    given = count = options.pop("count", None)
    if count is None and isinstance(value, rules.Targets):
        count = len(value)
    elif count is None:
        count = _boards_in(value, read_setup(options, folder)[0]) if start == "token" else 2
    game, problems = start_game(start, value, options | {"boards": count}, folder)
    if game and game.setup.boards == 1:  # whatever else was found would follow from this
        if given is None and count == 1:
            return None, [Problem(Code.BAD_SETUP, _ONE_TARGET[start], start)]
        message = f"there must be 2 to {MOST_BOARDS} boards, and no more than there are words"
        return None, [Problem(Code.BAD_SETUP, message, "count")]
    return game, problems


_ONE_TARGET = {
    "target": 'each board needs a target as an argument of its own: Boards("ELECT", "MOUSE")',
    "token": 'this token has one target; seal one for each board, as in seal("ELECT/MOUSE")',
}


def _boards_in(token: object, setup: Setup | None) -> int:
    from wordle_static.formats.tokens import unseal

    with suppress(InputError):  # a bad token is reported when the game is aimed
        if setup and isinstance(token, str):
            return setup.alphabet.boards_in(unseal(token, setup.alphabet), setup.lengths)
    return 2


def start_game(
    start: Start, value: object, options: Options, folder: str = ""
) -> tuple[Game | None, list[Problem]]:
    """Where there are problems, the game that comes back is good only for `vet`."""
    setup, problems = read_setup(options, folder)
    if setup is None:
        return None, problems
    game = Game(setup)
    if not setup.variant.has_target:
        return game, problems
    aimed = {"target": rules.aim, "token": _unseal, "seed": _draw}[start](game, value)
    return (game, [*problems, aimed]) if isinstance(aimed, Problem) else (aimed, problems)


def _unseal(game: Game, token: object) -> Game | Problem:
    from wordle_static.formats.tokens import targets_in  # only sealed games pay for hashlib

    if not isinstance(token, str):
        return Problem(Code.BAD_SETUP, not_a_string("the token", token), "token")
    try:
        return rules.aim_sealed(game, targets_in(token, game.alphabet, game.setup.boards))
    except InputError as error:
        return Problem(Code.BAD_SETUP, str(error), "token")


def _draw(game: Game, seed: object) -> Game | Problem:
    from random import Random

    if not isinstance(seed, int | str | None):
        return Problem(Code.BAD_SETUP, BAD_SEED, "seed")
    chance = Random(seed.encode(errors="surrogatepass") if isinstance(seed, str) else seed)
    return game.aimed_at(rules.draw(game, chance), sealed=True)
