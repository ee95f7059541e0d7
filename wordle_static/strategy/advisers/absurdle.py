"""Absurdle: a shortest win.

The host leaves nothing to chance, so a strategy is one line of guesses. Greedy play gives a first
line. A search then looks for one that is a guess shorter, until it has shown that there is none.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

import numpy as np

from wordle_static.core import rules
from wordle_static.core.feedback import score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.strategy.advice import Advice, Cost
from wordle_static.strategy.kernel.compiling import logging_compilation
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.modes import narrow
from wordle_static.strategy.kernel.records import Array
from wordle_static.strategy.spelling import Spelling, number_of, spelling_of
from wordle_static.variants.absurdle import generosity

_Line = tuple[str, ...]

_ENTRIES_AT_ONCE = 250_000
"""Few enough to stay in the processor's cache, and for the clock to be read often."""
_FAMILIAR_WIDTHS = 4, 16, 64
"""A line of likely words is a nicety, so the search for one gives up early."""
_RANKINGS_KEPT = 128


class Search:
    """The search for Absurdle. A guess costs as much as the shortest win that starts with it."""

    def __init__(self, game: Game, *, counted: bool = False) -> None:
        self._spelling = spelling_of(game.words)
        self._plans: dict[Game, tuple[_Line, bool]] = {}
        """What is left of each line given, so that to follow the advice is never to do worse."""

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str] = ()) -> Advice:
        """The advice, with a shortest win as its line.

        Without a line, no win was found in the tries left, and `exact` says there is none.
        """
        share = seconds / (1 + len(asked))
        line, exact = self._line(game, share)
        lines = {word: self._line_from(game, word, share) for word in asked}
        for other, _ in lines.values():  # it may have had more luck in its time
            line = min(line, other, key=len)

        def cost(line: _Line, exact: bool) -> Cost:
            wins = len(line) <= game.tries_left
            return Cost(line[0], wins, len(line) if wins else None, exact)

        best, others = cost(line, exact), tuple(cost(*lines[word]) for word in asked)
        return Advice(1, [best], exact, others, line if best.wins else ())

    def _line_from(self, game: Game, word: str, seconds: float) -> tuple[_Line, bool]:
        if (after := game.replay([word])).status == "won":
            return (word,), True
        rest, exact = self._line(after, seconds) if after.tries_left else ((word,), True)
        return (word, *rest), exact

    def _line(self, game: Game, seconds: float) -> tuple[_Line, bool]:
        """The shortest win that is found in that time, and whether it is proved to be that."""
        line, exact = self._plans.get(game, ((), False))
        if not exact:
            _load_kernel(self._spelling, game)
            deadline = time.monotonic() + seconds
            line, exact = self._shortened(game, line or self._greedy(game), deadline)
        for played, position in enumerate(_replayed(game, line)):
            self._plans[position] = line[played:], exact
        return line, exact

    def _greedy(self, game: Game) -> _Line:
        spelling, played = self._spelling, len(game.rows)
        while len(left := game.answers()) > 1:
            guesses = spelling.legal(game)
            best = guesses[spelling.by_power(guesses, spelling.ids_of(left))[0]]
            game = game.replay([game.words.accepted[best]])
        return *(row.word for row in game.rows[played:]), *left

    def _shortened(self, game: Game, line: _Line, deadline: float) -> tuple[_Line, bool]:
        if len(line) == 1:
            return line, True
        # While two words are left, the host keeps one that was not guessed, so no one guess wins.
        exact = len(line) == 2 or game.tries_left == 1
        with suppress(_OutOfTimeError):
            search = _DepthFirst(self._spelling, game, deadline)
            while shorter := search.any_win(min(len(line) - 1, game.tries_left)):
                line = shorter
            exact = True
            if len(line) <= game.tries_left and not all(map(game.words.is_likely, line)):
                line = search.familiar_win(len(line)) or line
        return line, exact


def _load_kernel(spelling: Spelling, game: Game) -> None:
    """Load it before the clock starts, or the first run would spend its budget on compiling."""
    word = spelling.ids_of(game.answers()[:1])
    with logging_compilation():
        spelling.by_power(word, word)
        spelling.renumber(spelling.table(word, word))
        if game.mode is not Mode.NORMAL:
            spelling.legal(game.replay(game.answers()[:1]))


def _replayed(game: Game, line: _Line) -> list[Game]:
    """The position before each guess, by the ordinary rules. They must agree that it wins."""
    positions, played = [], game.with_tries_left(len(line))
    for guess in line:
        positions.append(Game(game.setup, rows=played.rows))
        played, problems = rules.step(played, guess)
        if problems:
            raise RuntimeError(f"the line {' '.join(line)} broke the rules: {problems[0].message}")
    if played.status != "won":
        raise RuntimeError(f"the line {' '.join(line)} does not win")
    return positions


class _OutOfTimeError(Exception):
    pass


class _Node:
    """Two are equal if they have the same words left and the same guesses allowed."""

    def __init__(self, members: Array, allowed: Array) -> None:
        self.members = members
        """Rows of the search's table."""
        self.allowed = allowed
        """For each accepted word, whether it may be guessed."""
        whole = np.packbits(allowed).tobytes() + members.tobytes()
        self.key = blake2b(whole, digest_size=16).digest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Node) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


class _Ranking(NamedTuple):
    guesses: Array
    """Those that rule a word out, by the words that they leave, fewest first."""
    left: Array
    most_groups: int
    """No guess makes more, here or later, since words and legal guesses only ever get fewer."""


class _DepthFirst:
    """Depth first, trying only the best few guesses in each position, and then more and more."""

    def __init__(self, spelling: Spelling, game: Game, deadline: float) -> None:
        self._spelling, self._mode, self._deadline = spelling, game.mode, deadline
        self._words = game.words.accepted
        self._answers = spelling.ids_of(game.answers())
        everything = np.arange(len(self._words))
        allowed = np.isin(everything, spelling.legal(game))
        self._start = _Node(np.arange(len(self._answers)), allowed)
        self._letters = spelling.in_lanes(everything)
        self._groups = np.empty((len(self._answers), len(everything)), spelling.letters.dtype)
        """[answer, guess]: the number of its group, from 0 up."""
        self._most_groups = 1
        for guesses in self._batches(everything, len(self._answers)):
            table = spelling.table(guesses, self._answers)
            self._most_groups = max(self._most_groups, int(spelling.renumber(table).max()))
            columns = slice(guesses[0], guesses[-1] + 1)
            self._groups[:, columns] = np.hstack(list(table))[:, : len(guesses)]
        self._ranking = lru_cache(_RANKINGS_KEPT)(self._rank)
        self._too_few: dict[bytes, int] = {}
        """For a position, the most tries that are proved not to win it."""

    def any_win(self, tries: int) -> _Line | None:
        """A win in so many tries. None is a proof that there is none."""
        return self._widening(self._start, tries, (4**n for n in count(1)))

    def familiar_win(self, tries: int) -> _Line | None:
        likely = self._start.allowed.copy()
        likely[len(self._spelling.words.likely) :] = False
        return self._widening(_Node(self._start.members, likely), tries, _FAMILIAR_WIDTHS)

    def _widening(self, position: _Node, tries: int, widths: Iterable[int]) -> _Line | None:
        for width in widths:
            if (line := self._win(position, tries, width)) or self._is_lost(position, tries):
                return line
        return None

    def _is_lost(self, position: _Node, tries: int) -> bool:
        return tries <= self._too_few.get(position.key, 1)

    def _win(self, position: _Node, tries: int, width: int) -> _Line | None:
        self._check_clock()
        if len(position.members) == 1:
            return (self._words[self._answers[position.members[0]]],)
        if self._is_lost(position, tries):
            return None
        guesses = self._separators(position)[:1] if tries == 2 else self._hopeful(position, tries)
        all_lost = len(guesses) <= width
        for guess in guesses[:width]:
            after = self._after(position, int(guess))
            if line := self._win(after, tries - 1, width):
                return self._words[guess], *line
            all_lost &= self._is_lost(after, tries - 1)
        if all_lost:
            self._too_few[position.key] = tries
        return None

    def _separators(self, position: _Node) -> Array:
        """The guesses that tell all the words apart. Most positions run out of them early."""
        members, allowed, seen = position.members, position.allowed.copy(), 1
        # Whole rows are far quicker to compare than chosen columns, until few of those are left.
        while seen < len(members) and np.count_nonzero(allowed) > WIDTH:
            self._check_clock()
            allowed &= (self._groups[members[:seen]] != self._groups[members[seen]]).all(axis=0)
            seen += 1
        guesses = np.flatnonzero(allowed)
        # NumPy sorts 32-bit numbers with vector instructions, but not bytes.
        groups = np.sort(self._groups[members, guesses[:, None]].astype(np.int32))
        found: Array = guesses[(groups[:, 1:] != groups[:, :-1]).all(axis=1)]
        return found

    def _hopeful(self, position: _Node, tries: int) -> Array:
        """The host keeps at least an average group, and the last try needs a single word."""
        guesses, left, most_groups = self._ranking(position)
        return guesses[left <= min(most_groups ** (tries - 2), len(position.members))]

    def _rank(self, position: _Node) -> _Ranking:
        members, stride = position.members, self._most_groups
        legal, largest, most_groups = np.flatnonzero(position.allowed), [], 1
        for guesses in self._batches(legal, max(len(members), stride)):
            span = self._groups[members, guesses[0] : guesses[-1] + 1]
            bins = span.take(guesses - guesses[0], axis=1) + np.arange(len(guesses)) * stride
            sizes = np.bincount(bins.ravel(), minlength=len(guesses) * stride).reshape(-1, stride)
            largest.append(sizes.max(axis=1))
            most_groups = max(most_groups, int(np.count_nonzero(sizes, axis=1).max()))
        left = np.concatenate(largest)
        order = np.argsort(left, kind="stable")[: np.count_nonzero(left < len(members))]
        return _Ranking(legal[order], left[order], most_groups)

    def _after(self, position: _Node, guess: int) -> _Node:
        groups = self._groups[position.members, guess]
        sizes = np.bincount(groups)
        tied = [position.members[groups == each] for each in np.flatnonzero(sizes == sizes.max())]
        kept = min(tied, key=partial(self._generosity, guess)) if tied[1:] else tied[0]
        if self._mode is Mode.NORMAL:
            return _Node(kept, position.allowed)
        legal = np.zeros(len(self._letters) * WIDTH, self._letters.dtype)
        legal[: len(self._words)] = position.allowed
        target = int(self._answers[kept[0]])
        narrow(number_of(self._mode), self._letters, legal, guess, target, legal)
        return _Node(kept, legal[: len(self._words)] != 0)

    def _generosity(self, guess: int, group: Array) -> tuple[int, int, list[int]]:
        return generosity(score_letters(self._words[guess], self._words[self._answers[group[0]]]))

    def _batches(self, guesses: Array, entries_each: int) -> Iterator[Array]:
        size = max(1, _ENTRIES_AT_ONCE // (entries_each * WIDTH)) * WIDTH
        for start in range(0, len(guesses), size):
            self._check_clock()
            yield guesses[start : start + size]

    def _check_clock(self) -> None:
        if time.monotonic() >= self._deadline:
            raise _OutOfTimeError
