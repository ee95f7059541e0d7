"""`best`: the best next guess, with the runners-up and any ideas of the player's own."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Unpack, overload

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted
from wordle_static.core.validation import accepted_word, several_words
from wordle_static.odds.chances import Odds
from wordle_static.odds.request import OddsOptions, odds_of
from wordle_static.puzzle import Absurdle, AnyWordle, Boards, Fibble, Wordle, unwrap
from wordle_static.render.page import Line, Note, Page, Paragraph
from wordle_static.render.result import Result
from wordle_static.search.adviser import Advice, Adviser, Cost
from wordle_static.search.arguments import ongoing_position, seconds
from wordle_static.solve.comparison import (
    ComparedGuess,
    PricedGuess,
    chances_of,
    compared,
    comparison,
    outlook,
    priced,
)

BUDGET = 2
_GUESSES_SHOWN = 4
_CASES = 10_000
_QUICK = 60
"""So many answers take a search no time that a player would notice."""
_SHARE_FOR_OBSCURE = 0.1
_WORTH_A_LINE = 0.005
"""The least saving of guesses for which an obscure word is named."""


@dataclass(frozen=True)
class BestGuess(PricedGuess, Result):
    """The best guess in classic Wordle. `exact` says here that no guess is better."""

    runners_up: tuple[PricedGuess, ...]
    compared: tuple[PricedGuess, ...]
    """The words that were asked about, in their order."""
    counted: int = field(default=0, kw_only=True, repr=False)
    """The candidates that the figures count: the likely ones, or all if none is."""
    uncounted: int = field(default=0, kw_only=True, repr=False)
    _own: PricedGuess = field(repr=False, compare=False)
    _answers: tuple[str, ...] = field(repr=False, compare=False)
    _budget: float = field(repr=False, compare=False)
    _chances: tuple[float, ...] = field(default=(), repr=False, compare=False)
    """The chance of each of the answers, unless the odds are even."""
    _obscure: PricedGuess | None = field(default=None, repr=False, compare=False)
    """A better guess that is not advised, since it is not familiar."""
    _is_searched: bool = field(default=True, repr=False, compare=False)

    def _page(self) -> Page:
        claim = "exact" if self.exact else f"not exact: the best found in {self._budget:g} s"
        claim = claim if self._is_searched else "a strong opener on these odds"
        ranking: Paragraph = [Line(f" ({claim})", lead=f"Best guess: {upper(self.word)}")]
        for guess in self._own, *self.runners_up:
            rough = f"about {guess.expected or 0:.2f} guesses expected"
            is_rough = guess.expected and not self._is_searched
            figure = rough if is_rough else outlook(guess, len(self._answers))
            ranking.append(Line(f"  {upper(guess.word)}  {figure}"))
        if self.uncounted:
            likely, others = (
                counted(self.counted, "likely answer"),
                counted(self.uncounted, "other word"),
            )
            ranking.append(Line(f"  This counts the {likely}, and not the {others}."))
        if self._obscure:
            ranking.append(Note(_what_it_gains(self._obscure, self._own, len(self._answers))))
        chances = dict(zip(self._answers, self._chances, strict=False))
        page = [ranking, *comparison(self._own, self.compared, self._answers, chances)]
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
    compared: tuple[ComparedGuess, ...] = ()
    """The words that were asked about, in their order."""
    _own: ComparedGuess | None = field(default=None, repr=False, compare=False)
    _answers: tuple[str, ...] = field(default=(), repr=False, compare=False)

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
        ideas = comparison(self._own, self.compared, self._answers, {}) if self._own else []
        return [lines, *ideas]


def _what_it_gains(obscure: PricedGuess, advised: PricedGuess, answers: int) -> str:
    name = f"The obscure {upper(obscure.word)}"
    if obscure.expected and advised.expected:
        return f"{name} would save {advised.expected - obscure.expected:.3f} guesses on average."
    return f"{name} is likelier to win: {outlook(obscure, answers)}."


def is_settled(found: BestGuess | Suggestion) -> bool:
    """Whether more time could change nothing that was asked."""
    if isinstance(found, Suggestion) and not found._seeks_line:
        return True
    if isinstance(found, BestGuess) and not found._is_searched:
        return True
    return found.exact and all(guess.exact for guess in found.compared)


@overload
def best(
    game: Wordle,
    *,
    budget: float = ...,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
    **options: Unpack[OddsOptions],
) -> BestGuess: ...
@overload
def best(
    game: Absurdle | Boards | Fibble,
    *,
    budget: float = ...,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
) -> Suggestion: ...
@overload
def best(
    game: AnyWordle,
    *,
    budget: float = ...,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
    **options: Unpack[OddsOptions],
) -> BestGuess | Suggestion: ...
def best(
    game: AnyWordle,
    *,
    budget: float = BUDGET,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
    **options: Unpack[OddsOptions],
) -> BestGuess | Suggestion:
    """The guess that wins the most answers, and then needs the fewest guesses.

    The search takes about `budget` seconds at most. It never sees the target. The words in
    `compare` are costed too, however poor, and those in `exclude` do not count as likely.

    An answer counts by its odds, which `odds`, `on`, `history` and `suggest` give as in `solve`.
    """
    odds = odds_of(unwrap(game), options, exclude)
    known, budget = odds.applied_at(ongoing_position(game)), seconds(budget)
    asked = [_playable(known, word) for word in several_words("compare", compare, known.alphabet)]
    # The usual budget is far too small to better the known opener, or to prove it.
    is_searched = bool(known.rows or asked or odds.excluded or not odds.openers or budget > BUDGET)
    if not is_searched and all(odds.openers.values()):
        means = ((word, round((mean or 0) * _CASES)) for word, mean in odds.openers.items())
        advice = Advice(_CASES, [Cost(word, _CASES, total) for word, total in means], False)
    else:
        adviser = Adviser(known, odds.preferences)
        advice = adviser.advise(known, budget * is_searched, _GUESSES_SHOWN, asked)
    first, *runners_up = advice.costs[:_GUESSES_SHOWN]
    if known.setup.is_classic:
        own = priced(first, advice.cases, known, odds)
        return BestGuess(
            **vars(replace(own, exact=advice.exact)),
            runners_up=tuple(priced(cost, advice.cases, known, odds) for cost in runners_up),
            compared=tuple(priced(cost, advice.cases, known, odds) for cost in advice.asked),
            counted=len(known.answers()),
            uncounted=known.candidate_bits.bit_count() - len(known.answers()),
            _own=own,
            _is_searched=is_searched,
            _answers=known.answers(),
            _budget=budget,
            _chances=tuple(chances_of(known.answers(), odds).values()),
            _obscure=_better_but_obscure(advice, known, odds, budget),
        )
    return Suggestion(
        word=first.word,
        exact=advice.exact,
        line=advice.line,
        total=len(advice.line) or None,
        runners_up=tuple(cost.word for cost in runners_up),
        compared=tuple(compared(cost, advice.cases, known) for cost in advice.asked),
        _seeks_line=not known.setup.variant.has_target,
        _own=compared(first, advice.cases, known) if asked else None,
        _answers=known.answers() if asked else (),
    )


def _better_but_obscure(
    advice: Advice, game: Game, odds: Odds, budget: float
) -> PricedGuess | None:
    """A guess that beats the best familiar one, where that is quick to find out."""
    if not (odds.familiar and advice.exact and len(game.answers()) <= _QUICK):
        return None
    adviser = Adviser(game, odds.preferences._replace(familiar=False), counted=True)
    free = adviser.advise(game, budget * _SHARE_FOR_OBSCURE)
    best, advised = free.costs[0], advice.costs[0]
    saved = ((advised.total or 0) - (best.total or 0)) / advice.cases
    is_better = best.wins > advised.wins or (best.wins == advised.wins and saved >= _WORTH_A_LINE)
    return priced(best, free.cases, game, odds) if is_better else None


def _playable(game: Game, word: str) -> str:
    # Before its first row, a game on a mixed list would take a word of any length.
    accepted_word(Game(game.setup.settled()), word)
    if problem := breach(game.mode, game.rows, word):
        raise InputError(f"{upper(word)} cannot be played in {game.mode} mode: {problem.message}")
    return word
