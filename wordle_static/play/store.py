"""Saved games, in SQLite."""

import os
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_static.core.errors import InputError
from wordle_static.formats.folders import data_folder
from wordle_static.formats.options import Options
from wordle_static.play.database import Database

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


class Deal(NamedTuple):
    """A game before its first guess."""

    token: str
    options: Options
    length: int

    def columns(self) -> list[object]:
        return [self.token, *(_stored(self.options[name]) for name in _OPTIONS), self.length]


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


class Store(Database):
    """Each of its queries must be made within `transaction`."""

    def __init__(self) -> None:
        super().__init__(database_path())
        try:
            with self.transaction(writes=False):
                self.check()
                if not self._is_blank():
                    return
            with self.transaction(writes=True):
                if self._is_blank():  # another terminal may have been quicker
                    for statement in _SCHEMA:
                        self.execute(statement)
        except BaseException:
            self.close()
            raise

    def _is_blank(self) -> bool:
        """If it is neither blank nor in our format, it is refused."""
        [version] = map(int, self.execute("PRAGMA user_version").fetchone())
        if version > VERSION:
            raise self.unusable(
                f"the database has the newer format {version}", "Upgrade wordle_static"
            )
        if version < VERSION and self.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self.unusable("the database is not one of ours")
        return version < VERSION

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
        if (found := self.execute(query, values).fetchone()) is None:
            return None
        key, token, *options, length = found
        options = [os.fsdecode(each) if isinstance(each, bytes) else each for each in options]
        deal = Deal(token, dict(zip(_OPTIONS, options, strict=True)), length)
        return Saved(key, deal, self.guesses(key))

    def guesses(self, game: int) -> list[str]:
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
        """Those in which a guess has been made."""
        found = self.execute(
            "SELECT DISTINCT source FROM games"
            " WHERE source != ? AND id IN (SELECT game FROM guesses) ORDER BY source",
            [_text(source)],
        )
        return [str(name) for (name,) in found]

    def results(self, source: str) -> list[Result]:
        return list(self.finished(source).values())

    def finished(self, source: str) -> dict[int, Result]:
        """By key, in the order of their last guesses, since several games can be open at once."""
        found = self.execute(
            "SELECT id, day, finished_on, won, (SELECT count(*) FROM guesses WHERE game = id)"
            " FROM games WHERE source = ? AND finished_on IS NOT NULL"
            " ORDER BY (SELECT max(rowid) FROM guesses WHERE game = id)",
            [_text(source)],
        )
        try:
            return {
                key: Result(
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
    """A list's path must lead back to it, so one that is not Unicode is kept as its bytes."""
    return os.fsencode(option) if isinstance(option, str) and option != _text(option) else option


def _text(source: str) -> str:
    """A path need not be valid Unicode, and SQLite's text must."""
    return source.encode(errors="backslashreplace").decode()
