"""The language server as a browser needs it: fed by messages, with no worker, and with Z3 late."""

import asyncio
import json
import os
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from lsprotocol import types

from playground import panels, puzzles
from playground.puzzles import Json
from wordle_static.analysis import findings
from wordle_static.analysis.traps import Traps
from wordle_static.checker import Report
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import sentence
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.lsp.commands import turn_at
from wordle_static.lsp.server import server
from wordle_static.puzzle import AnyWordle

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
    on_notice: Callable[[str], object] = lambda _: None,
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
    try:
        await _need("z3")
    except InputError as error:
        _warn(str(error))
    else:
        for uri in server.workspace.text_documents:
            server.check_soon(uri)


def _warn(message: str) -> None:
    server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))


async def _need(module: str) -> None:
    if not await _install(module):
        raise InputError(f"This needs {module}, which could not be loaded. Are you offline?")


def _request(handler: Callable[[Any], Awaitable[object]]) -> None:
    """Serve `playground/NAME`. Bad input is an answer too, as `{"refusal"}`."""

    @server.feature(f"playground/{handler.__name__}")
    async def serve(params: Any) -> object:
        try:
            return await handler(params)
        except InputError as error:
            return {"refusal": f"{sentence(str(error)).rstrip('.')}."}


@_request
async def board(params: Any) -> Json:
    return panels.board(await turn_at(server, params.uri, params.line))


@_request
async def words(params: Any) -> list[Json]:
    game = (await turn_at(server, params.uri, params.line)).end.game
    if is_unsolved_riddle(game) and not params.isGivingUp:
        return [{"spoiler": "This is a riddle, so the one word that fits is its answer."}]
    await _need("z3")
    return panels.words(game)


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
        game = (await turn_at(server, params.uri, params.line)).end.game
    except InputError:
        game = None
    return typecheck.run(files, game)
