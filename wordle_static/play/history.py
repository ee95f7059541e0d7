"""Games that were played here, read back."""

from contextlib import closing
from datetime import date
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import printable
from wordle_static.daily.sources import Source
from wordle_static.play.store import RANDOM, Saved, Series, Store, database_path
from wordle_static.render.page import Column, Paragraph, Table

_COLUMNS = [Column("day"), Column("number", digits=1), Column("result"), Column("guesses")]


class PastGame(NamedTuple):
    day: str | None
    """An ISO date. A random game has neither a day nor a number."""
    number: int | None
    guesses: list[str]
    result: str


def restore(store: Store, saved: Saved) -> Game:
    game, problems = saved.deal.start()
    if problems or game is None:
        way_out = ". Give it another with --words, in `play`" if game is None else ""
        raise InputError(f"cannot resume the game in {store.path}: {problems[0].message}{way_out}")
    if any(len(word) != game.words.length for word in saved.guesses):
        raise store.damaged_guess()
    return game.replay(saved.guesses)


def game_of(source: Source, day: date) -> Game:
    """The source is not asked, since a saved game has its word."""
    if database_path().exists():
        with closing(Store()) as store, store.transaction(writes=False):
            if (saved := store.daily(source.name, day)) and saved.guesses:
                return restore(store, saved)
    raise InputError(
        f"no game of {day} is saved from {source.name}; `stats --games` lists those that are"
    )


def last_random_game() -> Game:
    """Of the classic ones that are finished."""
    if database_path().exists():
        with closing(Store()) as store, store.transaction(writes=False):
            if keys := list(store.finished(Series(RANDOM))):
                return restore(store, store.load(keys[-1]))
    raise InputError("no random game of classic Wordle is finished")


def finished_games(store: Store, series: Series, source: Source) -> list[PastGame]:
    """By day, or else in the order played."""
    games = [
        PastGame(
            day=str(found.day) if found.day else None,
            number=source.number(found.day) if found.day and found.day >= source.start else None,
            guesses=store.load(key).guesses,
            result="won" if found.won else "lost",
        )
        for key, found in store.finished(series).items()
    ]
    return sorted(games, key=lambda game: game.day or "")


def listing(games: list[PastGame]) -> Paragraph:
    rows = [
        [
            game.day or "random",
            "" if game.number is None else str(game.number),
            f"won in {len(game.guesses)}" if game.result == "won" else game.result,
            printable(" ".join(map(upper, game.guesses))),
        ]
        for game in games
    ]
    return [Table(_COLUMNS, rows)] if rows else []
