"""Saved games in SQLite: the file and its failures, its tables version by version, and queries."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet, alphabet_named
from wordle_static.core.diagnostics import InputError, Problem
from wordle_static.core.game import Game
from wordle_static.core.setup import Setup
from wordle_static.core.variant import CLASSIC
from wordle_static.files.options import Options, start_game
from wordle_static.files.writing import data_folder

_PATIENCE = 3.0
"""Seconds to wait for a lock. Another game holds one only for as long as it takes to write."""
_BRIEF_PATIENCE = 0.25
_PAUSE = 0.01
_PRIMARY_CODE = 0xFF

_OTHER_HOME = "set WORDLE_STATIC_HOME to another folder"
_DAMAGED = (
    f"the database is damaged. It is untouched. To start afresh, move it away or {_OTHER_HOME}"
)
_ACCESS = f"Check the permissions of the file and its folder, or {_OTHER_HOME}"
_OBSTACLES = {
    sqlite3.SQLITE_BUSY: "another program has locked the database. Close it, and try again",
    sqlite3.SQLITE_FULL: "the disk is full. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "reading or writing failed. Check the disk and your quota, and try again",
    sqlite3.SQLITE_READONLY: f"the database is read-only. {_ACCESS}",
    sqlite3.SQLITE_READONLY_DBMOVED: "the file was moved or deleted during the game. Put it back",
    sqlite3.SQLITE_CANTOPEN: f"the database or its journal cannot be opened. {_ACCESS}",
}


class ObstacleError(InputError):
    """A failure that leaves the saved games sound, so that the same request may work later."""


class _Database:
    """The SQLite file: its transactions, and what to tell the player when it fails."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._patience = _PATIENCE
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self.unusable(f"its folder cannot be made ({error.strerror})") from None
        with self._explained():
            # SQLite's own wait for a lock is deaf to Ctrl-C, so `_begin` does the waiting.
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        self.execute = self._db.execute

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        """One unit of work. If it writes, it shuts others out, and is on the disk at its end."""
        with self._explained(), self._db:
            self._begin(writes)
            yield

    def _begin(self, writes: bool) -> None:
        """Take every lock now, so that no later statement has to wait, and nor does the commit."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                self.execute("BEGIN EXCLUSIVE" if writes else "BEGIN")
                self.execute("PRAGMA schema_version")  # only a read takes a reader's lock
                return
            except sqlite3.OperationalError as error:
                busy = _code(error) & _PRIMARY_CODE == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() >= deadline:
                    raise
            self._db.rollback()
            time.sleep(_PAUSE)

    @contextmanager
    def impatient(self) -> Iterator[None]:
        """Wait only briefly for locks, since a screen hears no key while it waits."""
        self._patience = _BRIEF_PATIENCE
        try:
            yield
        finally:
            self._patience = _PATIENCE

    def check(self) -> None:
        if self.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise InputError(self._message(_DAMAGED))

    def unusable(
        self, cause: str, advice: str = f"To play without it, {_OTHER_HOME}"
    ) -> InputError:
        return InputError(self._message(f"{cause}. {advice}"))

    def _message(self, text: str) -> str:
        return f"cannot use the saved games in {self.path}: {text}."

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            primary = _code(error) & _PRIMARY_CODE
            if primary in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise InputError(self._message(_DAMAGED)) from None
            if obstacle := _OBSTACLES.get(_code(error)) or _OBSTACLES.get(primary):
                raise ObstacleError(self._message(obstacle)) from None
            raise self.unusable(f"{error} (SQLite {sqlite3.sqlite_version})") from None


def _code(error: sqlite3.Error) -> int:
    """An error's SQLite code. Those that Python's module raises by itself have none."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)


VERSION = 2

_ADDED_IN_2 = [
    ("variant", "TEXT NOT NULL", "'classic'"),
    ("boards", "INTEGER NOT NULL", "1"),
    ("alphabet", "TEXT", "NULL"),
]
"""Each column, with its type and its value in earlier games."""

_STEPS = [
    [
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
    ],
    [f"ALTER TABLE games ADD {name} {kind} DEFAULT {value}" for name, kind, value in _ADDED_IN_2],
]
"""From each version to the next. A blank database is version 0, and takes them all."""


def upgrade_from(version: int) -> list[str]:
    """The statements that bring the tables up to date, for one transaction."""
    steps = [statement for step in _STEPS[version:] for statement in step]
    return [*steps, f"PRAGMA user_version = {VERSION}"] if steps else []


def games_in(version: int) -> str:
    """What to select from, to see the games as they would be after an upgrade."""
    added = ", ".join(f"{value} AS {name}" for name, _, value in _ADDED_IN_2)
    return "games" if version == VERSION else f"(SELECT *, {added} FROM games)"


RANDOM = "random"
"""The source of games that belong to no day."""

_OPTIONS = ("words", "answers", "mode", "tries", "variant", "boards", "alphabet")
_DEAL = ", ".join(["token", *_OPTIONS, "length"])
_DEAL_VALUES = ", ".join("?" * (len(_OPTIONS) + 2))


class Deal(NamedTuple):
    """A game before its first guess."""

    token: str
    """Empty in a game that has no target."""
    options: Options
    length: int

    def start(self) -> tuple[Game | None, list[Problem]]:
        length = None if self.token else self.length  # a target has its own
        return start_game("token", self.token, {**self.options, "length": length})

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_named(self.options["alphabet"])

    def columns(self) -> list[object]:
        return [self.token, *(_stored(self.options[name]) for name in _OPTIONS), self.length]


class Saved(NamedTuple):
    """A game as the database has it."""

    key: int
    deal: Deal
    guesses: list[str]


class Series(NamedTuple):
    """The games that are counted together."""

    source: str
    variant: str = CLASSIC.name
    boards: int = 1

    @classmethod
    def of(cls, source: str, setup: Setup) -> "Series":
        return cls(source, setup.variant.name, setup.boards)


class Finished(NamedTuple):
    """How a finished game went."""

    day: date | None
    finished_on: date
    won: bool
    guesses: int


def database_path() -> Path:
    return data_folder() / "games.sqlite3"


class Store(_Database):
    """The saved games. Each query must be made within `transaction`."""

    def __init__(self) -> None:
        super().__init__(database_path())
        try:
            with self.transaction(writes=False):
                self.check()
                is_blank = not self._version()
            if is_blank:
                with self.transaction(writes=True):
                    pass  # which makes the tables
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        """The first one that writes also upgrades the database: both happen, or neither does.

        One that reads leaves it as it is, since it may be read-only, or an older release's.
        """
        with super().transaction(writes=writes):
            version = self._version()  # each time, since another terminal may have upgraded it
            for statement in upgrade_from(version) if writes else []:
                self.execute(statement)
            self._games = games_in(VERSION if writes else version)
            yield

    def _version(self) -> int:
        """The version of the tables, or 0 if there are none. A format not ours is refused."""
        [version] = map(int, self.execute("PRAGMA user_version").fetchone())
        if version > VERSION:
            raise self.unusable(
                f"the database has the newer format {version}", "Upgrade wordle_static"
            )
        if version < 1 and self.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self.unusable("the database is not one of ours")
        return max(version, 0)

    def daily(self, source: str, day: date) -> Saved | None:
        return self._find("source = ? AND day = ?", _text(source), str(day))

    def unfinished_days(self, source: str) -> list[date]:
        query = "SELECT day FROM games WHERE source = ? AND finished_on IS NULL"
        try:
            return [date.fromisoformat(day) for (day,) in self.execute(query, [_text(source)])]
        except (TypeError, ValueError):
            raise self.unusable("a game has a damaged day") from None

    def unfinished_random(self, like: Deal) -> Saved | None:
        """An unfinished random game with the same options, whatever its word."""
        same = f"({_DEAL}) IS (token{_DEAL_VALUES[1:]})"
        return self._find(f"day IS NULL AND finished_on IS NULL AND {same}", *like.columns()[1:])

    def load(self, key: int) -> Saved:
        if (saved := self._find("id = ?", key)) is None:
            raise self.unusable("the game is no longer in it")
        return saved

    def _find(self, condition: str, *values: object) -> Saved | None:
        query = f"SELECT id, {_DEAL} FROM {self._games} WHERE {condition}"
        if (found := self.execute(query, values).fetchone()) is None:
            return None
        key, token, *options, length = found
        options = [os.fsdecode(each) if isinstance(each, bytes) else each for each in options]
        deal = Deal(token, dict(zip(_OPTIONS, options, strict=True)), length)
        return Saved(key, deal, list(map(deal.alphabet.read, self._guesses(key))))

    def _guesses(self, game: int) -> list[str]:
        found = self.execute("SELECT word FROM guesses WHERE game = ? ORDER BY turn", [game])
        words = [word for (word,) in found]
        if not all(isinstance(word, str) for word in words):
            raise self.damaged_guess()
        return words

    def damaged_guess(self) -> InputError:
        return self.unusable("a saved guess is damaged")

    def put(self, source: str, day: date | None, deal: Deal) -> int:
        """Add a game, or deal that day's game anew."""
        if day and (saved := self.daily(source, day)):
            self.execute(
                f"UPDATE games SET ({_DEAL}) = ({_DEAL_VALUES}) WHERE id = ?",
                (*deal.columns(), saved.key),
            )
            return saved.key
        key = self.execute(
            f"INSERT INTO games (source, day, {_DEAL}) VALUES (?, ?, {_DEAL_VALUES})",
            (_text(source), day and str(day), *deal.columns()),
        ).lastrowid
        assert key is not None
        return key

    def add_guess(self, game: int, turn: int, word: str) -> None:
        self.execute("INSERT INTO guesses VALUES (?, ?, ?)", (game, turn, word))

    def finish(self, game: int, on: date, won: bool) -> None:
        self.execute("UPDATE games SET finished_on = ?, won = ? WHERE id = ?", (str(on), won, game))

    def sources_besides(self, source: str) -> list[str]:
        """The other sources in which a guess has been made."""
        found = self.execute(
            "SELECT DISTINCT source FROM games"
            " WHERE source != ? AND id IN (SELECT game FROM guesses) ORDER BY source",
            [_text(source)],
        )
        return [str(name) for (name,) in found]

    def results(self, series: Series) -> list[Finished]:
        return list(self.finished(series).values())

    def finished(self, series: Series) -> dict[int, Finished]:
        """The results by key, in the order of their last guesses, since games can overlap."""
        found = self.execute(
            "SELECT id, day, finished_on, won, (SELECT count(*) FROM guesses WHERE game = id)"
            f" FROM {self._games} WHERE (source, variant, boards) = (?, ?, ?)"
            " AND finished_on IS NOT NULL"
            " ORDER BY (SELECT max(rowid) FROM guesses WHERE game = id)",
            [_text(series.source), series.variant, series.boards],
        )
        try:
            return {
                key: Finished(
                    day and date.fromisoformat(day),
                    date.fromisoformat(finished),
                    bool(won),
                    guesses,
                )
                for key, day, finished, won, guesses in found
            }
        except (TypeError, ValueError):
            raise self.unusable("a saved date is damaged") from None


def _stored(option: object) -> object:
    """An option as it is stored. A path that is not Unicode is kept as its bytes."""
    return os.fsencode(option) if isinstance(option, str) and option != _text(option) else option


def _text(source: str) -> str:
    """A source's name as valid Unicode, which SQLite's text must be and a path need not."""
    return source.encode(errors="backslashreplace").decode()
