"""`strategy`: the optimal decision tree, and its crib sheet."""

import hashlib
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Unpack

from wordle_static.core.codes import decoded, in_order
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import OPEN, Feedback, Row, partition
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import Progress, counted, printable, unheard
from wordle_static.core.validation import require_classic, require_count
from wordle_static.core.wordlist import WordList
from wordle_static.odds.chances import EVEN, Odds
from wordle_static.odds.request import OddsOptions, odds_of
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.render import page
from wordle_static.render.page import Branch, Line, Page, Paragraph, Words
from wordle_static.render.result import Result, as_made
from wordle_static.render.sheet import Instruction, draw
from wordle_static.search.arguments import ongoing_position, seconds
from wordle_static.search.limits import require_table_fits
from wordle_static.search.opening import opening_of
from wordle_static.search.trees.tree import Tree as Tree
from wordle_static.search.trees.tree import to_json
from wordle_static.search.trees.verifier import play_out, total_of

MOST_THREADS = 1024


class RankedOpener(NamedTuple):
    """An opener, and the guesses that it needs for all answers together."""

    opener: str
    total: int


class WeighedOpener(NamedTuple):
    """An opener, and the guesses that it needs on average under some odds."""

    opener: str
    expected: float


@dataclass(frozen=True)
class Strategy(Result):
    """A decision tree and what it achieves. Guesses are counted from where the game stands."""

    opener: str
    opening: tuple[str, ...]
    """The words that are always played first. If none was given, it is the opener alone."""
    total: int | None
    """The guesses for all answers together. None if some are lost."""
    expected: float | None
    """The guesses on average, under its odds. None if some answers are lost."""
    answers: int
    wins: int
    lost: tuple[str, ...]
    worst: int | None
    exact: bool
    verified: bool
    """The plain search has confirmed it too."""
    distribution: Mapping[int, int]
    """The answers that are won, by their number of guesses."""
    ranking: tuple[RankedOpener | WeighedOpener, ...]
    """The best openers that always win, if `top` asked for them, or words for an open place."""
    words: str
    checksum: str
    """Of the accepted words and the likely ones, as the manual's page on strategies defines it."""
    mode: str
    tries: int
    version: str
    """Of this package."""
    _tree: Tree = field(repr=False)
    _game: Game = field(repr=False, compare=False)
    _ranked: bool = field(repr=False, compare=False)
    _odds: Odds = field(repr=False, compare=False)
    _to_verify: bool = field(repr=False, compare=False)
    _free: bool = field(repr=False, compare=False)
    _interrupted: bool = field(repr=False, compare=False)

    @property
    def tree(self) -> Tree:
        """The decision tree: `.guess` is the word to play, and `.next[feedback]` what follows."""
        return decoded(self._tree)

    def sheet(self) -> str:
        """A printable HTML page, from each feedback of the opening to the next guess."""
        mean = f", in {self.expected:.3f} guesses on average" if self.expected else ""
        return sheet(self._tree, self._game, as_made(self).opening, f"It{self._claim()}{mean}.")

    def to_json(self) -> dict[str, Any]:
        return {k: v for k, v in super().to_json().items() if self._ranked or k != "ranking"}

    def _page(self) -> Page:
        opening = ", ".join(map(upper, self.opening))
        cause = "before Ctrl-C" if self._interrupted else "within the budget"
        quality = "exact" if self.exact else f"not exact: the best found {cause}"
        summary: Paragraph = [Line(f"{self._claim()} ({quality}).", lead=opening)]
        if self.lost and self.exact:
            which = "" if self._free else f" that opens with {opening}"
            tries = counted(self._game.tries_left, "try", "tries")
            summary.insert(0, Line(f"No strategy{which} always wins within {tries}."))
        if self.expected and not self._odds.is_even:
            summary.append(Line(f"{self.expected:.4f} guesses are expected. With no odds:"))
        if self.wins:
            wins = self.distribution
            summary += page.of_wins(wins, total_of(wins), lost_any=bool(self.lost))
        if self.lost:
            summary += [
                Line("It loses the fewest:" if self.exact else "It loses:"),
                Words(self.lost),
            ]
        citation = (
            f"For {printable(self.words)} (checksum {self.checksum}), {self.mode} mode and "
            f"{counted(self.tries, 'try', 'tries')}, by wordle_static {self.version}."
        )
        form = "," if self._odds.is_even else ".4f"
        check = "Verified by" if self.verified else "Not verified: there was no time for"
        part = ", after the opening" * (self.verified and self._ranked and not self._free)
        return [
            summary,
            [
                Line(f"{n:4}. {upper(w)} {cost:{form}}")
                for n, (w, cost) in enumerate(self.ranking, 1)
            ],
            [_branch(None, self._tree, self._game.answers())],
            [] if self.exact else [Line("A longer search may find better play.")],
            [*[Line(f"{check} the plain search{part}.")] * self._to_verify, Line(citation)],
        ]

    def _claim(self) -> str:
        return (
            f" wins {f'{self.wins:,} of' if self.lost else 'all'} {counted(self.answers, 'answer')}"
        )


def was_interrupted(found: Strategy) -> bool:
    return found._interrupted


def tree_file(found: Strategy, game: Game) -> str:
    """A tree's file makes its claims for the game's own list, on even odds."""
    lengths, lost = play_out(found._tree, Game(game.setup.of_length(len(found._tree.guess))))
    total, exact = None if lost else total_of(lengths), found.exact and found._odds == EVEN
    return to_json(found.tree, game, total, exact=exact, lost=decoded(sorted(lost)))


def _branch(feedback: str | None, tree: Tree, answers: Sequence[str]) -> Branch:
    def branches() -> Iterator[Branch]:
        groups = partition(tree.guess, answers)
        for earned, following in sorted(tree.next.items()):
            yield _branch(earned, following, groups[Feedback(earned)])

    return Branch(feedback, tree.guess, len(answers), branches())


def strategy(
    game: AnyWordle,
    *,
    opening: Sequence[str] = (),
    top: int | None = None,
    threads: int | None = None,
    budget: float | None = None,
    verify: bool = False,
    on_progress: Progress | None = None,
    settle_on_interrupt: bool = False,
    **options: Unpack[OddsOptions],
) -> Strategy:
    """The decision tree that always wins from here in the fewest guesses, or else loses fewest.

    `opening` holds the words to play first. Without any, all openers are tried, which can take
    minutes, and `top` ranks so many of them. One place may be "_", and then all words are tried
    there. After `budget` seconds it settles for the best so far. To `verify` it, a second search
    looks for a cheaper guess after the opening. `on_progress` is given the fraction done and a few
    words. With `settle_on_interrupt`, Ctrl-C settles for the best so far too. Each answer
    counts by its odds, as in `best`.
    """
    odds, known = odds_of(unwrap(game), options), ongoing_position(game)
    require_classic(known, "a strategy is")
    opening = opening_of(known, opening, may_be_open=True) or (OPEN,)
    fixed = [word for word in opening if word != OPEN]
    if fixed and not known.rows:  # it picks the length, in a list that has several
        known = Game(known.setup.of_length(len(fixed[0])))
    require_count("top", top)
    require_count("threads", threads, MOST_THREADS)
    budget = math.inf if budget is None else seconds(budget)
    if top and OPEN not in opening:
        raise InputError(
            "top ranks the openers, so it cannot be used with an opening, "
            f"unless that has {OPEN} for an open place"
        )
    is_ranked = bool(top or (fixed and OPEN in opening))
    if on_progress is not None and not callable(on_progress):
        raise InputError("on_progress must be a function")
    if fixed and OPEN in opening and not odds.is_even:
        raise InputError("an open place beside other words needs even odds")
    listed, known = known, odds.applied_to(known)
    require_table_fits(known)
    from importlib.metadata import version

    from wordle_static.search.trees.optimal import Planner
    from wordle_static.search.trees.second_proof import confirm

    planner = Planner(known, threads, odds.preferences, hurries=settle_on_interrupt)
    deadline, tell, verified = time.monotonic() + budget, on_progress or unheard, False
    found = planner.plan(opening, top or 1, budget, tell)
    try:
        if verify and found.exact:
            given_words, left = len(opening) * bool(fixed), deadline - time.monotonic()
            verified = confirm(found.tree, known, given_words, left, tell, odds.preferences)
    except KeyboardInterrupt:
        if not settle_on_interrupt:
            raise
        found = found._replace(interrupted=True)
    cases = planner.weights.total
    ranking = (
        RankedOpener(word, total) if odds.is_even else WeighedOpener(word, total / cases)
        for word, total in found.ranking
    )
    return Strategy(
        opener=found.tree.guess,
        opening=found.opening,
        total=None if found.lost else total_of(found.lengths),
        expected=None if found.lost else found.total / cases,
        answers=len(known.answers()),
        wins=found.lengths.total(),
        lost=tuple(in_order(found.lost)),
        worst=max(found.lengths, default=None),
        exact=found.exact,
        verified=verified,
        distribution=FrozenMap(sorted(found.lengths.items())),
        ranking=tuple(ranking) if is_ranked else (),
        words=listed.setup.lexicon.name,
        checksum=_checksum(listed.words),
        mode=known.mode.value,
        tries=known.tries,
        version=version("wordle_static"),
        _tree=found.tree,
        _odds=odds,
        _to_verify=verify,
        _game=known,
        _ranked=is_ranked,
        _free=not fixed,
        _interrupted=found.interrupted,
    )


def _checksum(words: WordList) -> str:
    lists = (sorted(decoded(each)) for each in (words.accepted, words.likely))
    text = "\n".join("".join(f"{word}\n" for word in each) for each in lists)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def sheet(tree: Tree, game: Game, opening: Sequence[str], summary: str) -> str:
    """A printable HTML page. The tree starts where the game stands, with the opening."""

    def entries(tree: Tree, rows: tuple[Row, ...], answers: Sequence[str]) -> Iterator[Instruction]:
        if len(rows) == len(opening):
            yield Instruction(rows, tree.guess, len(answers), tree.guess in answers)
            return
        for feedback, group in partition(tree.guess, answers).items():
            if feedback in tree.next:
                yield from entries(tree.next[feedback], (*rows, Row(tree.guess, feedback)), group)

    game = Game(game.setup.of_length(len(tree.guess)), rows=game.rows)
    return draw(game, opening, summary, list(entries(tree, (), game.answers())))
