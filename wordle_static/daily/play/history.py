"""Games that were played here, read back."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.daily.play.store import RANDOM, Saved, Series, Store, database_path
from wordle_static.daily.sources import Source


@contextmanager
def reading() -> Iterator[Store | None]:
    """The saved games in one transaction, or None if there are none. It makes no database."""
    if not database_path().exists():
        yield None
        return
    with closing(Store()) as store, store.transaction(writes=False):
        yield store


def restore(store: Store, saved: Saved) -> Game:
    """A saved game, with its guesses played again."""
    game, problems = saved.deal.start()
    if problems or game is None:
        way_out = ". Give it another with --words, in `play`" if game is None else ""
        raise InputError(f"cannot resume the game in {store.path}: {problems[0].message}{way_out}")
    if any(len(word) != game.words.length for word in saved.guesses):
        raise store.damaged_guess()
    return game.replay(saved.guesses)


def game_of(source: Source, day: date) -> Game:
    """The game that was begun on a day. The source is not asked, since the game has its word."""
    with reading() as store:
        if store and (saved := store.daily(source.name, day)) and saved.guesses:
            return restore(store, saved)
    raise InputError(
        f"no game of {day} is saved from {source.name}; `stats --games` lists those that are"
    )


def unfinished_days(*sources: Source) -> list[date]:
    """The days whose game has been dealt here and is not over: the real one, or from a source."""
    with reading() as store:
        names = {source.name for source in (Source(), *sources)}
        return [day for name in names for day in store.unfinished_days(name)] if store else []


def last_random_game() -> Game:
    """The last random game of classic Wordle that was finished."""
    with reading() as store:
        if store and (keys := list(store.finished(Series(RANDOM)))):
            return restore(store, store.load(keys[-1]))
    raise InputError("no random game of classic Wordle is finished")
