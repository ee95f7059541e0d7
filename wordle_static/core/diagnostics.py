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
    """Each kind of fault, by the name that silences it, and with the text of its rule.

    A rule has three paragraphs: when it applies, what that means, and an example as a diff from
    the fault to its fix. `rule` prints them, the manual is made from them, and a test runs them.
    """

    WRONG_LENGTH = (
        "wrong-length",
        """A word has too few or too many letters.

        A game's words all have one length. The guess adds no row, and costs no try.
        `--unsafe-fixes` corrects it where exactly one word is nearest.

        - game = Wordle("ELECT").guess("PLAATE")
        + game = Wordle("ELECT").guess("PLATE")
        """,
    )
    UNKNOWN_WORD = (
        "unknown-word",
        """A word is not in the list.

        Only accepted words can be played, and `words=` chooses the list. The guess adds no row,
        and costs no try. `--unsafe-fixes` corrects it where exactly one word is nearest.

        - game = Wordle("ELECT").guess("ELCET")
        + game = Wordle("ELECT").guess("ELECT")
        """,
    )
    GAME_OVER = (
        "game-over",
        """A guess comes after the win or the last try.

        The guess adds no row. Remove it, or give a game that was lost more `tries=`.

        - game = Wordle("ELECT").guess("ELECT").guess("PLATE")
        + game = Wordle("ELECT").guess("ELECT")
        """,
    )
    HARD_MODE = (
        "hard-mode",
        """A guess breaks the hard or ultra rule.

        In hard mode, greens stay in place and every revealed letter is used again. In ultra
        mode, a guess must fit all the feedback so far. The row stays, so later guesses are
        still checked. In a sealed game it gets no colours and costs no try.

        - game = Wordle("ELECT", mode="hard").guess("PLATE").guess("MOUND")
        + game = Wordle("ELECT", mode="hard").guess("PLATE").guess("FLEET")
        """,
    )
    BAD_FEEDBACK = (
        "bad-feedback",
        """Feedback is unreadable, or missing in a game without a target.

        Feedback has a mark for each tile: g for green, y for yellow and b for grey, or the
        squares of the share text. The guess adds no row.

        - game = Wordle().guess("PLATE", "bgby")
        + game = Wordle().guess("PLATE", "bgbyy")
        """,
    )
    WRONG_FEEDBACK = (
        "wrong-feedback",
        """A claim is not what the target gives.

        A game with a target scores its own guesses, so feedback there is a claim. The row
        stays, with the true feedback. `--fix` corrects the claim. In a sealed game it removes
        the claim instead, so that the file tells nothing about the target.

        - game = Wordle("ELECT").guess("PLATE", "bgbbb")
        + game = Wordle("ELECT").guess("PLATE", "bgbyy")
        """,
    )
    CONTRADICTION = (
        "contradiction",
        """No string of letters could give this feedback.

        A tile was copied wrongly. The first row that cannot be true is reported, with the tiles
        that clash and every smallest repair, and it stays. `--unsafe-fixes` makes the repair if
        there is only one.

        - game = Wordle().guess("CRANE", "ggggb").guess("CRANK", "gggbg")
        + game = Wordle().guess("CRANE", "ggggb").guess("CRANK", "ggggg")
        """,
    )
    NO_CANDIDATES = (
        "no-candidates",
        """The feedback is coherent, but no accepted word fits.

        A tile was copied wrongly, or the list lacks the game's word. The first row that leaves
        no word is reported, with every smallest repair, and it stays. `--unsafe-fixes` makes
        the repair if there is only one.

        - game = Wordle().guess("FJORD", "ggggb")
        + game = Wordle().guess("FJORD", "ggggg")
        """,
    )
    HOLE = (
        "hole",
        """A guess is left open. The message says what fits.

        `...`, or `_` in place of a letter, asks which words could stand there. An editor offers
        each filling as a quick fix. `--fix` leaves the choice to you.

        - game = Wordle("ELECT").guess("PL___", "bgbyy")
        + game = Wordle("ELECT").guess("PLATE", "bgbyy")
        """,
    )
    BAD_SETUP = (
        "bad-setup",
        """An option, word list, token or call is bad.

        A bad option gives way to its default, so that the guesses can still be checked. An
        editor also shows a mistake in the project's settings under this code.

        - game = Wordle("ELECT", mode="expert")
        + game = Wordle("ELECT", mode="hard")
        """,
    )
    NOT_LITERAL = (
        "not-literal",
        """A guess is left to run time.

        The checker runs nothing, so it cannot score a guess whose word or game it does not know.
        That is no fault, and importing the file still checks the guess. Each `.guess` gets the
        note once, and `--quiet` leaves it out.

        - game = Wordle("ELECT").guess(input())
        + game = Wordle("ELECT").guess("PLATE")
        """,
    )
    NOT_FOLLOWED = (
        "not-followed",
        """A guess is probably wrong.

        Either a word that the default list lacks is played on a game that the checker does not
        know, or a guess is sure to fail, but the program may catch the error or avoid the line.

          try:
        -     game = Wordle("ELECT").guess("ELCET")
        +     game = Wordle("ELECT").guess("ELECT")
          except Exception:
              pass
        """,
    )
    UNUSED_GUESS = (
        "unused-guess",
        """The result of `.guess()` is thrown away.

        A game never changes, and `.guess()` returns a new one. `--unsafe-fixes` assigns it to
        the variable that held the old game, if that belongs to the same scope and the file has no
        sealed game.

          game = Wordle("ELECT")
        - game.guess("PLATE")
        + game = game.guess("PLATE")
        """,
    )
    SYNTAX = (
        "syntax",
        """The file is not Python.

        No guess in it is checked, so this code cannot be ignored. In a notebook it stands for one
        cell that has a `.guess`, and the others are checked. The message says if the file only
        needs a newer Python.

        - game = Wordle("ELECT").guess("PLATE"
        + game = Wordle("ELECT").guess("PLATE")
        """,
    )
    REPEATED_GUESS = (
        "repeated-guess",
        """The word was played before.

        It did not win then, and it costs another try now. In a game that shows its target,
        `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("CRANE").guess("CRANE")
        + game = Wordle("ELECT").guess("CRANE").guess("FETCH")
        """,
    )
    WASTED_GUESS = (
        "wasted-guess",
        """A guess cannot win, and every candidate gives it the same feedback.

        Its colours were known before it was played, so it costs a try and tells nothing. In a
        game that shows its target, `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("MOUND").guess("MONDO")
        + game = Wordle("ELECT").guess("MOUND").guess("SLATE")
        """,
    )
    IGNORED_CLUE = (
        "ignored-clue",
        """A guess cannot win, on the last try or with two candidates at most.

        Earlier in a game, a word that cannot win may be the best way to tell many others apart.
        Here a candidate always does better. The message names the clue that rules the word out.
        In a game that shows its target, `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("EJECT")
        + game = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("ELECT")
        """,
    )
    CAN_LOSE = (
        "can-lose",
        """A guess risks a loss, where another was sure to win.

        The search has proved that after this guess, no play wins every likely answer in the
        tries that are left, and has found a guess that does. It names that guess and the words
        at risk. The classic case is hard mode, where four greens leave only one new letter to a
        try. In a game that shows its target, `--unsafe-fixes` plays the safe guess. mypy leaves
        this code out.

        - game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("LIGHT")
        + game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("MOIST")
        """,
    )

    rule: str

    def __new__(cls, name: str, rule: str = "") -> Self:
        code = str.__new__(cls, name)
        code._value_, code.rule = name, rule
        return code

    @property
    def summary(self) -> str:
        return self.rule.partition("\n")[0]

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
