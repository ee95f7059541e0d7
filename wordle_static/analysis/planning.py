"""The optimal strategy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordle_static.analysis.result import Result
from wordle_static.analysis.searching import Progress, next_move_of, require_count
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import score_letters
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted
from wordle_static.core.vetting import accepted_word
from wordle_static.formats.tree import Tree
from wordle_static.puzzle import Wordle
from wordle_static.render import page
from wordle_static.render.page import Branch, Line, Page
from wordle_static.strategy.limits import require_table_fits
from wordle_static.strategy.verifier import total_of

MOST_THREADS = 1024


class RankedOpener(NamedTuple):
    opener: str
    total: int


@dataclass(frozen=True)
class Strategy(Result):
    """Guesses are counted from where the game stands."""

    opener: str | None
    total: int | None
    """The guesses for all answers together. None if no strategy always wins, as is the tree."""
    answers: int
    worst: int | None
    exact: bool
    distribution: Mapping[int, int]
    """The answers by their number of guesses."""
    ranking: tuple[RankedOpener, ...]
    """The best openers, if `top` asked for them."""
    _tree: Tree | None = field(repr=False)
    _game: Game = field(repr=False, compare=False)
    _ranked: bool = field(repr=False, compare=False)

    @property
    def tree(self) -> Tree | None:
        """`.guess` is the word to play, and `.next[feedback]` the tree after it."""
        return self._tree

    def to_json(self) -> dict[str, Any]:
        return {k: v for k, v in super().to_json().items() if self._ranked or k != "ranking"}

    def _page(self) -> Page:
        if self.total is None or self.tree is None:
            return [[Line(self._failure())]]
        quality = "exact" if self.exact else "not exact: the best found before Ctrl-C"
        claim = f" wins all {counted(self.answers, 'answer')} ({quality})."
        return [
            [
                Line(claim, lead=upper(self.tree.guess)),
                *page.of_wins(self.distribution, self.total),
            ],
            [Line(f"{n:4}. {upper(w)} {total:,}") for n, (w, total) in enumerate(self.ranking, 1)],
            [_branch(None, self.tree, self._game.answers())],
        ]

    def _failure(self) -> str:
        opening = f" that opens with {upper(self.opener)}" if self.opener else ""
        if not self.exact:
            return f"Ctrl-C came before any strategy{opening} was found. This is not exact."
        tries = counted(self._game.tries_left, "try", "tries")
        return f"No strategy{opening} always wins within {tries}."


def _branch(feedback: str | None, tree: Tree, answers: Sequence[str]) -> Branch:
    def branches() -> Iterator[Branch]:
        parts: dict[str, list[str]] = defaultdict(list)
        for answer in answers:
            parts[score_letters(tree.guess, answer)].append(answer)
        for earned, following in sorted(tree.next.items()):
            yield _branch(earned, following, parts[earned])

    return Branch(feedback, tree.guess, len(answers), branches())


def strategy(
    game: Wordle,
    *,
    opening: Sequence[str] = (),
    top: int | None = None,
    threads: int | None = None,
    on_progress: Progress | None = None,
) -> Strategy:
    """The decision tree that always wins from here, in the least total of guesses.

    `opening` holds the word to play first. Without one all are tried, which can take minutes, and
    `top` ranks so many of them. `on_progress` is given the fraction done and a few words.
    """
    return plan(game, opening, top, threads, on_progress, hurries=False)


def plan(
    game: Wordle,
    opening: Sequence[str],
    top: int | None,
    threads: int | None,
    on_progress: Progress | None,
    *,
    hurries: bool,
) -> Strategy:
    """If it `hurries`, Ctrl-C gives the best strategy so far, which is not exact."""
    known = next_move_of(game)
    opener = _opener(known, opening)
    if opener and not known.rows:  # it picks the length, in a list that has several
        known = Game(known.setup.of_length(len(opener)))
    require_count("top", top)
    require_count("threads", threads, MOST_THREADS)
    if opener and top:
        raise InputError("top ranks the openers, so it cannot be used with an opening")
    if on_progress is not None and not callable(on_progress):
        raise InputError("on_progress must be a function")
    require_table_fits(known)
    from wordle_static.strategy.optimal import Planner

    planner = Planner(known, threads, hurries=hurries)
    found = planner.plan(opener, top or 1, on_progress or (lambda *_: None))
    return Strategy(
        opener=found.opener,
        total=total_of(found.lengths) if found.tree else None,
        answers=len(known.answers()),
        worst=max(found.lengths, default=None),
        exact=found.exact,
        distribution=FrozenMap(sorted(found.lengths.items())),
        ranking=tuple(RankedOpener(*entry) for entry in found.ranking if top),
        _tree=found.tree,
        _game=known,
        _ranked=bool(top),
    )


def _opener(game: Game, opening: object) -> str | None:
    words = [opening] if isinstance(opening, str) else opening
    if not isinstance(words, Sequence) or len(words) > 1:
        raise InputError('the opening must be a list of one word, such as ["SALET"]')
    if not words:
        return None
    opener = accepted_word(game, words[0])
    if problem := breach(game.mode, game.rows, opener):
        raise InputError(f"{upper(opener)} cannot be played: {problem.message}")
    return opener
