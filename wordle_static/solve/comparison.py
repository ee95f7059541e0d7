"""A guess as users are told of it: what it costs, and why it is worse than another."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum

from wordle_static.core.feedback import Feedback, partition
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, listed, percent
from wordle_static.core.variants.fibble import lies_about
from wordle_static.odds.chances import Odds
from wordle_static.render.page import Column, Line, Note, Page, Table
from wordle_static.search.adviser import Cost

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
    """What a guess costs in a variant. On several boards, `groups` and `remaining` are sums."""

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


_Guess = PricedGuess | ComparedGuess
Chances = Mapping[str, float]
"""The chance of each answer. It is empty if the odds are even."""


def chances_of(answers: Sequence[str], odds: Odds) -> Chances:
    return {} if odds.is_even else odds.chances(answers)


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
            shown = list(lies_about(truth))
        sizes.update(dict.fromkeys(shown, len(group)))
    return sizes


def compared(cost: Cost, cases: int, game: Game) -> ComparedGuess:
    """What users are told of a guess in any kind of game."""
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
    it = compared(cost, cases, game)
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
    """The guesses that it takes on average, if it always wins."""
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


def comparison(
    best: _Guess, ideas: Sequence[_Guess], answers: Sequence[str], chances: Chances
) -> Page:
    """A table of the player's ideas under the best guess, and a verdict on each."""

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
