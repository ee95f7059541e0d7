"""Saved games, in SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.formats.folders import data_folder
from wordle_static.formats.options import Options

VERSION = 1
RANDOM = "random"
"""The source of games that belong to no day."""

_SCHEMA = [
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        source TEXT NOT NULL,
        day TEXT,
        token TEXT NOT NULL,
        words TEXT NOT NULL,
        answers TEXT,
        mode TEXT NOT NULL,
        tries INTEGER NOT NULL,
        length INTEGER NOT NULL,
        finished_on TEXT,
        won INTEGER,
        UNIQUE (source, day)
    )""",
    """CREATE TABLE guesses (
        game INTEGER NOT NULL REFERENCES games,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (game, turn)
    )""",
    f"PRAGMA user_version = {VERSION}",
]
_OPTIONS = ("words", "answers", "mode", "tries")
_DEAL = ", ".join(["token", *_OPTIONS, "length"])
_DEAL_VALUES = ", ".join("?" * (len(_OPTIONS) + 2))
_PATIENCE = 30


class Deal(NamedTuple):
    """A game before its first guess."""

    token: str
    options: Options
    length: int

    def columns(self) -> list[object]:
        return [self.token, *(self.options[name] for name in _OPTIONS), self.length]


class Saved(NamedTuple):
    key: int
    deal: Deal
    guesses: list[str]


class Result(NamedTuple):
    day: date | None
    finished_on: date
    won: bool
    guesses: int


def database_path() -> Path:
    return data_folder() / "games.sqlite3"


class Store:
    """Every method but `close` must be called within `transaction`."""

    def __init__(self) -> None:
        self.path = database_path()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise self.unusable(str(error)) from None
        with self.transaction():
            self._create_or_vet()

    def unusable(self, cause: str) -> InputError:
        advice = "It is untouched. To start afresh, move it away or set WORDLE_STATIC_HOME."
        return InputError(f"cannot use the saved games in {self.path}: {cause}. {advice}")

    def _create_or_vet(self) -> None:
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise self.unusable(
                f"the database has the newer format {version}; upgrade wordle_static"
            )
        if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self.unusable("the database is damaged")
        if version < VERSION:
            if self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self.unusable("the database is not one of ours")
            for statement in _SCHEMA:
                self._db.execute(statement)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """It shuts other terminals out from the start, and is on the disk when it ends."""
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.OperationalError as error:
            raise self.unusable(str(error)) from None
        except sqlite3.DatabaseError as error:
            raise self.unusable(f"the database is damaged ({error})") from None

    def close(self) -> None:
        self._db.close()

    def daily(self, source: str, day: date) -> Saved | None:
        return self._find("source = ? AND day = ?", _text(source), str(day))

    def unfinished_random(self, like: Deal) -> Saved | None:
        """One with the same options, whatever its word."""
        same = f"({_DEAL}) IS (token{_DEAL_VALUES[1:]})"
        return self._find(f"day IS NULL AND finished_on IS NULL AND {same}", *like.columns()[1:])

    def load(self, key: int) -> Saved:
        if (saved := self._find("id = ?", key)) is None:
            raise self.unusable("the game is no longer in it")
        return saved

    def _find(self, condition: str, *values: object) -> Saved | None:
        query = f"SELECT id, {_DEAL} FROM games WHERE {condition}"
        if (found := self._db.execute(query, values).fetchone()) is None:
            return None
        key, token, *options, length = found
        guesses = self._db.execute("SELECT word FROM guesses WHERE game = ? ORDER BY turn", [key])
        deal = Deal(token, dict(zip(_OPTIONS, options, strict=True)), length)
        return Saved(key, deal, [word for (word,) in guesses])

    def put(self, source: str, day: date | None, deal: Deal) -> int:
        """Add a game, or deal that day's game anew."""
        [(key,)] = self._db.execute(
            f"INSERT INTO games (source, day, {_DEAL}) VALUES (?, ?, {_DEAL_VALUES})"
            f" ON CONFLICT (source, day) DO UPDATE SET ({_DEAL}) = ({_DEAL_VALUES})"
            " RETURNING id",
            (_text(source), day and str(day), *deal.columns(), *deal.columns()),
        )
        return int(key)

    def add_guess(self, game: int, turn: int, word: str) -> None:
        self._db.execute("INSERT INTO guesses VALUES (?, ?, ?)", (game, turn, word))

    def finish(self, game: int, on: date, won: bool) -> None:
        self._db.execute(
            "UPDATE games SET finished_on = ?, won = ? WHERE id = ?", (str(on), won, game)
        )

    def results(self, source: str) -> list[Result]:
        found = self._db.execute(
            "SELECT day, finished_on, won, (SELECT count(*) FROM guesses WHERE game = id)"
            " FROM games WHERE source = ? AND finished_on IS NOT NULL",
            [_text(source)],
        )
        try:
            return [
                Result(
                    day and date.fromisoformat(day),
                    date.fromisoformat(finished),
                    bool(won),
                    guesses,
                )
                for day, finished, won, guesses in found
            ]
        except (TypeError, ValueError):
            raise self.unusable("a saved date is damaged") from None


def _text(source: str) -> str:
    """A path need not be valid Unicode, and SQLite's text must."""
    return source.encode(errors="backslashreplace").decode()
