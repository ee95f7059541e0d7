"""The game classes: the rules, applied as a puzzle file runs."""

import os
import sys
from collections.abc import Mapping
from types import EllipsisType, FrameType
from typing import Any, Literal, NoReturn, Self, TypeAlias, TypeVar

from wordle_static.core import rules, wordlist
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.codes import decoded
from wordle_static.core.diagnostics import Diagnostic, InputError, Problem, Span
from wordle_static.core.feedback import BETWEEN_BOARDS, Palette, Row
from wordle_static.core.game import Game, Status
from wordle_static.core.letters import LENGTHS
from wordle_static.core.modes import breach
from wordle_static.core.prose import printable
from wordle_static.core.setup import DEFAULT_SEED, DEFAULT_TRIES
from wordle_static.core.validation import any_word
from wordle_static.core.variants.absurdle import ABSURDLE
from wordle_static.files import pickles
from wordle_static.files.options import BOARDS, CLASSES, Start, class_of, start_class

_Words: TypeAlias = str | os.PathLike[str] | list[str] | tuple[str, ...]

pickles.register()


class PuzzleError(ValueError):
    """An illegal move. `diagnostic.code` and `diagnostic.message` are what `check` would give.

    `game` is the game that `check` would go on with, or None if it could not be set up.
    """

    __module__ = "wordle_static"

    def __init__(self, diagnostic: Diagnostic, game: "AnyWordle | None" = None) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic
        self.game: Any = game  # of the class that was being played

    def __str__(self) -> str:
        found = self.diagnostic
        return f"{printable(found.filename)}:{found.span.line}: {found.message} [{found.code}]"


class AnyWordle:
    """What every kind of game can do. None of them ever changes."""

    __slots__ = ("_game",)
    _game: Game

    @classmethod
    def _of(cls, game: Game) -> Self:
        self = cls.__new__(cls)
        self._game = game
        return self

    def guess(self, word: str | EllipsisType, feedback: str | None = None) -> Self:
        """The game after this guess. With a target, `feedback` is a claim, and it is checked.

        `...`, or a word with `_` for some letters, is a hole: an error that says what fits.
        """
        game, problems = rules.move(self._game, word, feedback)
        if problems:
            _refuse(problems[0], self._of(game))
        return self._of(game)

    @property
    def board(self) -> tuple[str, ...]:
        """A line for each row, such as `PLATE ⬜🟩⬜🟨🟨`."""
        return self._game.board()

    @property
    def rows(self) -> tuple[Row, ...]:
        """Each guess as its lower-case `.word` and its g/y/b `.feedback`."""
        return decoded(self._game.rows)

    @property
    def status(self) -> Status:
        return self._game.status

    @property
    def mode(self) -> Literal["normal", "hard", "ultra"]:
        return self._game.mode.value

    @property
    def tries_left(self) -> int:
        return self._game.tries_left

    @property
    def target(self) -> str | None:
        """In lower case. None if there is none, and in a sealed game until it is over."""
        return None if self._game.secret else decoded(self._game.target)

    def candidates(self, likely: bool = False) -> tuple[str, ...]:
        """The accepted words that fit the feedback so far: the likely answers first, or alone."""
        return decoded(self._game.candidates(likely=likely))

    def share(self) -> str:
        """The score and the grid of squares, without the letters."""
        from wordle_static.files.share import write_share

        game = self._game  # that of a `PuzzleError` may have a row that broke its mode
        rows = enumerate(game.rows)
        if any(breach(game.mode, game.rows[:r], row.word) for r, row in rows):
            raise InputError("this game has an error, so it has no share text")
        return write_share(game, None, Palette.CLASSIC)

    def __str__(self) -> str:
        return "\n".join([*self.board, self._game.verdict()])

    def __repr__(self) -> str:
        return f"<{class_of(self._game.setup)} {repr(self._game)[1:]}"

    def _repr_html_(self) -> str:
        from wordle_static.render import html, page

        return html.draw(page.of_game(self._game))

    def __eq__(self, other: object) -> bool:
        return self._game == other._game if isinstance(other, AnyWordle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._game)


class Wordle(AnyWordle):
    """An immutable game of Wordle.

    >>> Wordle("ELECT").guess("PLATE").board
    ('PLATE ⬜🟩⬜🟨🟨',)

    Without a target, each guess brings the feedback that it got in a game elsewhere. `mode` is
    "normal", "hard" or "ultra". `words` and `answers` each take the name of a shipped list, a path
    relative to the calling file, or a list or tuple of words. `alphabet` says what a tile is:
    "es", "fr", "pt", "ru", "he", "tr", "ko", "clusters" or "symbols".
    """

    __slots__ = ()

    def __init__(
        self,
        target: str | None = None,
        *,
        mode: str = "normal",
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int = DEFAULT_TRIES,
        alphabet: str | None = None,
    ) -> None:
        self._game = _start("Wordle", "target", locals())

    @classmethod
    def sealed(
        cls,
        token: str,
        *,
        mode: str = "normal",
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int = DEFAULT_TRIES,
        alphabet: str | None = None,
    ) -> Self:
        """A game whose target is hidden in a token, from `seal` or `wordle-static new`."""
        return cls._of(_start("Wordle", "token", locals()))

    @classmethod
    def random(
        cls,
        seed: int | str | None = None,
        *,
        mode: str = "normal",
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int = DEFAULT_TRIES,
        alphabet: str | None = None,
    ) -> Self:
        """A sealed game of a likely answer. The same seed and list give the same answer."""
        return cls._of(_start("Wordle", "seed", locals()))


class Absurdle(AnyWordle):
    """The host has no target. It keeps the largest group of the likely words that are left.

    >>> Absurdle().guess("TERNS").board
    ('TERNS ⬜⬜⬜⬜⬜',)
    """

    __slots__ = ()

    def __init__(
        self,
        *,
        mode: str = "normal",
        words: _Words = ABSURDLE.words,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> None:
        self._game = _start("Absurdle", "target", locals())


class Fibble(AnyWordle):
    """In every row but a winning one, exactly one tile lies. `seed` and the target say which.

    Without a target, a row that is all green is a win unless another guess follows it.
    """

    __slots__ = ()

    def __init__(
        self,
        target: str | None = None,
        *,
        seed: int | str = DEFAULT_SEED,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> None:
        self._game = _start("Fibble", "target", locals())

    @classmethod
    def sealed(
        cls,
        token: str,
        *,
        seed: int | str = DEFAULT_SEED,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> Self:
        return cls._of(_start("Fibble", "token", locals()))

    @classmethod
    def random(
        cls,
        seed: int | str | None = None,
        *,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> Self:
        return cls._of(_start("Fibble", "seed", locals()))


class Boards(AnyWordle):
    """Dordle, Quordle and so on: each guess is played on every board that is still open.

    >>> Boards("ELECT", "MOUSE").guess("PLATE").board
    ('PLATE ⬜🟩⬜🟨🟨/⬜⬜⬜⬜🟩',)

    Without targets, `count` says how many boards there are, and feedback has `/` between them.
    There are as many tries as boards, and five more.
    """

    __slots__ = ()

    def __init__(
        self,
        *targets: str,
        count: int | None = None,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> None:
        self._game = _start(BOARDS, "target", locals() | {"target": rules.Targets(targets) or None})

    @classmethod
    def sealed(
        cls,
        token: str,
        *,
        count: int | None = None,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> Self:
        """One token holds all the targets: `seal("ELECT/MOUSE")`."""
        return cls._of(_start(BOARDS, "token", locals()))

    @classmethod
    def random(
        cls,
        seed: int | str | None = None,
        *,
        count: int | None = None,
        words: _Words = wordlist.DEFAULT,
        answers: _Words | None = None,
        tries: int | None = None,
        alphabet: str | None = None,
    ) -> Self:
        return cls._of(_start(BOARDS, "seed", locals()))

    @property
    def boards(self) -> tuple[Wordle, ...]:
        """Each as a game of its own. A board that is won takes no more rows."""
        return tuple(map(Wordle._of, self._game.boards))


_CLASSES = {kind.__name__: kind for kind in (Wordle, Absurdle, Fibble, Boards)}
G = TypeVar("G", bound=AnyWordle)


def seal(word: str, *, alphabet: str | None = None) -> str:
    """A token for `Wordle.sealed`. It hides the word from a glance, and is new each time."""
    from wordle_static.files import tokens

    tiles = alphabet_named(alphabet)
    words = tiles.split(word, tiles.boards_in(word, LENGTHS) if isinstance(word, str) else 1)
    return tokens.seal(BETWEEN_BOARDS.join(any_word(each, tiles) for each in words))


def wrap(game: Game) -> AnyWordle:
    return _CLASSES[class_of(game.setup)]._of(game)


def wrap_like(model: G, game: Game) -> G:
    return model._of(game)


def unwrap(game: AnyWordle) -> Game:
    """A last hole that only asks what the target could be is left off. Any other is refused."""
    whole = unwrap_with_holes(game)
    if whole.holes and (whole.holes[1:] or whole.lines()[-1].feedback):
        raise InputError("this game has holes; fill them in first")
    return whole.before(len(whole.rows)) if whole.holes else whole


def unwrap_with_holes(game: AnyWordle) -> Game:
    if not isinstance(game, AnyWordle):
        raise InputError(f"the game must be a Wordle, not {type(game).__name__}")
    return game._game


def _start(name: str, start: Start, arguments: Mapping[str, object]) -> Game:
    """`arguments` are all those of a constructor, by name."""
    value = arguments.get(start)
    options = {key: arguments[key] for key in CLASSES[name][1] if key != start}
    folder = os.path.dirname(_caller().f_globals.get("__file__") or "")
    game, problems = start_class(name, start, value, options, folder)
    if problems or game is None:
        _refuse(problems[0], None)
    return game


def _caller() -> FrameType:
    """The innermost frame that is the user's."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("wordle_static."):
        frame = frame.f_back
    return frame


def _refuse(problem: Problem, game: AnyWordle | None) -> NoReturn:
    frame = _caller()
    line = Span(frame.f_lineno, 1, frame.f_lineno, 1)
    notes = (problem.hint,) if problem.hint else ()
    found = Diagnostic(problem.code, problem.message, frame.f_code.co_filename, line, notes)
    raise PuzzleError(found, game)
