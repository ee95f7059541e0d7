"""The contest of all guesses for the first move of a strategy."""

import math

import numpy as np

from wordle_static.core.letters import upper
from wordle_static.strategy import Progress
from wordle_static.strategy.arena import Node, Order
from wordle_static.strategy.ranking import Ranking
from wordle_static.strategy.searcher import Question, Searcher, StoppedError

_SCOUTING_BREADTH = 6
_SCOUTED_OPENERS = 600


class Contest:
    """It has a leader at every moment, so it can be stopped."""

    def __init__(self, searcher: Searcher, root: Node, top: int) -> None:
        self._searcher, self._root, self._order = searcher, root, root.in_order()
        self._totals, self._losses = Ranking(top), Ranking()
        self._scouted_totals, self._scouted_losses = Ranking(top), Ranking()

    def hold(self, on_progress: Progress) -> None:
        """The fewest losses are sought only once it is proved that every opener has some."""
        self._round(False, self._scouted_totals, self._totals, on_progress)
        if not self._totals.entries:
            self._round(True, self._scouted_losses, self._losses, on_progress)

    def leader(self) -> str:
        rankings = self._totals, self._scouted_totals, self._losses, self._scouted_losses
        columns = [entry.column for ranking in rankings for entry in ranking.entries]
        return self._root.arena.word([*columns, self._order.columns[0]][0])

    def totals(self) -> list[tuple[str, int]]:
        """The best openers that were priced exactly, and always win."""
        return [(self._root.arena.word(each.column), each.cost) for each in self._totals.entries]

    def _round(
        self, count_losses: bool, scouted: Ranking, exact: Ranking, on_progress: Progress
    ) -> None:
        """A narrow search scouts ahead, so that the exact one starts with a high bar."""

        def show(done: int, of: int) -> None:
            text = f"{done:,} of {of:,} openers"
            for best in exact.entries[:1]:
                cost = f"{'loses ' * count_losses}{best.cost:,}"
                text += f", best {upper(self._root.arena.word(best.column))} {cost}"
            # Openers go from strong to weak, and the weak are refuted sooner.
            on_progress(math.sqrt(done / of), text)

        def rank(ranking: Ranking, breadth: int, order: Order) -> None:
            self._searcher.rank(
                self._root,
                ranking,
                Question(breadth, count_losses),
                order,
                familiar_first=True,
                on_progress=(lambda *_: None) if breadth else show,
            )
            if not ranking.complete:
                raise StoppedError

        on_progress(0, "scouting")
        rank(scouted, _SCOUTING_BREADTH, self._order.at(slice(_SCOUTED_OPENERS)))
        ahead = np.isin(self._order.columns, [entry.column for entry in scouted.entries])
        rank(exact, 0, self._order.first(ahead))
