"""What can be wrong. The rules find a `Problem`; a front end places it as a `Diagnostic`."""

from enum import StrEnum
from typing import Literal, NamedTuple


class Code(StrEnum):
    WRONG_LENGTH = "wrong-length"
    UNKNOWN_WORD = "unknown-word"
    GAME_OVER = "game-over"
    HARD_MODE = "hard-mode"
    BAD_FEEDBACK = "bad-feedback"
    WRONG_FEEDBACK = "wrong-feedback"
    CONTRADICTION = "contradiction"
    NO_CANDIDATES = "no-candidates"
    BAD_SETUP = "bad-setup"
    NOT_LITERAL = "not-literal"
    UNUSED_GUESS = "unused-guess"
    SYNTAX = "syntax"

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "warning" if self in (Code.NOT_LITERAL, Code.UNUSED_GUESS) else "error"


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
    """Lines and columns count from 1. Columns are in code points, and the end is exclusive."""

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


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]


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
