"""The protocol: which message calls which feature."""

import re
from functools import partial

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.workspace import PositionCodec

from wordle_static.core.diagnostics import Code
from wordle_static.lsp import commands, diagnostics, features, guesses
from wordle_static.lsp.workspace import Server

server = Server()
# pygls would take an edit to a cell for its whole text, and let a cancelled command run on.
del server.protocol.fm.builtin_features[types.NOTEBOOK_DOCUMENT_DID_CHANGE]
del server.protocol.fm.builtin_features[types.WORKSPACE_EXECUTE_COMMAND]


@server.feature(types.INITIALIZE)
def initialize(ls: Server, params: types.InitializeParams) -> None:
    ls.take_settings(params.initialization_options)


@server.feature(types.INITIALIZED)
async def initialized(ls: Server, params: types.InitializedParams) -> None:
    if ls.client_has("workspace.did_change_configuration.dynamic_registration"):
        ls.register(types.WORKSPACE_DID_CHANGE_CONFIGURATION)  # or else VS Code tells of no change
    await configure(ls, None)


@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
async def settings_changed(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    ls.take_settings(params.settings)
    await configure(ls, None)


@server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
async def configure(ls: Server, params: types.DidChangeWorkspaceFoldersParams | None) -> None:
    await ls.ask_for_settings()
    ls.refresh_hints()


@server.feature(types.SHUTDOWN)
def shut_down(ls: Server, params: None) -> None:
    ls.was_shut_down = True


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.last_edited = params.text_document.uri
    ls.check(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.last_edited = params.text_document.uri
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


@server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)
def notebook_opened(ls: Server, params: types.DidOpenNotebookDocumentParams) -> None:
    ls.check(params.notebook_document.uri)


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)
def notebook_changed(ls: Server, params: types.DidChangeNotebookDocumentParams) -> None:
    workspace, cells = ls.workspace, params.change.cells or types.NotebookDocumentCellChanges()
    edited, cells.text_content = cells.text_content or [], None
    workspace.update_notebook_document(params)
    for cell in edited:
        text = workspace.get_text_document(cell.document.uri).source
        for change in cell.changes:
            text = _after(change, text, workspace.position_codec)
        whole = types.TextDocumentContentChangeWholeDocument(text)
        workspace.update_text_document(cell.document, whole)
    if edited or cells.structure:  # and not each time that a cell is run
        ls.check_soon(params.notebook_document.uri)


def _after(change: types.TextDocumentContentChangeEvent, text: str, codec: PositionCodec) -> str:
    if not isinstance(change, types.TextDocumentContentChangePartial):
        return change.text
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
    start, end = (
        sum(map(len, lines[: at.line])) + codec.position_from_client_units(lines, at).character
        for at in (change.range.start, change.range.end)
    )
    return text[:start] + change.text + text[end:]


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)
def notebook_closed(ls: Server, params: types.DidCloseNotebookDocumentParams) -> None:
    ls.close(params.notebook_document.uri)


@server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
async def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    if (document := await ls.document(uri := params.text_document.uri)) is None:
        return []
    lines, settings = document.lines_in(uri, params.range), ls.settings(ls.path(uri))
    return list(features.inlay_hints(document, lines, settings))


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    document = await ls.document(uri := params.text_document.uri)
    if not document or not (point := document.point(uri, params.position)):
        return None
    formats = ls.client_has("text_document.hover.content_format")  # the preferred one comes first
    markdown = isinstance(formats, list | tuple) and types.MarkupKind.Markdown in formats[:1]
    settings = ls.settings(ls.path(uri))
    return features.hover(document, point, settings, partial(ls.odds, uri), markdown=markdown)


@server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=['"', "'"])
)
async def complete(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    document = await ls.document(uri := params.text_document.uri)
    if not document or not (point := document.point(uri, params.position)):
        return None
    return guesses.complete(document, point, partial(ls.odds, uri))


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION)
async def actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    document = await ls.document(uri := params.text_document.uri)
    if not document or not (lines := document.lines_in(uri, params.range)):
        return []
    found = [*diagnostics.quick_fixes(document, lines)]
    if only := params.context.only:
        kinds = tuple(kind + "." for kind in only)  # each stands for all those below it
        found += diagnostics.fix_all(document, uri)
        found = [each for each in found if f"{each.kind}.".startswith(kinds)]
    else:
        found += diagnostics.explanations(document, lines) if params.context.diagnostics else ()
        found += commands.offers(document.game_on(lines[0]), uri, params.range.start.line)
    return found


@server.feature(types.WORKSPACE_EXECUTE_COMMAND)
async def execute(ls: Server, params: types.ExecuteCommandParams) -> None:
    """Without a line it is the last game that is meant, and without a URI the last file edited."""
    name, arguments = params.command, list(params.arguments or [ls.last_edited])
    match arguments:
        case [str(code)] if name == diagnostics.EXPLAIN and code in tuple(Code):
            await commands.explain(ls, Code(code))
        case [str(uri)] if name in commands.COMMANDS:
            await commands.run(ls, name, uri, None)
        case [str(uri), int(line)] if name in commands.COMMANDS:
            await commands.run(ls, name, uri, line)
        case _:
            raise JsonRpcInvalidParams(f"there is no command {name} that takes these arguments")


for _name in [*commands.COMMANDS, diagnostics.EXPLAIN]:
    server.command(_name)(execute)  # so that pygls announces it
