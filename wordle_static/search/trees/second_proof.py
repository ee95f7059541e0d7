"""The plain search, set on a tree of the kernel's. Each must find the cost that the other did."""

from collections.abc import Iterator
from typing import NamedTuple

from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import Progress
from wordle_static.odds.chances import Preferences
from wordle_static.search.clock import Clock
from wordle_static.search.engine import Query
from wordle_static.search.plain_engine import PlainEngine
from wordle_static.search.trees.tree import Tree
from wordle_static.search.trees.verifier import BadTreeError, play_out, weighed_total
from wordle_static.search.weights import NO_PREFERENCES, Weights, weigh


class _Claim(NamedTuple):
    position: Game
    weights: Weights
    query: Query
    cost: int

    @property
    def place(self) -> str:
        rows = (f"{upper(word)} {marks}" for word, marks in self.position.rows)
        return ", ".join(rows) or "the start"

    @property
    def effort(self) -> int:
        return len(self.position.answers()) ** 2

    def check(self, clock: Clock, *, familiar: bool) -> None:
        engine = PlainEngine.of(self.position, self.weights, clock, familiar=familiar)
        if (cost := engine.cost(self.query, self.cost + 1)) != self.cost:
            found = f"the plain search finds {cost if cost < self.cost else 'more'}"
            raise BadTreeError(f"at {self.place}, the tree costs {self.cost}, and {found}")


def confirm(
    tree: Tree,
    game: Game,
    fixed: int,
    seconds: float,
    on_progress: Progress,
    preferences: Preferences = NO_PREFERENCES,
) -> bool:
    """Whether there was time to show that, after its `fixed` words, the tree cannot be bettered."""
    clock, weights = Clock(), weigh(game.answers(), preferences.weights)
    with clock.until(clock.now() + seconds):
        claims = sorted(_claims(tree, game, weights, fixed), key=lambda claim: claim.effort)
        done, whole = 0, sum(claim.effort for claim in claims)
        for claim in claims:
            on_progress(done / whole, f"verifying {claim.place}")
            claim.check(clock, familiar=preferences.familiar)
            done += claim.effort
        return True
    return False


def _claims(tree: Tree, game: Game, weights: Weights, fixed: int) -> Iterator[_Claim]:
    """A least total is made of least totals, so the positions under one need no claims."""
    if fixed <= 0:
        weights, (_, lost) = weights.among(game.answers()), play_out(tree, game)
        loss = weights.loss(weights.among(lost).total, len(lost))
        cost = loss or weighed_total(tree, weights.cases)
        yield _Claim(game, weights, Query(count_losses=bool(lost)), cost)
        if not lost:
            return
    for marks, following in tree.next.items():
        yield from _claims(
            following, game.with_row(Row(tree.guess, Feedback(marks))), weights, fixed - 1
        )
