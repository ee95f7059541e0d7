"""Saved games, in SQLite."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet, alphabet_named
from wordle_static.core.diagnostics import Problem
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.setup import Setup
from wordle_static.core.variant import CLASSIC
from wordle_static.formats.folders import data_folder
from wordle_static.formats.options import Options
from wordle_static.formats.starting import start_game
from wordle_static.play import schema
from wordle_static.play.database import Database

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
            for statement in schema.upgrade_from(version) if writes else []:
                self.execute(statement)
            self._games = schema.games_in(schema.VERSION if writes else version)
            yield

    def _version(self) -> int:
        """0 if it is blank. If it is neither blank nor in a format of ours, it is refused."""
        [version] = map(int, self.execute("PRAGMA user_version").fetchone())
        if version > schema.VERSION:
            raise self.unusable(
                f"the database has the newer format {version}", "Upgrade wordle_static"
            )
        if version < 1 and self.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self.unusable("the database is not one of ours")
        return max(version, 0)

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
        """Those in which a guess has been made."""
        found = self.execute(
            "SELECT DISTINCT source FROM games"
            " WHERE source != ? AND id IN (SELECT game FROM guesses) ORDER BY source",
            [_text(source)],
        )
        return [str(name) for (name,) in found]

    def results(self, series: Series) -> list[Result]:
        return list(self.finished(series).values())

    def finished(self, series: Series) -> dict[int, Result]:
        """By key, in the order of their last guesses, since several games can be open at once."""
        found = self.execute(
            "SELECT id, day, finished_on, won, (SELECT count(*) FROM guesses WHERE game = id)"
            f" FROM {self._games} WHERE (source, variant, boards) = (?, ?, ?)"
            " AND finished_on IS NOT NULL"
            " ORDER BY (SELECT max(rowid) FROM guesses WHERE game = id)",
            [_text(series.source), series.variant, series.boards],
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
