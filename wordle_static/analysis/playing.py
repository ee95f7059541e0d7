"""Games that the solver plays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import Progress, seconds
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.puzzle import Wordle, unwrap, wrap
from wordle_static.render import page
from wordle_static.render.page import Board, Line, Page, Paragraph, Words
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.verifier import total_of

BUDGET = 30
_MOST_BOARDS = 10


def autoplay(game: Wordle, *, budget: float = BUDGET) -> Wordle:
    """The game, played out from where it stands by a solver that sees only the feedback.

    Each move takes `budget` seconds at most. If the target is not in the list, the game stops once
    no word fits.
    """
    start, budget = unwrap(game), seconds(budget)
    if start.status != "ongoing":
        return game
    if start.target is None:
        raise InputError("a game without a target cannot be played out, since nothing can score it")
    require_table_fits(start)
    from wordle_static.strategy.player import Player

    return wrap(Player(start, budget).play(start), type(game))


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
    gave_up = game.status == "ongoing"
    verdict = "lost, since it is not in the word list" if gave_up else game.verdict()
    return [Line(f": {verdict}", lead=upper(game.target or "")), Board(game.rows)]


def play_all(game: Game, targets: Sequence[str], budget: float, on_progress: Progress) -> Tally:
    """A game for each target. They share their searches."""
    start = Game(game.setup.of_length(len(targets[0])))
    require_table_fits(start)
    from wordle_static.strategy.player import Player

    player, played = Player(start, budget), []
    for done, target in enumerate(targets):
        on_progress(done / len(targets), f"{done:,} of {len(targets):,} games")
        played.append(player.play(start.aimed_at(target)))
    games = tuple(
        Outcome(target, tuple(row.word for row in end.rows), end.status == "won")
        for target, end in zip(targets, played, strict=True)
    )
    lengths = [len(each.guesses) for each in games]
    won = sum(each.won for each in games)
    return Tally(won, sum(lengths), max(lengths), games, player.exact, played)
