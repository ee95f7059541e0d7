// What the language server shows in the editor: problems and their fixes, hovers and completions.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import { make, withTiles } from "./dom";
import { changesOf, positionOf, spanOf } from "./editor";
import { rewrite } from "./typing";

/** The file in the editor, and the server that has it. */
export interface Remote {
  connection: lsp.ProtocolConnection;
  textDocument: { uri: string };
}

const MOST_WITH_FIXES = 20;
const FEWEST_LETTERS = 2; // to complete unasked

export function wholeOf(doc: Text): lsp.Range {
  return { start: positionOf(doc, 0), end: positionOf(doc, doc.length) };
}

/** Hovers and completions, from whatever server there is when they are asked for. */
export function assistance(remote: () => Remote | undefined): Extension {
  async function hover({ state }: EditorView, pos: number) {
    const { connection, textDocument } = remote() ?? {};
    const position = positionOf(state.doc, pos);
    const found =
      textDocument &&
      (await connection?.sendRequest(lsp.HoverRequest.type, { textDocument, position }));
    if (!found || !lsp.MarkupContent.is(found.contents)) return null;
    const dom = make("pre", "hover", ...withTiles(found.contents.value));
    return { pos, create: () => ({ dom }) };
  }

  async function complete(context: CompletionContext) {
    const { state, pos, explicit } = context;
    const typed = context.matchBefore(/[\p{L}\p{M}]*/u)?.text ?? "";
    const { connection, textDocument } = remote() ?? {};
    if (!textDocument || (!explicit && typed.length < FEWEST_LETTERS)) return null;
    const position = positionOf(state.doc, pos);
    const list = await connection?.sendRequest(lsp.CompletionRequest.type, {
      textDocument,
      position,
    });
    if (!list || Array.isArray(list)) return null;
    const edits = list.items.flatMap(({ textEdit }) =>
      lsp.TextEdit.is(textEdit) ? [textEdit] : [],
    );
    if (!edits[0]) return null;
    const options = edits.map(({ newText }, rank) => ({
      label: newText,
      sortText: String(rank).padStart(5, "0"),
    }));
    const validFor = (text: string) =>
      !list.isIncomplete && text.startsWith(typed) && /^[\p{L}\p{M}]*$/u.test(text);
    return { ...spanOf(state.doc, edits[0].range), options, validFor };
  }

  // Nothing is selected at first, so that Enter plays the word as it was typed.
  const options = { selectOnOpen: false, icons: false, filterStrict: true };
  return [
    hoverTooltip(hover, { hideOnChange: true }),
    autocompletion({ override: [complete], ...options }),
  ];
}

/** The server's diagnostics for the editor, each with its notes and its fixes. */
export async function withFixes(
  remote: Remote,
  doc: Text,
  found: lsp.Diagnostic[],
): Promise<Diagnostic[]> {
  const described = found.map(async (each, index): Promise<Diagnostic> => {
    const offered = index < MOST_WITH_FIXES ? await fixes(remote, each.range) : [];
    const own = offered.filter(({ diagnostics }) =>
      diagnostics?.some(({ code, range }) => code === each.code && sameStart(range, each.range)),
    );
    const notes = (each.relatedInformation ?? []).filter(({ location }) =>
      sameStart(location.range, each.range),
    );
    return {
      ...spanOf(doc, each.range),
      severity: each.severity === lsp.DiagnosticSeverity.Error ? "error" : "warning",
      source: String(each.code),
      message: [lsp.Diagnostic.getMessageString(each), ...notes.map(({ message }) => message)].join(
        "\n",
      ),
      actions: own.map((fix) => action(remote, doc, fix)),
    };
  });
  return Promise.all(described);
}

/** The repairs for rows that are legal, yet fit no likely word. They come with no diagnostic. */
export async function repairs(remote: Remote, doc: Text) {
  const offered = await fixes(remote, wholeOf(doc));
  return offered.filter(({ diagnostics }) => !diagnostics).map((fix) => action(remote, doc, fix));
}

function sameStart({ start: a }: lsp.Range, { start: b }: lsp.Range): boolean {
  return a.line === b.line && a.character === b.character;
}

async function fixes({ connection, textDocument }: Remote, range: lsp.Range) {
  const context = { diagnostics: [], only: [lsp.CodeActionKind.QuickFix] };
  const offered = await connection.sendRequest(lsp.CodeActionRequest.type, {
    textDocument,
    range,
    context,
  });
  return (offered ?? []).filter((each): each is lsp.CodeAction => "edit" in each);
}

function action({ textDocument }: Remote, doc: Text, { title, edit }: lsp.CodeAction) {
  const changes = changesOf(doc, edit?.changes?.[textDocument.uri] ?? []);
  const apply = (view: EditorView) => {
    if (view.state.doc === doc) rewrite(view, changes);
  };
  return { name: title, apply };
}
