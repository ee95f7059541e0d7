"""The adviser, which costs the guesses of any kind of game. Importing this loads no kernel."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import NamedTuple, Protocol

from wordle_static.core import rules
from wordle_static.core.game import Game
from wordle_static.odds.chances import Preferences
from wordle_static.search import book
from wordle_static.search.clock import Clock
from wordle_static.search.limits import require_table_fits
from wordle_static.search.weights import NO_PREFERENCES


class Cost(NamedTuple):
    """What it takes to win after a guess, summed over the cases that its advice counts."""

    word: str
    wins: int = 0
    total: int | None = None
    """The guesses still needed in all those cases together, this one included, if that is known."""
    exact: bool = False
    """If not, play could be better. On several boards, it could also be worse."""
    lost: int = 0
    """The answers behind the cases that are not won."""

    @property
    def rank(self) -> tuple[int, int, int]:
        return -self.wins, self.lost, self.total or 0


class Advice(NamedTuple):
    cases: int
    """The ways in which the game may go: for each answer, as many as it weighs."""
    costs: list[Cost]
    """Those of the best guesses, best first."""
    exact: bool
    """No guess is better than the first."""
    asked: tuple[Cost, ...] = ()
    """Those of the guesses that were asked about, in their order."""
    line: tuple[str, ...] = ()
    """Against a host that leaves nothing to chance: guesses that win, from the best one on."""


class Search(Protocol):
    """What each module of `advisers` has under this name. The classic one takes preferences."""

    def __init__(self, game: Game, clock: Clock) -> None: ...

    def advise(self, game: Game, seconds: float, top: int, asked: Sequence[str]) -> Advice: ...


class Adviser:
    """The adviser on the positions of one setup. It sees nothing but their feedback.

    If it is `counted`, its seconds are amounts of work, so its advice is the same on every run.
    """

    def __init__(
        self, start: Game, preferences: Preferences = NO_PREFERENCES, *, counted: bool = False
    ) -> None:
        self._start, self._preferences, self._clock = start, preferences, Clock(counted=counted)
        self.now = self._clock.now
        """The time by the clock that its seconds go by."""
        self._decided: dict[Game, str | None] = {}
        self.exact = True
        """Every guess that it has played is proved to be a best one."""
        self.needs_time = False
        """More time might have changed one. It would not change a first move from the book."""

    @cached_property
    def _search(self) -> Search:
        """Loaded by the first position that needs it, since an opening may leave none."""
        setup = self._start.setup
        name = "boards" if setup.boards > 1 else setup.variant.adviser or "classic"
        module = import_module(f"{__package__}.advisers.{name}")
        preferences = [self._preferences] if setup.is_classic else []
        search: Search = module.Search(self._start, self._clock, *preferences)
        return search

    def advise(self, game: Game, seconds: float, top: int = 1, asked: Sequence[str] = ()) -> Advice:
        """The `top` guesses in a game that goes on and has a candidate, and those `asked` about.

        Those are costed even if they are illegal. If `top` is 0, no other guess need be sought.
        """
        if not asked and (advice := _without_search(game, self._preferences)):
            return advice
        require_table_fits(game)
        return self._search.advise(game, seconds, top, asked)

    def play(self, game: Game, seconds: float) -> Game:
        """The game after following its advice to the end, or until no accepted word fits.

        It remembers its guesses, so a position is searched once however many games reach it.
        """
        while game.status == "ongoing" and (guess := self._guess(game.without_target(), seconds)):
            game, problems = rules.step(game, guess)
            if problems:
                raise RuntimeError(f"the player broke the rules: {problems[0].message}")
        return game

    def _guess(self, game: Game, seconds: float) -> str | None:
        if game not in self._decided and game.candidate_bits:
            if not game.rows and self._preferences.opener:
                self.exact = False
                return self._preferences.opener
            # With preferences, a first move takes long to settle. An estimate picks from the book.
            is_booked = bool(book.openers(game))
            advice = self.advise(game, 0 if is_booked else seconds)
            self.needs_time |= not (advice.exact or is_booked)
            self._decided[game], self.exact = advice.costs[0].word, self.exact and advice.exact
        return self._decided.get(game)


def from_book(game: Game, preferences: Preferences) -> Advice | None:
    """The advice on a first move, if the book has it. It knows of no preferences."""
    answers = len(game.words.likely)
    costs = [Cost(word, answers, total, True) for word, total in book.openers(game).items()]
    return Advice(answers, costs, True) if costs and preferences == NO_PREFERENCES else None


def _without_search(game: Game, preferences: Preferences) -> Advice | None:
    """The advice on a classic game that is at its first move, or has one answer left."""
    if game.setup.is_classic and len(answers := game.answers()) == 1:
        return Advice(1, [Cost(answers[0], 1, 1, True)], True)
    return from_book(game, preferences)
