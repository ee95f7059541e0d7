"""Marks, feedback and rows: how a guess is scored, read and drawn."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Final, NamedTuple, Self

from wordle_static.core.alphabets import BETWEEN_BOARDS as BETWEEN_BOARDS
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.letters import faces
from wordle_static.core.prose import counted, quoted

GREEN: Final = "g"
YELLOW: Final = "y"
GREY: Final = "b"
MARKS: Final = GREEN + YELLOW + GREY
OPEN: Final = "_"
"""A letter of a hole that is not known."""
COLOUR_NAMES: Final = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}

_SPELLINGS: Final = {
    spelling: mark
    for mark, spellings in [(GREEN, "gG2🟩🟧"), (YELLOW, "yY1🟨🟦"), (GREY, "bBwWxX0.-_⬜⬛")]
    for spelling in spellings
}
EMOJI_STYLE: Final = "\N{VARIATION SELECTOR-16}"


class Feedback(str):
    """One mark per letter, spelled g, y and b. It is made from any of the usual spellings.

    >>> Feedback("🟩 🟨 ⬜ ⬜ 🟩")
    'gybbg'
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        try:
            if text.strip(MARKS):
                text = "".join(_SPELLINGS[text[i]] for i in mark_offsets(text))
        except KeyError as error:
            raise ValueError(f"{quoted(error.args[0])} is not a mark") from None
        return str.__new__(cls, text)

    @property
    def wins(self) -> bool:
        return self == GREEN * len(self)

    @property
    def by_board(self) -> tuple["Feedback", ...]:
        """The feedback of each board that was open, in order."""
        return (self,)


class Replies(Feedback):
    """The feedback of several boards as it is written, with `/` between those that are open."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        return cls.of(map(Feedback, text.split(BETWEEN_BOARDS)))

    @classmethod
    def of(cls, by_board: Iterable[Feedback]) -> Self:
        return str.__new__(cls, BETWEEN_BOARDS.join(by_board))

    @property
    def by_board(self) -> tuple[Feedback, ...]:
        return tuple(map(Feedback, self.split(BETWEEN_BOARDS)))


class Palette(StrEnum):
    CLASSIC = "classic"
    CONTRAST = "contrast"
    ASCII = "ascii"

    def draw(self, feedback: str) -> str:
        return feedback.translate(_SQUARES[self])


_SQUARES: Final = {
    Palette.CLASSIC: str.maketrans(MARKS, "🟩🟨⬜"),
    Palette.CONTRAST: str.maketrans(MARKS, "🟧🟦⬜"),
    Palette.ASCII: str.maketrans(MARKS, MARKS),
}


class Row(NamedTuple):
    word: str
    feedback: Feedback

    def draw(self, palette: Palette = Palette.CLASSIC) -> str:
        return f"{''.join(faces(self.word))} {palette.draw(self.feedback)}".rstrip()

    def places(self, letter: str, marks: str = MARKS) -> tuple[int, ...]:
        """Where this letter stands with one of these marks."""
        return tuple(
            i for i, c in enumerate(self.word) if c == letter and self.feedback[i] in marks
        )

    def revealed(self, letter: str) -> tuple[int, ...]:
        return self.places(letter, GREEN + YELLOW)


class Hole(NamedTuple):
    """A guess that is left open."""

    pattern: str
    feedback: Feedback | None
    """Without any, it asks for a word that could be the target."""
    after: int
    """How many known rows come before it."""

    def as_row(self) -> Row:
        return Row(self.pattern, self.feedback or Feedback(""))


def score(*, guess: str, target: str, alphabet: str | None = None) -> Feedback:
    """The feedback that `guess` earns against `target`: any two strings of one length.

    >>> str(score(guess="GEESE", target="THOSE"))
    'bbbgg'
    """
    guess, target = map(alphabet_named(alphabet).read, (guess, target))
    if len(guess) != len(target):
        lengths = f"the guess has {counted(len(guess), 'letter')} and the target {len(target)}"
        raise ValueError(f"cannot score words of different lengths: {lengths}")
    return score_letters(guess, target)


def score_letters(guess: Sequence[object], target: Sequence[object]) -> Feedback:
    """Greens first. Then, left to right, each yellow crosses off one unmatched copy.

    `prove` runs this very function on symbolic letters, which can be compared but not hashed.
    """
    marks = [GREEN if g == t else GREY for g, t in zip(guess, target, strict=True)]
    unmatched = [t for t, mark in zip(target, marks, strict=True) if mark != GREEN]
    for i, letter in enumerate(guess):
        if marks[i] != GREEN and letter in unmatched:
            marks[i] = YELLOW
            unmatched.remove(letter)
    return Feedback("".join(marks))


def partition(guess: str, targets: Iterable[str]) -> dict[Feedback, list[str]]:
    """The targets, grouped by the feedback that each gives."""
    groups: dict[Feedback, list[str]] = {}
    for target in targets:
        groups.setdefault(score_letters(guess, target), []).append(target)
    return groups


def mark_offsets(text: str) -> list[int]:
    """Where the marks stand in feedback as it was typed."""
    return [i for i, c in enumerate(text) if not c.isspace() and c != EMOJI_STYLE]
