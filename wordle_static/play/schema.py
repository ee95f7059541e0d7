"""The tables of the saved games, version by version."""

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
    """Statements for one transaction."""
    steps = [statement for step in _STEPS[version:] for statement in step]
    return [*steps, f"PRAGMA user_version = {VERSION}"] if steps else []


def games_in(version: int) -> str:
    """What to select from, to see the games as they would be after an upgrade."""
    added = ", ".join(f"{value} AS {name}" for name, _, value in _ADDED_IN_2)
    return "games" if version == VERSION else f"(SELECT *, {added} FROM games)"
