"""What can be wrong. The rules find a `Problem`; a front end places it as a `Diagnostic`."""

from enum import StrEnum
from typing import Literal, NamedTuple


class InputError(ValueError):
    """Something from outside cannot be used. The message names the cause, for the user.

    It names no flag, since the user may be a program. `option` is the option of the game that is at
    fault, or that would help.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class Code(StrEnum):
    """Each kind of fault, by the name that silences it. `check.lint.rules` explains each."""

    WRONG_LENGTH = "wrong-length"
    UNKNOWN_WORD = "unknown-word"
    GAME_OVER = "game-over"
    HARD_MODE = "hard-mode"
    BAD_FEEDBACK = "bad-feedback"
    WRONG_FEEDBACK = "wrong-feedback"
    CONTRADICTION = "contradiction"
    NO_CANDIDATES = "no-candidates"
    HOLE = "hole"
    BAD_SETUP = "bad-setup"
    NOT_LITERAL = "not-literal"
    NOT_FOLLOWED = "not-followed"
    UNUSED_GUESS = "unused-guess"
    SYNTAX = "syntax"
    REPEATED_GUESS = "repeated-guess"
    WASTED_GUESS = "wasted-guess"
    IGNORED_CLUE = "ignored-clue"
    CAN_LOSE = "can-lose"

    @property
    def severity(self) -> Literal["error", "warning", "note"]:
        if self is Code.NOT_LITERAL:
            return "note"
        return "warning" if self in _WARNINGS else "error"


PLAY = frozenset([Code.REPEATED_GUESS, Code.WASTED_GUESS, Code.IGNORED_CLUE, Code.CAN_LOSE])
"""The warnings about the quality of play, which are off until they are selected."""
_WARNINGS = PLAY | {Code.NOT_FOLLOWED, Code.UNUSED_GUESS}


class Evidence(NamedTuple):
    """Letters of an earlier row that show why."""

    row: int
    places: tuple[int, ...]
    text: str


class Problem(NamedTuple):
    code: Code
    message: str
    argument: str
    """The name of the parameter at fault, such as `word`, `feedback` or `mode`."""
    hint: str | None = None
    evidence: Evidence | None = None
    replacements: tuple[str, ...] = ()
    """Values for the argument that would mend it."""


class Span(NamedTuple):
    """A stretch of a file.

    Lines and columns count from 1. Columns are in code points, and the end is exclusive.
    """

    line: int
    column: int
    end_line: int
    end_column: int


class Label(NamedTuple):
    span: Span
    text: str = ""


class Edit(NamedTuple):
    span: Span
    text: str


Safety = Literal["safe", "unsafe", "manual"]
"""A safe fix changes only a row that raises as it stands. An unsafe one may change what a working
program does. A manual one is among several, or has a catch, and so is only offered in an editor."""


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    safety: Safety = "manual"


class Diagnostic(NamedTuple):
    code: Code
    message: str
    filename: str
    span: Span
    notes: tuple[str, ...] = ()
    labels: tuple[Label, ...] = ()
    fixes: tuple[Fix, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.code.severity == "error"

    @property
    def is_note(self) -> bool:
        return self.code.severity == "note"

    @property
    def fix(self) -> Fix | None:
        """The one that `check --fix` can make, safely or not."""
        return next((fix for fix in self.fixes if fix.safety != "manual"), None)
