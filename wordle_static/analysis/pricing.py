"""What a guess costs, how it splits the answers, and how it stands beside the best one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordle_static.core.feedback import partition
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, listed
from wordle_static.render.page import Column, Line, Note, Page, Table
from wordle_static.strategy.advice import Price

_COLUMNS = [
    Column(""),
    Column("wins", digits=1),
    Column("expected", digits=1),
    Column("groups", digits=1),
    Column("largest", digits=1),
    Column("could be the answer"),
]


@dataclass(frozen=True)
class PricedGuess:
    word: str
    wins: int
    """Of the likely candidates, or of all if none is likely."""
    total: int | None
    """The guesses still needed for all of those together, this one included, if all are won."""
    exact: bool
    """If not, `wins` and `total` can be reached, but play could be better."""
    expected: float | None
    """The total for each answer."""
    groups: int
    """How many different feedbacks those answers would give it."""
    largest: int
    """The most answers that would give it the same feedback."""
    candidate: bool
    """It fits the feedback so far, whether or not it is likely."""


def priced(price: Price, game: Game) -> PricedGuess:
    answers = game.answers()
    groups = partition(price.word, answers).values()
    return PricedGuess(
        word=price.word,
        wins=price.wins,
        total=price.total,
        exact=price.exact,
        expected=expected(price, len(answers)),
        groups=len(groups),
        largest=max(map(len, groups)),
        candidate=price.word in game.candidates(),
    )


def expected(price: Price | PricedGuess, answers: int) -> float | None:
    return price.total and price.total / answers


def outlook(price: Price | PricedGuess, answers: int) -> str:
    if (mean := expected(price, answers)) is None:
        bound = "" if price.exact else "at least "
        return f"wins {bound}{price.wins:,} of {counted(answers, 'answer')}"
    return f"{'' if price.exact else 'at most '}{mean:.3f} guesses expected"


def comparison(best: PricedGuess, ideas: Sequence[PricedGuess], answers: Sequence[str]) -> Page:
    def cells(guess: PricedGuess) -> list[str]:
        about = "" if guess.exact else "~"
        chance = "yes" if guess.word in answers else "unlikely" if guess.candidate else "no"
        return [
            f"  {upper(guess.word)}",
            f"{'' if guess.total else about}{guess.wins:,}",
            "-" if guess.expected is None else f"{about}{guess.expected:.3f}",
            f"{guess.groups:,}",
            f"{guess.largest:,}",
            chance,
        ]

    shown = [best, *(idea for idea in ideas if idea.word != best.word)]
    heading = Line(lead=f"How each splits the {counted(len(answers), 'answer')} by feedback:")
    return [
        [heading, Table(_COLUMNS, list(map(cells, shown)))],
        [Note(f"{upper(idea.word)} {_verdict(idea, best, answers)}.") for idea in ideas],
    ]


def _verdict(idea: PricedGuess, best: PricedGuess, answers: Sequence[str]) -> str:
    if idea.word == best.word:
        return "is the best guess above"
    so_far = "" if idea.exact and best.exact else ", as far as the search went"
    if (idea.wins, idea.total) == (best.wins, best.total):
        return f"is as good as {upper(best.word)}{so_far}"
    if idea.expected and best.expected:
        cost = f"takes {idea.expected - best.expected:.3f} more guesses on average"
    else:
        cost = f"wins {counted(best.wins - idea.wins, 'answer')} fewer"
    reasons = list(_weaknesses(idea, best, answers)) or ["its groups are harder to finish"]
    return f"{cost}{so_far}: {listed(reasons)}"


def _weaknesses(idea: PricedGuess, best: PricedGuess, answers: Sequence[str]) -> Iterator[str]:
    if idea.groups < best.groups:
        yield "it makes fewer groups" if idea.groups > 1 else "it tells none of them apart"
    if idea.largest > best.largest and idea.groups > 1:
        yield f"it can leave {idea.largest:,} answers"
    if best.word in answers and idea.word not in answers:
        yield f"it {'is unlikely to' if idea.candidate else 'cannot'} win at once"
