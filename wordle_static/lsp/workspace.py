"""The open files and notebooks, their settings, and when each is checked again."""

import asyncio
import os
import re
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from wordle_static.check import Project, Report, findings
from wordle_static.check.lint.traps import Traps
from wordle_static.check.settings import read_settings
from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.game import Game
from wordle_static.core.prose import unheard
from wordle_static.lsp.diagnostics import diagnostic
from wordle_static.lsp.document import Buffer, Document
from wordle_static.lsp.settings import SECTION, EditorSettings
from wordle_static.odds.chances import EVEN, Odds
from wordle_static.odds.request import OddsRequest
from wordle_static.search import worker
from wordle_static.solve.hints import Ladder

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.002, 0.3
_WHOLE_TEXTS = types.TextDocumentSyncKind.Full
"""pygls would count a form feed as a line end in applying an edit."""
_BEYOND_ASCII = re.compile("(?:%[89a-f][0-9a-f])+", re.IGNORECASE)


def path_of(uri: str) -> str | None:
    """The path of a file that has been saved."""
    # pygls would lose the bytes of a name that is not UTF-8.
    uri = _BEYOND_ASCII.sub(lambda found: unquote(found[0], errors="surrogateescape"), uri)
    return os.path.abspath(path) if (path := to_fs_path(uri)) else None


class Server(LanguageServer):
    """A method that takes a URI takes that of a file, of a notebook, or of any cell in one."""

    def __init__(self) -> None:
        super().__init__(
            "wordle_static",
            version("wordle-static"),
            _WHOLE_TEXTS,
            # Every cell, so that each has the number that `check` gives it.
            types.NotebookDocumentSyncOptions([types.NotebookDocumentFilterWithNotebook("*")]),
        )
        self.search, self.explain = worker.run, findings.explain
        """The two slow engines. A host without child processes or Z3 puts in its own."""
        self.was_shut_down = False
        self.last_edited = ""
        self.ladders: defaultdict[str, Ladder] = defaultdict(Ladder)
        """For each open document, how far its hints have gone."""
        self.hinting: set[str] = set()
        """The documents whose best guess is being sought."""
        self.subjects: dict[str | None, tuple[str, int | None]] = {}
        """For the path of a review or of share text that was shown, where its game is."""
        self._sent = EditorSettings()
        self._asked: dict[str | None, object] = {}
        """The editor's settings for each folder, and under None for the whole workspace."""
        self._documents: dict[str, Document] = {}
        self._waiting: dict[str, tuple[asyncio.TimerHandle, asyncio.Event]] = {}
        self._seconds: dict[str, float] = {}
        self._watched: set[str] = set()
        self._traps: defaultdict[str, Traps] = defaultdict(Traps)
        self._settling: dict[str, asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()

    # The editor

    def client_has(self, capability: str) -> object:
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return found

    def register(self, method: str, options: object = None) -> None:
        registration = types.Registration(str(uuid.uuid4()), method, options or {})
        self.client_register_capability(types.RegistrationParams([registration]))

    def refresh_hints(self) -> None:
        if self.client_has("workspace.inlay_hint.refresh_support"):
            self.workspace_inlay_hint_refresh(None)

    # Folders and their settings

    def whole(self, uri: str) -> str:
        """The URI of a cell's notebook. Any other stays as it is."""
        notebook = self.workspace.get_notebook_document(cell_uri=uri)
        return notebook.uri if notebook else uri

    def path(self, uri: str) -> str:
        """Where a document is. One that has not been saved yet counts as in the first folder."""
        unsaved = os.path.join(self.first_folder() or os.curdir, "untitled")
        return path_of(self.whole(uri)) or os.path.abspath(unsaved)

    def folder_of(self, path: str) -> str | None:
        """The innermost of the workspace's folders that holds a path."""
        return max(filter(Path(path).is_relative_to, self._folders()), key=len, default=None)

    def first_folder(self) -> str | None:
        return next(iter(self._folders()), None)

    def _folders(self) -> dict[str, str]:
        """The URI of each, by its path."""
        uris = [each.uri for each in self.workspace.folders.values()] or [self.workspace.root_uri]
        return {path: uri for uri in uris if uri and (path := path_of(uri))}

    def settings(self, path: str) -> EditorSettings:
        general = self._sent.updated(self._asked.get(None))
        return general.updated(self._asked.get(self.folder_of(path)))

    def take_settings(self, sent: object) -> None:
        self._sent = self._sent.updated(sent)

    async def ask_for_settings(self) -> None:
        """Some editors send their settings, and others wait to be asked."""
        if self.client_has("workspace.configuration"):
            folders = self._folders()
            items = [types.ConfigurationItem(uri, SECTION) for uri in [None, *folders.values()]]
            with suppress(JsonRpcException):
                answers = await self.workspace_configuration_async(types.ConfigurationParams(items))
                self._asked = dict(zip([None, *folders], answers, strict=False))

    def odds_request(self, uri: str) -> OddsRequest:
        settings = read_settings(os.path.dirname(self.path(uri)))
        return OddsRequest(setting=settings.valid().odds, tell=unheard)

    def odds(self, uri: str, game: Game) -> Odds:
        """A game's odds, for what is shown unasked. A hint says what is wrong with the setting."""
        try:
            return self.odds_request(uri).for_game(game)
        except InputError:
            return EVEN

    # Checking

    async def document(self, uri: str) -> Document | None:
        """After its last edit. Editors ask at every keystroke, so asking must hurry no check."""
        uri = self.whole(uri)
        while uri in self._waiting:
            _, over = self._waiting[uri]
            await over.wait()
        return self._documents.get(uri)

    def check_soon(self, uri: str) -> None:
        """Wait as long as its last check took, so that quick edits are checked only once."""
        self._stop_waiting(uri)
        pause = min(max(self._seconds.get(uri, 0), _SHORTEST_PAUSE), _LONGEST_PAUSE)
        timer = asyncio.get_running_loop().call_later(pause, self.check, uri)
        self._waiting[uri] = timer, asyncio.Event()

    def check(self, uri: str) -> None:
        self._stop_waiting(uri)
        started, before = time.perf_counter(), self._documents.get(uri)
        opened = self.workspace.text_documents.values()
        project = Project({path: each.source for each in opened if (path := path_of(each.uri))})
        codec, buffers = self.workspace.position_codec, self._buffers(uri)
        explain = partial(self.explain, traps=self._traps[uri])
        document = Document(buffers, self.path(uri), codec, project, explain, before)
        self._documents[uri] = document
        self._publish(document, before)
        self._seconds[uri] = time.perf_counter() - started
        self._watch(document.report)
        if Code.CAN_LOSE not in document.last_good.codes:
            self._stop_settling(uri)
        elif uri not in self._settling and self._traps[uri].pending(document.report):
            self._settling[uri] = asyncio.create_task(self._settle(uri, document.report))
        if before is None or before.source.text != document.source.text:
            self._check_dependents(uri)
            if before and document.source.cells and (before.report.steps or document.report.steps):
                self.refresh_hints()  # an editor asks again only for the cell that was edited

    async def _settle(self, uri: str, report: Report) -> None:
        """Search for `can-lose`, and check again. An edit seldom spoils it, so none stops it."""
        async with self._one_at_a_time:
            await self._traps[uri].settle_by(self.search, report)
        del self._settling[uri]
        self.check_soon(uri)

    def _stop_settling(self, uri: str) -> None:
        if task := self._settling.pop(uri, None):
            task.cancel()

    def _buffers(self, uri: str) -> list[Buffer]:
        text_of = self.workspace.get_text_document
        if (notebook := self.workspace.get_notebook_document(notebook_uri=uri)) is None:
            return [Buffer(uri, text_of(uri).version, text_of(uri).source)]
        return [
            Buffer(cell.document, text.version, text.source, number)
            for number, cell in enumerate(notebook.cells, 1)
            if cell.kind == types.NotebookCellKind.Code
            and (text := text_of(cell.document)).language_id == "python"
        ]

    def _publish(self, document: Document | None, before: Document | None = None) -> None:
        """Send each buffer's diagnostics, and withdraw those of any buffer that has gone."""
        versions: dict[str, int | None] = (
            {each.uri: None for each in before.buffers} if before else {}
        )
        found = defaultdict(list)
        if document:
            versions |= {each.uri: each.version for each in document.buffers}
            for each in document.checked.diagnostics:
                found[document.location(each.span).uri].append(diagnostic(document, each))
        for uri, at in versions.items():
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(uri, found[uri], at)
            )

    def close(self, uri: str) -> None:
        self._stop_waiting(uri)
        self._stop_settling(uri)
        for kept in (self.ladders, self._traps, self._seconds):
            kept.pop(uri, None)
        self._publish(None, self._documents.pop(uri, None))
        self._check_dependents(uri)

    def check_after_save(self) -> None:
        """Any file may be a list or a module that an open game rests on, or that gives it one."""
        for uri, document in self._documents.items():
            if document.report.is_stale or not document.report.tree.body:
                self.check_soon(uri)
        self.refresh_hints()

    def _check_dependents(self, uri: str) -> None:
        """A module's or a word list's buffer counts for the games that use it, saved or not."""
        path = path_of(uri)
        others = (other for other, each in self._documents.items() if path in each.report.inputs)
        if dependents := [other for other in others if other != uri]:
            for other in dependents:
                self.check_soon(other)
            self.refresh_hints()

    def _stop_waiting(self, uri: str) -> None:
        if uri in self._waiting:
            timer, over = self._waiting.pop(uri)
            timer.cancel()
            over.set()

    def _watch(self, report: Report) -> None:
        """Ask to hear when what it rests on is saved, and for the buffers of its word lists."""
        new = sorted(report.inputs.keys() - self._watched)
        self._watched.update(new)
        capability = "workspace.did_change_watched_files"
        if new and self.client_has(f"{capability}.dynamic_registration"):
            relative = bool(self.client_has(f"{capability}.relative_pattern_support"))
            watchers = [types.FileSystemWatcher(_pattern(path, relative)) for path in new]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            self.register(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        lists = [
            types.TextDocumentFilterPattern(_pattern(path, relative=False))
            for path in new
            if not path.endswith(".py") and path not in report.settings.files
        ]
        if lists and self.client_has("text_document.synchronization.dynamic_registration"):
            changes = types.TextDocumentChangeRegistrationOptions(_WHOLE_TEXTS, lists)
            self.register(types.TEXT_DOCUMENT_DID_CHANGE, changes)
            for method in (types.TEXT_DOCUMENT_DID_CLOSE, types.TEXT_DOCUMENT_DID_OPEN):
                self.register(method, types.TextDocumentRegistrationOptions(lists))


def _pattern(path: str, relative: bool) -> types.GlobPattern:
    """One that a file matches. An editor watches outside its workspace only by a relative one."""
    name = re.sub(r"[][{}*\\]", "?", os.path.basename(path))  # LSP's patterns have no escapes
    return types.RelativePattern(Path(path).parent.as_uri(), name) if relative else f"**/{name}"
