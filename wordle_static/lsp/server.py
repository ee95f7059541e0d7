"""The protocol: which message calls which feature."""

import os
from importlib.metadata import version

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from wordle_static.checker import Project
from wordle_static.lsp import completion, features
from wordle_static.lsp.document import Document


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls would count a form feed as a line end in applying an edit.
        super().__init__("wordle_static", version("wordle-static"), types.TextDocumentSyncKind.Full)
        self.documents: dict[str, Document] = {}
        self.settings = features.Settings()

    def check(self, uri: str) -> None:
        opened, codec = self.workspace.get_text_document(uri), self.workspace.position_codec
        texts = {
            _path(each): buffer.source for each, buffer in self.workspace.text_documents.items()
        }
        self.documents[uri] = document = Document(
            opened.source, _path(uri), codec, Project(texts), self.documents.get(uri)
        )
        found = [features.diagnostic(document, uri, each) for each in document.diagnostics]
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, found, opened.version)
        )

    def check_importers(self, uri: str) -> None:
        """Its buffer counts for them, saved or not."""
        for other, document in self.documents.items():
            if other != uri and _path(uri) in document.report.inputs:
                self.check(other)


def _path(uri: str) -> str:
    return os.path.abspath(to_fs_path(uri) or "untitled")


server = Server()


@server.feature(types.INITIALIZE)
def initialize(ls: Server, params: types.InitializeParams) -> None:
    ls.settings = ls.settings.updated(params.initialization_options)


@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def configure(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    ls.settings = ls.settings.updated(params.settings)
    workspace = ls.client_capabilities.workspace
    if workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support:
        ls.workspace_inlay_hint_refresh(None)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.check(params.text_document.uri)
    ls.check_importers(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.check(params.text_document.uri)
    ls.check_importers(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    """The saved file, or any other, may be a list or a module that gives an open file its games."""
    for uri, document in ls.documents.items():
        if document.report.is_stale or not document.report.tree.body:
            ls.check(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.documents.pop(params.text_document.uri, None)
    ls.check_importers(params.text_document.uri)
    ls.text_document_publish_diagnostics(
        types.PublishDiagnosticsParams(params.text_document.uri, [])
    )


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    document = ls.documents.get(params.text_document.uri)
    return list(features.inlay_hints(document, params.range, ls.settings)) if document else []


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    document = ls.documents.get(params.text_document.uri)
    if document is None:
        return None
    return features.hover(document, document.point(params.position), ls.settings)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
def quick_fixes(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    document = ls.documents.get(uri := params.text_document.uri)
    return list(features.quick_fixes(document, uri, params.range)) if document else []


@server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=['"', "'"])
)
def complete(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    document = ls.documents.get(params.text_document.uri)
    return completion.complete(document, document.point(params.position)) if document else None
