"""Word lists, the ones that are shipped, and sets of their words as integers."""

import os
import re
from collections.abc import Iterable, Sequence, Sized
from functools import cache, cached_property
from itertools import filterfalse

from wordle_static.core.codes import in_order
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Row
from wordle_static.core.letters import LENGTHS, is_letters
from wordle_static.core.prose import counted, printable
from wordle_static.core.tiles import row_formula


class Columns:
    """Words of one length, indexed by place and letter."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._length = len(words[0])
        self._text = "".join(reversed(words))  # a numeral's lowest bit comes last
        self._zeros = {ord(letter): "0" for letter in set(self._text)}
        self._known: dict[tuple[int, str], int] = {}

    def having(self, place: int, letter: str) -> int:
        """The words with this letter in this place."""
        if (place, letter) not in self._known:
            column = self._text[place :: self._length]
            self._known[place, letter] = int(column.translate(self._zeros | {ord(letter): "1"}), 2)
        return self._known[place, letter]

    def candidate_bits(self, rows: Iterable[Row]) -> int:
        bits = self.everything
        for row in rows:
            bits &= row_formula(self.having, row)
        return bits

    def words_in(self, bits: int) -> tuple[str, ...]:
        if bits == self.everything:
            return tuple(self.words)
        return tuple([self.words[one.start()] for one in re.finditer("1", f"{bits:b}"[::-1])])


DEFAULT = "nyt-2023"
SHIPPED = {DEFAULT: "nyt", "nyt-2022": "nyt", "original": "original"}
"""Each named list, and whose accepted words it has."""
ALL = "all"
"""As the answers: every accepted word."""
MOST_WORDS = 1_000_000

_USUAL_LENGTH = 5
_DATA = os.path.join(os.path.dirname(__file__), "data")


class WordList:
    """Words of one length. `accepted` begins with `likely`, and both parts are sorted."""

    def __init__(self, accepted: Iterable[str], likely: Iterable[str]) -> None:
        self.likely = tuple(in_order(likely))
        self._likely = frozenset(self.likely)
        self.accepted = self.likely + tuple(
            in_order(filterfalse(self._likely.__contains__, accepted))
        )
        self._accepted = frozenset(self.accepted)
        self.length = len(self.accepted[0])

    def __contains__(self, word: str) -> bool:
        return word in self._accepted

    def is_likely(self, word: str) -> bool:
        return word in self._likely

    @property
    def likely_bits(self) -> int:
        return (1 << len(self.likely)) - 1

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.accepted)

    @cached_property
    def alphabet(self) -> list[str]:
        return in_order(set("".join(self.accepted)))

    def near(self, word: str) -> list[str]:
        """The words one slip away that were most probably meant: likely ones, and swaps first."""
        if abs(len(word) - self.length) > 1:
            return []
        cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
        swaps = [head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts]
        slips = swaps + [head + tail[1:] for head, tail in cuts]
        slips += [
            head + letter + tail[replaced:]
            for replaced in (0, 1)
            for head, tail in cuts
            for letter in self.alphabet
        ]
        for tried, known in [(swaps, self._likely), (slips, self._likely), (slips, self._accepted)]:
            if found := [slip for slip in dict.fromkeys(tried) if slip in known and slip != word]:
                return found
        return []


class Lexicon:
    """All that `words=` and `answers=` name. A game plays with its words of one length.

    Two are equal if they have the same words, whatever they are called.
    """

    def __init__(
        self,
        names: Sequence[str],
        accepted: Sequence[str],
        likely: Sequence[str],
        notes: Sequence[str] = (),
    ) -> None:
        self.names = tuple(names)
        """Of the words and then, if they were given, of the answers."""
        self.name = " with ".join(names)
        self._accepted, self._likely = accepted, likely
        self._notes = tuple(notes)
        self._lists: dict[int, WordList] = {}
        self._paired: tuple[Lexicon, Lexicon] | None = None

    @property
    def entries(self) -> tuple[Sequence[str], Sequence[str]]:
        """The accepted and the likely, as they were given."""
        return self._accepted, self._likely

    @cached_property
    def lengths(self) -> list[int]:
        """The lengths that can be played."""
        present = set(map(len, self._likely))
        return [n for n in LENGTHS if n in present and any(_usable(self._likely, n))]

    @cached_property
    def usual_length(self) -> int:
        """The length to play when nothing sets one: five, or else the commonest."""
        if _USUAL_LENGTH in self.lengths:
            return _USUAL_LENGTH
        return max(self.lengths, key=list(map(len, self._likely)).count)

    def of_length(self, length: int) -> WordList:
        if length not in self._lists:
            accepted, likely = _usable(self._accepted, length), _usable(self._likely, length)
            self._lists[length] = WordList(accepted, likely)
        return self._lists[length]

    @cached_property
    def all_likely(self) -> "Lexicon":
        words = list(dict.fromkeys([*self._likely, *self._accepted]))
        return Lexicon([ALL], words, words)

    def with_answers(self, answers: "Lexicon") -> "Lexicon":
        """The latest is kept, since a bot asks for the same one in game after game."""
        if self._paired is None or self._paired[0] is not answers:
            notes = list(dict.fromkeys(self._notes + answers._notes))
            both = Lexicon([self.name, answers.name], self._accepted, answers._likely, notes)
            self._paired = answers, both
        return self._paired[1]

    def usage(self, length: int) -> list[str]:
        """For a user's own list, what was read from it, and how much of that is in play."""
        if self.names[0] in SHIPPED and self.names[1:] in ((), (ALL,)):
            return []
        size = len(self.of_length(length).accepted)
        used = f"{counted(size, 'word')} of {length} letters used"
        return [*self._notes, f"{printable(self.name)}: {used}, {self._size - size:,} left out"]

    @cached_property
    def _size(self) -> int:
        return len({*self._accepted, *self._likely})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self._playable == other._playable

    def __hash__(self) -> int:
        return hash(tuple(self.lengths))

    @cached_property
    def _playable(self) -> list[tuple[str, ...]]:
        lists = map(self.of_length, self.lengths)
        return [part for words in lists for part in (words.likely, words.accepted)]


def refuse_too_many(entries: Sized) -> None:
    if len(entries) > MOST_WORDS:
        raise InputError(f"it has over {MOST_WORDS:,} words")


def _usable(entries: Sequence[str], length: int) -> Iterable[str]:
    if set(map(len, entries)) == {length} and "".join(entries).isalpha():
        return entries  # as in the shipped lists, which every puzzle waits for
    return (entry for entry in entries if len(entry) == length and is_letters(entry))


@cache
def shipped(name: str = DEFAULT) -> Lexicon:
    return Lexicon([name], _read(f"{SHIPPED[name]}-accepted"), _read(f"{name}-likely"))


def _read(name: str) -> list[str]:
    with open(os.path.join(_DATA, f"{name}.txt"), encoding="utf-8") as file:
        return file.read().split()
