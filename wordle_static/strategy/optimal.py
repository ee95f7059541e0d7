"""The strategy with the least total of guesses that always wins."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from wordle_static.core.feedback import Feedback
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.formats.tree import Tree
from wordle_static.strategy import Progress
from wordle_static.strategy.arena import Arena, Node
from wordle_static.strategy.searcher import EXACT_TOTAL, Question, Ranking, Searcher
from wordle_static.strategy.verifier import BadTreeError, replay, total_of

_HURRIED = Question(breadth=6)
_HURRIED_OPENERS = 12
_SCOUTED_OPENERS = 600


class Plan(NamedTuple):
    opener: str | None
    tree: Tree | None
    """None if no strategy that always wins was found."""
    lengths: Counter[int]
    ranking: list[tuple[str, int]]
    exact: bool


class Planner:
    """Plans from where a game stands.

    One that `hurries` takes the first Ctrl-C as the order to complete its tree with a narrow
    search, which is not exact.
    """

    def __init__(self, game: Game, threads: int | None = None, *, hurries: bool = False) -> None:
        self._game, self._hurries = game, hurries
        self._searcher = Searcher(game.words, threads)
        self._question = EXACT_TOTAL
        self._interrupted = False

    def plan(
        self, opener: str | None = None, top: int = 1, on_progress: Progress = lambda *_: None
    ) -> Plan:
        game, ranking = self._game, Ranking(top)
        root = Arena.position(game, self._searcher.stop, roomy=opener is None)
        if opener is None:
            opener = self._rank_openers(root, ranking, on_progress)
        found = (
            None
            if opener is None
            else self._open_with(root, root.arena.column(opener), on_progress)
        )
        exact = not self._interrupted
        if opener is None or found is None:
            return Plan(opener, None, Counter(), [], exact)

        tree, claimed = found
        lengths = replay(tree, game)
        ranked = [(root.arena.word(each.column), each.cost) for each in ranking.entries]
        if total_of(lengths) != claimed or (exact and ranked and ranked[0][1] != claimed):
            raise BadTreeError(
                f"the search claims {claimed} guesses, but its tree takes {total_of(lengths)}"
            )
        return Plan(
            opener,
            tree,
            lengths,
            ranked if ranked and self._question == EXACT_TOTAL else [(opener, claimed)],
            exact,
        )

    def _take_interrupt(self) -> None:
        if self._interrupted or not self._hurries:
            raise KeyboardInterrupt
        self._interrupted = True

    def _rank_openers(self, root: Node, ranking: Ranking, on_progress: Progress) -> str | None:
        """A narrow search scouts ahead, so that the exact one starts with a high bar."""
        word, (columns, floors) = root.arena.word, root.in_order()
        scouted = Ranking(ranking.top)

        def show(done: int, of: int) -> None:
            best = "".join(
                f", best {upper(word(e.column))} {e.cost:,}" for e in ranking.entries[:1]
            )
            # Openers go from strong to weak, and the weak are refuted sooner.
            on_progress(math.sqrt(done / of), f"{done:,} of {of:,} openers{best}")

        def scout(openers: int) -> None:
            self._searcher.rank(root, scouted, _HURRIED, (columns[:openers], floors[:openers]))

        try:
            on_progress(0, "scouting")
            scout(_SCOUTED_OPENERS)
            first = np.argsort(
                ~np.isin(columns, [e.column for e in scouted.entries]), kind="stable"
            )
            self._searcher.rank(root, ranking, EXACT_TOTAL, (columns[first], floors[first]), show)
        except KeyboardInterrupt:
            self._take_interrupt()
            if not ranking.entries:  # else the leader's tree is in the cache, and quick to read off
                self._question = _HURRIED
                if not scouted.entries:
                    scout(_HURRIED_OPENERS)
                ranking.entries = scouted.entries
        return word(ranking.entries[0].column) if ranking.entries else None

    def _open_with(self, root: Node, column: int, on_progress: Progress) -> tuple[Tree, int] | None:
        """Small parts go first, since one that cannot be won settles the matter."""
        opener, parts = root.arena.word(column), root.children(column)
        weights = {feedback: len(part.members) ** 2 for feedback, part in parts.items()}
        solved: dict[Feedback, Tree] = {}
        total, done = len(root.members), 0
        for feedback in sorted(parts, key=weights.__getitem__):
            try:
                on_progress(done / sum(weights.values()), f"{upper(opener)} {feedback}")
                found = self._solve(parts[feedback])
            except KeyboardInterrupt:
                self._take_interrupt()
                self._question = _HURRIED
                found = self._solve(parts[feedback])
            if found is None:
                return None
            solved[feedback], total, done = found[0], total + found[1], done + weights[feedback]
        return Tree(opener, FrozenMap(sorted(solved.items()))), total

    def _solve(self, node: Node) -> tuple[Tree, int] | None:
        if node.tries < 1:
            return None
        if len(node.members) == 1:
            return Tree(node.arena.word(node.members[0]), FrozenMap()), 1
        node = node.focused()
        best = self._searcher.best(node, self._question)
        if best is None and self._question == _HURRIED:  # a wider search may yet win it
            best = self._searcher.best(node, EXACT_TOTAL)
        if best is None:
            return None
        following, total = {}, len(node.members)
        for feedback, child in node.children(best.column).items():
            if (found := self._solve(child)) is None:
                return None
            following[feedback], total = found[0], total + found[1]
        if self._question == EXACT_TOTAL and total != best.cost:
            raise BadTreeError(f"a position is priced at {best.cost}, but its parts at {total}")
        return Tree(node.arena.word(best.column), FrozenMap(following.items())), total
