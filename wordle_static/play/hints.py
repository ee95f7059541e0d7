"""The best guess while a game goes on, and afterwards its review."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wordle_static import analysis
from wordle_static.analysis import worker
from wordle_static.analysis.odds import has_real_lists
from wordle_static.analysis.result import Result, as_made, page_of
from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import sentence
from wordle_static.play.session import Session
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.render import text
from wordle_static.render.page import Line, Note, Page


def hint(session: Session) -> str:
    try:
        page = _shown(_search_for(session)(wrap(session.game)))
    except InputError as error:
        page = _shown(error)
    return "\n".join(text.draw(page, text.Look(palette=None)))


def ends_with_review(game: Game) -> bool:
    """Whether the screen shows a review once the game is over. It has room for one board."""
    return game.setup.is_classic


class HintWorker:
    """Gets hints from worker processes. Only one compiles the kernel, and the others wait."""

    def __init__(self, on_compiling: Callable[[], object]) -> None:
        import asyncio  # which the plain game does without

        self.compiling = False
        self._on_compiling = on_compiling
        self._warm = asyncio.Event()

    async def warm_up(self, game: AnyWordle) -> None:
        try:
            with suppress(InputError):  # a hint will report it, if one is ever asked for
                await worker.run(worker.warm_up, game, self._notice)
        finally:
            self.compiling = False
            self._warm.set()

    def _notice(self, _: str) -> None:
        self.compiling = True
        self._on_compiling()

    async def hint(self, session: Session) -> Page:
        game, search = wrap(session.game), _search_for(session)
        if worker.needs_kernel(game) or _has_real_odds(session):
            await self._warm.wait()
        notices: list[str] = []
        try:
            page = _shown(await worker.run(search, game, notices.append))
        except InputError as error:
            return _shown(error)
        return page if game.status == "ongoing" else [*page, list(map(Note, notices))]


def _has_real_odds(session: Session) -> bool:
    return session.real_day is not None and has_real_lists(session.game)


def _search_for(session: Session) -> Callable[[AnyWordle], Result]:
    search = analysis.best if session.game.status == "ongoing" else analysis.review
    return partial(search, odds="real", on=session.real_day) if _has_real_odds(session) else search


def _shown(found: Result | InputError) -> Page:
    if isinstance(found, InputError):
        return [[Line(f"{sentence(str(found))}.")]]
    if isinstance(found, analysis.BestGuess | analysis.Suggestion):
        return [
            [Line(f"Best guess{'' if found.exact else ' found'}: {upper(as_made(found).word)}")]
        ]
    return page_of(found)
