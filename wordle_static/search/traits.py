"""Asking a question of every guess at once, with nothing but Python's integers.

A word's *traits* are each letter in its place, and each copy of a letter: LEVEL has an L first, an
E second, one L, a second L, and so on. Feedback says just which of the guess's traits the target
has. So two answers get different feedback from the guesses that have a trait of only one of them.

A set of traits is an integer with a bit for each trait, and a set of guesses one with a bit for
each word. A *tally* holds a number for every guess, as one such set for each binary digit.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_, or_
from typing import TypeAlias, TypeVar

from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.wordlist import Columns, WordList

Traits: TypeAlias = int
Guesses: TypeAlias = int
Tally: TypeAlias = list[Guesses]
"""The lowest digit comes first."""
K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A table that fills itself in. A known value costs no call of Python's."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self._function(key)
        return value


def bits_of(number: int) -> Iterator[int]:
    """Each of its bits, as a number of its own, lowest first."""
    while number:
        yield (lowest := number & -number)
        number ^= lowest


class Index:
    """Some words of a list, by their traits."""

    def __init__(self, words: WordList, columns: Columns) -> None:
        self.list, self.words, self._columns = words, columns.words, columns
        self.everything: Guesses = columns.everything
        self.words_in = columns.words_in
        self.seconds = 5e-8 + len(self.words) / 2.4e10
        """About how long one operation on a set takes, for the counted clock."""
        self._first_bit = {c: 2 * words.length * n for n, c in enumerate(words.alphabet)}
        self.traits = Memo(self._traits_of)
        self.having = Memo(self._having)
        """For one trait, the guesses that have it."""

    def among(self, words: Sequence[str]) -> "Index":
        """An index of just these words, whose sets are shorter and so quicker."""
        index = Index(self.list, Columns(words))
        index.traits = self.traits
        return index

    def _traits_of(self, word: str) -> Traits:
        traits, length = 0, len(word)
        for place, letter in enumerate(word):
            copy = word.count(letter, 0, place)
            traits |= (1 << place | 1 << length + copy) << self._first_bit[letter]
        return traits

    def _having(self, trait: Traits) -> Guesses:
        length = self.list.length
        number, which = divmod(trait.bit_length() - 1, 2 * length)
        places = [self._columns.having(p, self.list.alphabet[number]) for p in range(length)]
        if which < length:
            return places[which]
        counts = levels(tally((1, each) for each in places), self.everything)
        return sum(guesses for copies, guesses in counts if copies > which - length)

    def with_any(self, traits: Traits) -> Guesses:
        guesses, having = 0, self.having
        while traits:  # `bits_of`, written out, since tables spend much of their time here
            guesses |= having[lowest := traits & -traits]
            traits ^= lowest
        return guesses

    def with_all(self, traits: Traits) -> Guesses:
        return reduce(and_, map(self.having.__getitem__, bits_of(traits)), self.everything)

    def just(self, word: str) -> Guesses:
        """The set of this one word, which is empty if the index lacks it."""
        return self.with_all(self.traits[word])

    def allowed(self, mode: Mode, guess: Traits, shared: Traits) -> Guesses:
        """What a mode allows after a guess, of whose traits the target has those `shared`."""
        if mode is Mode.NORMAL:
            return self.everything
        return self.with_all(shared) & ~self.with_any(guess ^ shared if mode is Mode.ULTRA else 0)

    def choices(self, game: Game, *, familiar: bool = False) -> Guesses:
        """The legal guesses. A `familiar` one is likely, or a candidate once none of those is."""
        last_resort = 0 if game.likely_candidate_bits else game.candidate_bits
        guesses = game.words.likely_bits | last_resort if familiar else self.everything
        for row in game.rows if game.mode is not Mode.NORMAL else ():
            guess, target = self.traits[row.word], self.traits[game.answers()[0]]
            guesses &= self.allowed(game.mode, guess, guess & target)
        return guesses

    def not_outdone(self, answers: Sequence[str], guesses: Guesses) -> list[str]:
        """The answers, and enough of the guesses to play for them in normal mode as well as all.

        A guess is outdone by a word that has each of its traits in which the answers differ.
        """
        traits, span = [self.traits[answer] for answer in answers], 2 * self.list.length
        telling = list(bits_of(reduce(or_, traits) & ~reduce(and_, traits)))
        parts: Counter[tuple[int, int]] = Counter()  # so small that words often lack the same
        for trait in telling:
            letter, which = divmod(trait.bit_length() - 1, span)
            parts[which, letter // 9 * (2 * which == span)] |= trait
        with_any, kept = Memo(self.with_any), list(answers)

        def beyond(word: str) -> Guesses:
            lacks = ~self.traits[word]
            return reduce(or_, [with_any[part & lacks] for part in parts.values()])

        guesses = reduce(and_, map(beyond, answers), guesses)
        for _, alike in levels(tally((1, self.having[trait]) for trait in telling), guesses):
            while alike := alike & guesses:
                kept.append(self.words[alike.bit_length() - 1])
                guesses &= beyond(kept[-1])
        return kept

    def firsts(self, answers: Sequence[str], guesses: Guesses) -> Iterator[Guesses]:
        """For each answer, the guesses that tell it from all before it. There it starts a group."""
        traits, with_any = [self.traits[answer] for answer in answers], Memo(self.with_any)
        for n, own in enumerate(traits):
            apart = (with_any[own & ~other] | with_any[other & ~own] for other in traits[:n])
            yield reduce(and_, apart, guesses)

    def by_groups(self, answers: Sequence[str], guesses: Guesses) -> Iterator[str]:
        """The guesses, from those that split these answers into the most groups."""
        return self.in_order(tally((1, each) for each in self.firsts(answers, guesses)), guesses)

    def in_order(self, counts: Tally, guesses: Guesses) -> Iterator[str]:
        """From the highest number in a tally. Of equals, the earlier in the list is first."""
        return (word for _, alike in levels(counts, guesses) for word in self.words_in(alike))

    def sizes(self, guess: str, answers: Iterable[Traits]) -> Counter[Traits]:
        """The sizes of a guess's groups, by the traits that they share with it."""
        return Counter(map(self.traits[guess].__and__, answers))


@lru_cache(maxsize=4)
def index_of(words: WordList) -> Index:
    return Index(words, words.columns)


def tally(terms: Iterable[tuple[int, Guesses]]) -> Tally:
    """For every guess, the sum of the weights of the sets that it is in."""
    by_weight = defaultdict[int, list[Guesses]](list)
    for weight, guesses in terms:
        by_weight[weight].append(guesses)
    columns = defaultdict[int, list[Guesses]](list)
    for weight, sets in by_weight.items():
        if weight == 1:
            columns[0] += sets
            continue
        shifts = [bit.bit_length() - 1 for bit in bits_of(weight)]
        for digit, guesses in enumerate(_added({0: sets})):
            for shift in shifts:
                columns[digit + shift].append(guesses)
    return _added(columns)


def _added(columns: dict[int, list[Guesses]]) -> Tally:
    """The sum of some sets for each digit. Three make one of their digit and one of the next."""
    counts: Tally = []
    carries: list[Guesses] = []
    while columns or carries:
        column, carries = carries + columns.pop(len(counts), []), []
        total = column.pop() if len(column) % 2 else 0
        for a, b in zip(column[::2], column[1::2], strict=True):
            either = a ^ b
            carries.append(a & b | either & total)
            total ^= either
        counts.append(total)
    return counts


def levels(counts: Tally, guesses: Guesses) -> Iterator[tuple[int, Guesses]]:
    """The numbers that these guesses have in a tally, highest first, each with its guesses."""
    pending = [(len(counts), 0, guesses)] if guesses else []
    while pending:
        digit, number, guesses = pending.pop()
        while digit:
            digit -= 1
            if high := guesses & counts[digit]:
                if high != guesses:
                    pending.append((digit, number, guesses ^ high))
                number, guesses = number | 1 << digit, high
        yield number, guesses


def thinned(words: Sequence[V], most: int) -> Sequence[V]:
    """An evenly spaced sample."""
    return words[:: -(-len(words) // most)]
