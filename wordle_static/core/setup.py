"""The options of a game. Every game holds one `Setup`, and `set_up` alone vouches for it."""

from typing import NamedTuple

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.feedback import Feedback, Replies
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed, printable
from wordle_static.core.variant import CLASSIC, Variant
from wordle_static.core.wordlist import Lexicon, WordList

DEFAULT_TRIES = 6
MOST_TRIES = 1_000_000
MOST_BOARDS = 32
DEFAULT_SEED = 0
BAD_SEED = "the seed must be a whole number or a string"


class Setup(NamedTuple):
    lexicon: Lexicon
    mode: Mode = Mode.NORMAL
    tries: int = DEFAULT_TRIES
    length: int | None = None
    """None while the list has several lengths and nothing has picked one."""
    variant: Variant = CLASSIC
    boards: int = 1
    seed: int | str = DEFAULT_SEED
    """For a host that leaves something to chance."""
    alphabet: Alphabet = PLAIN

    @property
    def words(self) -> WordList:
        return self.lexicon.of_length(self.length or self.lexicon.usual_length)

    @property
    def lengths(self) -> list[int]:
        """Those that a word may still have."""
        return [self.length] if self.length else self.lexicon.lengths

    @property
    def is_classic(self) -> bool:
        return self.variant is CLASSIC and self.boards == 1

    @property
    def title(self) -> str:
        """What players call this kind of game."""
        named = {1: self.variant.title, 2: "Dordle", 4: "Quordle", 8: "Octordle"}
        return named.get(self.boards, f"Wordle on {self.boards} boards")

    @property
    def usual_tries(self) -> int:
        return (self.variant.tries or MOST_TRIES) + self.boards - 1

    @property
    def limits_tries(self) -> bool:
        return self.variant.tries is not None or self.tries != MOST_TRIES

    def usage(self) -> list[str]:
        return self.lexicon.usage(self.words.length)

    def read_feedback(self, text: str) -> Feedback:
        """Feedback from any of its spellings. Only that of several boards may have `/` in it."""
        return Replies(text) if self.boards > 1 else Feedback(text)

    def of_length(self, length: int) -> "Setup":
        return self if length == self.length else self._replace(length=length)

    def settled(self, first_word: str = "") -> "Setup":
        """With a length: that of the first word, if the list has it, and else the usual one."""
        wanted = len(self.alphabet.read(first_word))
        return self.of_length(wanted if wanted in self.lengths else self.words.length)


def set_up(
    lexicon: Lexicon,
    variant: Variant = CLASSIC,
    alphabet: Alphabet = PLAIN,
    *,
    mode: object,
    tries: object,
    boards: object = 1,
    seed: object = DEFAULT_SEED,
    length: object = None,
) -> tuple[Setup, list[Problem]]:
    """A bad value gives way to the default, so that a checker can go on to the guesses."""
    setup, faults = Setup(lexicon, variant=variant, alphabet=alphabet), {}
    lengths = [n for n in lexicon.lengths if length in (None, n)]
    if not lengths:
        have = listed(map(str, lexicon.lengths), "or")
        faults["length"] = (
            f"the words of {printable(lexicon.name)} have {have} letters, not {length}"
        )
    setup = setup._replace(length=lengths[0] if len(lengths) == 1 else None)

    if (count := _whole(boards, MOST_BOARDS)) is None:
        faults["boards"] = f"a game can have {MOST_BOARDS} boards at most, and needs one"
    elif count > 1 and variant is not CLASSIC:
        faults["boards"] = f"{variant.title} has only one board"
    elif count > len(setup.words.accepted):
        faults["boards"] = (
            f"{count} boards need more than {counted(len(setup.words.accepted), 'word')}"
        )
    else:
        setup = setup._replace(boards=count)

    if not isinstance(mode, str) or mode not in tuple(Mode):
        choices = listed((f'"{choice}"' for choice in Mode), "or")
        faults["mode"] = f"mode must be {choices}"
    elif mode != Mode.NORMAL and ("mode" not in variant.options or setup.boards > 1):
        faults["mode"] = f"{setup.title} has no {mode} mode"
    else:
        setup = setup._replace(mode=Mode(mode))

    if tries is not None and _whole(tries, MOST_TRIES) is None:
        faults["tries"] = f"tries must be a whole number from 1 to {MOST_TRIES:,}"
    setup = setup._replace(tries=_whole(tries, MOST_TRIES) or setup.usual_tries)

    if not isinstance(seed, int | str):
        faults["seed"] = BAD_SEED
    elif "seed" in variant.options:
        setup = setup._replace(seed=seed)
    return setup, [Problem(Code.BAD_SETUP, message, option) for option, message in faults.items()]


def _whole(value: object, most: int) -> int | None:
    if isinstance(value, bool) or not isinstance(value, int):
        return None
    return value if 1 <= value <= most else None
