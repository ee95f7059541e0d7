"""The best next guess, and the player's own ideas beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from wordle_static.analysis.pricing import PricedGuess, comparison, outlook, priced
from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import next_move_of, seconds
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.vetting import accepted_word, several_words
from wordle_static.puzzle import Wordle
from wordle_static.render.page import Line, Page, Paragraph
from wordle_static.strategy.advice import at_sight
from wordle_static.strategy.limits import require_table_fits

BUDGET = 2
_GUESSES_SHOWN = 4


@dataclass(frozen=True)
class BestGuess(PricedGuess, Result):
    """`exact` says here that no guess is better."""

    runners_up: tuple[PricedGuess, ...]
    compared: tuple[PricedGuess, ...]
    """The words that were asked about, in their order."""
    _own: PricedGuess = field(repr=False, compare=False)
    _answers: tuple[str, ...] = field(repr=False, compare=False)
    _budget: float = field(repr=False, compare=False)

    def _page(self) -> Page:
        claim = "exact" if self.exact else f"not exact: the best found in {self._budget:g} s"
        ranking: Paragraph = [Line(f" ({claim})", lead=f"Best guess: {upper(self.word)}")]
        for guess in self._own, *self.runners_up:
            ranking.append(Line(f"  {upper(guess.word)}  {outlook(guess, len(self._answers))}"))
        page = [ranking]
        if self.compared:
            page += comparison(self._own, self.compared, self._answers)
        if not is_settled(self):
            page.append([Line("These are estimates. A larger budget may find better play.")])
        return page


def is_settled(found: BestGuess) -> bool:
    """Whether more time could change nothing that was asked."""
    return found.exact and all(guess.exact for guess in found.compared)


def best(
    game: Wordle,
    *,
    budget: float = BUDGET,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
) -> BestGuess:
    """The guess that wins the most answers, and then needs the fewest guesses.

    The search takes about `budget` seconds at most. It never sees the target. The words in
    `compare` are priced too, however poor, and those in `exclude` do not count as likely.
    """
    known, budget = next_move_of(game), seconds(budget)
    asked = [_playable(known, word) for word in several_words("compare", compare)]
    known = known.excluding(several_words("exclude", exclude))
    if asked or (advice := at_sight(known)) is None:
        require_table_fits(known)
        from wordle_static.strategy.budgeted import BudgetedSearch

        advice = BudgetedSearch(known.words).advise(known, budget, _GUESSES_SHOWN, asked)
    first, *others = (priced(price, known) for price in advice.prices)
    return BestGuess(
        **vars(replace(first, exact=advice.exact)),
        runners_up=tuple(others),
        compared=tuple(priced(price, known) for price in advice.asked),
        _own=first,
        _answers=known.answers(),
        _budget=budget,
    )


def _playable(game: Game, word: str) -> str:
    # Before its first row, a game on a mixed list would take a word of any length.
    accepted_word(Game(game.setup.settled()), word)
    if problem := breach(game.mode, game.rows, word):
        raise InputError(f"{upper(word)} cannot be played in {game.mode} mode: {problem.message}")
    return word
