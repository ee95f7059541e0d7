"""The best next guess, and the player's own ideas beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import overload

from wordle_static.analysis.pricing import PricedGuess, comparison, outlook, priced
from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import next_move_of, seconds
from wordle_static.core.arguments import accepted_word, require_classic, several_words
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.puzzle import Absurdle, AnyWordle, Boards, Fibble, Wordle
from wordle_static.render.page import Line, Page, Paragraph
from wordle_static.strategy.advice import at_sight, coach_for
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


@dataclass(frozen=True)
class Suggestion(Result):
    """The best guess in a game that is not classic Wordle."""

    word: str
    exact: bool
    """It is proved that no guess is better. If not, it is an estimate."""
    line: tuple[str, ...]
    """Against a host that leaves nothing to chance: the shortest win found, from `word` on."""
    total: int | None
    """The guesses in that line."""
    runners_up: tuple[str, ...]
    _seeks_line: bool = field(default=False, repr=False, compare=False)

    def _page(self) -> Page:
        claim = "exact" if self.exact else "an estimate"
        lines: Paragraph = [Line(f" ({claim})", lead=f"Best guess: {upper(self.word)}")]
        if self.line:
            proof = "It is proved that none is shorter." if self.exact else "A shorter may exist."
            lines.append(Line(f"  A win in {self.total}: {upper(' '.join(self.line))}. {proof}"))
        elif self._seeks_line:
            verdict = "There is no win" if self.exact else "No win was found"
            lines.append(Line(f"  {verdict} within the tries that are left."))
        if self.runners_up:
            lines.append(Line(f"  Also good: {upper(' '.join(self.runners_up))}"))
        return [lines]


def is_settled(found: BestGuess | Suggestion) -> bool:
    """Whether more time could change nothing that was asked."""
    if isinstance(found, Suggestion):
        return found.exact or not found._seeks_line
    return found.exact and all(guess.exact for guess in found.compared)


@overload
def best(
    game: Wordle, *, budget: float = ..., compare: Iterable[str] = (), exclude: Iterable[str] = ()
) -> BestGuess: ...
@overload
def best(
    game: Absurdle | Boards | Fibble, *, budget: float = ..., exclude: Iterable[str] = ()
) -> Suggestion: ...
@overload
def best(
    game: AnyWordle,
    *,
    budget: float = ...,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
) -> BestGuess | Suggestion: ...
def best(
    game: AnyWordle,
    *,
    budget: float = BUDGET,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
) -> BestGuess | Suggestion:
    """The guess that wins the most answers, and then needs the fewest guesses.

    The search takes about `budget` seconds at most. It never sees the target. The words in
    `compare` are priced too, however poor, and those in `exclude` do not count as likely.
    """
    known, budget = next_move_of(game), seconds(budget)
    asked = [_playable(known, word) for word in several_words("compare", compare, known.alphabet)]
    known = known.excluding(several_words("exclude", exclude, known.alphabet))
    if not known.setup.is_classic:
        if asked:
            require_classic(known, "guesses are compared")
        require_table_fits(known)
        [word, *others], exact, line = coach_for(known).suggest(known, budget)
        also = tuple(others[: _GUESSES_SHOWN - 1])
        is_foreseeable = not known.setup.variant.has_target
        return Suggestion(word, exact, tuple(line), len(line) or None, also, is_foreseeable)
    if asked or (advice := at_sight(known)) is None:
        require_table_fits(known)
        from wordle_static.strategy.budgeted import BudgetedSearch

        advice = BudgetedSearch(known.words).advise(known, budget, _GUESSES_SHOWN, asked)
    first, *runners_up = (priced(price, known) for price in advice.prices)
    return BestGuess(
        **vars(replace(first, exact=advice.exact)),
        runners_up=tuple(runners_up),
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
