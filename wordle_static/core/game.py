"""The state of a game, and the few ways to get one state from another. `rules` judges moves."""

from collections.abc import Iterable
from typing import Any, Final, Literal, Self

from wordle_static.core.feedback import Hole, Palette, Row, score_letters
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, Witnesses, witnesses_after
from wordle_static.core.prose import counted
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import Lexicon, WordList

Status = Literal["ongoing", "won", "lost"]


class Game:
    """A value. It is no dataclass only because every puzzle would pay for importing those."""

    __slots__ = ("_fitting", "_witnesses", "holes", "rows", "sealed", "setup", "target")

    def __init__(
        self,
        setup: Setup,
        target: str | None = None,
        sealed: bool = False,
        rows: tuple[Row, ...] = (),
        holes: tuple[Hole, ...] = (),
    ) -> None:
        first_word = target or (rows[0].word if rows else None)
        self.setup: Final = setup.of_length(len(first_word)) if first_word else setup
        self.target: Final = target
        self.sealed: Final = sealed
        self.rows: Final = rows
        self.holes: Final = holes
        """Only in a game that has an error. They are no rows, and so never end a sealed game."""
        self._fitting: int | None = None
        self._witnesses: Witnesses | None = None

    def __new__(cls, *fields: Any, **_: object) -> Self:
        """Release 1.0 pickled a game as a tuple, and pickle hands its fields to this alone."""
        game = super().__new__(cls)
        if isinstance(fields[0], Lexicon):
            old, mode, tries, target, sealed, length, rows, _fitting = fields
            setup = Setup(Lexicon([old.name], *old.entries), mode, tries, length)
            cls.__init__(game, setup, target, sealed, rows)
        return game

    # Other games

    def aimed_at(self, target: str, *, sealed: bool = False) -> "Game":
        return Game(self.setup, target, sealed, self.rows, self.holes)

    def without_target(self) -> "Game":
        """What a player knows."""
        return self if self.target is None else Game(self.setup, rows=self.rows, holes=self.holes)

    def before(self, row: int) -> "Game":
        return Game(self.setup, self.target, self.sealed, self.rows[:row])

    def with_row(self, row: Row) -> "Game":
        """No rule is asked."""
        after = Game(self.setup, self.target, self.sealed, (*self.rows, row), self.holes)
        if self.rows and self._fitting is not None:
            after._fitting = self._fitting & self.words.columns.fitting([row])
        if self._witnesses is not None:
            after._witnesses = witnesses_after(self.mode, self._witnesses, len(self.rows), row)
        return after

    def with_hole(self, hole: Hole) -> "Game":
        setup = self.setup.of_length(len(hole.pattern))
        return Game(setup, self.target, self.sealed, self.rows, (*self.holes, hole))

    def replay(self, guesses: Iterable[str]) -> "Game":
        """With guesses that were legal when they were made. They stand, whatever the list says."""
        rows = (Row(guess, score_letters(guess, self.target or "")) for guess in guesses)
        return Game(self.setup, self.target, self.sealed, (*self.rows, *rows))

    def with_tries_left(self, tries: int) -> "Game":
        setup = self.setup._replace(tries=len(self.rows) + tries)
        return Game(setup, self.target, self.sealed, self.rows)

    def admitting_own_words(self) -> "Game":
        """With a list that has the target and every guess. A sealed or saved game's may not."""
        own = [self.target, *(row.word for row in self.rows)]
        if not (missing := [word for word in own if word and word not in self.words]):
            return self
        words, names = self.words, self.setup.lexicon.names
        lexicon = Lexicon(names, [*words.accepted, *set(missing)], words.likely)
        return Game(
            self.setup._replace(lexicon=lexicon), self.target, self.sealed, self.rows, self.holes
        )

    def excluding(self, past: Iterable[str]) -> "Game":
        """With a list in which these words are still accepted, but not likely."""
        words, past = self.words, set(past)
        likely = [word for word in words.likely if word not in past]
        if len(likely) == len(words.likely):
            return self
        # Under another name, since the opening book goes by the name of a list.
        lexicon = Lexicon([*self.setup.lexicon.names, "exclusions"], words.accepted, likely)
        setup = self.setup._replace(lexicon=lexicon, length=words.length)
        return Game(setup, self.target, self.sealed, self.rows, self.holes)

    # Where it stands

    @property
    def words(self) -> WordList:
        return self.setup.words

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
    def status(self) -> Status:
        if self.rows and self.rows[-1].feedback.wins:
            return "won"
        return "ongoing" if self.tries_left > 0 else "lost"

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

    @property
    def fitting(self) -> int:
        """The candidates as a bitset."""
        if self._fitting is None:
            self._fitting = self.words.columns.fitting(self.rows)
        return self._fitting

    @property
    def likely_fitting(self) -> int:
        return self.fitting & self.words.likely_bits

    def candidates(self, *, likely: bool = False) -> tuple[str, ...]:
        return self.words.columns.members(self.likely_fitting if likely else self.fitting)

    def answers(self) -> tuple[str, ...]:
        """What a search plays for: the likely candidates, or all of them if none is likely."""
        return self.candidates(likely=bool(self.likely_fitting))

    # In words

    def words_left(self) -> str:
        left, likely = self.fitting.bit_count(), self.likely_fitting.bit_count()
        return f"{counted(left, 'word')} left, {likely:,} likely"

    def board(self, palette: Palette = Palette.CLASSIC) -> tuple[str, ...]:
        return tuple(row.draw(palette) for row in self.rows)

    def verdict(self) -> str:
        """The status in a few words. A loss shows the target."""
        if self.holes:
            return f"{counted(len(self.holes), 'hole')} to fill"
        if self.status == "won":
            return f"won in {len(self.rows)}/{self.tries}"
        if self.status == "lost":
            return "lost" if self.target is None else f"lost, the word was {upper(self.target)}"
        return f"ongoing, {counted(self.tries_left, 'try', 'tries')} left"

    def __repr__(self) -> str:
        return f"<{' '.join(map('='.join, self.rows)) or 'no guesses'}: {self.verdict()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.setup, self.target, self.rows, self.holes
