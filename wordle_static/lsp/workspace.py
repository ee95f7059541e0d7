"""The open files, and when each is checked again."""

import asyncio
import os
import re
import time
import uuid
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from wordle_static.analysis.hints import Ladder
from wordle_static.analysis.odds import EVEN, Odds, OddsRequest
from wordle_static.checker import Project
from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.formats.settings import read_settings
from wordle_static.lsp import features
from wordle_static.lsp.document import Document
from wordle_static.lsp.features import SECTION, Settings

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.002, 0.3
_BEYOND_ASCII = re.compile("(?:%[89a-f][0-9a-f])+", re.IGNORECASE)


def path_of(uri: str) -> str:
    # pygls would lose the bytes of a name that is not UTF-8.
    uri = _BEYOND_ASCII.sub(lambda found: unquote(found[0], errors="surrogateescape"), uri)
    return os.path.abspath(to_fs_path(uri) or "untitled")


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls would count a form feed as a line end in applying an edit.
        super().__init__("wordle_static", version("wordle-static"), types.TextDocumentSyncKind.Full)
        self.settings = Settings()
        self.was_shut_down = False
        self.ladders: defaultdict[str, Ladder] = defaultdict(Ladder)
        """For each open file, how far its hints have gone."""
        self._documents: dict[str, Document] = {}
        self._waiting: dict[str, tuple[asyncio.TimerHandle, asyncio.Event]] = {}
        self._seconds: dict[str, float] = {}
        self._watched: set[str] = set()

    def client_has(self, capability: str) -> object:
        found: object = self.client_capabilities
        for name in capability.split("."):
            found = getattr(found, name, None)
        return found

    def odds_setting(self, uri: str) -> str | None:
        """The project's setting for a file. One that is not saved yet has the workspace's."""
        saved, root = uri.startswith("file:"), self.workspace.root_path
        folder = os.path.dirname(path_of(uri)) if saved else root or os.curdir
        return read_settings(folder).valid().odds

    def odds(self, uri: str, game: Game) -> Odds:
        """A game's odds, for what is shown unasked. A hint says what is wrong with the setting."""
        try:
            return OddsRequest(setting=self.odds_setting(uri), tell=lambda *_: None).for_game(game)
        except InputError:
            return EVEN

    async def document(self, uri: str) -> Document | None:
        """After its last edit. Editors ask at every keystroke, so asking must hurry no check."""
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
        started, workspace = time.perf_counter(), self.workspace
        texts = {path_of(each.uri): each.source for each in workspace.text_documents.values()}
        opened, before = workspace.get_text_document(uri), self._documents.get(uri)
        document = Document(
            opened.source, path_of(uri), workspace.position_codec, Project(texts), before
        )
        self._documents[uri], self._seconds[uri] = document, time.perf_counter() - started
        found = [features.diagnostic(document, uri, each) for each in document.diagnostics]
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, found, opened.version)
        )
        self._watch(document.report.inputs.keys() - self._watched)
        if before is None or before.source.text != document.source.text:
            self._check_importers(uri)

    def close(self, uri: str) -> None:
        self._stop_waiting(uri)
        self._documents.pop(uri, None)
        self.ladders.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        self._check_importers(uri)

    def check_after_save(self) -> None:
        """Any file may be a list or a module that an open game rests on, or that gives it one."""
        for uri, document in self._documents.items():
            if document.report.is_stale or not document.report.tree.body:
                self.check_soon(uri)
        self.refresh_hints()

    def _check_importers(self, uri: str) -> None:
        """Its buffer counts for them, saved or not."""
        others = (
            other for other, each in self._documents.items() if path_of(uri) in each.report.inputs
        )
        if importers := [other for other in others if other != uri]:
            for other in importers:
                self.check_soon(other)
            self.refresh_hints()

    def _stop_waiting(self, uri: str) -> None:
        if uri in self._waiting:
            timer, over = self._waiting.pop(uri)
            timer.cancel()
            over.set()

    def _watch(self, paths: set[str]) -> None:
        capability = "workspace.did_change_watched_files"
        if not paths or not self.client_has(f"{capability}.dynamic_registration"):
            return
        self._watched |= paths
        # An editor watches outside its workspace only where it is given a folder to start from.
        relative = self.client_has(f"{capability}.relative_pattern_support")
        watchers = [
            types.FileSystemWatcher(
                types.RelativePattern(path.parent.as_uri(), path.name)
                if relative
                else f"**/{path.name}"
            )
            for path in map(Path, sorted(paths))
        ]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        self.register(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)

    def register(self, method: str, options: object = None) -> None:
        registration = types.Registration(str(uuid.uuid4()), method, options or {})
        self.client_register_capability(types.RegistrationParams([registration]))

    def refresh_hints(self) -> None:
        if self.client_has("workspace.inlay_hint.refresh_support"):
            self.workspace_inlay_hint_refresh(None)

    async def configure(self, given: object = None) -> None:
        """Some editors send their settings, and others wait to be asked."""
        self.settings = self.settings.updated(given)
        if not given and self.client_has("workspace.configuration"):
            asked = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
            for answer in await self.workspace_configuration_async(asked):
                self.settings = self.settings.updated(answer)
        self.refresh_hints()
