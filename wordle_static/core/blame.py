"""Pointing at tiles: which rule a word out, which may be mistyped, and how to say so."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wordle_static.core.feedback import GREEN, YELLOW, Row, score_letters
from wordle_static.core.letters import upper
from wordle_static.core.prose import listed, ordinal, times
from wordle_static.core.tiles import Tile, all_tiles, supply, tile_formula
from wordle_static.core.wordlist import WordList


class Change(NamedTuple):
    """A tile, and the mark that it would have instead."""

    tile: Tile
    mark: str


class Repair(NamedTuple):
    """Changes of tiles that let some likely word fit."""

    changes: tuple[Change, ...]
    words: tuple[str, ...]
    """The likely words that would then fit."""


def misfits(rows: Sequence[Row], word: str) -> tuple[Change, ...]:
    """The tiles that rule a word out, each with the mark that the word would have given."""
    return tuple(
        Change(Tile(r, c), mark)
        for r, row in enumerate(rows)
        for c, mark in enumerate(score_letters(row.word, word))
        if mark != row.feedback[c]
    )


def repairs(words: WordList, rows: Sequence[Row]) -> list[Repair]:
    """Every smallest change of tiles that lets a likely word fit, the most fruitful first."""
    columns = words.columns
    by_misses = [words.likely_bits]  # at n, the likely words that n tiles rule out
    for r, c in all_tiles(rows):
        fit = tile_formula(columns.having, rows[r].word, c, rows[r].feedback[c])
        pairs = zip([*by_misses, 0], [0, *by_misses], strict=True)
        by_misses = [(same & fit) | (one_fewer & ~fit) for same, one_fewer in pairs]
    nearest = defaultdict(list)
    for word in columns.members(next(filter(None, by_misses))):
        nearest[misfits(rows, word)].append(word)
    found = [Repair(changes, tuple(group)) for changes, group in nearest.items()]
    return sorted(found, key=lambda repair: (-len(repair.words), repair.changes))


def tile_name(rows: Sequence[Row], tile: Tile) -> str:
    """A tile in words, such as "row 1's 2nd T"."""
    word, letter = rows[tile.row].word, rows[tile.row].word[tile.column]
    which = f"{ordinal(word[: tile.column].count(letter))} " if word.count(letter) > 1 else ""
    return f"row {tile.row + 1}'s {which}{upper(letter)}"


def tile_meaning(row: Row, i: int) -> str:
    """The tile formula in words, to follow a subject."""
    letter, mark = upper(row.word[i]), row.feedback[i]
    if mark == GREEN:
        return f"shows {letter} in {ordinal(i)} place"
    needed, places = supply(row.word, i)
    uncounted = [ordinal(p) for p in range(len(row.word)) if p not in places]
    if mark == YELLOW:
        how_often = f" at least {times(needed)}" if needed > 1 else ""
        return f"says {letter} occurs{how_often} outside {listed(uncounted)} place"
    outside = f" outside {listed(uncounted[1:])} place" if uncounted[1:] else ""
    if needed == 1:
        return f"says there is no {letter}{outside}"
    return (
        f"says {letter} occurs at most {times(needed - 1)}{outside}, and not in {ordinal(i)} place"
    )


def tile_claim(rows: Sequence[Row], tile: Tile) -> str:
    """What a tile says, as a whole clause."""
    row = rows[tile.row]
    repeated = row.word.count(row.word[tile.column]) > 1
    subject = tile_name(rows, tile) if repeated else f"row {tile.row + 1}"
    return f"{subject} {tile_meaning(row, tile.column)}"
