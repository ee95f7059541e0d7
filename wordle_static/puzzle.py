"""`Wordle`: the rules, applied as a puzzle file runs."""

import os
import sys
from types import FrameType
from typing import NoReturn, Self

from wordle_static.core import rules, wordlist
from wordle_static.core.diagnostics import Diagnostic, Problem, Span
from wordle_static.core.feedback import Row
from wordle_static.core.game import DEFAULT_TRIES, Game, Status
from wordle_static.core.prose import printable
from wordle_static.formats.options import start_game


class PuzzleError(ValueError):
    """An illegal move. `diagnostic.code` and `diagnostic.message` are what `check` would give."""

    __module__ = "wordle_static"

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic

    def __str__(self) -> str:
        found = self.diagnostic
        return f"{printable(found.filename)}:{found.span.line}: {found.message} [{found.code}]"


class Wordle:
    """An immutable game of Wordle.

    >>> Wordle("ELECT").guess("PLATE").board
    ('PLATE ⬜🟩⬜🟨🟨',)

    Without a target, each guess brings the feedback that it got in a game elsewhere. `mode` is
    "normal", "hard" or "ultra". `words` and `answers` each take the name of a shipped list, or a
    path relative to the calling file.
    """

    __slots__ = ("_game",)

    def __init__(
        self,
        target: str | None = None,
        *,
        mode: str = "normal",
        words: str | os.PathLike[str] = wordlist.DEFAULT,
        answers: str | os.PathLike[str] | None = None,
        tries: int = DEFAULT_TRIES,
    ) -> None:
        self._game = _start(target, False, mode=mode, words=words, answers=answers, tries=tries)

    @classmethod
    def sealed(
        cls,
        token: str,
        *,
        mode: str = "normal",
        words: str | os.PathLike[str] = wordlist.DEFAULT,
        answers: str | os.PathLike[str] | None = None,
        tries: int = DEFAULT_TRIES,
    ) -> Self:
        """A game whose target is hidden in a token from `wordle-static new`."""
        return cls._of(_start(token, True, mode=mode, words=words, answers=answers, tries=tries))

    @classmethod
    def _of(cls, game: Game) -> Self:
        self = cls.__new__(cls)
        self._game = game
        return self

    def guess(self, word: str, feedback: str | None = None) -> Self:
        """The game after this guess. With a target, `feedback` is a claim, and it is checked."""
        game, problems = rules.step(self._game, word, feedback)
        if problems:
            _refuse(problems[0])
        return self._of(game)

    @property
    def board(self) -> tuple[str, ...]:
        """A line for each row, such as `PLATE ⬜🟩⬜🟨🟨`."""
        return self._game.board()

    @property
    def rows(self) -> tuple[Row, ...]:
        """Each guess as its lower-case `.word` and its g/y/b `.feedback`."""
        return self._game.rows

    @property
    def status(self) -> Status:
        return self._game.status

    def candidates(self) -> tuple[str, ...]:
        """Every accepted word that fits the feedback so far, likely answers first."""
        return self._game.candidates()

    def __str__(self) -> str:
        return "\n".join([*self.board, self._game.verdict()])

    def __repr__(self) -> str:
        return f"<Wordle {repr(self._game)[1:]}"

    def _identity(self) -> tuple[object, ...]:
        game = self._game
        return game.lexicon.name, game.mode, game.tries, game.target, game.rows

    def __eq__(self, other: object) -> bool:
        return (
            self._identity() == other._identity() if isinstance(other, Wordle) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._identity())


def _start(
    target: object, sealed: bool, *, mode: object, words: object, answers: object, tries: object
) -> Game:
    folder = os.path.dirname(_caller().f_globals.get("__file__") or "")
    game, problems = start_game(
        target, sealed=sealed, mode=mode, words=words, answers=answers, tries=tries, folder=folder
    )
    if problems or game is None:
        _refuse(problems[0])
    return game


def _caller() -> FrameType:
    """The innermost frame that is the user's."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("wordle_static."):
        frame = frame.f_back
    return frame


def _refuse(problem: Problem) -> NoReturn:
    frame = _caller()
    line = Span(frame.f_lineno, 1, frame.f_lineno, 1)
    notes = (problem.hint,) if problem.hint else ()
    raise PuzzleError(
        Diagnostic(problem.code, problem.message, frame.f_code.co_filename, line, notes)
    )
