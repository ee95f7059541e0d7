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
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.formats.tree import SavedTree, Tree
from wordle_static.puzzle import Wordle, unwrap, wrap
from wordle_static.render import page
from wordle_static.render.page import Board, Line, Page, Paragraph, Words
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.player import Player
from wordle_static.strategy.verifier import total_of

BUDGET = 30
_MOST_BOARDS = 10


def autoplay(
    game: Wordle,
    *,
    budget: float = BUDGET,
    opening: Sequence[str] = (),
    tree: Tree | str | os.PathLike[str] | None = None,
) -> Wordle:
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
    if start.target is None:
        raise InputError("a game without a target cannot be played out, since nothing can score it")
    if tree is not None:
        return wrap(play_on(start, tree), type(game))
    start = opened(start, opening_of(start, opening))
    return wrap(_player_for([start], budget).play(start), type(game))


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
            summary += page.of_wins(wins, total_of(wins))
        if lost := [game.target for game in self.games if not game.won]:
            summary += [Line("Lost:"), Words(lost)]
        return [*boards, summary]


def _drawn(game: Game) -> Paragraph:
    verdict = game.verdict()
    if game.status == "ongoing":  # a search gives up only on a word that it does not know
        known = game.target and game.target in game.words
        cause = "the tree has no branch for it" if known else "it is not in the word list"
        verdict = f"lost, since {cause}"
    return [Line(f": {verdict}", lead=upper(game.target or "")), Board(game.rows)]


def play_all(
    game: Game,
    targets: Sequence[str],
    budget: float,
    on_progress: Progress,
    opening: Sequence[str] = (),
) -> Tally:
    """A game for each target. They share their searches."""
    start = Game(game.setup.of_length(len(targets[0])))
    opening = opening_of(start, opening)
    games = [opened(start.aimed_at(target), opening) for target in targets]
    player, played = _player_for(games, budget), []
    for done, each in enumerate(games):
        on_progress(done / len(games), f"{done:,} of {len(games):,} games")
        played.append(player.play(each))
    return _tally(played, player.exact, opening)


def follow_all(game: Game, targets: Sequence[str], saved: SavedTree) -> Tally:
    """A game for each target, by a saved tree."""
    start = Game(game.setup.of_length(len(targets[0])))
    tree = fitting_tree(saved, start)
    # A tree may be legal in another mode, or with other tries, but need not be the best there.
    exact = saved.exact and (saved.mode, saved.tries) == (start.mode, start.tries)
    return _tally([follow(tree, start.aimed_at(target)) for target in targets], exact)


def _player_for(games: Sequence[Game], budget: float) -> Player:
    for position in {game.without_target() for game in games if game.status == "ongoing"}:
        require_table_fits(position)
    return Player(games[0], budget)


def _tally(played: Sequence[Game], exact: bool, opening: tuple[str, ...] = ()) -> Tally:
    games = tuple(
        Outcome(end.target or "", tuple(row.word for row in end.rows), end.status == "won")
        for end in played
    )
    lengths = [len(each.guesses) for each in games]
    won = sum(each.won for each in games)
    return Tally(won, sum(lengths), max(lengths), games, exact, opening, played)
