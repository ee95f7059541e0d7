// The code editor: CodeMirror, with the colours of each guess beside it, and the next one below.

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

/** The one change that makes this text of it, so that the cursor and the colours around it stay. */
export function changeTo(doc: Text, text: string) {
  const old = doc.toString();
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  const most = Math.min(old.length, text.length) - from;
  while (kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** Scroll the editor to a line, but not the page, where the keys must stay under the thumb. */
export function keepInView(editor: view.EditorView, line: number): void {
  editor.requestMeasure({
    read: () => editor.lineBlockAt(offsetOf(editor.state.doc, { line, character: 0 })),
    write({ top, bottom }, { scrollDOM, documentPadding }) {
      const least = bottom + 2 * documentPadding.top - scrollDOM.clientHeight;
      scrollDOM.scrollTop = Math.max(Math.min(scrollDOM.scrollTop, top), least);
    },
  });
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

class Ghost extends view.WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Ghost): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(make("div", "ghost", this.text), { ariaHidden: "true" });
  }
}

/** The pending guess, shown below a line. It is no part of the text. */
export const setGhost = StateEffect.define<{ line: number; word: string } | null>();

const ghost = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, docChanged, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setGhost));
    if (!wanted?.value) return wanted || docChanged ? Decoration.none : shown;
    const { text, to } = newDoc.line(Math.min(wanted.value.line + 1, newDoc.lines));
    const indent = /^\s+/.exec(text)?.[0] ?? "    ";
    const widget = new Ghost(`${indent}.guess("${wanted.value.word}")`);
    return Decoration.set(Decoration.widget({ widget, side: 2, block: true }).range(to));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left to the browser, so that the keyboard can always leave the editor. */
export const basics: Extension = [
  inlays,
  ghost,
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
  EditorView.contentAttributes.of({ "aria-label": "The game's code" }),
];
