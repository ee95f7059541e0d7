"""The best guess while a game goes on, and afterwards its review, in a few lines."""

from collections.abc import Callable

from wordle_static import analysis
from wordle_static.analysis import elsewhere
from wordle_static.analysis.result import Result, page_of
from wordle_static.core.errors import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import sentence
from wordle_static.puzzle import Wordle
from wordle_static.render import text


def hint(game: Wordle) -> str:
    try:
        return _shown(_search_for(game)(game))
    except InputError as error:
        return _shown(error)


async def hint_elsewhere(game: Wordle) -> str:
    try:
        return _shown(await elsewhere.run(_search_for(game), game))
    except InputError as error:
        return _shown(error)


def _search_for(game: Wordle) -> Callable[[Wordle], Result]:
    return analysis.best if game.status == "ongoing" else analysis.review


def _shown(found: Result | InputError) -> str:
    if isinstance(found, InputError):
        return f"{sentence(str(found))}."
    if isinstance(found, analysis.BestGuess):
        return f"Best guess{'' if found.exact else ' found'}: {upper(found.word)}"
    return "\n".join(text.draw(page_of(found), text.Look(palette=None)))
