"""Games in pickles, as plain data, so that the classes behind them are free to change.

A pickle names the `_load` functions, so their names and arguments are a stored format.
"""

import copyreg
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, TypeVar

from wordle_static.core import wordlist
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.codes import MEANINGS, decoded
from wordle_static.core.feedback import BETWEEN_BOARDS, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import Setup
from wordle_static.core.variant import CLASSIC
from wordle_static.core.variants import VARIANTS
from wordle_static.core.wordlist import SHIPPED, Lexicon, shipped

V = TypeVar("V")
_Recipe = tuple[Callable[..., Any], tuple[Any, ...]]


def register() -> None:
    """Have games pickled so. The modules that earlier releases' pickles name lead to today's."""
    sys.modules["wordle_static.core.columns"] = wordlist
    sys.modules["wordle_static.formats"] = ModuleType("wordle_static.formats")
    sys.modules["wordle_static.formats.pickles"] = sys.modules[__name__]
    copyreg.pickle(Lexicon, _dump_lexicon)
    copyreg.pickle(Game, _dump_game)


def portable(value: V) -> V:
    """A value for a pickle, in which each word that has codes is the text of its tiles."""
    return decoded(value, _Word)


class _Word(str):
    """A word with codes, which is pickled as the text of its tiles."""

    __slots__ = ()

    def __reduce__(self) -> _Recipe:
        tiles = [MEANINGS[tile][:2] if tile in MEANINGS else tile for tile in self]
        return _load_word, (*tiles,)


def _load_word(*tiles: str | tuple[str, str]) -> str:
    """A word from its tiles, of which one that needs a code is an alphabet's name and a text."""
    return "".join(t if isinstance(t, str) else alphabet_named(t[0]).code(t[1]) for t in tiles)


def _dump_lexicon(lexicon: Lexicon) -> _Recipe:
    """A list's names and words. A shipped one never changes, so its name is enough."""
    entries = () if lexicon.name in SHIPPED else portable(lexicon.entries)
    return _load_lexicon, (lexicon.names, *entries)


def _load_lexicon(names: Sequence[str], *entries: Sequence[str]) -> Lexicon:
    return Lexicon(names, *entries) if entries else shipped(*names)


def _dump_game(game: Game) -> _Recipe:
    setup = game.setup._asdict() | {"mode": str(game.mode), "variant": game.setup.variant.name}
    setup["alphabet"] = game.alphabet.name
    setup |= {"goes_on": True} if game.goes_on else {}
    rows = [(word, str(feedback)) for word, feedback in game.rows]
    holes = [(pattern, marks and str(marks), after) for pattern, marks, after in game.holes]
    target = game.target
    if game.sealed and target:
        from wordle_static.files import tokens

        setup["token"], target = tokens.seal(target), None
    return _load_game, portable((setup, target, game.sealed, rows, *holes))


def _load_game(
    setup: dict[str, Any],
    target: str | None,
    sealed: bool,
    rows: list[tuple[str, str]],
    *holes: tuple[str, str | None, int],
) -> Game:
    options = {
        **setup,
        "mode": Mode(setup["mode"]),
        "variant": VARIANTS[setup.get("variant", CLASSIC.name)],
        "alphabet": alphabet_named(setup.get("alphabet")),
    }
    goes_on, token = options.pop("goes_on", False), options.pop("token", None)
    loaded = Setup(**options)
    if token:
        from wordle_static.files import tokens

        target = BETWEEN_BOARDS.join(tokens.targets_in(token, loaded.alphabet, loaded.boards))
    played = tuple(Row(word, loaded.read_feedback(feedback)) for word, feedback in rows)
    left_open = tuple(
        Hole(word, Feedback(marks) if marks else None, at) for word, marks, at in holes
    )
    return Game(loaded, target, sealed, played, left_open, goes_on)
