"""The hard and ultra rules: what earlier rows demand of the next guess.

`prove` runs `breach` on an unknown word, whose letters can be compared and counted but not hashed.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import GREEN, GREY, Row, score_letters
from wordle_static.core.letters import upper
from wordle_static.core.prose import ordinal, times

Scorer = Callable[[Sequence[object], Sequence[object]], str]
_Word = Sequence[object]
_Breach = tuple[str, Evidence]
_Numbered = Sequence[tuple[int, Row]]


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"


class _Demand(NamedTuple):
    breaches: Callable[[_Numbered, _Word, Scorer], Iterator[_Breach]]
    clues: Callable[[Row], Iterable[Hashable]]
    """All that it reads in a row. A word fails a row only by failing one of these."""
    latest_first: bool = False


Witnesses = Mapping[_Demand, Mapping[Hashable, int]]
"""For each clue, the row that a breach of it would point at. No other row need be asked, and
however long a game grows, there are only so many clues."""


def witnesses_after(mode: Mode, before: Witnesses, r: int, row: Row) -> Witnesses:
    after = dict(before)
    for demand in _DEMANDS[mode]:
        known = before.get(demand, {})
        if new := {c: r for c in demand.clues(row) if demand.latest_first or c not in known}:
            after[demand] = {**known, **new}
    return after


def breach(
    mode: Mode,
    rows: Sequence[Row],
    word: _Word,
    witnesses: Witnesses | None = None,
    score: Scorer = score_letters,
) -> Problem | None:
    """The first demand that `word` fails, in the order in which the real game reports them.

    `score` lets `prove` use what it has shown of the scorer, and not walk its paths for every row.
    """
    for demand in _DEMANDS[mode]:
        asked = range(len(rows)) if witnesses is None else {*witnesses.get(demand, {}).values()}
        numbered = [(r, rows[r]) for r in sorted(asked, reverse=demand.latest_first)]
        for message, evidence in demand.breaches(numbered, word, score):
            return Problem(Code.HARD_MODE, message, "word", evidence=evidence)
    return None


def _greens_stay(rows: _Numbered, word: _Word, _: Scorer) -> Iterator[_Breach]:
    for i, letter in enumerate(word):
        for r, row in rows:
            if row.feedback[i] == GREEN and row.word[i] != letter:
                message = f"{ordinal(i)} letter must be {upper(row.word[i])}"
                yield message, Evidence(r, (i,), "green here")


def _revealed_letters_are_reused(rows: _Numbered, word: _Word, _: Scorer) -> Iterator[_Breach]:
    for r, row in rows:
        for letter in row.word:
            places = row.revealed(letter)
            if places and word.count(letter) < len(places):
                how_often = f" {times(len(places))}" if len(places) > 1 else ""
                label = {1: "", 2: "both were "}.get(len(places), "all were ") + "revealed here"
                yield f"guess must contain {upper(letter)}{how_often}", Evidence(r, places, label)


def _guess_could_be_the_target(rows: _Numbered, word: _Word, score: Scorer) -> Iterator[_Breach]:
    for r, row in rows:
        if score(row.word, word) != row.feedback:
            yield _misfit(r, row, word)


def _misfit(r: int, row: Row, word: _Word) -> _Breach:
    """Why a word that keeps the hard rule does not fit this row."""
    for letter in row.word:
        greys, most = row.places(letter, GREY), len(row.revealed(letter))
        if greys and word.count(letter) > most:
            excess = upper(letter) + (f" more than {times(most)}" if most else "")
            return f"guess must not contain {excess}", Evidence(r, greys, "grey here")
    for i, letter in enumerate(row.word):
        if row.feedback[i] != GREEN and word[i] == letter:
            message = f"{ordinal(i)} letter must not be {upper(letter)}"
            return message, Evidence(r, (i,), "not green here")
    return f"guess must fit row {r + 1}", Evidence(r, tuple(range(len(word))), "nothing fits this")


def _greens(row: Row) -> Iterable[Hashable]:
    return ((i, letter) for i, letter in enumerate(row.word) if row.feedback[i] == GREEN)


def _revealed_counts(row: Row) -> Iterable[Hashable]:
    shown = [letter for letter, mark in zip(*row, strict=True) if mark != GREY]
    return ((letter, shown.count(letter)) for letter in shown)


def _tiles_by_letter(row: Row) -> Iterable[Hashable]:
    """A letter's marks do not depend on the other letters of the guess."""
    return ((letter, *((i, row.feedback[i]) for i in row.places(letter))) for letter in row.word)


_HARD = (
    _Demand(_greens_stay, _greens),
    # The latest row has revealed the most.
    _Demand(_revealed_letters_are_reused, _revealed_counts, latest_first=True),
)
_ULTRA = (*_HARD, _Demand(_guess_could_be_the_target, _tiles_by_letter))
_DEMANDS = {Mode.NORMAL: (), Mode.HARD: _HARD, Mode.ULTRA: _ULTRA}
