"""An arena is all that the kernel needs to search among some answers. A node is a position."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_static.core.feedback import Feedback, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.search import limits
from wordle_static.search.driver.spelling import Spelling, number_of, spelling_of
from wordle_static.search.kernel import cache, modes
from wordle_static.search.kernel.bounds import GROUP_FIELDS
from wordle_static.search.kernel.lanes import WIDTH
from wordle_static.search.kernel.outdone import BITS
from wordle_static.search.kernel.records import TOTALS, Array, Frame, Scratch, Space
from wordle_static.search.kernel.scan import BUCKETS_A_MEMBER
from wordle_static.search.limits import SECONDS_A_BYTE, require_table_fits
from wordle_static.search.traits import index_of
from wordle_static.search.weights import Weights, weigh

_WORTH_FOCUSING = 60
_SECONDS_AN_ARENA = 0.006


class Order(NamedTuple):
    """Guesses to try, and the least total that each can cost."""

    columns: Array
    floors: Array

    def at(self, places: Array | slice) -> "Order":
        return Order(self.columns[places], self.floors[places])

    def first(self, favoured: Array) -> "Order":
        """With those that are marked in front."""
        return self.at(np.argsort(~favoured, kind="stable"))


class Node(NamedTuple):
    """A position in an arena."""

    arena: "Arena"
    members: Array
    allowed: Array
    clues: int
    tries: int
    ends: Sequence[int] = ()
    """If it stands for several positions that must all get one guess: where the members of each
    end. Such a node can only be ranked."""
    head_start: int = 0
    """The guesses by which a member that is guessed here wins sooner than its position implies."""

    def columns(self) -> Array:
        """The guesses that the search plays here."""
        return np.flatnonzero(self.allowed)

    def children(self, column: int) -> dict[Feedback, "Node"]:
        """The position after each feedback but the winning one."""
        word, others = self.arena.word, self.members[self.members != column]
        patterns = self.arena.frame.table[column // WIDTH, others, column % WIDTH]
        groups = (others[patterns == pattern] for pattern in set(patterns.tolist()))
        found = {score_letters(word(column), word(p[0])): self.after(column, p) for p in groups}
        return dict(sorted(found.items()))

    def after(self, column: int, members: Array) -> "Node":
        """The position in which a guess has left one of its groups."""
        allowed, clues = self.allowed, self.clues
        if self.arena.mode is not Mode.NORMAL:
            mode, letters, target = self.arena.space.mode, self.arena.frame.letters, int(members[0])
            allowed = np.empty_like(allowed)
            modes.narrow(mode, letters, self.allowed, column, target, allowed)
            clues = modes.clues_after(mode, letters, clues, column, target)
        return Node(self.arena, members, allowed, clues, self.tries - 1)

    def in_order(self, columns: Array | None = None) -> Order:
        """Those guesses, or else these, most promising first, without any that tell nothing."""
        arena, columns = self.arena, self.columns() if columns is None else columns
        weights = arena.space.weights[TOTALS]
        merits, crowding, bonus = np.zeros((3, len(self.allowed)), np.int64)
        for members in np.split(self.members, self.ends[:-1]):
            measures = arena.spelling.measure(arena.frame.table, members, weights)
            merits, crowding = merits + measures[0], crowding + measures[1]
        bonus[self.members] = weights[self.members]
        merits, crowding = (merits + bonus)[columns], (crowding - bonus**2)[columns]
        order = np.argsort(crowding, kind="stable")
        order = order if self.ends else order[merits[order] > weights[self.members[0]]]
        floors = 3 * bonus.sum() - merits - self.head_start * bonus[columns]
        return Order(columns, floors).at(order)

    def focused(self) -> "Node":
        """The same position in an arena of its own, which is smaller and sorted to suit it."""
        arena = self.arena
        if len(self.members) < _WORTH_FOCUSING or len(self.members) == len(arena.root.members):
            return self
        answers, guesses = arena.ids[self.members], arena.ids[self.columns()]
        return Arena(
            arena.spelling, answers, guesses, arena.mode, self.tries, weights=arena.weights
        ).root


class Arena:
    def __init__(
        self,
        spelling: Spelling,
        answers: Array,
        guesses: Array,
        mode: Mode,
        tries: int,
        *,
        weights: Weights | None = None,
        choices: Array | None = None,
        also: Sequence[str] = (),
        roomy: bool = False,
    ) -> None:
        """An arena in which the search plays `answers` and `guesses`.

        Any of `choices` may be the first guess, and the words in `also` can be costed too. A
        `roomy` cache is for long searches. A short one would spend its time on page faults.
        """
        words = [spelling.words.accepted[answer] for answer in answers.tolist()]
        self.spelling, self.mode, self.weights = spelling, mode, weights or weigh(words, None)
        cases = np.array([self.weights.cases[word] for word in words], np.int64)
        heaviest_first = np.argsort(-cases, kind="stable")
        answers, cases = answers[heaviest_first], cases[heaviest_first]
        if mode is Mode.NORMAL:  # in the others, the guess that tells more also forbids more
            guesses = spelling.not_outdone(guesses, answers)
        others = np.setdiff1d(guesses, answers, assume_unique=True)
        if len(others):  # strong guesses first, so that a scan soon has a high bar for the rest
            others = others[spelling.by_power(others, answers, cases)]
        legal = np.concatenate([answers, others])
        choices = legal if choices is None else choices
        is_extra = np.zeros(len(spelling.ids), bool)
        is_extra[choices] = is_extra[spelling.ids_of(also)] = True
        is_extra[legal] = False
        self.ids = np.concatenate([legal, np.flatnonzero(is_extra)])
        """The word in each column."""
        self.choices = np.flatnonzero(np.isin(self.ids, choices))
        """The columns that may be the first guess."""

        table = spelling.table(self.ids, answers)
        groups = spelling.renumber(table)
        members = np.arange(len(answers), dtype=np.int32)
        allowed = (np.arange(len(table) * WIDTH) < len(legal)).astype(table.dtype)
        self._start = members, allowed, 0, min(tries, len(answers) + 1)
        self.frame = Frame(
            table=table,
            letters=spelling.in_lanes(self.ids),
            ids=np.arange(len(self.ids), dtype=np.int32),
            ceilings=groups.reshape(-1, WIDTH).max(axis=1),
            end=0,
        )
        buckets = min(1 << len(answers).bit_length() + (10 if roomy else 7), limits.LARGEST_CACHE)
        self.space = Space(
            most_groups=int(groups.max()),
            weights=np.array([cases, cases * self.weights.radix + 1, np.ones_like(cases)]),
            everyone=members,
            families=spelling.families(answers),
            traits=spelling.traits(self.ids, answers),
            keys=np.random.default_rng(0).integers(-(2**63), 2**63, (len(answers), 2)),
            cache=np.zeros((buckets, cache.WAYS, cache.ENTRY_WORDS), np.int64),
            stop=np.zeros(1, np.int64),
            mode=number_of(mode),
            breadth=0,
        )
        self._local = threading.local()

    @property
    def root(self) -> Node:
        """Not kept, since a cycle of references would hold a large table in memory."""
        return Node(self, *self._start)

    @property
    def seconds_to_set_up(self) -> float:
        """On a counted clock."""
        return _SECONDS_AN_ARENA + self.frame.table.nbytes * SECONDS_A_BYTE

    @classmethod
    def position(
        cls,
        game: Game,
        weights: Weights | None = None,
        *,
        familiar: bool = False,
        also: Sequence[str] = (),
        roomy: bool = False,
    ) -> Node:
        """Where a game stands."""
        require_table_fits(game)
        spelling, index = spelling_of(game.words), index_of(game.words)
        choices = spelling.ids_of(index.words_in(index.choices(game, familiar=familiar)))
        return cls(
            spelling,
            spelling.ids_of(game.answers()),
            choices,
            game.mode,
            game.tries_left,
            weights=weights,
            choices=choices,
            also=also,
            roomy=roomy,
        ).root

    def word(self, column: int) -> str:
        return self.spelling.words.accepted[int(self.ids[column])]

    def column(self, word: str) -> int:
        return int(np.flatnonzero(self.ids == self.spelling.ids[word])[0])

    def is_familiar(self, columns: Array) -> Array:
        """Whether each is a likely word of the list, even if it no longer fits."""
        return self.ids[columns] < len(self.spelling.words.likely)

    def scratch(self) -> Scratch:
        """This thread's own. Most of it is never touched, and so takes no memory."""
        if not hasattr(self._local, "scratch"):
            table, letters = self.frame.table, self.frame.letters
            lanes = self.spelling.rows_of_lanes
            answers, columns, depths = table.shape[1], len(table) * WIDTH, self.root.tries + 1
            traits = int(self.space.traits.max()) + 1
            pooled = 0 if self.mode is Mode.NORMAL else table.size + letters.size
            self._local.scratch = Scratch(
                fuel=np.zeros(1, np.int64),
                pool=lanes(pooled // WIDTH).ravel(),
                members=np.empty((depths, answers), np.int32),
                allowed=np.empty((depths, columns), table.dtype),
                clues=np.zeros(depths, np.int64),
                ids=np.empty((depths, columns), np.int32),
                ceilings=np.empty((depths, len(table)), np.int64),
                family=np.empty((depths, 2, answers), np.int32),
                groups=np.empty((depths, answers // 3 + 1, GROUP_FIELDS), np.int64),
                queue=np.empty((depths, columns), np.int64),
                unsorted=np.empty(columns + 1, np.int64),
                patterns=np.empty(answers, np.int32),
                tally=np.zeros(max(BUCKETS_A_MEMBER * answers + 1, traits), np.int32),
                masses=np.zeros(answers, np.int64),
                runs=np.empty((answers, 2), np.int64),
                holders=np.empty((columns // BITS, traits), np.int64),
                bonus=np.zeros(columns, np.uint32),
                spare=np.empty(columns, table.dtype),
                merits=np.empty(WIDTH, np.uint32),
            )
        scratch: Scratch = self._local.scratch
        return scratch
