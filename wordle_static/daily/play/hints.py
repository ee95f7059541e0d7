"""The hints while a game goes on, and afterwards its review."""

import os
from collections.abc import Callable
from functools import partial

from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.prose import full_sentence, unheard
from wordle_static.daily.play.session import Session
from wordle_static.odds.request import OddsRequest
from wordle_static.puzzle import wrap
from wordle_static.render.page import Line, Note, Page
from wordle_static.render.result import Result, page_of
from wordle_static.review.reviews import review
from wordle_static.search import worker
from wordle_static.solve import hints
from wordle_static.solve.hints import BEST, what_follows


def hint(session: Session, level: int) -> list[str]:
    """The lines of a hint, found in this process. Only the last level takes any time."""
    try:
        found = hints.hint(wrap(session.game), level, odds=_odds_of(session))
    except InputError as error:
        return [full_sentence(error)]
    return [str(found), *what_follows(level, "?")]


def ends_with_review(game: Game) -> bool:
    """Whether the screen shows a review once the game is over. It has room for one board."""
    return game.setup.is_classic


async def searched(session: Session) -> Page:
    """The best guess or, once the game is over, its review. A worker process finds them."""
    game, notices = wrap(session.game), list[str]()
    search: Callable[..., Result] = review
    if game.status == "ongoing":
        search = partial(hints.hint, level=BEST)
    try:
        found = await worker.run(partial(search, odds=_odds_of(session)), game, notices.append)
    except InputError as error:
        return [[Line(full_sentence(error))]]
    page = page_of(found)
    return page if game.status == "ongoing" else [*page, list(map(Note, notices))]


def _odds_of(session: Session) -> OddsRequest:
    from wordle_static.check.settings import read_settings

    request = OddsRequest(setting=read_settings(os.curdir).valid().odds, tell=unheard)
    return request.knowing(is_daily=session.real_day is not None, day=session.real_day)
