"""Absurdle: a shortest win.

The host leaves nothing to chance, so a strategy is one line of guesses. Greedy play gives a first
line. A search then looks for one that is a guess shorter, until it has shown that there is none.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from wordle_static.core import rules
from wordle_static.core.feedback import score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.variants.absurdle import generosity
from wordle_static.search.adviser import Advice, Cost
from wordle_static.search.clock import Clock
from wordle_static.search.traits import (
    Guesses,
    Memo,
    Tally,
    Traits,
    bits_of,
    index_of,
    levels,
    tally,
    thinned,
)

_Line = tuple[str, ...]

_FAMILIAR_WIDTHS = 4, 16, 64
"""A line of likely words is a nicety, so the search for one gives up early."""
_WEIGHED_FOR_EACH_TRIED = 4
_SAMPLE = 80
_BYTES_KEPT = 60_000_000


class Search:
    """The search for Absurdle. A guess costs as much as the shortest win that starts with it."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._index, self._clock = index_of(game.words), clock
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
            deadline = self._clock.now() + seconds
            line, exact = self._shortened(game, line or self._greedy(game), deadline)
        for played, position in enumerate(positions_along(game, line)):
            self._plans[position] = line[played:], exact
        return line, exact

    def _greedy(self, game: Game) -> _Line:
        index, played = self._index, len(game.rows)
        while len(left := game.answers()) > 1:
            game = game.replay([next(index.by_groups(thinned(left, _SAMPLE), index.choices(game)))])
        return *(row.word for row in game.rows[played:]), *left

    def _shortened(self, game: Game, line: _Line, deadline: float) -> tuple[_Line, bool]:
        if len(line) == 1:
            return line, True
        # While two words are left, the host keeps one that was not guessed, so no one guess wins.
        exact = len(line) == 2 or game.tries_left == 1
        with self._clock.until(deadline):
            search = _DepthFirst(game, self._clock)
            while shorter := search.any_win(min(len(line) - 1, game.tries_left)):
                line = shorter
            exact = True
            if len(line) <= game.tries_left and not all(map(game.words.is_likely, line)):
                line = search.familiar_win(len(line)) or line
        return line, exact


def positions_along(game: Game, line: _Line) -> list[Game]:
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


class _Position(NamedTuple):
    answers: int
    """A set, in the search's index of the answers."""
    allowed: Guesses


class _DepthFirst:
    """Depth first, trying only the best few guesses in each position, and then more and more."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._index = index = index_of(game.words)
        self._mode, self._clock = game.mode, clock
        self._answers = answers = index.among(game.answers())
        self._start = _Position(answers.everything, index.choices(game))
        self._splits = Memo[str, list[int]](
            lambda guess: [answers.having[trait] for trait in bits_of(index.traits[guess])]
        )
        self._most_kept = _BYTES_KEPT // (len(index.words) // 8 + 200)
        self._with_any = lru_cache(self._most_kept)(index.with_any)
        self._unusual = lru_cache(self._most_kept // 200)(self._count_unusual)
        self._kept = lru_cache(self._most_kept)(self._group_kept)
        self._too_few: dict[_Position, int] = {}
        """For a position, the most tries that are proved not to win it."""

    def any_win(self, tries: int) -> _Line | None:
        """A win in so many tries. None is a proof that there is none."""
        return self._widening(self._start, tries, (4**n for n in count(1)))

    def familiar_win(self, tries: int) -> _Line | None:
        likely = self._start.allowed & self._index.list.likely_bits
        return self._widening(self._start._replace(allowed=likely), tries, _FAMILIAR_WIDTHS)

    def _widening(self, position: _Position, tries: int, widths: Iterable[int]) -> _Line | None:
        for width in widths:
            line, is_lost = self._win(position, tries, width)
            if line or is_lost:
                return line
        return None

    def _win(self, position: _Position, tries: int, width: int) -> tuple[_Line | None, bool]:
        """A win, or else whether it is proved that there is none."""
        if position.answers.bit_count() == 1:
            return (self._word(position.answers),), False
        if tries <= self._too_few.get(position, 1):
            return None, True
        guesses, is_lost = (
            (self._separator(position), True)
            if tries == 2
            else self._hopeful(position, tries, width)
        )
        for guess in guesses:
            line, is_lost_after = self._win(self._after(position, guess), tries - 1, width)
            if line:
                return (guess, *line), False
            is_lost &= is_lost_after
        if is_lost and len(self._too_few) < 4 * self._most_kept:
            self._too_few[position] = tries
        return None, is_lost

    def _separator(self, position: _Position) -> list[str]:
        """A guess that tells all the words apart. Most positions run out of them early."""
        (answers, guesses), seen = position, list[Traits]()
        for answer in bits_of(answers):
            self._clock.spend(self._index.seconds * 2 * len(seen))
            own = self._index.traits[self._word(answer)]
            for other in seen:
                if not (guesses := guesses & self._with_any(own ^ other)):
                    return []
            seen.append(own)
        return [self._index.words[(guesses & -guesses).bit_length() - 1]]

    def _hopeful(self, position: _Position, tries: int, width: int) -> tuple[list[str], bool]:
        """So many of the guesses that leave fewest words, and whether no other one could win.

        The host keeps at least an average group, and the last try needs a single word.
        """
        index, answers, size = self._index, position.answers, position.answers.bit_count()
        most = min((3**index.list.length) ** min(tries - 2, size), size - 1)
        counts = levels(self._unusual(answers), position.allowed)
        hopeful = (w for n, alike in counts if size - n <= most for w in index.words_in(alike))
        left = {}
        for word in islice(hopeful, _WEIGHED_FOR_EACH_TRIED * width):
            left[word] = self._kept(word, answers).bit_count()
        best = sorted((word for word in left if left[word] <= most), key=left.__getitem__)
        return best[:width], len(best) <= width and not any(hopeful)

    def _count_unusual(self, group: int) -> Tally:
        """For each guess, the answers outside one of its groups, which is mostly its largest.

        That is the group of an imagined word with just the traits that most answers have.
        """
        answers = [self._index.traits[word] for word in self._answers.words_in(group)]
        self._clock.spend(self._index.seconds * 15 * len(answers))
        holders = Counter(trait for answer in answers for trait in bits_of(answer))
        usual = sum(trait for trait, n in holders.items() if 2 * n > len(answers))
        return tally((1, self._with_any(answer ^ usual)) for answer in answers)

    def _group_kept(self, guess: str, answers: int) -> int:
        """The host's choice. A set is split on each trait in turn, while it may still be that."""
        self._clock.spend(2e-5)
        splits, pending, largest, most = self._splits[guess], [(answers, 0)], list[int](), 1
        while pending:
            group, done = pending.pop()
            while (size := group.bit_count()) >= most and done < len(splits):
                part, done = group & splits[done], done + 1
                if part and part != group:
                    part = part if 2 * part.bit_count() < size else group ^ part
                    pending.append((part, done))
                    group ^= part
            if size >= most:
                largest, most = [*largest, group] if size == most else [group], size
        if not largest[1:]:
            return largest[0]
        return min(largest, key=lambda each: generosity(score_letters(guess, self._word(each))))

    def _after(self, position: _Position, guess: str) -> _Position:
        kept, allowed, own = (
            self._kept(guess, position.answers),
            position.allowed,
            self._index.traits[guess],
        )
        if self._mode is not Mode.NORMAL:
            allowed &= self._index.allowed(
                self._mode, own, own & self._index.traits[self._word(kept)]
            )
        return _Position(kept, allowed)

    def _word(self, answers: int) -> str:
        """One of a set."""
        return self._answers.words[answers.bit_length() - 1]
