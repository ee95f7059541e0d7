"""Composing riddles: boards that leave exactly one word, and need every row for that.

The other accepted words are the target's *rivals*. The rows must rule out all of them, and each row
must rule out one that no other does. Bitsets find such rows, and Z3 then proves both claims.
"""

from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import NamedTuple

from wordle_static.core import rules
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import GREEN, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted
from wordle_static.core.riddles import MOST_ROWS, tries_for, without_each_row
from wordle_static.core.tiles import all_of, mode_formulas, row_formula
from wordle_static.core.validation import require_classic, require_count
from wordle_static.files.options import chance_of
from wordle_static.puzzle import AnyWordle, G, unwrap, wrap_like

_EFFORT = 4_000_000
"""How many rows a whole search may try."""
_SHARE = 20
"""A search that can prove nothing gets one part in so many of the effort."""
_MOST_CLUES = 20_000
_CLUE_EFFORT = 20
"""What it takes to work out a clue, in rows tried."""


class _Clue(NamedTuple):
    """A row that the target would give, and the words that fit it."""

    row: Row
    fits: int
    greens: int
    bit: int
    """That of its guess, in a set of words."""


class _OutOfEffortError(Exception):
    pass


def riddle(game: G, rows: int = 3, seed: int | str | None = None) -> G:
    """A game without a target, whose rows leave exactly one accepted word and are all needed.

    It has the list and the mode of `game`, and a try left for the answer. That is the target of
    `game`, or else a likely word. The same seed gives the same riddle.
    """
    start = _start_of(game, rows)
    found = _Composer(start, rows, chance_of(seed)).compose()
    _prove(found)
    return wrap_like(game, found)


def _start_of(game: AnyWordle, rows: int) -> Game:
    start = unwrap(game)
    require_classic(start, "riddles are")
    require_count("rows", 0 if rows is None else rows, MOST_ROWS)
    if start.rows:
        raise InputError("a riddle starts from a game without guesses")
    if start.target and start.target not in start.words:
        raise InputError("a riddle's answer must be in the word list")
    return start.with_tries_left(tries_for(rows, start.setup))


def _prove(found: Game) -> None:
    """Have Z3 show that one word fits the rows, and that more do without any one of them."""
    from wordle_static.smt.solve import DisagreementError, candidates

    counts = [len(candidates(game)) for game in (found, *without_each_row(found))]
    if counts[0] != 1 or 1 in counts[1:]:
        raise DisagreementError(f"Z3 finds that {found.moves()} is no riddle")


class _Composer:
    """A search, depth first, that takes more of the rows at each step until it takes them all."""

    def __init__(self, start: Game, rows: int, chance: Random) -> None:
        self._start, self._rows, self._chance = start, rows, chance
        self._words = start.words
        self._bits = {word: bit for bit, word in enumerate(self._words.accepted)}
        self._spent = self._allowed = 0

    def compose(self) -> Game:
        likely, settled = len(self._words.likely), True
        for target in self._start.targets or self._shuffled(self._words.accepted, likely):
            try:
                if found := self._rows_for(target):
                    return self._played(found)
            except _OutOfEffortError:
                settled = False
            if self._spent >= _EFFORT:
                settled = False
                break
        wanted = f"riddle of {counted(self._rows, 'row')}"
        wanted += "" if self._start.mode is Mode.NORMAL else f" in {self._start.mode} mode"
        wanted += " for this target" if self._start.targets else " with these words"
        if settled:
            raise InputError(f"there is no {wanted}")
        raise InputError(f"found no {wanted} within the limit on effort, though there may be one")

    def _shuffled(self, words: Sequence[str], first: int) -> list[str]:
        """The words in a random order, in which the `first` so many stay in front."""
        parts = words[:first], words[first:]
        return [word for part in parts for word in self._chance.sample(part, len(part))]

    def _rows_for(self, target: str) -> Sequence[Row]:
        """Likely words are tried first, with no greens and then a few. None means there is none."""
        words = self._words
        guesses = [w for w in self._shuffled(words.accepted, len(words.likely)) if w != target]
        rivals = words.columns.everything ^ 1 << self._bits[target]
        likely = sum(map(words.is_likely, guesses[:_MOST_CLUES]))
        clues = self._clues(target, guesses[:likely])
        for greens in (0, 1, words.length):
            self._allowed = self._spent + _EFFORT // _SHARE
            try:
                if found := self._search([c for c in clues if c.greens <= greens], rivals):
                    return found
            except _OutOfEffortError:
                continue
        clues += self._clues(target, guesses[likely:_MOST_CLUES])
        self._allowed = self._spent + _EFFORT // (1 if self._start.targets else _SHARE)
        if not (found := self._search(clues, rivals)) and guesses[_MOST_CLUES:]:
            raise _OutOfEffortError
        return found

    def _clues(self, target: str, guesses: Sequence[str]) -> list[_Clue]:
        self._spent += _CLUE_EFFORT * len(guesses)
        rows = (Row(guess, score_letters(guess, target)) for guess in guesses)
        having = self._words.columns.having
        return [
            _Clue(row, row_formula(having, row), row.feedback.count(GREEN), self._bits[row.word])
            for row in rows
        ]

    def _search(self, clues: list[_Clue], rivals: int) -> Sequence[Row]:
        width = 1
        while not (found := next(self._endings((), rivals, [], clues, width), ())):
            if width >= len(clues) or self._rows == 1:
                break
            width *= 4
        return found

    def _endings(
        self, rows: tuple[Row, ...], rivals: int, own: list[int], clues: list[_Clue], width: int
    ) -> Iterator[tuple[Row, ...]]:
        """The riddles that begin with these rows, by the `width` best next rows at each step.

        `rivals` fit them all, and `own` has for each row the rivals that it alone rules out.
        """
        self._spent += len(clues) + 1
        if self._spent > self._allowed:
            raise _OutOfEffortError
        to_come = self._rows - len(rows) - 1
        # A row that is of no use now is of none later.
        usable = [
            clue
            for clue in clues
            if (left := rivals & clue.fits) != rivals
            and bool(left) == bool(to_come)
            and all(each & clue.fits for each in own)
        ]
        if not to_come:
            yield from ((*rows, clue.row) for clue in sorted(usable, key=lambda c: c.greens))
            return
        # Each row should leave the same share of the rivals, and the last but one still a few.
        ideal = log(rivals.bit_count()) * to_come / (to_come + 1)
        usable.sort(key=lambda c: c.greens + round(abs(log((rivals & c.fits).bit_count()) - ideal)))
        for n, (row, fits, *_) in enumerate(usable[:width], 1):
            # Where the order is free, no row need follow one that comes after it here.
            later = usable[n:] if self._start.mode is Mode.NORMAL else self._after(row, usable)
            kept = [*(each & fits for each in own), rivals & ~fits]
            yield from self._endings((*rows, row), rivals & fits, kept, later, width)

    def _after(self, row: Row, clues: list[_Clue]) -> list[_Clue]:
        """The clues that the mode allows after a row."""
        self._spent += len(clues) // 4
        columns = self._words.columns
        legal = all_of([columns.everything, *mode_formulas(self._start.mode, columns.having, row)])
        return [clue for clue in clues if legal >> clue.bit & 1]

    def _played(self, rows: Sequence[Row]) -> Game:
        """The rows, put to the ordinary rules."""
        game = self._start.without_target()
        for row in rows:
            game, problems = rules.step(game, *row)
            if problems:
                raise RuntimeError(f"a riddle's row breaks the rules: {problems[0].message}")
        return game
