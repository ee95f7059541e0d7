"""What the `solve` command responds with: the words that fit and any advice, or else a hint."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordle_static.core.prose import full_sentence
from wordle_static.odds.chances import EVEN, Odds
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.render.page import Line, Page
from wordle_static.render.result import Result, as_made, page_of
from wordle_static.search.arguments import NoNextGuessError
from wordle_static.solve import solution
from wordle_static.solve.best import BestGuess, Suggestion, best, is_settled
from wordle_static.solve.hints import Hint, hint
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


@dataclass(frozen=True)
class Response(Result):
    """The words that fit with any advice, or else a hint and nothing that could spoil the game."""

    _request: SolveRequest
    _found: Solution | Hint
    is_solved: bool
    """Whether some word fits, or some filling of the holes."""
    _advice: BestGuess | Suggestion | None = None
    _why_no_advice: str | None = None

    @property
    def is_settled(self) -> bool:
        """Whether more time could change nothing in it."""
        return not self._advice or is_settled(self._advice)

    @property
    def advised_guess(self) -> str | None:
        if isinstance(self._found, Hint):
            return self._found._guess
        return as_made(self._advice).word if self._advice else None

    def to_json(self) -> dict[str, Any]:
        if isinstance(self._found, Hint):
            return {"hint": self._found.to_json()}
        document = self._found.to_json()
        if self._request.wants_advice:
            document["best"] = self._advice.to_json() if self._advice else None
        if self._request.game_name:
            document["game"] = self._request.game_name
        return document

    def _page(self) -> Page:
        advised = page_of(self._advice) if self._advice else []
        if isinstance(self._found, Hint) or self._request.everything:
            words = page_of(self._found)
        else:
            words = solution.on_one_screen(self._found, beside_advice=bool(advised))
        refusal: Page = [[Line(self._why_no_advice)]] if self._why_no_advice else []
        return [*advised, *words, *refusal]


def respond(game: AnyWordle, request: SolveRequest) -> Response:
    past, odds, budget = request.past_answers, request.game_odds, request.budget
    if level := request.hint:
        try:
            given = hint(game, level, budget=budget, exclude=past, odds=odds)
            return Response(request, given, is_solved=True)
        except NoNextGuessError as error:
            has_candidate = bool(unwrap(game).without_target().candidate_bits)
            return Response(request, Hint(level, full_sentence(error)), has_candidate)
    if request.why is None:
        found = solution.solve(game, exclude=past, limit=request.limit, odds=odds)
    else:
        found = solution.why(game, request.why, exclude=past, odds=odds)
    response = Response(request, found, solution.is_solved(found))
    if not request.wants_advice:
        return response
    try:
        advice = best(game, budget=budget, compare=request.compare, exclude=past, odds=odds)
    except NoNextGuessError as error:
        return replace(response, _why_no_advice=full_sentence(error))
    return replace(response, _advice=advice)
