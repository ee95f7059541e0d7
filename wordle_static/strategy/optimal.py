"""The strategy that wins the most answers and, where it wins them all, takes the fewest guesses."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from wordle_static.core.feedback import Feedback
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.formats.tree import Tree
from wordle_static.strategy import Progress
from wordle_static.strategy.arena import Arena, Node
from wordle_static.strategy.openers import Contest
from wordle_static.strategy.searcher import Question, Searcher, StoppedError
from wordle_static.strategy.verifier import BadTreeError, play_out, total_of

_Way: TypeAlias = tuple[Question, ...]
"""A position is asked these in turn, until one gives it a guess."""
_EXACT: _Way = Question(), Question(count_losses=True)
_HURRIED: _Way = Question(6), Question(), Question(6, count_losses=True)
_GREEDY: _Way = Question(2), Question(2, count_losses=True)
_SECONDS_FOR_THE_TREE = 4

_Path: TypeAlias = tuple[Feedback, ...]


class Plan(NamedTuple):
    tree: Tree
    lengths: Counter[int]
    """Of the games that are won."""
    lost: set[str]
    ranking: list[tuple[str, int]]
    exact: bool
    interrupted: bool


class _Solved(NamedTuple):
    lost: int
    total: int
    tree: Tree | None
    """None if no try is left."""


class Planner:
    """Plans from where a game stands.

    One that `hurries` takes the first Ctrl-C as the order to complete its tree with a narrow
    search, which is not exact.
    """

    def __init__(self, game: Game, threads: int | None = None, *, hurries: bool = False) -> None:
        self._game, self._hurries = game, hurries
        self._searcher = Searcher(game.words, threads)
        self._exact, self._interrupted = True, False

    def plan(
        self,
        opening: Sequence[str] = (),
        top: int = 1,
        budget: float = math.inf,
        on_progress: Progress = lambda *_: None,
    ) -> Plan:
        deadline, ranking = self._searcher.now() + budget, []
        self._exact, self._interrupted = True, False
        root = Arena.position(self._game, roomy=not opening)
        if not opening:
            contest = Contest(self._searcher, root, top)
            with self._until(deadline - min(budget / 2, _SECONDS_FOR_THE_TREE)):
                contest.hold(on_progress)
            opening, ranking = [contest.leader()], contest.totals()

        parts = dict(_parts_after(root._replace(tries=self._game.tries_left), opening, ()))
        solved: dict[_Path, _Solved] = {}
        ways = [_EXACT] if budget == math.inf else [_HURRIED, _EXACT]
        # After Ctrl-C, a leader that was priced is still in the cache, and quick to read off.
        with self._until(deadline):
            for way in ways if ranking or not self._interrupted else ():
                self._improve(solved, parts, way, opening, on_progress)
        missing = {path: part for path, part in parts.items() if path not in solved}
        last_way = _HURRIED if budget == math.inf else _GREEDY
        self._improve(solved, missing, last_way, opening, on_progress)

        tree = _grafted(root, opening, (), solved)
        lengths, lost = play_out(tree, self._game)
        total = total_of(lengths)
        if self._exact and ranking and ranking[0][1] != total:
            raise BadTreeError(f"the search claims {ranking[0][1]} guesses; its tree takes {total}")
        if not ranking or ranking[0][1] != total or lost:
            ranking = [] if lost else [(tree.guess, total)]
        return Plan(tree, lengths, lost, ranking, self._exact, self._interrupted)

    @contextmanager
    def _until(self, deadline: float) -> Iterator[None]:
        """A block that the deadline or Ctrl-C may cut short."""
        try:
            with self._searcher.until(deadline):
                yield
        except StoppedError:
            self._exact = False
        except KeyboardInterrupt:
            if self._interrupted or not self._hurries:
                raise
            self._exact, self._interrupted = False, True

    def _improve(
        self,
        solved: dict[_Path, _Solved],
        parts: dict[_Path, Node],
        way: _Way,
        opening: Sequence[str],
        on_progress: Progress,
    ) -> None:
        weights = {path: len(part.members) ** 2 for path, part in parts.items()}
        done, whole = 0, sum(weights.values())
        for path in sorted(parts, key=weights.__getitem__):
            rows = (f"{upper(word)} {marks}" for word, marks in zip(opening, path, strict=True))
            on_progress(done / whole, ", ".join(rows))
            found = self._solve(parts[path], way)
            if path not in solved or found[:2] <= solved[path][:2]:
                solved[path] = found
            done += weights[path]

    def _solve(self, node: Node, way: _Way) -> _Solved:
        answers = len(node.members)
        if node.tries < 1:
            return _Solved(answers, 0, None)
        if answers == 1 or node.tries == 1:
            return _Solved(answers - 1, 1, Tree(node.arena.word(node.members[0]), FrozenMap()))
        node = node._replace(tries=min(node.tries, answers))
        node = node.focused() if way is _EXACT else node
        asked = ((question, self._searcher.best(node, question)) for question in way)
        question, best = next((question, best) for question, best in asked if best)
        parts = {
            marks: self._solve(part, way) for marks, part in node.children(best.column).items()
        }
        lost = sum(part.lost for part in parts.values())
        total = answers - lost + sum(part.total for part in parts.values())
        if way is _EXACT and best.cost != (found := lost if question.count_losses else total):
            raise BadTreeError(f"a position is priced at {best.cost}, but its parts at {found}")
        following = ((marks, part.tree) for marks, part in parts.items() if part.tree)
        return _Solved(lost, total, Tree(node.arena.word(best.column), FrozenMap(following)))


def _parts_after(node: Node, opening: Sequence[str], path: _Path) -> Iterator[tuple[_Path, Node]]:
    """Every position in which an opening can end without a win."""
    if len(path) == len(opening):
        yield path, node
        return
    for marks, part in node.children(node.arena.column(opening[len(path)])).items():
        yield from _parts_after(part, opening, (*path, marks))


def _grafted(node: Node, opening: Sequence[str], path: _Path, solved: dict[_Path, _Solved]) -> Tree:
    """The opening, with the trees of its parts."""
    word = opening[len(path)]
    following = {
        marks: _grafted(part, opening, (*path, marks), solved)
        if len(path) + 1 < len(opening)
        else solved[*path, marks].tree
        for marks, part in node.children(node.arena.column(word)).items()
    }
    return Tree(word, FrozenMap((marks, tree) for marks, tree in following.items() if tree))
