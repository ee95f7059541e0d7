"""The best guess while a game goes on, and afterwards its review."""

from collections.abc import Callable
from contextlib import suppress

from wordle_static import analysis
from wordle_static.analysis import worker
from wordle_static.analysis.result import Result, as_made, page_of
from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import sentence
from wordle_static.puzzle import AnyWordle
from wordle_static.render import text
from wordle_static.render.page import Line, Page


def hint(game: AnyWordle) -> str:
    try:
        page = _shown(_search_for(game)(game))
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

    async def hint(self, game: AnyWordle) -> Page:
        if worker.needs_kernel(game):
            await self._warm.wait()
        try:
            return _shown(await worker.run(_search_for(game), game))
        except InputError as error:
            return _shown(error)


def _search_for(game: AnyWordle) -> Callable[[AnyWordle], Result]:
    return analysis.best if game.status == "ongoing" else analysis.review


def _shown(found: Result | InputError) -> Page:
    if isinstance(found, InputError):
        return [[Line(f"{sentence(str(found))}.")]]
    if isinstance(found, analysis.BestGuess | analysis.Suggestion):
        return [
            [Line(f"Best guess{'' if found.exact else ' found'}: {upper(as_made(found).word)}")]
        ]
    return page_of(found)
