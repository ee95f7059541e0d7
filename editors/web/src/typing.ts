// Typing guesses with Enter and with the keyboard on the screen. These only edit text: whether a
// guess is legal is for the checker to say.

import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** A place to type in: the word of a guess, or its feedback. */
export interface Slot {
  from: number;
  to: number;
  /** The whole `.guess(…)`. */
  call: { from: number; to: number };
}

const CALL = /#.*|\.guess\([^()\n]*\)/g;
const ARGUMENT = /("|'|\bW\.)([^"'(),]*)["']?/g;

function slots(state: EditorState): Slot[] {
  const calls = [...state.doc.toString().matchAll(CALL)].filter(([text]) => text.startsWith("."));
  return calls.flatMap(({ 0: text, index }) =>
    [...text.matchAll(ARGUMENT)].map(({ 1: opener = "", 2: word = "", index: offset }) => {
      const from = index + offset + opener.length;
      return { from, to: from + word.length, call: { from: index, to: index + text.length } };
    }),
  );
}

export function slotAtCursor(state: EditorState): Slot | undefined {
  const { head } = state.selection.main;
  return slots(state).find(({ from, to }) => from <= head && head <= to);
}

/** The first place after `start` that nothing has been typed in. */
export function emptySlot(state: EditorState, start = 0): Slot | undefined {
  return slots(state).find(({ from, to }) => from === to && from > start);
}

/** Put the cursor in the next empty place. If there is none, add a guess after the call that ends here. */
export function openGuess(view: EditorView, end: number, feedback: string | null): void {
  const { state } = view;
  const next = emptySlot(state, state.selection.main.head) ?? emptySlot(state);
  if (next) {
    view.dispatch({ selection: { anchor: next.from } });
    return;
  }
  const line = state.doc.lineAt(end);
  const inTypes = state.doc.toString().includes("wordle_static.typelevel");
  const second = feedback === null ? "" : `, "${feedback}"`;
  const [head, tail] = inTypes ? [".guess(W.", ")"] : ['.guess("', `"${second})`];
  // In a chain that has a call to a line, so has the new one.
  const indent = /^(\s+)[.\w]+\([^#]*\)\s*(#.*)?$/.exec(line.text)?.[1];
  const [from, lead] = indent ? [line.to, `\n${indent}${head}`] : [end, head];
  view.dispatch({
    changes: { from, insert: lead + tail },
    selection: { anchor: from + lead.length },
    userEvent: "input",
  });
}

/** Make the server's edit, and leave the cursor after the word that it wrote, ready for Enter. */
export function rewrite(view: EditorView, spec: ChangeSpec): void {
  const { changes, state } = view.state.update({ changes: spec });
  const written = slots(state).find(({ from, to }) => changes.invertedDesc.touchesRange(from, to));
  view.dispatch({ changes, selection: written && { anchor: written.to }, userEvent: "fix" });
}

/** Scroll the editor to its cursor, but not the page, where the keys must stay under the thumb. */
export function keepInView(view: EditorView): void {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.selection.main.head),
    write({ top, bottom, height }, { scrollDOM }) {
      const least = bottom + height - scrollDOM.clientHeight;
      scrollDOM.scrollTop = Math.min(Math.max(scrollDOM.scrollTop, least), top);
    },
  });
}

/** The words of all guesses in a text, to know a game by. */
export function wordsIn(text: string): string[] {
  return Array.from(text.matchAll(/^[^#\n]*\.guess\((?:["']|W\.)(\p{L}+)/gmu), ([, word = ""]) =>
    word.toUpperCase(),
  );
}

/** Take out the guess at the cursor, if nothing has been typed in it. Its line goes too, if that is all. */
export function dropEmptyGuess(view: EditorView): boolean {
  const { state } = view;
  const call = slotAtCursor(state)?.call;
  const own = slots(state).filter((each) => each.call.from === call?.from);
  if (!call || own.some(({ from, to }) => from < to)) return false;
  const line = state.doc.lineAt(call.from);
  const isAlone = line.number > 1 && line.text.trim() === state.sliceDoc(call.from, call.to);
  const changes = isAlone ? { from: line.from - 1, to: line.to } : call;
  view.dispatch({ changes, userEvent: "delete" });
  return true;
}
