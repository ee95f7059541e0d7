"""The state of a game. `rules` starts one and steps it."""

from typing import Literal, NamedTuple

from wordle_static.core.feedback import Palette, Row
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted
from wordle_static.core.wordlist import Lexicon, WordList

Status = Literal["ongoing", "won", "lost"]
DEFAULT_TRIES = 6
MOST_TRIES = 1_000_000


class Game(NamedTuple):
    lexicon: Lexicon
    mode: Mode = Mode.NORMAL
    tries: int = DEFAULT_TRIES
    target: str | None = None
    sealed: bool = False
    length: int | None = None
    """None while the list has several lengths and neither a target nor a guess has picked one."""
    rows: tuple[Row, ...] = ()
    fitting: int = -1
    """In a game without a target, the candidates as a bitset. At first all bits are set."""

    @property
    def words(self) -> WordList:
        return self.lexicon.of_length(self.length or self.lexicon.usual_length)

    @property
    def status(self) -> Status:
        if self.rows and self.rows[-1].feedback.wins:
            return "won"
        return "ongoing" if self.tries_left > 0 else "lost"

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.rows)

    @property
    def secret(self) -> bool:
        """Whether the target, and the number of words left, must not be shown unasked."""
        return self.sealed and self.status == "ongoing"

    def candidates(self) -> tuple[str, ...]:
        return self.words.candidates(self.rows)

    def words_left(self) -> str:
        candidates = self.candidates()
        likely = sum(map(self.words.is_likely, candidates))
        return f"{counted(len(candidates), 'word')} left, {likely:,} likely"

    def board(self, palette: Palette = Palette.CLASSIC) -> tuple[str, ...]:
        return tuple(row.draw(palette) for row in self.rows)

    def verdict(self) -> str:
        """The status in a few words. A loss shows the target."""
        if self.status == "won":
            return f"won in {len(self.rows)}/{self.tries}"
        if self.status == "lost":
            return "lost" if self.target is None else f"lost, the word was {upper(self.target)}"
        return f"ongoing, {counted(self.tries_left, 'try', 'tries')} left"

    def __repr__(self) -> str:
        return f"<{' '.join(map('='.join, self.rows)) or 'no guesses'}: {self.verdict()}>"
