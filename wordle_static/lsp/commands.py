"""What a player can ask of a game: a hint, its review, its share text, and a new game."""

import asyncio
import itertools
import os
import uuid
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from lsprotocol import types

from wordle_static import analysis
from wordle_static.analysis import worker
from wordle_static.analysis.hints import BEST, what_follows
from wordle_static.analysis.odds import suited
from wordle_static.analysis.result import as_made, page_of
from wordle_static.analysis.reviews import has_review
from wordle_static.checker import Step, check_text
from wordle_static.core import wordlist
from wordle_static.core.diagnostics import Edit, InputError, Span
from wordle_static.core.letters import upper
from wordle_static.core.prose import escaped, printable, sentence
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.formats import templates, writing
from wordle_static.formats.files import PUZZLES
from wordle_static.formats.share import write_share
from wordle_static.formats.writing import cache_folder
from wordle_static.lsp.document import Document
from wordle_static.lsp.workspace import Server, path_of
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.render import text

R = TypeVar("R")
_OFFERS = {
    True: [("Insert the best guess", "hint"), ("Give a hint", "nextHint")],
    False: [
        ("Review this game", "review"),
        ("Share this game", "share"),
        ("New game", "newRandom"),
    ],
}


def offers(document: Document, uri: str, line: int) -> list[types.CodeAction]:
    """For the game on a line, which counts from 0."""
    if (end := document.game_on(line + 1)) is None:
        return []
    return [
        types.CodeAction(
            title, command=types.Command(title, f"wordle_static.{name}", arguments=[uri, line])
        )
        for title, name in _OFFERS[end.game.status == "ongoing"]
        if name != "review" or has_review(end.game)
    ]


async def next_hint(ls: Server, uri: str, line: int) -> None:
    """The next step of the ladder, as a message. The last step writes its guess into the file."""
    end = await _game(ls, uri, line)
    if (level := ls.ladders[uri].climb(end.game)) == BEST:
        await insert_best(ls, uri, line)
    else:
        found = analysis.hint(wrap(end.game), level, odds=_odds(ls, uri, end))
        _tell(ls, " ".join([found.text, *what_follows(level, "Asking")]))


async def insert_best(ls: Server, uri: str, line: int) -> None:
    end = await _game(ls, uri, line)
    search = partial(analysis.best, odds=_odds(ls, uri, end))
    best = as_made(await _search(ls, "Searching for the best guess", search, wrap(end.game)))
    said = f"The best guess{'' if best.exact else ' found'} is {upper(best.word)}"
    document = await ls.document(uri)  # the player may have typed on
    same = [each for each in document.report.games if each.game == end.game] if document else []
    now = min(same, key=lambda each: abs(each.call.lineno - end.call.lineno), default=None)
    edit = document and now and _next_guess(document, now, best.word)
    if document and edit:
        change = types.TextEdit(document.range(edit.span), edit.text)
        params = types.ApplyWorkspaceEditParams(types.WorkspaceEdit(changes={uri: [change]}), said)
        if (
            ls.client_has("workspace.apply_edit")
            and (await ls.workspace_apply_edit_async(params)).applied
        ):
            return
    _tell(ls, f"{said}." if now else f"{said}, before your last edit.")


async def review(ls: Server, uri: str, line: int) -> None:
    end = await _game(ls, uri, line)
    search = partial(analysis.review, odds=_odds(ls, uri, end))
    found = await _search(ls, "Reviewing the game", search, wrap(end.game))
    await _show(
        ls, "review.txt", "\n".join(text.draw(page_of(found), text.Look(ls.settings.palette)))
    )


async def share(ls: Server, uri: str, line: int) -> None:
    shared = write_share((await _game(ls, uri, line)).game, None, ls.settings.palette)
    if ls.settings.clipboard:
        ls.protocol.notify("wordle_static/copy", {"text": shared})
    else:
        await _show(ls, "share.txt", shared)


async def new_random(ls: Server, uri: str, line: int) -> None:
    folder = await _folder_for_games(ls, uri)
    paths = (os.path.join(folder, f"game_{n}.py") for n in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    writing.create(path, templates.fresh_puzzle(None, path))
    await _open(ls, path)


async def new_daily(ls: Server, uri: str, line: int) -> None:
    """If today's file is there already, it is only opened."""
    day = days.today()
    path = os.path.join(await _folder_for_games(ls, uri), f"daily_{day:%Y_%m_%d}.py")
    if not os.path.lexists(path):
        source = Source(ls.settings.source or os.environ.get(days.SOURCE_VARIABLE))
        word = await asyncio.to_thread(source.answer, day, wordlist.shipped().lengths)
        writing.create(path, templates.fresh_puzzle(word, path))
    await _open(ls, path)


COMMANDS: dict[str, Callable[[Server, str, int], Awaitable[None]]] = {
    "wordle_static.hint": insert_best,
    "wordle_static.nextHint": next_hint,
    "wordle_static.review": review,
    "wordle_static.share": share,
    "wordle_static.newRandom": new_random,
    "wordle_static.newDaily": new_daily,
}


class _CancelledByPlayerError(Exception):
    pass


async def run(ls: Server, name: str, uri: str, line: int) -> None:
    try:
        await COMMANDS[name](ls, uri, line)
    except (InputError, OSError) as error:
        _tell(ls, f"{sentence(printable(str(error))).rstrip('.')}.", types.MessageType.Warning)
    except _CancelledByPlayerError:
        pass


async def _game(ls: Server, uri: str, line: int) -> Step:
    """The one on that line, or else the file's last."""
    document = await ls.document(uri)
    if document is None or not document.report.games:
        raise InputError("there is no game in this file")
    return document.game_on(line + 1) or document.report.games[-1]


def _odds(ls: Server, uri: str, end: Step) -> str:
    return suited(ls.odds_setting(uri), end.game)


async def _folder_for_games(ls: Server, uri: str) -> str:
    document = await ls.document(uri)
    if document and document.report.games and uri.startswith("file:"):
        return os.path.dirname(path_of(uri))
    if not (root := ls.workspace.root_uri) or not ls.workspace.root_path:
        raise InputError("open a folder first, for the game to be saved in")
    return os.path.join(path_of(root), PUZZLES)


async def _search(ls: Server, title: str, search: Callable[[AnyWordle], R], game: AnyWordle) -> R:
    if not ls.client_has("window.work_done_progress"):
        return await worker.run(search, game, lambda notice: _tell(ls, notice))
    token, progress = str(uuid.uuid4()), ls.work_done_progress
    await progress.create_async(token)
    progress.begin(token, types.WorkDoneProgressBegin(title, cancellable=True))

    def report(notice: str) -> None:
        progress.report(token, types.WorkDoneProgressReport(cancellable=True, message=notice))

    task = asyncio.ensure_future(worker.run(search, game, report))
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


async def _show(ls: Server, name: str, lines: str) -> None:
    """A message has no room for a table, so it goes in a file if the editor can open one."""
    if not ls.client_has("window.show_document.support"):
        _tell(ls, lines)
        return
    writing.replace(path := str(cache_folder().absolute() / name), f"{lines}\n")
    await _open(ls, path)


async def _open(ls: Server, path: str) -> None:
    if ls.client_has("window.show_document.support"):
        params = types.ShowDocumentParams(Path(path).as_uri(), take_focus=True)
        await ls.window_show_document_async(params)
    else:
        _tell(ls, f"The game is in {printable(path)}.")


def _next_guess(document: Document, end: Step, word: str) -> Edit | None:
    """The edit that writes one more guess into a file.

    It goes on a line of its own in a chain that has such lines, or else after the last call.
    The checker tries each edit, and there is none if no such place goes on with this game.
    """
    source, in_types = document.source, "wordle_static.typelevel" in document.source.text
    argument = f"W.{upper(word)}" if in_types else f'"{escaped(upper(word))}"'
    call = f".guess({argument})" if end.game.targets else f'.guess({argument}, "")'
    _, _, line, column = source.span(end.calls[0])
    text = source.lines[line - 1]
    places = [(column, call)]
    if text[column - 1 :].strip()[:1] in ("", "#"):
        indent = text[: len(text) - len(text.lstrip())]
        places.insert(0, (len(text) + 1, f"\n{indent}{call}"))
    for at, new in places:
        lines = [
            *source.lines[: line - 1],
            text[: at - 1] + new + text[at - 1 :],
            *source.lines[line:],
        ]
        report = check_text("\n".join(lines), source.filename, document.project)
        if _has_one_more(report.games, end, word):
            return Edit(Span(line, at, line, at), new)
    return None


def _has_one_more(games: list[Step], end: Step, word: str) -> bool:
    steps = len(end.chain()) + 1
    longer = (each for each in games if each.previous and each.previous.game.rows == end.game.rows)
    return any(len(each.chain()) == steps and each.move[0] == upper(word) for each in longer)
