"""The hints while a game goes on, and afterwards its review."""

from collections.abc import Callable
from functools import partial

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.prose import sentence
from wordle_static.daily.play.session import Session
from wordle_static.odds.request import has_real_lists
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.render.page import Line, Note, Page
from wordle_static.render.result import Result, page_of
from wordle_static.review.reviews import review
from wordle_static.search import worker
from wordle_static.solve import hints
from wordle_static.solve.hints import BEST, what_follows


def hint(session: Session, level: int) -> list[str]:
    """The lines of a hint, found in this process. Only the last level takes any time."""
    try:
        found = _under_its_odds(partial(hints.hint, level=level), session)(wrap(session.game))
    except InputError as error:
        return [f"{sentence(str(error))}."]
    return [str(found), *what_follows(level, "?")]


def ends_with_review(game: Game) -> bool:
    """Whether the screen shows a review once the game is over. It has room for one board."""
    return game.setup.is_classic


async def searched(session: Session) -> Page:
    """The best guess or, once the game is over, its review. A worker process finds them."""
    game, notices = wrap(session.game), list[str]()
    search = _under_its_odds(_search_in(game), session)
    try:
        page = page_of(await worker.run(search, game, notices.append))
    except InputError as error:
        return [[Line(f"{sentence(str(error))}.")]]
    return page if game.status == "ongoing" else [*page, list(map(Note, notices))]


def _has_real_odds(session: Session) -> bool:
    return session.real_day is not None and has_real_lists(session.game)


def _search_in(game: AnyWordle) -> Callable[..., Result]:
    return partial(hints.hint, level=BEST) if game.status == "ongoing" else review


def _under_its_odds(call: Callable[..., Result], session: Session) -> Callable[[AnyWordle], Result]:
    return partial(call, odds="real", on=session.real_day) if _has_real_odds(session) else call
