// Problems and their fixes: asking the server for them, and listing them under the editor.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import type { Remote } from "./checker";
import { button, byId, make, withTiles } from "./dom";
import { changesOf, spanOf } from "./editor";

const SEVERITIES = { 1: "error", 2: "warning", 3: "info", 4: "hint" } as const;
const MOST_WITH_FIXES = 20;

/** The server's diagnostics for the editor, each with its notes and its fixes. */
export async function withFixes(
  remote: Remote,
  doc: Text,
  found: lsp.Diagnostic[],
): Promise<Diagnostic[]> {
  // An empty guess is the place that the next one will take.
  const isEmpty = ({ range }: lsp.Diagnostic) => {
    const { from, to } = spanOf(doc, range);
    return doc.sliceString(from, to) === '""';
  };
  const faults = found.filter((each) => each.code !== "wrong-length" || !isEmpty(each));
  const described = faults.map(async (each, index): Promise<Diagnostic> => {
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
    if (view.state.doc === doc) view.dispatch({ changes });
  };
  return { name: title, apply };
}

let listed: { doc: Text; text: string } | undefined;

/** Underline the problems, and list them with a button for each fix. */
export function drawProblems(view: EditorView, problems: Diagnostic[]): void {
  const [{ doc }, text] = [view.state, JSON.stringify(problems)];
  // A list that is drawn again is read out again, and loses the focus.
  if (listed?.doc === doc && listed.text === text) return;
  listed = { doc, text };
  const items = problems.map(({ severity, source = "", from, message, actions = [] }) => {
    const label = `Line ${String(doc.lineAt(from).number)}: ${severity}[${source}]`;
    const fixes = actions.map(({ name, apply }) =>
      button(
        "fix",
        () => {
          apply(view, 0, 0);
        },
        name,
      ),
    );
    const said = make("p", "", make("b", "", label), " ", ...withTiles(message));
    return make("li", severity, said, ...fixes);
  });
  view.dispatch(setDiagnostics(view.state, problems));
  byId("problems").replaceChildren(...items);
}
