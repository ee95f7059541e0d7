"""The hard and ultra rules: what earlier rows demand of the next guess."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import GREEN, GREY, Row, score_letters
from wordle_static.core.letters import upper
from wordle_static.core.prose import ordinal, times

_Breach = tuple[str, Evidence]


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"


def breach(mode: Mode, rows: Sequence[Row], word: str) -> Problem | None:
    """The first demand that `word` fails, in the order in which the real game reports them."""
    for demand in _DEMANDS[mode]:
        for message, evidence in demand(rows, word):
            return Problem(Code.HARD_MODE, message, "word", evidence=evidence)
    return None


def _greens_stay(rows: Sequence[Row], word: str) -> Iterator[_Breach]:
    for i, letter in enumerate(word):
        for r, row in enumerate(rows):
            if row.feedback[i] == GREEN and row.word[i] != letter:
                message = f"{ordinal(i)} letter must be {upper(row.word[i])}"
                yield message, Evidence(r, (i,), "green here")


def _revealed_letters_are_reused(rows: Sequence[Row], word: str) -> Iterator[_Breach]:
    for r, row in reversed(list(enumerate(rows))):  # the latest row has revealed the most
        for letter in row.word:
            places = row.revealed(letter)
            if word.count(letter) < len(places):
                how_often = f" {times(len(places))}" if len(places) > 1 else ""
                label = {1: "", 2: "both were "}.get(len(places), "all were ") + "revealed here"
                yield f"guess must contain {upper(letter)}{how_often}", Evidence(r, places, label)


def _guess_could_be_the_target(rows: Sequence[Row], word: str) -> Iterator[_Breach]:
    for r, row in enumerate(rows):
        if score_letters(row.word, word) != row.feedback:
            yield _misfit(r, row, word)


def _misfit(r: int, row: Row, word: str) -> _Breach:
    """Why a word that keeps the hard rule does not fit this row."""
    for letter in row.word:
        greys, most = row.places(letter, GREY), len(row.revealed(letter))
        if greys and word.count(letter) > most:
            excess = upper(letter) + (f" more than {times(most)}" if most else "")
            return f"guess must not contain {excess}", Evidence(r, greys, "grey here")
    for i, letter in enumerate(word):
        if row.word[i] == letter and row.feedback[i] != GREEN:
            message = f"{ordinal(i)} letter must not be {upper(letter)}"
            return message, Evidence(r, (i,), "not green here")
    return f"guess must fit row {r + 1}", Evidence(r, tuple(range(len(word))), "nothing fits this")


_HARD = (_greens_stay, _revealed_letters_are_reused)
_DEMANDS = {Mode.NORMAL: (), Mode.HARD: _HARD, Mode.ULTRA: (*_HARD, _guess_could_be_the_target)}
