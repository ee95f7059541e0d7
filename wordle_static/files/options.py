"""The options of a game as they are written, and starting a game from them.

They are written in calls, flags, puzzle files and saved games. Values are typed `object`, since
they may come straight from users' programs.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

from wordle_static.core import rules, wordlist
from wordle_static.core.alphabets import PLAIN, alphabet_named
from wordle_static.core.diagnostics import Code, InputError, Problem
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.prose import quoted
from wordle_static.core.setup import BAD_SEED, MOST_BOARDS, Setup, set_up
from wordle_static.core.validation import not_a_string
from wordle_static.core.variant import CLASSIC, Variant
from wordle_static.core.variants import VARIANTS
from wordle_static.files import lists
from wordle_static.files.reading import relative_path

if TYPE_CHECKING:
    from random import Random

Options: TypeAlias = Mapping[str, object]
DEFAULTS: Options = {
    "mode": Mode.NORMAL,
    "words": None,
    "answers": None,
    "tries": None,
    "variant": CLASSIC.name,
    "boards": 1,
    "alphabet": None,
}
"""Without `words` or `tries`, a game has those that are usual for its kind."""
LISTS = ("words", "answers")
BOARDS = "Boards"
_SHARED = (*LISTS, "tries", "alphabet")
CLASSES: Mapping[str, tuple[Variant, tuple[str, ...]]] = {
    **{each.title: (each, (*each.options, *_SHARED)) for each in VARIANTS.values()},
    BOARDS: (CLASSIC, ("count", *_SHARED)),
}
"""The classes of the library, each with its variant and its keywords."""


def class_of(setup: Setup) -> str:
    return BOARDS if setup.boards > 1 else setup.variant.title


def read_setup(options: Options, folder: str = "") -> tuple[Setup | None, list[Problem]]:
    """The setup that these options give, and their problems.

    There is no setup if a list cannot be used. Paths start from `folder`.
    """
    given = {**DEFAULTS, **options}
    words, answers, name, tiles = map(given.pop, (*LISTS, "variant", "alphabet"))
    if (variant := VARIANTS.get(str(name))) is None:
        message = f"there is no variant {quoted(str(name))}; upgrade wordle_static"
        return None, [Problem(Code.BAD_SETUP, message, "variant")]
    try:
        alphabet = alphabet_named(tiles)
        lexicon = lists.load(variant.words if words is None else words, answers, folder, alphabet)
    except InputError as error:
        _, others = set_up(wordlist.shipped(), variant, PLAIN, **given | {"length": None})
        return None, [*others, Problem(Code.BAD_SETUP, str(error), error.option or "words")]
    return set_up(lexicon, variant, alphabet, **given)


def write_setup(setup: Setup, folder: str | None = None) -> dict[str, object]:
    """The options that give this setup, with paths as seen from `folder`, or else from anywhere."""
    names = map(partial(_seen_from, folder), LISTS, setup.lexicon.names)
    named = {"variant": setup.variant.name, "alphabet": setup.alphabet.name, "answers": None}
    named |= zip(LISTS, names, strict=False)
    return {name: named[name] if name in named else getattr(setup, name) for name in DEFAULTS}


def _seen_from(folder: str | None, option: str, name: str) -> str:
    path = lists.locate(name, "", option)
    if path is None:
        return name
    if folder is None or os.path.isabs(name):
        return os.path.abspath(path)
    relative = relative_path(os.path.realpath(path), os.path.realpath(folder))
    return relative.replace(os.sep, "/") if lists.locate(relative, "", option) else f"./{relative}"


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
    from wordle_static.files.tokens import unseal

    with suppress(InputError):  # a bad token is reported when the game gets its target
        if setup and isinstance(token, str):
            return setup.alphabet.boards_in(unseal(token, setup.alphabet), setup.lengths)
    return 2


def start_game(
    start: Start, value: object, options: Options, folder: str = ""
) -> tuple[Game | None, list[Problem]]:
    """A new game, and its problems.

    Where there are problems, the game that comes back is good only for `validate`.
    """
    setup, problems = read_setup(options, folder)
    if setup is None:
        return None, problems
    game = Game(setup)
    if not setup.variant.has_target:
        return game, problems
    give_target = {"target": rules.with_plain_target, "token": _unseal, "seed": _draw}[start]
    started = give_target(game, value)
    return (game, [*problems, started]) if isinstance(started, Problem) else (started, problems)


def _unseal(game: Game, token: object) -> Game | Problem:
    from wordle_static.files.tokens import targets_in  # only sealed games pay for hashlib

    if not isinstance(token, str):
        return Problem(Code.BAD_SETUP, not_a_string("the token", token), "token")
    try:
        return rules.with_sealed_target(game, targets_in(token, game.alphabet, game.setup.boards))
    except InputError as error:
        return Problem(Code.BAD_SETUP, str(error), "token")


def chance_of(seed: object) -> "Random":
    """The random numbers of a seed. People share seeds, so each must keep giving the same."""
    from random import Random

    if not isinstance(seed, int | str | None):
        raise InputError(BAD_SEED)
    return Random(seed.encode(errors="surrogatepass") if isinstance(seed, str) else seed)


def _draw(game: Game, seed: object) -> Game | Problem:
    try:
        return game.with_target(rules.draw(game, chance_of(seed)), sealed=True)
    except InputError as error:
        return Problem(Code.BAD_SETUP, str(error), "seed")
