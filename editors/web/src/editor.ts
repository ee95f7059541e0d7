// The code editor: CodeMirror, with the colours of each guess beside it.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { InlayHint, Position, Range, TextEdit } from "vscode-languageserver-protocol";
import { make, withTiles } from "./dom";

const { Decoration, EditorView } = view;

export function offsetOf(doc: Text, { line, character }: Position): number {
  const { from, to } = doc.line(Math.min(line + 1, doc.lines));
  return Math.min(from + character, to);
}

export function positionOf(doc: Text, offset: number): Position {
  const { number, from } = doc.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

export function wholeOf(doc: Text): Range {
  return { start: positionOf(doc, 0), end: positionOf(doc, doc.length) };
}

export function spanOf(doc: Text, { start, end }: Range): { from: number; to: number } {
  return { from: offsetOf(doc, start), to: offsetOf(doc, end) };
}

export function changesOf(doc: Text, edits: TextEdit[]) {
  return edits.map(({ range, newText }) => ({ ...spanOf(doc, range), insert: newText }));
}

class Inlay extends view.WidgetType {
  constructor(readonly label: string) {
    super();
  }

  override eq(other: Inlay): boolean {
    return other.label === this.label;
  }

  toDOM(): HTMLElement {
    return make("span", "inlay", ...withTiles(this.label));
  }
}

export const setInlays = StateEffect.define<InlayHint[]>();

const inlays = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const hints = effects.find((effect) => effect.is(setInlays))?.value;
    const drawn = hints?.map(({ label, position }) => {
      const widget = new Inlay(typeof label === "string" ? label : "");
      return Decoration.widget({ widget, side: 1 }).range(offsetOf(newDoc, position));
    });
    return drawn ? Decoration.set(drawn, true) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left to the browser, so that the keyboard can always leave the editor. */
export const basics: Extension = [
  inlays,
  pythonLanguage,
  syntaxHighlighting(classHighlighter),
  indentUnit.of("    "),
  history(),
  closeBrackets(),
  bracketMatching(),
  view.lineNumbers(),
  view.highlightActiveLine(),
  view.highlightSpecialChars(),
  view.tooltips({ parent: document.body }),
  view.keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "The game's code", "aria-describedby": "how" }),
];
