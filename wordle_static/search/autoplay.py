"""`autoplay`: games that the solver plays, by searching or by following a decision tree."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Unpack

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import Progress, counted, printable
from wordle_static.core.validation import (
    accepted_word,
    require_classic,
)
from wordle_static.odds.chances import EVEN, Odds
from wordle_static.odds.request import (
    OddsOptions,
    OddsRequest,
    odds_of,
)
from wordle_static.puzzle import G, unwrap, wrap_like
from wordle_static.render import page
from wordle_static.render.page import Line, Page, Paragraph, Words
from wordle_static.render.result import Result
from wordle_static.search.adviser import Adviser
from wordle_static.search.arguments import seconds
from wordle_static.search.limits import require_table_fits
from wordle_static.search.opening import opened, opening_of, require_legal
from wordle_static.search.trees.tree import SavedTree, Tree, read, read_in
from wordle_static.search.trees.verifier import BadTreeError, play_out, replay, total_of

BUDGET = 30
_MOST_BOARDS = 10
Days = Callable[[], Sequence[int | date]]
"""Gives the day of each target, if they have days. Only real odds ask."""


def autoplay(
    game: G,
    *,
    budget: float = BUDGET,
    opening: Sequence[str] = (),
    tree: Tree | str | os.PathLike[str] | None = None,
    **options: Unpack[OddsOptions],
) -> G:
    """The game, played out from where it stands by a solver that sees only the feedback.

    Each move takes `budget` seconds at most. If the target is not in the list, the game stops once
    no word fits. The words of `opening` are played before any search, until one wins. The
    solver goes by the `odds`, as in `best`.

    With `tree`, which is a strategy's or the path of a saved one, nothing is searched. It must fit
    the game's options. The game stops where it has no branch, as it may for an unlikely target.
    """
    start, budget = unwrap(game), seconds(budget)
    if tree is not None and opening:
        raise InputError("a tree has its own opening, so it cannot be used with another")
    odds = odds_of(start, options)
    if tree is not None and odds != EVEN:
        raise InputError("a tree has made its choices, so odds and suggestions cannot change them")
    if start.status != "ongoing":
        return game
    if not start.has_host:
        raise InputError("a game without a target cannot be played out, since nothing can score it")
    if tree is not None:
        require_classic(start, "a tree is")
        return wrap_like(game, _play_on(start, tree))
    start = opened(start, opening_of(start, opening))
    return wrap_like(game, _Player(odds, [start]).play(start, budget))


class Outcome(NamedTuple):
    """How one game went."""

    target: str
    guesses: tuple[str, ...]
    won: bool


@dataclass(frozen=True)
class PlayedGames(Result):
    """The games that the solver played, and their totals."""

    won: int
    total: int
    """Of all guesses, in lost games too."""
    worst: int
    games: tuple[Outcome, ...]
    exact: bool
    opening: tuple[str, ...]
    _played: Sequence[Game] = field(repr=False, compare=False)
    _needs_time: bool = field(default=False, repr=False, compare=False)

    @property
    def is_settled(self) -> bool:
        """Whether more time could change no move. Only classic Wordle claims that it could."""
        return not self._needs_time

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
    """The target of a finished game or, for a host that has none, the word that beat it."""
    return game.target or (game.rows[-1].word if game.status == "won" else game.candidates()[0])


class _Player:
    """The solver under one set of odds. The games that it plays share their searches."""

    def __init__(self, odds: Odds, games: Sequence[Game]) -> None:
        """Get ready for these games. One that is too large is refused before any is played."""
        start = odds.applied_to(games[0])
        self._setup = None if start is games[0] else start.setup
        for position in {game.without_target() for game in games if game.status == "ongoing"}:
            require_table_fits(self._weighed(position))
        self.adviser = Adviser(start, odds.preferences)

    def _weighed(self, game: Game) -> Game:
        """The game with the list that the odds give it, which is made only once."""
        return Game(self._setup, game.targets, rows=game.rows) if self._setup else game

    def play(self, game: Game, budget: float) -> Game:
        end = self.adviser.play(self._weighed(game), budget)
        return game.replay(row.word for row in end.rows[len(game.rows) :]) if self._setup else end


def play_all(
    game: Game,
    targets: Sequence[str],
    opener: str | None,
    budget: float,
    odds: OddsRequest,
    days: Days,
    on_progress: Progress,
) -> PlayedGames:
    """A game for each target, or just one if the variant has none."""
    starts = [game.with_target(target) for target in targets] or [game]
    opening = opening_of(Game(starts[0].setup), () if opener is None else opener)
    forced = game.setup.variant.opening
    games = [opened(each, [*forced(each.words, each.target), *opening]) for each in starts]
    played: list[Game] = []
    exact, needs_time = True, False
    for chances, alike in _by_odds(games, odds, days):
        player = _Player(chances, alike)
        for each in alike:
            on_progress(len(played) / len(games), f"{len(played):,} of {len(games):,} games")
            played.append(player.play(each, budget))
        exact = exact and player.adviser.exact
        needs_time |= player.adviser.needs_time
    return _tally(played, exact, opening, needs_time=game.setup.is_classic and needs_time)


def _by_odds(games: list[Game], odds: OddsRequest, days: Days) -> Iterator[tuple[Odds, list[Game]]]:
    """The games in order, with their odds. Only real odds differ from day to day."""
    if odds.has_real_odds(games[0], own_day=0) and (own := days()):
        for game, day in zip(games, own, strict=True):
            yield odds.for_game(game, day), [game]
    else:
        yield odds.for_game(games[0]), games


def follow_all(game: Game, targets: Sequence[str], saved: SavedTree) -> PlayedGames:
    """A game for each target, by a saved tree."""
    require_classic(game, "a tree is")
    start = Game(game.setup.of_length(len(targets[0])))
    tree = _fitting_tree(saved, start)
    # A tree may be legal in another mode, or with other tries, but need not be the best there.
    exact = saved.exact and (saved.mode, saved.tries) == (start.mode, start.tries)
    return _tally([_follow(tree, start.with_target(target)) for target in targets], exact)


def _tally(
    played: Sequence[Game], exact: bool, opening: tuple[str, ...] = (), *, needs_time: bool = False
) -> PlayedGames:
    games = tuple(
        Outcome(_target_of(end), tuple(row.word for row in end.rows), end.status == "won")
        for end in played
    )
    lengths = [len(each.guesses) for each in games]
    won = sum(each.won for each in games)
    return PlayedGames(won, sum(lengths), max(lengths), games, exact, opening, played, needs_time)


def _follow(tree: Tree, game: Game) -> Game:
    """A game with a target, until it is over or the tree has no branch for its feedback."""
    branch: Tree | None = tree
    while branch and game.status == "ongoing":
        game = game.replay([branch.guess])
        branch = branch.next.get(game.rows[-1].feedback)
    return game


def _play_on(game: Game, given: object) -> Game:
    """The game after following a tree, or its file, to the end.

    Any rows since the tree's start must be those that it would play.
    """
    if isinstance(given, Tree):  # it starts where its game stood, which may be after some rows
        tree = read_in(given, game.alphabet)
        start = game.before([*(row.word for row in game.rows), tree.guess].index(tree.guess))
        _require_tree_fits(tree, start.without_target())
    elif isinstance(given, str | os.PathLike):
        saved, start = read(os.fsdecode(given)), game.before(0)
        tree = _fitting_tree(saved, start.without_target())
    else:
        kind = type(given).__name__
        raise InputError(f"the tree must be a path or the .tree of a strategy, not {kind}")
    end = _follow(tree, start)
    for number, (ours, its) in enumerate(zip(game.rows, end.rows, strict=False), 1):
        if ours != its:
            raise InputError(
                f"the game has left the tree, whose guess {number} is {upper(its.word)} "
                f"and not {upper(ours.word)}"
            )
    return end if len(end.rows) > len(game.rows) else game


def _fitting_tree(saved: SavedTree, start: Game) -> Tree:
    """A saved tree, once a replay in this game has borne out all that the file claims."""
    tree = read_in(saved.tree, start.alphabet)
    try:
        _require_legal_guesses(tree, start)
        total = total_of(replay(tree, start, map(start.alphabet.read, saved.lost)))
        if saved.total not in (None, total):
            raise InputError(f"it claims {saved.total:,} guesses in all, but takes {total:,}")
    except (InputError, BadTreeError) as error:
        own = _described(saved.words, saved.alphabet, saved.mode, saved.tries)
        made_for = "" if own == _game_described(start) else f"; it was made for {own}"
        raise _misfit(f"the tree {printable(saved.path)}", start, f"{error}{made_for}") from None
    return tree


def _require_tree_fits(tree: Tree, start: Game) -> None:
    """Refuse a bare tree that does not fit. It claims nothing, not even which answers it loses."""
    try:
        _require_legal_guesses(tree, start)
        play_out(tree, start)
    except (InputError, BadTreeError) as error:
        raise _misfit("the tree", start, str(error)) from None


def _require_legal_guesses(tree: Tree, start: Game) -> None:
    """Refuse an illegal guess in any branch, since an unlikely target can take any."""

    def check(tree: Tree, rows: tuple[Row, ...]) -> None:
        require_legal(start.mode, rows, accepted_word(start, tree.guess))
        for marks, branch in tree.next.items():
            check(branch, (*rows, Row(tree.guess, Feedback(marks))))

    check(tree, start.rows)


def _misfit(tree: str, game: Game, reason: str) -> InputError:
    return InputError(f"{tree} does not fit {_game_described(game)}: {reason}")


def _game_described(game: Game) -> str:
    return _described(game.setup.lexicon.name, game.alphabet, game.mode, game.tries)


def _described(words: str, alphabet: Alphabet, mode: Mode, tries: int) -> str:
    tiles = f" in the alphabet {alphabet.name}" if alphabet.name else ""
    return f"{printable(words)}{tiles}, {mode} mode, {counted(tries, 'try', 'tries')}"
