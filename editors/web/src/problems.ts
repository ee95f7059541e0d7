// Problems and their fixes: asking the server for them, and listing them under the editor.

import { type Action, type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import type { Remote } from "./checker";
import { button, byId, make, withTiles } from "./dom";
import { changesOf, spanOf, wholeOf } from "./editor";
import { rewrite } from "./typing";

const SEVERITIES = { 1: "error", 2: "warning", 3: "info", 4: "hint" } as const;
const MOST_WITH_FIXES = 20;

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
      severity: SEVERITIES[each.severity ?? lsp.DiagnosticSeverity.Error],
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

/** Underline the problems, and list them with a button for each fix. */
export function drawProblems(
  view: EditorView,
  problems: Diagnostic[],
  mends: Action[],
  afterFix: () => void,
): void {
  const fix = ({ name, apply }: Action) =>
    button(
      "fix",
      () => {
        apply(view, 0, 0);
        afterFix();
      },
      name,
    );
  const item = (kind: string, label: string, message: string, actions: readonly Action[] = []) =>
    make(
      "li",
      kind,
      make("p", "", make("b", "", label), " ", ...withTiles(message)),
      ...actions.map(fix),
    );
  const items = problems.map(({ severity, source = "", from, message, actions }) => {
    const line = String(view.state.doc.lineAt(from).number);
    return item(severity, `Line ${line}: ${severity}[${source}]`, message, actions);
  });
  if (mends.length)
    items.push(item("warning", "No likely answer fits.", "Is a tile mistyped?", mends));
  view.dispatch(setDiagnostics(view.state, problems));
  byId("problems").replaceChildren(...items);
}

export function focusFirstFix(): boolean {
  document.querySelector<HTMLElement>("#problems .fix")?.focus();
  return true;
}
