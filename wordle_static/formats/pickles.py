"""Games in pickles, as plain data, so that the classes behind them are free to change.

A pickle names the two `_load` functions, so their names and arguments are a stored format.
"""

import copyreg
from collections.abc import Callable, Sequence
from typing import Any

from wordle_static.core.feedback import Feedback, Hole, Replies, Row
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.setup import Setup
from wordle_static.core.variant import CLASSIC
from wordle_static.core.wordlist import SHIPPED, Lexicon, shipped
from wordle_static.variants import VARIANTS

_Recipe = tuple[Callable[..., Any], tuple[Any, ...]]


def register() -> None:
    copyreg.pickle(Lexicon, _dump_lexicon)
    copyreg.pickle(Game, _dump_game)


def _dump_lexicon(lexicon: Lexicon) -> _Recipe:
    """A shipped list never changes, so its name is enough."""
    return _load_lexicon, (lexicon.names, *(() if lexicon.name in SHIPPED else lexicon.entries))


def _load_lexicon(names: Sequence[str], *entries: Sequence[str]) -> Lexicon:
    return Lexicon(names, *entries) if entries else shipped(*names)


def _dump_game(game: Game) -> _Recipe:
    setup = game.setup._asdict() | {"mode": str(game.mode), "variant": game.setup.variant.name}
    setup |= {"goes_on": True} if game.goes_on else {}
    rows = [(word, str(feedback)) for word, feedback in game.rows]
    holes = [(pattern, marks and str(marks), after) for pattern, marks, after in game.holes]
    return _load_game, (setup, game.target, game.sealed, rows, *holes)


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
    }
    goes_on, read = (
        options.pop("goes_on", False),
        Replies if setup.get("boards", 1) > 1 else Feedback,
    )
    played = tuple(Row(word, read(feedback)) for word, feedback in rows)
    left_open = tuple(
        Hole(word, Feedback(marks) if marks else None, at) for word, marks, at in holes
    )
    return Game(Setup(**options), target, sealed, played, left_open, goes_on)
