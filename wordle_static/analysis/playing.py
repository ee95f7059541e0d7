"""Games that the solver plays."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_static.analysis.following import fitting_tree, follow, play_on
from wordle_static.analysis.opening import opened, opening_of
from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import Progress, seconds
from wordle_static.core.arguments import require_classic
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.formats.tree import SavedTree, Tree
from wordle_static.puzzle import G, unwrap, wrap_like
from wordle_static.render import page
from wordle_static.render.page import Line, Page, Paragraph, Words
from wordle_static.strategy.advice import Adviser
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.verifier import total_of

BUDGET = 30
_MOST_BOARDS = 10


def autoplay(
    game: G,
    *,
    budget: float = BUDGET,
    opening: Sequence[str] = (),
    tree: Tree | str | os.PathLike[str] | None = None,
) -> G:
    """The game, played out from where it stands by a solver that sees only the feedback.

    Each move takes `budget` seconds at most. If the target is not in the list, the game stops once
    no word fits. The words of `opening` are played before any search, until one wins.

    With `tree`, which is a strategy's or the path of a saved one, nothing is searched. It must fit
    the game's options. The game stops where it has no branch, as it may for an unlikely target.
    """
    start, budget = unwrap(game), seconds(budget)
    if tree is not None and opening:
        raise InputError("a tree has its own opening, so it cannot be used with another")
    if start.status != "ongoing":
        return game
    if not start.has_host:
        raise InputError("a game without a target cannot be played out, since nothing can score it")
    if tree is not None:
        require_classic(start, "a tree is")
        return wrap_like(game, play_on(start, tree))
    start = opened(start, opening_of(start, opening))
    return wrap_like(game, _adviser_for([start]).play(start, budget))


class Outcome(NamedTuple):
    target: str
    guesses: tuple[str, ...]
    won: bool


@dataclass(frozen=True)
class Tally(Result):
    won: int
    total: int
    """Of all guesses, in lost games too."""
    worst: int
    games: tuple[Outcome, ...]
    exact: bool
    opening: tuple[str, ...]
    _played: Sequence[Game] = field(repr=False, compare=False)

    def _page(self) -> Page:
        boards = list(map(_drawn, self._played if len(self.games) <= _MOST_BOARDS else ()))
        if len(self.games) == 1:
            return boards
        rate = self.won * 10_000 // len(self.games) / 100  # rounded down, so that 100% means all
        summary: Paragraph = [
            Line(f"Won {self.won:,} of {counted(len(self.games), 'game')} ({rate:g}%).")
        ]
        if wins := Counter(len(game.guesses) for game in self.games if game.won):
            summary += page.of_wins(wins, total_of(wins), lost_any=self.won < len(self.games))
        if lost := [game.target for game in self.games if not game.won]:
            summary += [Line("Lost:"), Words(lost)]
        return [*boards, summary]


def _drawn(game: Game) -> Paragraph:
    verdict = game.verdict()
    if game.status == "ongoing":  # a search gives up only on a word that it does not know
        known = all(target in game.words for target in game.targets)
        cause = "the tree has no branch for it" if known else "it is not in the word list"
        verdict = f"lost, since {cause}"
    return [Line(f": {verdict}", lead=upper(_target_of(game))), *page.of_boards(game)]


def _target_of(game: Game) -> str:
    """A host that has none ends up with the word that beat it."""
    return game.target or (game.rows[-1].word if game.status == "won" else game.candidates()[0])


def play_all(
    game: Game,
    targets: Sequence[str],
    budget: float,
    on_progress: Progress,
    opening: Sequence[str] = (),
) -> Tally:
    """A game for each target, or just one if the variant has none. They share their searches."""
    starts = [game.aimed_at(target) for target in targets] or [game]
    opening = opening_of(Game(starts[0].setup), opening)
    forced = game.setup.variant.opening
    games = [opened(each, [*forced(each.words, each.target), *opening]) for each in starts]
    adviser, played = _adviser_for(games), []
    for done, each in enumerate(games):
        on_progress(done / len(games), f"{done:,} of {len(games):,} games")
        played.append(adviser.play(each, budget))
    return _tally(played, adviser.exact, opening)


def follow_all(game: Game, targets: Sequence[str], saved: SavedTree) -> Tally:
    """A game for each target, by a saved tree."""
    start = Game(game.setup.of_length(len(targets[0])))
    tree = fitting_tree(saved, start)
    # A tree may be legal in another mode, or with other tries, but need not be the best there.
    exact = saved.exact and (saved.mode, saved.tries) == (start.mode, start.tries)
    return _tally([follow(tree, start.aimed_at(target)) for target in targets], exact)


def _adviser_for(games: Sequence[Game]) -> Adviser:
    """A game that is too large to search is refused before any is played."""
    for position in {game.without_target() for game in games if game.status == "ongoing"}:
        require_table_fits(position)
    return Adviser(games[0])


def _tally(played: Sequence[Game], exact: bool, opening: tuple[str, ...] = ()) -> Tally:
    games = tuple(
        Outcome(_target_of(end), tuple(row.word for row in end.rows), end.status == "won")
        for end in played
    )
    lengths = [len(each.guesses) for each in games]
    won = sum(each.won for each in games)
    return Tally(won, sum(lengths), max(lengths), games, exact, opening, played)
