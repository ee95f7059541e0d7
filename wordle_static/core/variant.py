"""The seam for other Wordles: who replies to a guess, and what a reply says about the target."""

from collections.abc import Sequence
from typing import Protocol

from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.tiles import T, Target, row_formula
from wordle_static.core.wordlist import DEFAULT, WordList


class HostView(Protocol):
    """What a host sees of one board."""

    @property
    def target(self) -> str | None: ...
    @property
    def rows(self) -> Sequence[Row]: ...
    @property
    def seed(self) -> int | str: ...
    def candidates(self) -> Sequence[str]: ...


class Variant:
    """The classic game. Each module of `variants` has a subclass, of which there is one instance.

    Everything else asks these members, and never which variant it has.
    """

    name = "classic"
    title = "Wordle"
    """Its class in the library, and its name in share text."""
    options: tuple[str, ...] = ("mode",)
    """The options that it takes besides the lists, the alphabet and the tries."""
    words = DEFAULT
    tries: int | None = 6
    """How many guesses it allows, or None for no limit."""
    has_target = True
    lies = 0
    """How many tiles of a row are false. If any is, no single tile can be believed or blamed."""
    adviser: str | None = None
    """The module of `strategy.advisers` that advises on it, if the exact search cannot."""

    def reply(self, table: HostView, guess: str) -> Feedback | None:
        """The host's feedback on a guess, or None if the player has to bring it."""
        return None if table.target is None else score_letters(guess, table.target)

    def formula(self, target: Target[T], row: Row) -> T:
        """What a row that did not win says about the target.

        Holes ask about one letter at a time, with a row such as E_E__. So only a variant whose
        tiles can each be believed alone can have holes.
        """
        return row_formula(target, row)

    def possible(self, words: WordList) -> int:
        """The words that could be the target before any guess, as a bitset."""
        return words.columns.everything

    def opening(self, words: WordList, target: str | None) -> tuple[str, ...]:
        """The guesses that the real game makes for the player."""
        return ()

    def __repr__(self) -> str:
        return self.name


CLASSIC = Variant()
