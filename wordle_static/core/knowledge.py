"""What the rows say about the target, whether it can all be true, and which tiles are to blame."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_static.core.codes import in_order
from wordle_static.core.feedback import GREEN, GREY, YELLOW, Row, score_letters
from wordle_static.core.letters import upper
from wordle_static.core.prose import listed, ordinal, times
from wordle_static.core.tiles import Tile, all_tiles, supply, tile_formula
from wordle_static.core.wordlist import WordList


class Knowledge:
    def __init__(self, rows: Sequence[Row], length: int) -> None:
        self._rows = rows
        self.greens: list[set[str]] = [set() for _ in range(length)]
        self.barred: dict[str, set[int]] = defaultdict(set)
        self.least: dict[str, int] = {}
        self.most: dict[str, int] = {}
        for row in rows:
            for place, (letter, mark) in enumerate(zip(*row, strict=True)):
                if mark == GREEN:
                    self.greens[place].add(letter)
                else:
                    self.barred[letter].add(place)
                revealed = len(row.revealed(letter))
                self.least[letter] = max(self.least.get(letter, 0), revealed, self._placed(letter))
                if mark == GREY:
                    self.most[letter] = min(self.most.get(letter, length), revealed)

    def _placed(self, letter: str) -> int:
        return sum(letter in greens for greens in self.greens)

    @property
    def pattern(self) -> str:
        """The greens so far, as `_ R A _ E`."""
        return " ".join(upper(min(greens, default="_")) for greens in self.greens)

    @property
    def present(self) -> list[str]:
        return in_order(letter for letter, count in self.least.items() if count)

    @property
    def absent(self) -> list[str]:
        return in_order(letter for letter, count in self.most.items() if not count)

    def mark(self, letter: str) -> str | None:
        """The colour of this letter's key on the keyboard, if it has been tried."""
        if letter not in self.least:
            return None
        return GREEN if self._placed(letter) else YELLOW if self.least[letter] else GREY

    def ignored_by(self, word: str) -> Iterator[str]:
        """The clues that a word goes against, without those that follow from another of them."""
        for place, greens in enumerate(self.greens):
            yield from (f"{upper(c)} is {ordinal(place)}" for c in sorted(greens - {word[place]}))
        for letter, least in self.least.items():
            if least > max(word.count(letter), self._placed(letter)):
                how = f"occurs at least {times(least)}" if least > 1 else "is in the word"
                yield f"{upper(letter)} {how}"
        for letter in dict.fromkeys(word):
            if word.count(letter) > (most := self.most.get(letter, len(word))):
                how = f"occurs only {times(most)}" if most else "is not in the word"
                yield f"{upper(letter)} {how}"
        for place, letter in enumerate(word):
            if self.least.get(letter) and place in self.barred[letter] and not self.greens[place]:
                yield f"{upper(letter)} is not {ordinal(place)}"

    def contradiction(self) -> str | None:
        """Why no string of letters could give these rows, or None if one could."""
        return next(self._contradictions(), None)

    def _contradictions(self) -> Iterator[str]:
        for row in self._rows:
            for i, letter in enumerate(row.word):
                if row.feedback[i] == GREY and i < max(row.places(letter, YELLOW), default=i):
                    yield f"a grey {upper(letter)} cannot come before a yellow {upper(letter)}"
        for place, greens in enumerate(self.greens):
            for letter in sorted(greens):
                claim = f"the {ordinal(place)} letter cannot be both {upper(letter)} and"
                yield from (f"{claim} {upper(other)}" for other in sorted(greens - {letter}))
                if place in self.barred[letter]:
                    yield f"{claim} not {upper(letter)}"
        for letter, most in self.most.items():
            if self.least[letter] > most:
                yield f"the rows disagree on how often {upper(letter)} occurs"
        seats: dict[int, str] = {}
        for letter, least in self.least.items():
            for _ in range(least - self._placed(letter)):
                if not self._seat(letter, seats, set()):
                    yield f"there is no place left for {upper(letter)}"

    def _seat(self, letter: str, seats: dict[int, str], tried: set[int]) -> bool:
        """Find this copy a place, moving other copies along if need be: bipartite matching."""
        for place, greens in enumerate(self.greens):
            if not greens and place not in tried and place not in self.barred[letter]:
                tried.add(place)
                if place not in seats or self._seat(seats[place], seats, tried):
                    seats[place] = letter
                    return True
        return False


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
    for word in columns.words_in(next(filter(None, by_misses))):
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
