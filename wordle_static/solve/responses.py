"""What the `solve` command responds with: the words that fit and any advice, or else a hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordle_static.core.prose import sentence
from wordle_static.odds.chances import EVEN, Odds
from wordle_static.puzzle import AnyWordle, unwrap, unwrap_with_holes
from wordle_static.render.page import Line, Page
from wordle_static.render.result import Result, as_made, page_of
from wordle_static.search.arguments import NoNextGuessError
from wordle_static.solve import best as advice
from wordle_static.solve import solution
from wordle_static.solve.best import BestGuess, Suggestion
from wordle_static.solve.hints import Hint, hint_under
from wordle_static.solve.solution import Solution


class SolveRequest(NamedTuple):
    """What `solve` is asked about a game."""

    why: str | None
    limit: int
    best: bool
    compare: Sequence[str]
    hint: int | None
    """The level of a hint, if that is all that is wanted."""
    budget: float
    everything: bool = False
    """Every word is to be listed."""
    past_answers: Sequence[str] = ()
    game_name: str | None = None
    game_odds: Odds = EVEN

    @property
    def wants_advice(self) -> bool:
        return self.best or bool(self.compare)


class Response(NamedTuple):
    """The result to show, and what else the command needs to know of it."""

    result: Result
    is_solved: bool
    """Whether some word fits, or some filling of the holes."""
    is_settled: bool = True
    """Whether more time could change nothing in it."""
    advised_guess: str | None = None


def respond(game: AnyWordle, request: SolveRequest) -> Response:
    """The hint; or the best guess if that is wanted, and the words that fit."""
    if request.hint:
        return _hinted(game, request, request.hint)
    past, odds = request.past_answers, request.game_odds
    if request.why is None:
        found = solution.solve_under(odds, unwrap_with_holes(game), past, request.limit)
    else:
        found = solution.why_under(odds, unwrap(game), request.why, past)
    is_solved = solution.is_solved(found)
    if not request.wants_advice:
        return Response(_Advised(request, found), is_solved)
    try:
        best = advice.best_under(odds, game, request.budget, request.compare, past)
    except NoNextGuessError as error:
        return Response(_Advised(request, found, _why_no_advice=str(error)), is_solved)
    return Response(
        _Advised(request, found, best),
        is_solved,
        is_settled=advice.is_settled(best),
        advised_guess=as_made(best).word,
    )


def _hinted(game: AnyWordle, request: SolveRequest, level: int) -> Response:
    """The hint of that level, or why there is none."""
    try:
        hint = hint_under(request.game_odds, game, level, request.budget, request.past_answers)
    except NoNextGuessError as error:
        has_candidate = bool(unwrap(game).without_target().candidate_bits)
        return Response(_Hinted(Hint(level, f"{sentence(str(error))}.")), has_candidate)
    return Response(_Hinted(hint), is_solved=True, advised_guess=hint._guess)


@dataclass(frozen=True)
class _Hinted(Result):
    """A hint, with nothing else that could spoil the game."""

    hint: Hint

    def _page(self) -> Page:
        return page_of(self.hint)


@dataclass(frozen=True)
class _Advised(Result):
    """The words that fit a game, with any advice that was asked for."""

    _request: SolveRequest
    _solution: Solution
    _advice: BestGuess | Suggestion | None = None
    _why_no_advice: str | None = None

    def to_json(self) -> dict[str, Any]:
        document = self._solution.to_json()
        if self._request.wants_advice:
            document["best"] = self._advice.to_json() if self._advice else None
        if self._request.game_name:
            document["game"] = self._request.game_name
        return document

    def _page(self) -> Page:
        advised = page_of(self._advice) if self._advice else []
        words = (
            page_of(self._solution)
            if self._request.everything
            else solution.on_one_screen(self._solution, beside_advice=bool(advised))
        )
        refusal: Page = [[Line(f"{sentence(self._why_no_advice)}.")]] if self._why_no_advice else []
        return [*advised, *words, *refusal]
