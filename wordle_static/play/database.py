"""The SQLite file: its transactions, and what to tell the player when it fails."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle_static.core.errors import InputError

_PATIENCE = 3.0
"""Seconds to wait for a lock. Another game holds one only for as long as it takes to write."""
_BRIEF_PATIENCE = 0.25
_PAUSE = 0.01
_PRIMARY_CODE = 0xFF

_ELSEWHERE = "set WORDLE_STATIC_HOME to another folder"
_DAMAGED = (
    f"the database is damaged. It is untouched. To start afresh, move it away or {_ELSEWHERE}"
)
_ACCESS = f"Check the permissions of the file and its folder, or {_ELSEWHERE}"
_OBSTACLES = {
    sqlite3.SQLITE_BUSY: "another program has locked the database. Close it, and try again",
    sqlite3.SQLITE_FULL: "the disk is full. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "reading or writing failed. Check the disk and your quota, and try again",
    sqlite3.SQLITE_READONLY: f"the database is read-only. {_ACCESS}",
    sqlite3.SQLITE_READONLY_DBMOVED: "the file was moved or deleted during the game. Put it back",
    sqlite3.SQLITE_CANTOPEN: f"the database or its journal cannot be opened. {_ACCESS}",
}


class ObstacleError(InputError):
    """Nothing is wrong with the saved games, and the same request may work later."""


class Database:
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
        """One that writes shuts others out from its start, and is on the disk at its end."""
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
        """For a screen, which hears no key while it waits."""
        self._patience = _BRIEF_PATIENCE
        try:
            yield
        finally:
            self._patience = _PATIENCE

    def check(self) -> None:
        if self.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise InputError(self._message(_DAMAGED))

    def unusable(self, cause: str, advice: str = f"To play without it, {_ELSEWHERE}") -> InputError:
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
    """The errors that Python's module raises by itself have none."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
