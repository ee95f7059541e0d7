"""The state of a game, and the few ways to get one state from another. `rules` judges moves."""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_
from typing import Any, Final, Literal, Self

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import BETWEEN_BOARDS, Feedback, Hole, Palette, Replies, Row
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, Witnesses, witnesses_after
from wordle_static.core.prose import counted, listed
from wordle_static.core.setup import Setup
from wordle_static.core.tiles import T, Target, row_formula
from wordle_static.core.wordlist import Lexicon, WordList

Status = Literal["ongoing", "won", "lost"]


class Game:
    """A setup, the target of each board if those are known, and the rows played. It never changes.

    Each of its `boards` is a game too, which holds that board's own target and feedback.
    It is no dataclass only because every puzzle would pay for importing those.
    """

    __slots__ = (
        "_boards",
        "_candidate_bits",
        "_witnesses",
        "goes_on",
        "holes",
        "rows",
        "sealed",
        "setup",
        "targets",
    )

    def __init__(
        self,
        setup: Setup,
        target: tuple[str, ...] | str | None = None,
        sealed: bool = False,
        rows: tuple[Row, ...] = (),
        holes: tuple[Hole, ...] = (),
        goes_on: bool = False,
    ) -> None:
        targets = _one_for_each_board(target) if target else ()
        first_word = targets[0] if targets else rows[0].word if rows else None
        self.setup: Final = setup.of_length(len(first_word)) if first_word else setup
        self.targets: Final = targets
        """A word for each board, or none at all."""
        self.sealed: Final = sealed
        self.rows: Final = rows
        self.holes: Final = holes
        """Only in a game that has an error. They are no rows, and so never end a sealed game."""
        self.goes_on: Final = goes_on
        """Its last row is all green, and is known to be a lie."""
        self._candidate_bits: int | None = None
        self._witnesses: Witnesses | None = None
        self._boards: tuple[Game, ...] | None = None

    def __new__(cls, *fields: Any, **_: object) -> Self:
        """Release 1.0 pickled a game as a tuple, and pickle hands its fields to this alone."""
        game = super().__new__(cls)
        if isinstance(fields[0], Lexicon):
            old, mode, tries, target, sealed, length, rows, _fitting = fields
            setup = Setup(Lexicon([old.name], *old.entries), mode, tries, length)
            cls.__init__(game, setup, target, sealed, rows)
        return game

    # Other games

    def _with_setup(self, setup: Setup) -> "Game":
        return Game(setup, self.targets, self.sealed, self.rows, self.holes, self.goes_on)

    def with_target(self, target: tuple[str, ...] | str, *, sealed: bool = False) -> "Game":
        """The game with a word for each board, given as a tuple or as `target` writes them."""
        return Game(self.setup, target, sealed, self.rows, self.holes, self.goes_on)

    def without_target(self) -> "Game":
        """The game as its player knows it."""
        if not self.targets:
            return self
        return Game(self.setup, rows=self.rows, holes=self.holes, goes_on=self.goes_on)

    def before(self, row: int) -> "Game":
        """The game as it stood before this row, leaving out any holes."""
        rows = self.rows[:row]
        lied = bool(self.setup.variant.lies and rows and rows[-1].feedback.wins)
        goes_on = self.goes_on if len(rows) == len(self.rows) else lied
        return Game(self.setup, self.targets, self.sealed, rows, goes_on=goes_on)

    def with_row(self, row: Row) -> "Game":
        """The game with one more row. No rule is asked."""
        misses = bool(self.targets) and row.word not in self.targets
        lied = misses and self.setup.variant.lies > 0 and row.feedback.wins
        after = Game(self.setup, self.targets, self.sealed, (*self.rows, row), self.holes, lied)
        if self.setup.boards > 1:
            after._boards = _dealt(self.boards, row)
        elif self.rows and self._candidate_bits is not None and not self._is_won:
            after._candidate_bits = self._candidate_bits & after.formula(
                self.words.columns.having, -1
            )
        if self._witnesses is not None:
            after._witnesses = witnesses_after(self.mode, self._witnesses, len(self.rows), row)
        return after

    def going_on(self) -> "Game":
        """The game with its last row, which is all green, taken for a lie."""
        return Game(self.setup, self.targets, self.sealed, self.rows, goes_on=True)

    def with_hole(self, hole: Hole) -> "Game":
        setup = self.setup.of_length(len(hole.pattern))
        return Game(setup, self.targets, self.sealed, self.rows, (*self.holes, hole))

    def replay(self, guesses: Iterable[str]) -> "Game":
        """The game after guesses that were legal when made. They stand, whatever the list says."""
        game = self
        for guess in guesses:
            if (feedback := game.reply(guess)) is None:
                raise RuntimeError("a game without a host cannot be replayed")
            game = game.with_row(Row(guess, feedback))
        return game

    def with_tries_left(self, tries: int) -> "Game":
        return self._with_setup(self.setup._replace(tries=len(self.rows) + tries))

    def admitting_own_words(self) -> "Game":
        """The game with a list that has its targets and guesses, as a sealed game's may not."""
        own = [*self.targets, *(row.word for row in self.rows)]
        if not (missing := [word for word in own if word not in self.words]):
            return self
        words, names = self.words, self.setup.lexicon.names
        lexicon = Lexicon(names, [*words.accepted, *set(missing)], words.likely)
        return self._with_setup(self.setup._replace(lexicon=lexicon))

    def excluding(self, past: Iterable[str]) -> "Game":
        """The game with a list in which these words are still accepted, but not likely."""
        words, past = self.words, set(past)
        if past and not self.setup.variant.has_target:  # its host would reply otherwise
            raise InputError(f"{self.setup.title} has no past answers to exclude")
        likely = [word for word in words.likely if word not in past]
        return self if len(likely) == len(words.likely) else self.with_likely(likely)

    def with_likely(self, likely: list[str]) -> "Game":
        """The game with a list in which just these of its accepted words are likely."""
        words = self.words
        # Under another name, since the opening book goes by the name of a list.
        lexicon = Lexicon([*self.setup.lexicon.names, "other answers"], words.accepted, likely)
        return self._with_setup(self.setup._replace(lexicon=lexicon, length=words.length))

    # Its host

    @property
    def target(self) -> str | None:
        """The target as it is shown and stored: with `/` between those of several boards."""
        return BETWEEN_BOARDS.join(self.targets) or None

    @property
    def has_host(self) -> bool:
        """Whether it scores its own guesses. If not, feedback is copied from a game elsewhere."""
        return bool(self.targets) or not self.setup.variant.has_target

    @property
    def seed(self) -> int | str:
        return self.setup.seed

    def reply(self, guess: str) -> Feedback | None:
        if self.setup.boards == 1:
            # In a list of several lengths, the first guess picks one.
            game = self if self.setup.length else Game(self.setup.of_length(len(guess)))
            return self.setup.variant.reply(game, guess)
        replies = [board.reply(guess) for board in self.open_boards]
        return Replies.of(filter(None, replies)) if self.has_host else None

    # Its boards

    @property
    def boards(self) -> tuple["Game", ...]:
        """Each board as a game of its own, which takes no more rows once it is won."""
        if self.setup.boards == 1:
            return (self,)
        if self._boards is None:
            single = self.setup._replace(boards=1)
            targets = self.targets or (None,) * self.setup.boards
            fresh = tuple(Game(single, target, self.sealed) for target in targets)
            self._boards = reduce(_dealt, self.rows, fresh)
        return self._boards

    @property
    def open_boards(self) -> list["Game"]:
        return [board for board in self.boards if not board._is_won]

    # Where it stands

    @property
    def words(self) -> WordList:
        return self.setup.words

    @property
    def alphabet(self) -> Alphabet:
        return self.setup.alphabet

    @property
    def mode(self) -> Mode:
        return self.setup.mode

    @property
    def tries(self) -> int:
        return self.setup.tries

    @property
    def tries_left(self) -> int:
        return self.setup.tries - len(self.rows)

    @property
    def _is_won(self) -> bool:
        if self.setup.boards > 1:
            return not self.open_boards
        return bool(self.rows) and self.rows[-1].feedback.wins and not self.goes_on

    @property
    def status(self) -> Status:
        return "won" if self._is_won else "ongoing" if self.tries_left > 0 else "lost"

    @property
    def secret(self) -> bool:
        """Whether the target, and the number of words left, must not be shown unasked."""
        return self.sealed and self.status == "ongoing"

    @property
    def witnesses(self) -> Witnesses:
        if self._witnesses is None:
            found: Witnesses = {}
            for r, row in enumerate(self.rows):
                found = witnesses_after(self.mode, found, r, row)
            self._witnesses = found
        return self._witnesses

    def lines(self) -> list[Row | Hole]:
        """The rows and the holes, in their order."""
        lines: list[Row | Hole] = list(self.rows)
        for hole in reversed(self.holes):
            lines.insert(hole.after, hole)
        return lines

    # What fits

    def formula(self, target: Target[T], r: int) -> T:
        """What one row of a single board says about the target. A winning row is always true."""
        wins = self._is_won and r in (-1, len(self.rows) - 1)
        return (row_formula if wins else self.setup.variant.formula)(target, self.rows[r])

    @property
    def candidate_bits(self) -> int:
        """The candidates as a bitset. Of several boards, any open one's, if all have some."""
        if self._candidate_bits is None:
            self._candidate_bits = self._find_candidates()
        return self._candidate_bits

    def _find_candidates(self) -> int:
        if self.setup.boards > 1:
            each = (board.candidate_bits for board in self.open_boards or self.boards)
            return reduce(or_, each) if all(b.candidate_bits for b in self.boards) else 0
        rows = (self.formula(self.words.columns.having, r) for r in range(len(self.rows)))
        return reduce(and_, rows, self.setup.variant.possible(self.words))

    @property
    def likely_candidate_bits(self) -> int:
        return self.candidate_bits & self.words.likely_bits

    def candidates(self, *, likely: bool = False) -> tuple[str, ...]:
        return self.words.columns.words_in(
            self.likely_candidate_bits if likely else self.candidate_bits
        )

    def answers(self) -> tuple[str, ...]:
        """What a search plays for: the likely candidates, or all of them if none is likely."""
        return self.candidates(likely=bool(self.likely_candidate_bits))

    @property
    def plain_rows(self) -> tuple[Row, ...]:
        """The rows, if each of their tiles is a fact about one target. Otherwise none."""
        return () if self.setup.variant.lies or self.setup.boards > 1 else self.rows

    # In words

    def words_left(self) -> str:
        if self.setup.boards > 1:
            *others, last = [b.likely_candidate_bits.bit_count() for b in self.open_boards] or [0]
            noun = f"{last:,} likely words" if others else counted(last, "likely word")
            return f"{listed([*(f'{count:,}' for count in others), noun])} left"
        left, likely = self.candidate_bits.bit_count(), self.likely_candidate_bits.bit_count()
        return f"{counted(left, 'word')} left, {likely:,} likely"

    def board(self, palette: Palette = Palette.CLASSIC) -> tuple[str, ...]:
        return tuple(row.draw(palette) for row in self.rows)

    def score(self, guesses: object) -> str:
        return f"{guesses}/{self.tries}" if self.setup.limits_tries else str(guesses)

    def verdict(self) -> str:
        """The status in a few words. A loss shows the target."""
        if self.holes:
            return f"{counted(len(self.holes), 'hole')} to fill"
        if self.status == "won":
            return f"won in {self.score(len(self.rows))}"
        if self.status == "lost":
            missed = [upper(target) for board in self.open_boards for target in board.targets]
            were = "words were" if missed[1:] else "word was"
            return f"lost, the {were} {listed(missed)}" if missed else "lost"
        left = f", {counted(self.tries_left, 'try', 'tries')} left"
        return f"ongoing{left if self.setup.limits_tries else ''}"

    def moves(self) -> str:
        """The rows as a command takes them."""
        return " ".join(f"{as_text(word)}={feedback}" for word, feedback in self.rows)

    def __repr__(self) -> str:
        return f"<{self.moves() or 'no guesses'}: {self.verdict()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.setup, self.targets, self.rows, self.holes, self.goes_on


def _one_for_each_board(target: tuple[str, ...] | str) -> tuple[str, ...]:
    return tuple(target.split(BETWEEN_BOARDS)) if isinstance(target, str) else target


def _dealt(boards: tuple[Game, ...], row: Row) -> tuple[Game, ...]:
    """The boards after a row. Each that is open gets the guess, with its own feedback."""
    replies = iter(row.feedback.by_board)
    return tuple(b if b._is_won else b.with_row(Row(row.word, next(replies))) for b in boards)
