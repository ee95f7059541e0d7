"""The protocol: which message calls which feature."""

from functools import partial

from lsprotocol import types

from wordle_static.lsp import commands, features
from wordle_static.lsp.workspace import Server

server = Server()


@server.feature(types.INITIALIZE)
def initialize(ls: Server, params: types.InitializeParams) -> None:
    ls.settings = ls.settings.updated(params.initialization_options)


@server.feature(types.INITIALIZED)
async def initialized(ls: Server, params: types.InitializedParams) -> None:
    if ls.client_has("workspace.did_change_configuration.dynamic_registration"):
        ls.register(types.WORKSPACE_DID_CHANGE_CONFIGURATION)  # or else VS Code tells of no change
    await ls.configure()


@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
async def configure(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    await ls.configure(params.settings)


@server.feature(types.SHUTDOWN)
def shut_down(ls: Server, params: None) -> None:
    ls.was_shut_down = True


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.check(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.check_soon(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    ls.check_after_save()


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def saved_elsewhere(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    ls.check_after_save()


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.close(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
async def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    document = await ls.document(params.text_document.uri)
    return list(features.inlay_hints(document, params.range, ls.settings)) if document else []


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    if (document := await ls.document(params.text_document.uri)) is None:
        return None
    formats = ls.client_has("text_document.hover.content_format")  # the preferred one comes first
    markdown = isinstance(formats, list | tuple) and types.MarkupKind.Markdown in formats[:1]
    point, odds_of = document.point(params.position), partial(ls.odds, params.text_document.uri)
    return features.hover(document, point, ls.settings, odds_of, markdown=markdown)


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION)
async def actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    if (document := await ls.document(uri := params.text_document.uri)) is None:
        return []
    fixes = list(features.quick_fixes(document, uri, params.range))
    offers = [] if params.context.only else commands.offers(document, uri, params.range.start.line)
    return fixes + offers


@server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=['"', "'"])
)
async def complete(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    if (document := await ls.document(uri := params.text_document.uri)) is None:
        return None
    return features.complete(document, document.point(params.position), partial(ls.odds, uri))


def _serve(name: str) -> None:
    @server.command(name)
    async def command(ls: Server, uri: str, line: int) -> None:
        await commands.run(ls, name, uri, line)


for _name in commands.COMMANDS:
    _serve(_name)
