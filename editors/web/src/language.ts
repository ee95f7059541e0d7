// Hovers and completions, from the language server.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import type { Remote } from "./checker";
import { make, withTiles } from "./dom";
import { positionOf, spanOf } from "./editor";

const FEWEST_LETTERS = 2; // to complete unasked

/** They come from whatever server there is when they are asked for. */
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
    if (!edits[0] || (edits.length === 1 && edits[0].newText === typed)) return null;
    const options = edits.map(({ newText }, rank) => ({
      label: newText,
      sortText: String(rank).padStart(5, "0"),
    }));
    const validFor = (text: string) =>
      !list.isIncomplete &&
      !options.some(({ label }) => label === text) &&
      text.startsWith(typed) &&
      /^[\p{L}\p{M}]*$/u.test(text);
    return { ...spanOf(state.doc, edits[0].range), options, validFor };
  }

  const options = { icons: false, filterStrict: true };
  return [
    hoverTooltip(hover, { hideOnChange: true }),
    autocompletion({ override: [complete], ...options }),
  ];
}
