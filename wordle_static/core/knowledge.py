"""What the rows say about the target, letter by letter, and whether it can all be true."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordle_static.core.codes import in_order
from wordle_static.core.feedback import GREEN, GREY, YELLOW, Row
from wordle_static.core.letters import upper
from wordle_static.core.prose import ordinal, times


class Knowledge:
    def __init__(self, rows: Sequence[Row], length: int) -> None:
        self._rows = rows
        self.greens: list[set[str]] = [set() for _ in range(length)]
        self.barred: dict[str, set[int]] = defaultdict(set)
        self.least: dict[str, int] = {}
        self.most: dict[str, int] = {}
        for row in rows:
            for place, (letter, mark) in enumerate(zip(*row, strict=True)):
                if mark == GREEN:
                    self.greens[place].add(letter)
                else:
                    self.barred[letter].add(place)
                revealed = len(row.revealed(letter))
                self.least[letter] = max(self.least.get(letter, 0), revealed, self._placed(letter))
                if mark == GREY:
                    self.most[letter] = min(self.most.get(letter, length), revealed)

    def _placed(self, letter: str) -> int:
        return sum(letter in greens for greens in self.greens)

    @property
    def pattern(self) -> str:
        """The greens so far, as `_ R A _ E`."""
        return " ".join(upper(min(greens, default="_")) for greens in self.greens)

    @property
    def present(self) -> list[str]:
        return in_order(letter for letter, count in self.least.items() if count)

    @property
    def absent(self) -> list[str]:
        return in_order(letter for letter, count in self.most.items() if not count)

    def mark(self, letter: str) -> str | None:
        """The colour of this letter's key on the keyboard, if it has been tried."""
        if letter not in self.least:
            return None
        return GREEN if self._placed(letter) else YELLOW if self.least[letter] else GREY

    def ignored_by(self, word: str) -> Iterator[str]:
        """The clues that a word goes against, without those that follow from another of them."""
        for place, greens in enumerate(self.greens):
            yield from (f"{upper(c)} is {ordinal(place)}" for c in sorted(greens - {word[place]}))
        for letter, least in self.least.items():
            if least > max(word.count(letter), self._placed(letter)):
                how = f"occurs at least {times(least)}" if least > 1 else "is in the word"
                yield f"{upper(letter)} {how}"
        for letter in dict.fromkeys(word):
            if word.count(letter) > (most := self.most.get(letter, len(word))):
                how = f"occurs only {times(most)}" if most else "is not in the word"
                yield f"{upper(letter)} {how}"
        for place, letter in enumerate(word):
            if self.least.get(letter) and place in self.barred[letter] and not self.greens[place]:
                yield f"{upper(letter)} is not {ordinal(place)}"

    def contradiction(self) -> str | None:
        """Why no string of letters could give these rows, or None if one could."""
        return next(self._contradictions(), None)

    def _contradictions(self) -> Iterator[str]:
        for row in self._rows:
            for i, letter in enumerate(row.word):
                if row.feedback[i] == GREY and i < max(row.places(letter, YELLOW), default=i):
                    yield f"a grey {upper(letter)} cannot come before a yellow {upper(letter)}"
        for place, greens in enumerate(self.greens):
            for letter in sorted(greens):
                claim = f"the {ordinal(place)} letter cannot be both {upper(letter)} and"
                yield from (f"{claim} {upper(other)}" for other in sorted(greens - {letter}))
                if place in self.barred[letter]:
                    yield f"{claim} not {upper(letter)}"
        for letter, most in self.most.items():
            if self.least[letter] > most:
                yield f"the rows disagree on how often {upper(letter)} occurs"
        seats: dict[int, str] = {}
        for letter, least in self.least.items():
            for _ in range(least - self._placed(letter)):
                if not self._seat(letter, seats, set()):
                    yield f"there is no place left for {upper(letter)}"

    def _seat(self, letter: str, seats: dict[int, str], tried: set[int]) -> bool:
        """Find this copy a place, moving other copies along if need be: bipartite matching."""
        for place, greens in enumerate(self.greens):
            if not greens and place not in tried and place not in self.barred[letter]:
                tried.add(place)
                if place not in seats or self._seat(seats[place], seats, tried):
                    seats[place] = letter
                    return True
        return False
