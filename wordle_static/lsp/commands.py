"""What a player can ask of a game: a hint, its review, its share text, and a new game."""

import asyncio
import itertools
import os
import re
import uuid
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from wordle_static.check import Step
from wordle_static.check.lint import rules
from wordle_static.core import days, wordlist
from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import full_sentence, printable
from wordle_static.daily.sources import Source
from wordle_static.files import templates, writing
from wordle_static.files.reading import PUZZLES
from wordle_static.files.share import write_share
from wordle_static.files.writing import cache_folder
from wordle_static.lsp.guesses import Turn, turn_on
from wordle_static.lsp.workspace import Server, path_of
from wordle_static.puzzle import AnyWordle, unwrap, wrap
from wordle_static.render import text
from wordle_static.render.result import as_made, page_of
from wordle_static.review import reviews
from wordle_static.review.reviews import has_review
from wordle_static.solve import hints
from wordle_static.solve.best import best
from wordle_static.solve.hints import BEST, what_follows

R = TypeVar("R")
Line = int | None
"""The line of the cursor in its buffer, from 0, if the editor has said."""
_DAILY = re.compile(r"daily_(\d{4}_\d\d_\d\d)(?:_\w+)?\.py")
_OFFERS = {
    True: [("Insert the best guess", "hint"), ("Give a hint", "nextHint")],
    False: [
        ("Review this game", "review"),
        ("Share this game", "share"),
        ("New game", "newRandom"),
    ],
}


def offers(end: Step | None, uri: str, line: int) -> list[types.CodeAction]:
    """The commands that suit a game."""
    if end is None or end.game.holes:
        return []
    return [
        types.CodeAction(
            title, command=types.Command(title, f"wordle_static.{name}", arguments=[uri, line])
        )
        for title, name in _OFFERS[end.game.status == "ongoing"]
        if name != "review" or has_review(end.game)
    ]


async def next_hint(ls: Server, uri: str, line: Line) -> None:
    """The next step of the ladder, as a message. The last step writes its guess into the file."""
    game = (await turn_at(ls, uri, line)).game
    if (level := ls.ladders[ls.whole(uri)].climb(game)) == BEST:
        await insert_best(ls, uri, line)
    else:
        found = hints.hint(wrap(game), level, odds=ls.odds_request(uri))
        _tell(ls, " ".join([found.text, *what_follows(level, "Asking")]))


async def insert_best(ls: Server, uri: str, line: Line) -> None:
    turn, whole = await turn_at(ls, uri, line), ls.whole(uri)
    if whole in ls.hinting:
        raise InputError("the search for the best guess is still going on")
    ls.hinting.add(whole)
    try:
        search = partial(best, odds=ls.odds_request(uri))
        found = as_made(await _search(ls, "Searching for the best guess", search, turn.game))
        said = f"The best guess{'' if found.exact else ' found'} is {upper(found.word)}"
        document = await ls.document(whole)
        if not document or not (now := turn.again_in(document)):
            _tell(ls, f"{said}, before your last edit.")
        elif now.awaited:
            _tell(ls, f"{said}. To go on, {upper(now.awaited)} needs its feedback.")
        elif not (
            (edit := now.edit(found.word)) and await apply(ls, document.change([edit]), said)
        ):
            _tell(ls, f"{said}.")
    finally:
        ls.hinting.remove(whole)


async def review(ls: Server, uri: str, line: Line) -> None:
    game = (await turn_at(ls, uri, line)).end.game
    search = partial(reviews.review, odds=ls.odds_request(uri))
    found = await _search(ls, "Reviewing the game", search, game)
    look = text.Look(ls.settings(ls.path(uri)).palette)
    await _show(ls, "review.txt", "\n".join(text.draw(page_of(found), look)), (uri, line))


async def share(ls: Server, uri: str, line: Line) -> None:
    turn, settings = await turn_at(ls, uri, line), ls.settings(ls.path(uri))
    game = unwrap(wrap(turn.end.game))
    if turn.has_error:
        raise InputError("this game has an error, so it has no share text")
    shared = write_share(game, _number_of(turn), settings.palette)
    if settings.clipboard:
        ls.protocol.notify("wordle_static/copy", {"text": shared})
    else:
        await _show(ls, "share.txt", shared, (uri, line))


def _number_of(turn: Turn) -> int | None:
    """The puzzle's number, if this is the game that `new_daily` wrote."""
    named = _DAILY.fullmatch(os.path.basename(turn.document.source.filename))
    if named and turn.end.game.sealed and turn.end.chain()[0] is turn.document.report.steps[0]:
        with suppress(ValueError):
            return days.number_of(date.fromisoformat(named[1].replace("_", "-")))
    return None


async def new_random(ls: Server, uri: str, line: Line) -> None:
    folder = await _folder_for_games(ls, uri)
    paths = (os.path.join(folder, f"game_{n}.py") for n in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    writing.create(path, templates.fresh_puzzle(None, path))
    await _open_game(ls, path)


async def new_daily(ls: Server, uri: str, line: Line) -> None:
    """Each day and source has a file of its own. If it is there already, it is only opened."""
    day, folder = days.today(), await _folder_for_games(ls, uri)
    source = Source(_daily_source(ls, folder))
    tag = "" if source.is_real else f"_{zlib.crc32(os.fsencode(source.name)):08x}"
    path = os.path.join(folder, f"daily_{day:%Y_%m_%d}{tag}.py")
    if not os.path.lexists(path):
        word = await asyncio.to_thread(source.answer, day, wordlist.shipped().lengths)
        origin = f"# Puzzle {source.number(day):,}, for {day}, from {printable(source.title)}."
        writing.create(path, templates.fresh_puzzle(word, path).replace("\n", f"\n{origin}\n", 1))
    await _open_game(ls, path)


def _daily_source(ls: Server, folder: str) -> str | None:
    """A path in the setting starts from the workspace's folder that the setting is for."""
    if not (location := ls.settings(folder).source):
        return os.environ.get(days.SOURCE_VARIABLE)
    if location.lower().startswith(("http://", "https://", "file:/")):
        return location
    return os.path.join(ls.folder_of(folder) or "", os.path.expanduser(location))


COMMANDS: dict[str, Callable[[Server, str, Line], Awaitable[None]]] = {
    "wordle_static.hint": insert_best,
    "wordle_static.nextHint": next_hint,
    "wordle_static.review": review,
    "wordle_static.share": share,
    "wordle_static.newRandom": new_random,
    "wordle_static.newDaily": new_daily,
}


class _CancelledByPlayerError(Exception):
    pass


async def run(ls: Server, name: str, uri: str, line: Line) -> None:
    await ls.ask_for_settings()  # the editor may have started the server for this very command
    try:
        await COMMANDS[name](ls, *ls.subjects.get(path_of(uri), (uri, line)))
    except (InputError, OSError) as error:
        _warn(ls, str(error))
    except _CancelledByPlayerError:
        pass


async def explain(ls: Server, code: Code) -> None:
    await _show(ls, f"{code}.md", rules.markdown(code))


async def apply(ls: Server, edit: types.WorkspaceEdit, label: str | None = None) -> bool:
    """Have the editor make an edit, and say whether it did."""
    if ls.client_has("workspace.apply_edit"):
        with suppress(JsonRpcException):
            params = types.ApplyWorkspaceEditParams(edit, label)
            return (await ls.workspace_apply_edit_async(params)).applied
    return False


async def turn_at(ls: Server, uri: str, line: Line) -> Turn:
    """The turn of the game on that line, or else of the last game."""
    if not uri:
        raise InputError("open a file with a game first")
    if (document := await ls.document(uri)) is None:
        raise InputError("the language of this file is not set to Python")
    lines = document.lines_of(uri)
    return turn_on(document, lines[line] if line is not None and 0 <= line < len(lines) else None)


async def _folder_for_games(ls: Server, uri: str) -> str:
    """Beside the game that is open, or else in the puzzles of the folder that is in use."""
    document, path = await ls.document(uri), ls.path(uri)
    if document and document.last_good.games and path_of(ls.whole(uri)):
        return os.path.dirname(path)
    if not (folder := ls.folder_of(path) or ls.first_folder()):
        raise InputError("open a folder first, for the game to be saved in")
    return os.path.join(folder, PUZZLES)


async def _search(ls: Server, title: str, search: Callable[[AnyWordle], R], game: Game) -> R:
    token, progress = str(uuid.uuid4()), ls.work_done_progress
    if ls.client_has("window.work_done_progress"):
        with suppress(JsonRpcException):  # an editor may refuse
            await progress.create_async(token)
    if token not in progress.tokens:
        return await ls.search(search, wrap(game), lambda notice: _tell(ls, notice))
    progress.begin(token, types.WorkDoneProgressBegin(title, cancellable=True))

    def report(notice: str) -> None:
        progress.report(token, types.WorkDoneProgressReport(cancellable=True, message=notice))

    task = asyncio.ensure_future(ls.search(search, wrap(game), report))
    cancel = progress.tokens[token]
    cancel.add_done_callback(lambda _: task.cancel())
    try:
        return await task
    except asyncio.CancelledError:
        if cancel.cancelled():
            raise _CancelledByPlayerError from None
        raise
    finally:
        progress.end(token, types.WorkDoneProgressEnd())


def _tell(ls: Server, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
    ls.window_show_message(types.ShowMessageParams(kind, message))


def _warn(ls: Server, cause: str) -> None:
    _tell(ls, full_sentence(printable(cause)), types.MessageType.Warning)


async def _show(ls: Server, name: str, lines: str, subject: tuple[str, Line] = ("", None)) -> None:
    """A message has no room for a table, so it goes in a file if the editor can open one."""
    if ls.client_has("window.show_document.support"):
        with suppress(InputError):
            writing.replace(path := str(cache_folder().absolute() / name), f"{lines}\n")
            ls.subjects[path] = subject
            if await _opens(ls, path):
                return
    _tell(ls, lines)


async def _open_game(ls: Server, path: str) -> None:
    if not (ls.client_has("window.show_document.support") and await _opens(ls, path)):
        _tell(ls, f"The game is in {printable(path)}.")


async def _opens(ls: Server, path: str) -> bool:
    params = types.ShowDocumentParams(Path(path).as_uri(), take_focus=True)
    try:
        return (await ls.window_show_document_async(params)).success
    except JsonRpcException:
        return False
