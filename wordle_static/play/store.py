"""Saved games, in SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.formats.folders import data_folder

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
_SETUP = "token, words, answers, mode, tries, length"
_PATIENCE = 30


class Options(NamedTuple):
    words: str
    answers: str | None
    mode: str
    tries: int
    length: int


class Saved(NamedTuple):
    token: str
    options: Options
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

    def daily(self, source: str, day: date) -> int | None:
        return self._id("source = ? AND day = ?", _text(source), str(day))

    def unfinished_random(self, options: Options) -> int | None:
        same = "(words, answers, mode, tries, length) IS (?, ?, ?, ?, ?)"
        return self._id(f"day IS NULL AND finished_on IS NULL AND {same}", *options)

    def _id(self, condition: str, *values: object) -> int | None:
        found = self._db.execute(f"SELECT id FROM games WHERE {condition}", values).fetchone()
        return int(found[0]) if found else None

    def put(self, source: str, day: date | None, token: str, options: Options) -> int:
        """Add a game, or set up that day's game anew."""
        [(game,)] = self._db.execute(
            f"INSERT INTO games (source, day, {_SETUP}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            f" ON CONFLICT (source, day) DO UPDATE SET ({_SETUP}) = (?, ?, ?, ?, ?, ?)"
            " RETURNING id",
            (_text(source), day and str(day), token, *options, token, *options),
        )
        return int(game)

    def load(self, game: int) -> Saved:
        token, *options = self._db.execute(
            f"SELECT {_SETUP} FROM games WHERE id = ?", [game]
        ).fetchone()
        guesses = self._db.execute("SELECT word FROM guesses WHERE game = ? ORDER BY turn", [game])
        return Saved(token, Options(*options), [word for (word,) in guesses])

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
