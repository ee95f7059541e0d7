"""What the commands ask of the library: a request for each, and the one call that meets it.

Each call imports what it needs, so that no command starts more slowly for the sake of another.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_static.analysis.positions import STDIN
from wordle_static.analysis.result import Result, as_made, page_of
from wordle_static.core.arguments import accepted_target, any_target, require_classic
from wordle_static.core.diagnostics import Diagnostic
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Feedback
from wordle_static.core.game import Game
from wordle_static.core.prose import sentence
from wordle_static.puzzle import AnyWordle
from wordle_static.render.page import Line, Page, Paragraph

if TYPE_CHECKING:
    from wordle_static.analysis.advising import BestGuess, Suggestion
    from wordle_static.analysis.checked_game import CheckedGame
    from wordle_static.analysis.playing import Tally
    from wordle_static.analysis.pooling import Pool
    from wordle_static.analysis.searching import Progress
    from wordle_static.analysis.solution import Solution
    from wordle_static.checker import Report
    from wordle_static.checker.source import SourceFile
    from wordle_static.formats.tree import SavedTree


class SolveRequest(NamedTuple):
    """What `solve` is asked about a game."""

    why: str | None
    limit: int
    best: bool
    compare: Sequence[str]
    budget: float
    past_answers: Sequence[str] = ()
    game_name: str | None = None

    @property
    def wants_advice(self) -> bool:
        return self.best or bool(self.compare)


@dataclass(frozen=True)
class Answer(Result):
    """The words that fit a game, with any advice that was asked for."""

    _request: SolveRequest
    _solution: "Solution"
    _advice: "BestGuess | Suggestion | None" = None
    _why_no_advice: str | None = None

    @property
    def is_solved(self) -> bool:
        from wordle_static.analysis.solution import is_solved

        return is_solved(self._solution)

    @property
    def is_settled(self) -> bool:
        """Whether more time could change nothing in it."""
        from wordle_static.analysis.advising import is_settled

        return self._advice is None or is_settled(self._advice)

    @property
    def advised_guess(self) -> str | None:
        return as_made(self._advice).word if self._advice else None

    def summary(self) -> Paragraph:
        """The headline of the advice, for a reader who would first meet long lists of words."""
        if self._advice is None:
            return []
        headline = page_of(self._advice)[0][0]
        return [headline, Line("The advice in full follows the words that fit.")]

    def to_json(self) -> dict[str, Any]:
        document = self._solution.to_json()
        if self._request.wants_advice:
            document["best"] = self._advice.to_json() if self._advice else None
        if self._request.game_name:
            document["game"] = self._request.game_name
        return document

    def _page(self) -> Page:
        page = page_of(self._solution)
        if self._why_no_advice:
            return [*page, [Line(f"{sentence(self._why_no_advice)}.")]]
        return [*page, *(page_of(self._advice) if self._advice else [])]


def solve(game: AnyWordle, request: SolveRequest) -> Answer:
    """The words that fit, and then the best guess if that is wanted and there is one."""
    from wordle_static.analysis import advising, solution
    from wordle_static.analysis.searching import NoNextGuessError

    past = request.past_answers
    if request.why is None:
        found = solution.solve(game, exclude=past, limit=request.limit)
    else:
        found = solution.why(game, request.why, exclude=past)
    if not request.wants_advice:
        return Answer(request, found)
    try:
        advice = advising.best(game, budget=request.budget, compare=request.compare, exclude=past)
    except NoNextGuessError as error:
        return Answer(request, found, _why_no_advice=str(error))
    return Answer(request, found, advice)


def pool(game: Game, grids: Sequence[Sequence[Feedback]]) -> "Pool":
    """The targets that many people's grids leave possible."""
    from wordle_static.analysis import pooling

    require_classic(game, "grids are pooled")
    return pooling.pool(game.words, grids)


class AutoplayRequest(NamedTuple):
    """The games that the solver is to play, and how. It has one source of targets at most."""

    typed_targets: Sequence[str]
    """One that the list lacks is refused, as it is probably a slip."""
    filed_targets: Sequence[str]
    """One that the list lacks is a game to be lost."""
    every_answer: bool
    daily_word: Callable[[Game], str] | None
    opener: str | None
    """The words to play first, with commas between them."""
    tree: "SavedTree | None"
    budget: float

    @property
    def first_word(self) -> str:
        """The first word that it names, which picks the length from a list of several."""
        first_guess = self.tree.tree.guess if self.tree else (self.opener or "").split(",")[0]
        return next(iter(self.typed_targets or self.filed_targets), first_guess)


def autoplay(game: Game, request: AutoplayRequest, on_progress: "Progress") -> "Tally":
    """Play a game for each target, by the request's tree or else by searching."""
    from wordle_static.analysis import playing

    targets = _targets_of(game, request)
    if request.tree:
        require_classic(game, "a tree is")
        return playing.follow_all(game, targets, request.tree)
    opening = () if request.opener is None else request.opener
    return playing.play_all(game, targets, request.budget, on_progress, opening)


def _targets_of(game: Game, request: AutoplayRequest) -> list[str]:
    if request.daily_word:
        return [request.daily_word(game)]
    if request.typed_targets:
        return [accepted_target(game, target) for target in request.typed_targets]
    targets = game.words.likely if request.every_answer else request.filed_targets
    return [any_target(game, target) for target in targets]


class CheckRequest(NamedTuple):
    """The files and folders to check, and what to show of their games."""

    paths: Sequence[str]
    hints: bool
    reveal: bool
    letters: bool


class CheckedFile(NamedTuple):
    """What `check` found in one file."""

    source: "SourceFile"
    games: list["CheckedGame"]
    diagnostics: list[Diagnostic]
    verified_rows: int
    usage: list[str]
    """What was taken from the user's own word lists."""
    inputs: list[str]
    """The other files that it depends on."""


def check(
    request: CheckRequest,
    read: Callable[[str], tuple[str, bytes]],
    on_error: Callable[[InputError], None],
) -> Iterator[CheckedFile]:
    """Check each file once, passing over those in a folder that can have no game.

    `read` gives the name to show for a path, and its contents. `on_error` hears of whatever cannot
    be read.
    """
    from wordle_static.checker import Project, check_bytes
    from wordle_static.checker.discover import python_files

    seen: set[str] = set()
    project = Project()
    for given in request.paths:
        in_folder = given != STDIN and os.path.isdir(given)
        for path in python_files(given, on_error) if in_folder else [given]:
            if (real := os.path.realpath(path)) in seen:
                continue
            try:
                name, data = read(path)
            except InputError as error:
                on_error(error)
                continue
            if not in_folder or project.may_have_games(data, path):
                seen.add(real)
                yield _checked(check_bytes(data, name, project), request)


def _checked(report: "Report", request: CheckRequest) -> CheckedFile:
    from wordle_static.analysis import checking
    from wordle_static.analysis.checked_game import CheckedGame

    source, ends, verified = report.source, report.games, checking.verify(report)
    diagnostics, doubted, holed = checking.explain(report)
    shown = request.hints, request.reveal, request.letters
    games = [CheckedGame(source, end, doubted.get(end, ()), holed.get(end), *shown) for end in ends]
    usage = dict.fromkeys(line for end in ends for line in end.game.setup.usage())
    return CheckedFile(source, games, diagnostics, verified, list(usage), list(report.inputs))
