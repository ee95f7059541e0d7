"""The strategy that wins the most answers and, where it wins them all, takes the fewest guesses."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import NamedTuple, TypeAlias

import numpy as np

from wordle_static.core.feedback import OPEN, Feedback
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import Progress, unheard
from wordle_static.odds.chances import Preferences
from wordle_static.search.clock import StoppedError
from wordle_static.search.driver.arena import Arena, Node, Order
from wordle_static.search.driver.searcher import Ranking, Searcher
from wordle_static.search.engine import Query
from wordle_static.search.trees.tree import Tree
from wordle_static.search.trees.verifier import BadTreeError, play_out, weighed_total
from wordle_static.search.weights import NO_PREFERENCES, weigh

_Way: TypeAlias = tuple[Query, ...]
"""A position is asked these in turn, until one gives it a guess."""
_EXACT: _Way = Query(), Query(count_losses=True)
_HURRIED: _Way = Query(6), Query(), Query(6, count_losses=True)
_GREEDY: _Way = Query(2), Query(2, count_losses=True)
_SECONDS_FOR_THE_TREE = 4

_Path: TypeAlias = tuple[Feedback, ...]


class Plan(NamedTuple):
    tree: Tree
    opening: tuple[str, ...]
    """With its open place filled."""
    lengths: Counter[int]
    """Of the games that are won."""
    lost: set[str]
    total: int
    """The guesses for all answers, each counted as often as it weighs."""
    ranking: list[tuple[str, int]]
    """The best words for that place, and their totals."""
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

    def __init__(
        self,
        game: Game,
        threads: int | None = None,
        preferences: Preferences = NO_PREFERENCES,
        *,
        hurries: bool = False,
    ) -> None:
        self._game, self._hurries, self._familiar = game, hurries, preferences.familiar
        self.weights = weigh(game.answers(), preferences.weights)
        self._searcher = Searcher(game.words, threads)
        self._exact, self._interrupted = True, False

    def plan(
        self,
        opening: Sequence[str] = (OPEN,),
        top: int = 1,
        budget: float = math.inf,
        on_progress: Progress = unheard,
    ) -> Plan:
        """The best strategy after an opening, in which one place may be `OPEN`."""
        deadline, ranking = self._searcher.clock.now() + budget, []
        self._exact, self._interrupted = True, False
        fixed = [word for word in opening if word != OPEN]
        root = Arena.position(
            self._game, self.weights, familiar=self._familiar, also=fixed, roomy=not fixed
        )
        root = root._replace(tries=self._game.tries_left)
        place = opening.index(OPEN) if OPEN in opening else 0
        if OPEN in opening:
            contest = Contest(self._searcher, root, opening, top)
            with self._until(deadline - min(budget / 2, _SECONDS_FOR_THE_TREE)):
                contest.hold(on_progress)
            opening = [contest.leader() if word == OPEN else word for word in opening]
            ranking = contest.totals()

        groups = dict(_groups_after(root, opening, ()))
        solved: dict[_Path, _Solved] = {}
        ways = [_EXACT] if budget == math.inf else [_HURRIED, _EXACT]
        # After Ctrl-C, a leader that was costed is still in the cache, and quick to read off.
        with self._until(deadline):
            for way in ways if ranking or not self._interrupted else ():
                self._improve(solved, groups, way, opening, on_progress)
        missing = {path: group for path, group in groups.items() if path not in solved}
        last_way = _HURRIED if budget == math.inf else _GREEDY
        self._improve(solved, missing, last_way, opening, on_progress)

        tree = _grafted(root, opening, (), solved)
        lengths, lost = play_out(tree, self._game)
        total = weighed_total(tree, self.weights.cases)
        if self._exact and ranking and ranking[0][1] != total:
            raise BadTreeError(f"the search claims {ranking[0][1]} guesses; its tree takes {total}")
        if not ranking or ranking[0][1] != total or lost:
            ranking = [] if lost else [(opening[place], total)]
        return Plan(
            tree, tuple(opening), lengths, lost, total, ranking, self._exact, self._interrupted
        )

    @contextmanager
    def _until(self, deadline: float) -> Iterator[None]:
        """A block that the deadline or Ctrl-C may cut short."""
        with self._searcher.clock.until(deadline):
            try:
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
        groups: dict[_Path, Node],
        way: _Way,
        opening: Sequence[str],
        on_progress: Progress,
    ) -> None:
        weights = {path: len(group.members) ** 2 for path, group in groups.items()}
        done, whole = 0, sum(weights.values())
        for path in sorted(groups, key=weights.__getitem__):
            rows = (f"{upper(word)} {marks}" for word, marks in zip(opening, path, strict=True))
            on_progress(done / whole, ", ".join(rows))
            found = self._solve(groups[path], way)
            if path not in solved or found[:2] <= solved[path][:2]:
                solved[path] = found
            done += weights[path]

    def _solve(self, node: Node, way: _Way) -> _Solved:
        answers, weights = len(node.members), node.arena.weights
        cases = [weights.cases[node.arena.word(member)] for member in node.members]
        if node.tries < 1:
            return _Solved(weights.loss(sum(cases), answers), 0, None)
        if answers == 1 or node.tries == 1:
            rest = weights.loss(sum(cases[1:]), answers - 1)
            return _Solved(rest, cases[0], Tree(node.arena.word(node.members[0]), FrozenMap()))
        node = node._replace(tries=min(node.tries, answers))
        node = node.focused() if way is _EXACT else node
        asked = ((query, self._searcher.best(node, query)) for query in way)
        query, best = next((query, best) for query, best in asked if best)
        groups = {
            marks: self._solve(group, way) for marks, group in node.children(best.column).items()
        }
        lost = sum(group.lost for group in groups.values())
        total = sum(cases) - weights.lost(lost)[0] + sum(group.total for group in groups.values())
        if way is _EXACT and best.cost != (found := lost if query.count_losses else total):
            raise BadTreeError(f"a position is costed at {best.cost}, but its groups at {found}")
        following = ((marks, group.tree) for marks, group in groups.items() if group.tree)
        return _Solved(lost, total, Tree(node.arena.word(best.column), FrozenMap(following)))


def _groups_after(node: Node, opening: Sequence[str], path: _Path) -> Iterator[tuple[_Path, Node]]:
    """Every position in which an opening can end without a win."""
    if len(path) == len(opening):
        yield path, node
        return
    for marks, group in node.children(node.arena.column(opening[len(path)])).items():
        yield from _groups_after(group, opening, (*path, marks))


def _grafted(node: Node, opening: Sequence[str], path: _Path, solved: dict[_Path, _Solved]) -> Tree:
    """The opening, with the trees of its groups."""
    word = opening[len(path)]
    following = {
        marks: _grafted(group, opening, (*path, marks), solved)
        if len(path) + 1 < len(opening)
        else solved[*path, marks].tree
        for marks, group in node.children(node.arena.column(word)).items()
    }
    return Tree(word, FrozenMap((marks, tree) for marks, tree in following.items() if tree))


def _at_open_place(root: Node, opening: Sequence[str]) -> tuple[Node, int]:
    """All the positions that the other words leave, as one node, and the guesses that those take.

    In normal mode the order of an opening's words matters only to the answers among them.
    """
    fixed = [word for word in opening if word != OPEN]
    groups = sorted((group.members for _, group in _groups_after(root, fixed, ())), key=len)[::-1]
    members, ends = np.concatenate(groups), list(accumulate(map(len, groups)))
    won = map(root.arena.word, np.setdiff1d(root.members, members))
    spent = len(fixed) * len(members) + sum(opening.index(word) + 1 for word in won)
    tries, head_start = root.tries - len(fixed), len(fixed) - opening.index(OPEN)
    return root._replace(members=members, tries=tries, ends=ends, head_start=head_start), spent


_SCOUTING_BREADTH = 6
_SCOUTED_OPENERS = 600
_SCOUTED_IF_NORMAL = 150
"""Without traps to avoid, the best opener is among those that split best."""


class Contest:
    """The contest of all words for the open place of an opening.

    It has a leader at every moment, so it can be stopped.
    """

    def __init__(self, searcher: Searcher, root: Node, opening: Sequence[str], top: int) -> None:
        fixed = [root.arena.column(word) for word in opening if word != OPEN]
        self._searcher, self._root, self._spent = searcher, root, 0
        if fixed:
            self._root, self._spent = _at_open_place(root, opening)
        self._order = self._root.in_order(np.setdiff1d(root.arena.choices, fixed))
        self._totals, self._losses = Ranking(top), Ranking()
        self._scouted_totals, self._scouted_losses = Ranking(top), Ranking()

    def hold(self, on_progress: Progress) -> None:
        """Rank the openers.

        The fewest losses are sought only once it is proved that every opener has some.
        """
        self._round(False, self._scouted_totals, self._totals, on_progress)
        if not self._totals.entries:
            self._round(True, self._scouted_losses, self._losses, on_progress)

    def leader(self) -> str:
        rankings = self._totals, self._scouted_totals, self._losses, self._scouted_losses
        columns = [entry.column for ranking in rankings for entry in ranking.entries]
        return self._root.arena.word([*columns, self._order.columns[0]][0])

    def totals(self) -> list[tuple[str, int]]:
        """The best openers that were costed exactly, and always win."""
        word = self._root.arena.word
        return [(word(each.column), self._spent + each.cost) for each in self._totals.entries]

    def _round(
        self, count_losses: bool, scouted: Ranking, exact: Ranking, on_progress: Progress
    ) -> None:
        """A narrow search scouts ahead, so that the exact one starts with a high bar."""

        def show(done: int, of: int) -> None:
            text = f"{done:,} of {of:,} openers"
            for best in exact.entries[:1]:
                cost = f" loses {best.cost:,}" if count_losses else f" {self._spent + best.cost:,}"
                text += f", best {upper(self._root.arena.word(best.column))}"
                text += cost * self._root.arena.weights.is_even
            # Openers go from strong to weak, and the weak are refuted sooner.
            on_progress(math.sqrt(done / of), text)

        def rank(ranking: Ranking, breadth: int, order: Order) -> None:
            self._searcher.rank(
                self._root,
                ranking,
                Query(breadth, count_losses),
                order,
                familiar_first=True,
                on_progress=unheard if breadth else show,
            )
            if not ranking.complete:
                raise StoppedError

        on_progress(0, "scouting")
        is_normal = self._root.arena.mode is Mode.NORMAL
        contenders = self._order.at(slice(_SCOUTED_IF_NORMAL if is_normal else _SCOUTED_OPENERS))
        rank(scouted, _SCOUTING_BREADTH, contenders)
        ahead = np.isin(self._order.columns, [entry.column for entry in scouted.entries])
        rank(exact, 0, self._order.first(ahead))
