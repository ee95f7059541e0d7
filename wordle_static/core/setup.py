"""The options of a game. Every game holds one `Setup`, and `set_up` alone vouches for it."""

from typing import NamedTuple

from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.letters import normalise
from wordle_static.core.modes import Mode
from wordle_static.core.prose import listed, printable
from wordle_static.core.wordlist import Lexicon, WordList

DEFAULT_TRIES = 6
MOST_TRIES = 1_000_000


class Setup(NamedTuple):
    lexicon: Lexicon
    mode: Mode = Mode.NORMAL
    tries: int = DEFAULT_TRIES
    length: int | None = None
    """None while the list has several lengths and nothing has picked one."""

    @property
    def words(self) -> WordList:
        return self.lexicon.of_length(self.length or self.lexicon.usual_length)

    @property
    def lengths(self) -> list[int]:
        """Those that a word may still have."""
        return [self.length] if self.length else self.lexicon.lengths

    def usage(self) -> list[str]:
        return self.lexicon.usage(self.words.length)

    def of_length(self, length: int) -> "Setup":
        return self if length == self.length else self._replace(length=length)

    def settled(self, first_word: str = "") -> "Setup":
        """With a length: that of the first word, if the list has it, and else the usual one."""
        wanted = len(normalise(first_word))
        return self.of_length(wanted if wanted in self.lengths else self.words.length)


def set_up(
    lexicon: Lexicon, *, mode: object, tries: object, length: object = None
) -> tuple[Setup, list[Problem]]:
    """A bad value gives way to the default, so that a checker can go on to the guesses."""
    faults = {}
    if not isinstance(mode, str) or mode not in tuple(Mode):
        choices = listed((f'"{choice}"' for choice in Mode), "or")
        mode, faults["mode"] = Mode.NORMAL, f"mode must be {choices}"
    if not isinstance(tries, int) or isinstance(tries, bool) or not 1 <= tries <= MOST_TRIES:
        faults["tries"] = f"tries must be a whole number from 1 to {MOST_TRIES:,}"
        tries = DEFAULT_TRIES
    lengths = [n for n in lexicon.lengths if length in (None, n)]
    if not lengths:
        have = listed(map(str, lexicon.lengths), "or")
        faults["length"] = (
            f"the words of {printable(lexicon.name)} have {have} letters, not {length}"
        )
    problems = [Problem(Code.BAD_SETUP, message, option) for option, message in faults.items()]
    return Setup(lexicon, Mode(mode), tries, lengths[0] if len(lengths) == 1 else None), problems
