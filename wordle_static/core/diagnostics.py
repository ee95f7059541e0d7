"""What can be wrong. The rules find a `Problem`; a front end places it as a `Diagnostic`."""

from enum import StrEnum
from typing import Literal, NamedTuple, Self


class InputError(ValueError):
    """Something from outside cannot be used. The message names the cause, for the user.

    It names no flag, since the user may be a program. `option` is the option of the game that is at
    fault, or that would help.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class Code(StrEnum):
    """Each kind of fault, by the name that silences it. The manual's table is held to this one."""

    WRONG_LENGTH = "wrong-length", "A word has too few or too many letters."
    UNKNOWN_WORD = "unknown-word", "A word is not in the list."
    GAME_OVER = "game-over", "A guess comes after the win or the last try."
    HARD_MODE = "hard-mode", "A guess breaks the hard or ultra rule."
    BAD_FEEDBACK = "bad-feedback", "Feedback is unreadable, or missing in a game without a target."
    WRONG_FEEDBACK = "wrong-feedback", "A claim is not what the target gives."
    CONTRADICTION = "contradiction", "No string of letters could give this feedback."
    NO_CANDIDATES = "no-candidates", "The feedback is coherent, but no accepted word fits."
    HOLE = "hole", "A guess is left open. The message says what fits."
    BAD_SETUP = "bad-setup", "An option, word list, token or call is bad."
    NOT_LITERAL = "not-literal", "An argument is only known at run time."
    NOT_FOLLOWED = "not-followed", "A literal guess could not be checked in full."
    UNUSED_GUESS = "unused-guess", "The result of `.guess()` is thrown away."
    SYNTAX = "syntax", "The file is not Python."

    description: str

    def __new__(cls, name: str, description: str = "") -> Self:
        code = str.__new__(cls, name)
        code._value_, code.description = name, description
        return code

    @property
    def severity(self) -> Literal["error", "warning"]:
        warnings = Code.NOT_LITERAL, Code.NOT_FOLLOWED, Code.UNUSED_GUESS
        return "warning" if self in warnings else "error"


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
