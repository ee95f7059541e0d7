"""`best`: the best next guess, and the player's own ideas beside it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import fsum
from typing import overload

from wordle_static.analysis.odds import (
    Day,
    GivenHistory,
    GivenOdds,
    Odds,
    OddsRequest,
    Suggest,
    percent,
)
from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import next_move_of, seconds
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import MARKS, Feedback, partition
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted, listed
from wordle_static.core.validation import accepted_word, several_words
from wordle_static.puzzle import Absurdle, AnyWordle, Boards, Fibble, Wordle, unwrap
from wordle_static.render.page import Column, Line, Note, Page, Paragraph, Table
from wordle_static.strategy.advice import Advice, Adviser, Cost

BUDGET = 2
_GUESSES_SHOWN = 4
_QUICK = 60
"""So many answers take a search no time that a player would notice."""
_SHARE_FOR_OBSCURE = 0.1
_WORTH_A_LINE = 0.005
_NOTICEABLE = 0.01
"""The least difference between two chances that is given as a reason."""


@dataclass(frozen=True)
class PricedGuess:
    """What a guess costs in classic Wordle, and how it splits the answers."""

    word: str
    wins: int
    """Of the likely candidates, or of all if none is likely."""
    total: int | None
    """The guesses still needed for all of those together, this one included.

    None unless all are won, and the odds are even.
    """
    exact: bool
    """If not, `wins` and `total` can be reached, but play could be better."""
    expected: float | None
    """The guesses still needed on average, under the odds. None unless all answers are won."""
    groups: int
    """How many different feedbacks those answers would give it."""
    largest: int
    """The most answers that would give it the same feedback."""
    candidate: bool
    """It fits the feedback so far, whether or not it is likely."""
    chance: float | None = field(default=None, kw_only=True, repr=False, compare=False)
    """Of winning at all, under the odds."""


@dataclass(frozen=True)
class ComparedGuess:
    """The same in another Wordle. On several boards, `groups` and `remaining` are sums."""

    word: str
    total: int | None
    """In Absurdle, the guesses in the shortest win that was found from it."""
    exact: bool
    expected: float | None
    """The guesses still needed, this one included. Fibble has no estimate of those."""
    groups: int
    largest: int
    remaining: float
    """The answers that it leaves, on average."""
    candidate: bool


@dataclass(frozen=True)
class BestGuess(PricedGuess, Result):
    """The best guess in classic Wordle. `exact` says here that no guess is better."""

    runners_up: tuple[PricedGuess, ...]
    compared: tuple[PricedGuess, ...]
    """The words that were asked about, in their order."""
    _own: PricedGuess = field(repr=False, compare=False)
    _answers: tuple[str, ...] = field(repr=False, compare=False)
    _budget: float = field(repr=False, compare=False)
    _chances: tuple[float, ...] = field(default=(), repr=False, compare=False)
    """Of each of the answers, unless the odds are even."""
    _obscure: PricedGuess | None = field(default=None, repr=False, compare=False)
    """A better guess that is not advised, since it is not familiar."""

    def _page(self) -> Page:
        claim = "exact" if self.exact else f"not exact: the best found in {self._budget:g} s"
        ranking: Paragraph = [Line(f" ({claim})", lead=f"Best guess: {upper(self.word)}")]
        for guess in self._own, *self.runners_up:
            ranking.append(Line(f"  {upper(guess.word)}  {outlook(guess, len(self._answers))}"))
        if self._obscure:
            ranking.append(Note(_what_it_gains(self._obscure, self._own, len(self._answers))))
        chances = dict(zip(self._answers, self._chances, strict=False))
        page = [ranking, *_comparison(self._own, self.compared, self._answers, chances)]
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
        ideas = _comparison(self._own, self.compared, self._answers, {}) if self._own else []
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
    return found.exact and all(guess.exact for guess in found.compared)


@overload
def best(
    game: Wordle,
    *,
    budget: float = ...,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
    odds: GivenOdds = ...,
    on: Day | None = ...,
    history: GivenHistory | None = ...,
    suggest: Suggest | None = ...,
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
    odds: GivenOdds = ...,
    on: Day | None = ...,
    history: GivenHistory | None = ...,
    suggest: Suggest | None = ...,
) -> BestGuess | Suggestion: ...
def best(
    game: AnyWordle,
    *,
    budget: float = BUDGET,
    compare: Iterable[str] = (),
    exclude: Iterable[str] = (),
    odds: GivenOdds = "even",
    on: Day | None = None,
    history: GivenHistory | None = None,
    suggest: Suggest | None = None,
) -> BestGuess | Suggestion:
    """The guess that wins the most answers, and then needs the fewest guesses.

    The search takes about `budget` seconds at most. It never sees the target. The words in
    `compare` are costed too, however poor, and those in `exclude` do not count as likely.

    Each answer counts by its `odds`, as in `solve`. If `suggest` is "familiar", as it is by default
    with real odds, only likely words and candidates are advised.
    """
    request = OddsRequest(odds, on, history, suggest)
    return best_under(request.for_game(unwrap(game)), game, budget, compare, exclude)


def best_under(
    odds: Odds, game: AnyWordle, budget: float, compare: Iterable[str], exclude: Iterable[str]
) -> BestGuess | Suggestion:
    """`best`, once the odds have been read."""
    known, budget = next_move_of(game), seconds(budget)
    asked = [_playable(known, word) for word in several_words("compare", compare, known.alphabet)]
    past = several_words("exclude", exclude, known.alphabet)
    odds = odds.excluding(past)
    known = odds.applied_to(known.excluding(past))
    advice = Adviser(known, odds.preferences).advise(known, budget, _GUESSES_SHOWN, asked)
    first, *runners_up = advice.costs[:_GUESSES_SHOWN]
    if known.setup.is_classic:
        own = priced(first, advice.cases, known, odds)
        return BestGuess(
            **vars(replace(own, exact=advice.exact)),
            runners_up=tuple(priced(cost, advice.cases, known, odds) for cost in runners_up),
            compared=tuple(priced(cost, advice.cases, known, odds) for cost in advice.asked),
            _own=own,
            _answers=known.answers(),
            _budget=budget,
            _chances=() if odds.is_even else odds.chances(known.answers()),
            _obscure=_better_but_obscure(advice, known, odds, budget),
        )
    return Suggestion(
        word=first.word,
        exact=advice.exact,
        line=advice.line,
        total=len(advice.line) or None,
        runners_up=tuple(cost.word for cost in runners_up),
        compared=tuple(_compared(cost, advice.cases, known) for cost in advice.asked),
        _seeks_line=not known.setup.variant.has_target,
        _own=_compared(first, advice.cases, known) if asked else None,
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


@lru_cache(maxsize=64)
def groups_of(word: str, answers: tuple[str, ...]) -> Mapping[Feedback, Sequence[str]]:
    """A guess's groups. They are kept, since each review asks for those of its opener again."""
    return partition(word, answers)


def _outcomes(board: Game, word: str, answers: tuple[str, ...]) -> Counter[str]:
    """Each feedback that a guess may get on one board, and how many answers could give it."""
    sizes = Counter[str]()
    for truth, group in groups_of(word, answers).items():
        shown = ["won" if truth.wins else truth]  # a lie may be all green too
        if board.setup.variant.lies and not truth.wins:
            places = range(len(truth))
            shown = [truth[:i] + m + truth[i + 1 :] for i in places for m in MARKS if m != truth[i]]
        sizes.update(dict.fromkeys(shown, len(group)))
    return sizes


def _compared(cost: Cost, cases: int, game: Game) -> ComparedGuess:
    groups = largest = 0
    remaining = 0.0
    for board in game.open_boards:
        answers = board.answers()
        sizes = list(_outcomes(board, cost.word, answers).values())
        groups, largest = groups + len(sizes), max(largest, *sizes)
        # Where tiles lie, each answer is counted once for each lie that it may tell.
        wins, lies = cost.word in answers, 2 * len(cost.word) * board.setup.variant.lies or 1
        remaining += (sum(n * n for n in sizes) - wins) / (lies * len(answers))
    is_foreseeable = not game.setup.variant.has_target  # and the host keeps the largest group
    return ComparedGuess(
        word=cost.word,
        total=cost.total if is_foreseeable else None,
        exact=cost.exact,
        expected=expected(cost, cases),
        groups=groups,
        largest=largest,
        remaining=largest * (cost.total != 1) if is_foreseeable else remaining,
        candidate=cost.word in game.candidates(),
    )


def priced(cost: Cost, cases: int, game: Game, odds: Odds) -> PricedGuess:
    """What users are told of a guess in classic Wordle. Weighted cases mean nothing to them."""
    it = _compared(cost, cases, game)
    return PricedGuess(
        word=cost.word,
        wins=cost.wins if odds.is_even else len(game.answers()) - cost.lost,
        total=cost.total if odds.is_even else None,
        exact=cost.exact,
        expected=it.expected,
        groups=it.groups,
        largest=it.largest,
        candidate=it.candidate,
        chance=cost.wins / cases,
    )


def expected(cost: Cost, cases: int) -> float | None:
    return cost.total and cost.total / cases


def outlook(guess: PricedGuess, answers: int) -> str:
    """What a guess costs in classic Wordle, in a few words."""
    most, least = ("", "") if guess.exact else ("at most ", "at least ")
    if guess.expected is not None:
        return f"{most}{guess.expected:.3f} guesses expected"
    wins = f"wins {least}{guess.wins:,} of {counted(answers, 'answer')}"
    if guess.chance in (None, guess.wins / answers):
        return wins
    return f"{wins}, a chance of {percent(guess.chance or 0)}"


# The comparison of the player's ideas with the best guess

_Guess = PricedGuess | ComparedGuess
Chances = Mapping[str, float]
"""Of each answer. It is empty if the odds are even."""


def _comparison(
    best: _Guess, ideas: Sequence[_Guess], answers: Sequence[str], chances: Chances
) -> Page:
    def cells(guess: _Guess) -> list[str]:
        about = "" if guess.exact else "~"
        return [
            f"  {upper(guess.word)}",
            f"{'' if guess.expected else about}{guess.wins:,}"
            if isinstance(guess, PricedGuess)
            else f"{guess.remaining:,.1f}",
            "-" if guess.expected is None else f"{about}{guess.expected:.3f}",
            f"{guess.groups:,}",
            f"{guess.largest:,}",
            standing(guess),
        ]

    def standing(guess: _Guess) -> str:
        if guess.word not in answers:
            return "unlikely" if guess.candidate else "no"
        return f"yes, {percent(chances[guess.word])}" if chances else "yes"

    if not ideas:
        return []
    numbers = "wins" if isinstance(best, PricedGuess) else "leaves", "expected", "groups", "largest"
    columns = [
        Column(""),
        *(Column(each, digits=1) for each in numbers),
        Column("could be the answer"),
    ]
    shown = [best, *(idea for idea in ideas if idea.word != best.word)]
    heading = Line(lead=f"How each splits the {counted(len(answers), 'answer')} by feedback:")
    return [
        [heading, Table(columns, list(map(cells, shown)))],
        [Note(f"{upper(idea.word)} {_verdict(idea, best, answers, chances)}.") for idea in ideas],
    ]


def _verdict(idea: _Guess, best: _Guess, answers: Sequence[str], chances: Chances) -> str:
    if idea.word == best.word:
        return "is the best guess above"
    if isinstance(idea, PricedGuess) and isinstance(best, PricedGuess):
        verdict, is_worse = _classic_verdict(idea, best, is_even=not chances)
    else:
        assert isinstance(idea, ComparedGuess)
        assert isinstance(best, ComparedGuess)
        verdict, is_worse = _other_verdict(idea, best)
    return f"{verdict}: {why_worse(idea, best, answers, chances)}" if is_worse else verdict


def _classic_verdict(idea: PricedGuess, best: PricedGuess, *, is_even: bool) -> tuple[str, bool]:
    """How an idea stands, and whether that is behind. An estimate proves no answer lost."""
    so_far = "" if idea.exact and best.exact else ", as far as the search went"
    unadvised = f"{so_far}, but only familiar words are advised"
    if (idea.chance, idea.wins, idea.expected) == (best.chance, best.wins, best.expected):
        return f"is as good as {upper(best.word)}{so_far}", False
    if idea.expected and best.expected:
        if (more := idea.expected - best.expected) < 0:
            return f"takes {-more:.3f} fewer guesses on average{unadvised}", False
        return f"takes {more:.3f} more guesses on average{so_far}", True
    if (lead := (idea.chance or 0) - (best.chance or 0)) > 0:
        return f"is likelier to win{unadvised}", False
    if not idea.exact:
        return f"wins at least {counted(idea.wins, 'answer')}, and perhaps more", False
    if is_even:
        return f"wins {counted(best.wins - idea.wins, 'answer')} fewer{so_far}", True
    if not lead:
        return f"is as likely to win as {upper(best.word)}{so_far}", False
    own, other = (percent(1 - (guess.chance or 0)) for guess in (idea, best))
    return f"loses {own} of the time, and {upper(best.word)} {other}{so_far}", True


def _other_verdict(idea: ComparedGuess, best: ComparedGuess) -> tuple[str, bool]:
    name, about = upper(best.word), "" if idea.exact else ", as far as the search went"
    if idea.total and best.total:
        return f"wins in {idea.total}{about}, and {name} in {best.total}", idea.total > best.total
    if best.total:
        return (
            ("cannot win in time", True) if idea.exact else ("was not seen to win in time", False)
        )
    if idea.expected and best.expected and abs(more := idea.expected - best.expected) >= 0.005:
        verdict = f"takes about {abs(more):.2f} {'more' if more > 0 else 'fewer'} guesses"
        return f"{verdict}, by an estimate", more > 0
    leaves = f"leaves {idea.remaining:,.1f} answers on average, and {name} {best.remaining:,.1f}"
    return leaves, False


def why_worse(idea: _Guess, best: _Guess, answers: Sequence[str], chances: Chances) -> str:
    """The ways in which a guess falls short of a better one, as a clause about the first."""
    reasons = list(_weaknesses(idea, best, answers))
    if chances and idea.groups > 1:  # then it matters little how many answers a group has
        reasons = _weakness_by_odds(idea, best, chances) or reasons
    return listed(reasons or ["its groups are harder to finish"])


def _weaknesses(idea: _Guess, best: _Guess, answers: Sequence[str]) -> Iterator[str]:
    if idea.groups < best.groups:
        yield "it makes fewer groups" if idea.groups > 1 else "it tells none of them apart"
    if idea.largest > best.largest and idea.groups > 1:
        yield f"it can leave {idea.largest:,} answers"
    if best.word in answers and idea.word not in answers:
        yield f"it {'is unlikely to' if idea.candidate else 'cannot'} win at once"


def _weakness_by_odds(idea: _Guess, best: _Guess, chances: Chances) -> list[str]:
    """The way of winning early in which it lags most, if it lags noticeably."""

    def at_once(word: str) -> float:
        return chances.get(word, 0)

    def within_two(word: str) -> float:
        groups = groups_of(word, tuple(chances)).values()
        return fsum(max(map(at_once, group)) for group in groups)

    ways = {"at once": at_once, "within two guesses": within_two}
    if isinstance(best, PricedGuess) and best.wins == 1:  # it is the last try
        del ways["within two guesses"]
    pairs = {when: (chance(idea.word), chance(best.word)) for when, chance in ways.items()}
    when, (own, other) = max(pairs.items(), key=lambda item: item[1][1] - item[1][0])
    if other - own < _NOTICEABLE:
        return []
    return [f"it wins {when} {percent(own)} of the time, against {percent(other)}"]
