"""An arena is all that the kernel needs to search among some answers. A node is a position."""

import threading
from typing import NamedTuple

import numpy as np

from wordle_static.core.feedback import Feedback
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.strategy.kernel import cache, modes, search
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.records import Array, Scratch, Space
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.spelling import Spelling, spelling_of

_WORTH_FOCUSING = 60
_LARGEST_CACHE_BITS = 22  # 403 MB


class Node(NamedTuple):
    """A position in an arena."""

    arena: "Arena"
    members: Array
    allowed: Array
    tries: int

    def columns(self) -> Array:
        """The legal guesses."""
        return np.flatnonzero(np.unpackbits(self.allowed.view(np.uint8), bitorder="little"))

    def children(self, column: int) -> dict[Feedback, "Node"]:
        """The position after each feedback but the winning one."""
        others = self.members[self.members != column]
        patterns = self.arena.space.table[column // WIDTH, others, column % WIDTH]
        return {
            self.arena.spelling.feedback(pattern): Node(
                self.arena,
                others[patterns == pattern],
                self.legal_after(column, pattern),
                self.tries - 1,
            )
            for pattern in sorted(set(patterns.tolist()))
        }

    def legal_after(self, column: int, pattern: int) -> Array:
        if self.arena.mode is Mode.NORMAL:
            return self.allowed
        after = np.empty_like(self.allowed)
        modes.narrow(self.arena.space, self.allowed, column, pattern, after)
        return after

    def in_order(self) -> tuple[Array, Array]:
        """The guesses that make progress, most promising first, and the least each can cost."""
        arena, columns = self.arena, self.columns()
        whole = len(self.members) == len(arena.root.members)
        parts, crowding = (
            arena.measures if whole else arena.spelling.measure(arena.space.table, self.members)
        )
        is_member = np.isin(columns, self.members)
        merit = parts[columns] + is_member
        order = np.argsort(crowding[columns] - is_member, kind="stable")
        order = order[merit[order] > 1]
        return columns[order], 3 * len(self.members) - merit[order]

    def focused(self) -> "Node":
        """The same position in an arena of its own, which is smaller and sorted to suit it."""
        arena = self.arena
        if len(self.members) < _WORTH_FOCUSING or len(self.members) == len(arena.root.members):
            return self
        answers, guesses = arena.ids[self.members], arena.ids[self.columns()]
        return Arena(
            arena.spelling, answers, guesses, arena.mode, self.tries, arena.space.stop
        ).root


class Arena:
    def __init__(
        self,
        spelling: Spelling,
        answers: Array,
        guesses: Array,
        mode: Mode,
        tries: int,
        stop: Array,
        *,
        roomy: bool = False,
    ) -> None:
        """A `roomy` cache is for long searches. A short one would spend its time on page faults."""
        self.spelling, self.mode = spelling, mode
        others = np.setdiff1d(guesses, answers, assume_unique=True)
        if len(others):  # strong guesses first, so that a scan soon has a high bar for the rest
            others = others[spelling.by_power(others, answers)]
        self.ids = np.concatenate([answers, others])
        """The word in each column."""

        table = spelling.table(self.ids, answers)
        members = np.arange(len(answers), dtype=np.int32)
        self.measures = parts, _ = spelling.measure(table, members)
        bits = np.arange(len(table) * WIDTH) < len(self.ids)
        allowed = np.packbits(bits, bitorder="little").view(np.int64)
        self._start = members, allowed, min(tries, len(answers) + 1)

        letters = spelling.letters[self.ids]
        shape = len(spelling.words.alphabet) + 1, 0 if mode is Mode.NORMAL else len(allowed)
        having, at_least = np.zeros((2, spelling.words.length + 2, *shape), np.int64)
        if mode is not Mode.NORMAL:
            modes.index_letters(letters, having, at_least)
        buckets = 1 << min(len(answers).bit_length() + (10 if roomy else 6), _LARGEST_CACHE_BITS)
        self.space = Space(
            table=table,
            ceilings=parts.reshape(-1, WIDTH).max(axis=1),
            most_parts=int(parts.max()),
            letters=letters,
            having=having,
            at_least=at_least,
            keys=np.random.default_rng(0).integers(-(2**63), 2**63, (len(answers), 2)),
            cache=np.zeros((buckets, cache.WAYS, cache.ENTRY_WORDS), np.int64),
            stop=stop,
            mode=list(Mode).index(mode),
            breadth=0,
            count_losses=False,
        )
        self._local = threading.local()

    @property
    def root(self) -> Node:
        """Not kept, since a cycle of references would hold a large table in memory."""
        return Node(self, *self._start)

    @classmethod
    def position(cls, game: Game, stop: Array, *, roomy: bool = False) -> Node:
        """Where a game stands."""
        require_table_fits(game)
        spelling, everything = spelling_of(game.words), np.arange(len(game.words.accepted))
        arena = cls(
            spelling,
            spelling.ids_of(game.answers()),
            everything,
            game.mode,
            game.tries_left,
            stop,
            roomy=roomy,
        )
        node = arena.root
        for word, feedback in game.rows:
            node = node._replace(
                allowed=node.legal_after(arena.column(word), spelling.pattern(feedback))
            )
        return node

    def word(self, column: int) -> str:
        return self.spelling.words.accepted[int(self.ids[column])]

    def column(self, word: str) -> int:
        return int(np.flatnonzero(self.ids == self.spelling.ids[word])[0])

    def scratch(self) -> Scratch:
        """This thread's own."""
        if not hasattr(self._local, "scratch"):
            table, patterns = self.space.table, self.spelling.patterns
            answers, columns, depths = table.shape[1], len(table) * WIDTH, self.root.tries + 1
            self._local.scratch = Scratch(
                members=np.empty((depths, answers), np.int32),
                allowed=np.empty((depths, len(self.root.allowed)), np.int64),
                parts=np.empty((depths, answers // 3 + 1, search.PART_FIELDS), np.int64),
                queue=np.empty((depths, columns), np.int64),
                unsorted=np.empty(columns + 1, np.int64),
                patterns=np.empty(answers, np.int32),
                tally=np.zeros(max(patterns, answers + 2), np.int32),
                counts=np.empty(WIDTH, table.dtype),
                seen=np.empty((patterns if table.itemsize == 1 else 0, WIDTH), table.dtype),
            )
        scratch: Scratch = self._local.scratch
        return scratch
