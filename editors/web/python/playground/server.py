"""The language server as a browser needs it: fed by messages, and with Z3 late.

A search holds up the worker that runs it, so the page sends `best`, `review` and `mypy` to others.
"""

import asyncio
import json
import os
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from lsprotocol import types

from playground import moves, panels, puzzles
from playground.puzzles import Json
from wordle_static import analysis
from wordle_static.check import Report, findings
from wordle_static.check.lint.traps import Traps
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import full_sentence, unheard
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.lsp.commands import turn_at
from wordle_static.lsp.features import inlay_hints
from wordle_static.lsp.guesses import Turn
from wordle_static.lsp.server import server
from wordle_static.lsp.settings import EditorSettings
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.solve.hints import BEST, what_follows

_REVIEW_SECONDS = 1.5
"""The estimate for the first guess comes on top, however long it takes."""
R = TypeVar("R")
_install: Callable[[str], Awaitable[object]]
"""Fetch the bundle that has this module, unless it is here already."""
_tasks: set[asyncio.Task[None]] = set()


class _Writer:
    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send

    def write(self, data: bytes) -> None:
        self._send(data.decode())

    def close(self) -> None:
        pass


def connect(
    send: Callable[[str], object], install: Callable[[str], Awaitable[object]]
) -> Callable[[str], None]:
    """Start the server. It sends JSON through `send`, and takes it through the result."""
    global _install
    _install, server.search, server.explain = install, _search, _explain
    os.environ["WORDLE_STATIC_HOME"] = "/tmp"
    sys.path.remove("")  # or else mypy, in a link's folder, would import its files as libraries
    asyncio.get_event_loop().set_exception_handler(
        lambda _, failure: _warn(f"The checker failed on this text: {failure.get('exception')!r}")
    )
    protocol = server.protocol
    protocol.set_writer(_Writer(send), include_headers=False)
    return lambda text: protocol.handle_message(protocol.structure_message(json.loads(text)))


async def _search(
    search: Callable[[AnyWordle], R],
    game: AnyWordle,
    on_notice: Callable[[str], object] = unheard,
) -> R:
    """A browser has no processes to hand it to."""
    return search(game)


def _explain(report: Report, traps: Traps | None = None) -> findings.Checked:
    """A file that needs Z3 gets its plain diagnostics at once, and the rest when Z3 has come."""
    try:
        return findings.explain(report, traps)
    except ModuleNotFoundError as error:
        if error.name != "z3":
            raise
        if not _tasks:
            _tasks.add(task := asyncio.ensure_future(_check_with_z3()))
            task.add_done_callback(_tasks.discard)
        return findings.Checked(report.diagnostics, {}, {})


async def _check_with_z3() -> None:
    if await _install("z3"):
        for uri in server.workspace.text_documents:
            server.check_soon(uri)


def _warn(message: str) -> None:
    server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))


async def _need(module: str) -> None:
    if not await _install(module):
        raise InputError(f"This needs {module}, which could not be loaded")


def _request(handler: Callable[[Any], Awaitable[object]]) -> None:
    """Serve `playground/NAME`. Bad input is an answer too, as `{"refusal"}`."""

    @server.feature(f"playground/{handler.__name__}")
    async def serve(params: Any) -> object:
        try:
            return await handler(params)
        except InputError as error:
            return {"refusal": full_sentence(error)}


async def _turn(params: Any) -> Turn:
    return await turn_at(server, params.uri, params.line)


def _board(turn: Turn, uri: str) -> Json:
    game = turn.end.game
    likeliest = panels.likeliest(game, server.odds(uri, game)) if panels.has_likeliest(game) else ""
    repairs = [each._asdict() for each in moves.repairs(turn)]
    return panels.board(turn) | {"likeliest": likeliest, "repairs": repairs}


@_request
async def board(params: Any) -> Json:
    return _board(await _turn(params), params.uri)


@_request
async def play(params: Any) -> Json:
    """The colours come with the new text, so that the page need not wait for another check."""
    turn, move = await _turn(params), moves.Move(params.word, params.marks, params.row)
    after = moves.play(turn, move)
    if isinstance(after, moves.Refused):
        repairs = [each._asdict() for each in after.repairs]
        return {"reason": full_sentence(after.reason), "words": after.words, "repairs": repairs}
    document = after.document
    inlays = inlay_hints(document, document.lines_of(params.uri), EditorSettings())
    return {"text": document.source.text, "board": _board(after, params.uri), "inlays": [*inlays]}


@_request
async def hint(params: Any) -> Json:
    """The next step of the ladder. The last has no text, since it is for `best` to give."""
    game = (await _turn(params)).game
    if (level := server.ladders[params.uri].climb(game)) == BEST:
        return {"text": None}
    found = analysis.hint(wrap(game), level, odds=server.odds(params.uri, game))
    return {"text": " ".join([found.text, *what_follows(level, "Asking")])}


@_request
async def best(params: Any) -> Json:
    game = (await _turn(params)).game
    found = analysis.best(wrap(game), odds=server.odds(params.uri, game))
    claim = "No guess is better." if found.exact else "That is an estimate."
    then = " Play it in your game, and tap its colours in here." * panels.is_copied(game)
    word = upper(found.word)
    return {"word": word, "text": f"The best guess is {word}. {claim}{then}"}


@_request
async def review(params: Any) -> Json:
    game = (await _turn(params)).end.game
    found = analysis.review(
        wrap(game), budget=_REVIEW_SECONDS, odds=server.odds_request(params.uri)
    )
    return {"page": panels.blocks(found, with_boards=True)}


@_request
async def words(params: Any) -> Json:
    game = (await _turn(params)).end.game
    if is_unsolved_riddle(game) and not params.isGivingUp:
        return {"spoiler": "This is a riddle, so the one word that fits is its answer."}
    await _need("z3")
    odds = server.odds(params.uri, game)
    shown = panels.blocks(analysis.solve(wrap(game), odds=odds), with_boards=False)
    return {"page": shown + [[{"lead": "", "text": odds.remark}]] * bool(odds.remark)}


@_request
async def make(params: Any) -> Json:
    if params.rows:
        await _need("z3")
    return puzzles.make(params.word, params.mode, params.rows)


@_request
async def mypy(params: Any) -> Json:
    from playground import typecheck

    await _need("mypy")
    opened = server.workspace.text_documents
    files = {uri.rpartition("/")[2]: opened[uri].source for uri in [params.uri, *opened]}
    try:
        game = (await _turn(params)).end.game
    except InputError:
        game = None
    return typecheck.run(files, game)
