// The session: the files in the editor, kept in step with the checker and with the board.

import { closeCompletion } from "@codemirror/autocomplete";
import type { Action, Diagnostic } from "@codemirror/lint";
import { EditorState, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import { type Board, type Checker, type Place, Refusal, type Remote, uriOf } from "./checker";
import { button, byId } from "./dom";
import { basics, changesOf, offsetOf, positionOf, setInlays, wholeOf } from "./editor";
import { assistance } from "./language";
import type { Files } from "./link";
import { drawProblems, focusFirstFix, repairs, withFixes } from "./problems";
import {
  dropEmptyGuess,
  emptySlot,
  keepInView,
  openGuess,
  rewrite,
  type Slot,
  slotAtCursor,
} from "./typing";

export interface Listener {
  edited(files: Files): void;
  /** The game at the cursor, or why there is none. */
  checked(board: Board | Refusal): void;
  told(message: string): void;
}

/** What the checker has said of one text. */
interface Findings {
  doc: Text;
  problems: Diagnostic[];
  repairs: Action[];
}

export class Session {
  private readonly view = new EditorView({ parent: byId("editor") });
  files: Files = {};
  private name = "";
  private readonly states = new Map<string, EditorState>();
  private checker?: Checker;
  private findings?: Findings;
  private listed?: { doc: Text; text: string };
  private board?: Board;
  private readonly published = new Map<string, lsp.PublishDiagnosticsParams>();
  /** Enter was pressed, and nothing has been typed since. */
  private entered = false;
  /** The file has no empty guess to put the cursor in, and the player has not yet placed it. */
  isAdrift = false;

  constructor(private readonly listener: Listener) {}

  get place(): Place {
    const { doc, selection } = this.view.state;
    return { uri: uriOf(this.name), line: positionOf(doc, selection.main.head).line };
  }

  open(files: Files, name = Object.keys(files)[0] ?? ""): void {
    this.states.clear();
    this.files = { ...files };
    this.checker?.sync({});
    this.checker?.sync(this.files);
    this.show(name);
  }

  /** Take in the same game as another tab has it. */
  follow(files: Files): void {
    if (JSON.stringify(files) !== JSON.stringify(this.files)) this.open(files, this.name);
  }

  async use(checker: Checker): Promise<void> {
    this.checker = undefined;
    const { connection } = checker;
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, (published) => {
      this.published.set(published.uri, published);
      if (published.uri === uriOf(this.name)) void this.refresh();
    });
    connection.onNotification(lsp.ShowMessageNotification.type, ({ message }) => {
      this.listener.told(message);
    });
    connection.onRequest(lsp.ApplyWorkspaceEditRequest.type, ({ edit, label }) => {
      const edits = edit.changes?.[uriOf(this.name)];
      if (edits) rewrite(this.view, changesOf(this.view.state.doc, edits));
      if (edits && label) this.listener.told(`${label}.`);
      return { applied: Boolean(edits) };
    });
    await checker.ready;
    this.checker = checker;
    checker.sync(this.files);
  }

  async hint(): Promise<void> {
    const { uri, line } = this.place;
    const command = { command: "wordle_static.nextHint", arguments: [uri, line] };
    await this.checker?.connection.sendRequest(lsp.ExecuteCommandRequest.type, command);
  }

  /** A key of the keyboard on the screen. It types in a guess, and nowhere else. */
  press(key: string): void {
    const { view, board } = this;
    const slot = slotAtCursor(view.state);
    const isFull = ({ from, to }: Slot) =>
      board && board.kind !== "copied" && to - from >= board.length;
    const cursor = view.state.selection.main.head;
    if (key === "Enter") {
      this.enter();
    } else if (key === "Backspace") {
      if (slot && cursor > slot.from) view.dispatch({ changes: { from: cursor - 1, to: cursor } });
    } else if (board?.status !== "won" && board?.status !== "lost") {
      if (slot && isFull(slot)) this.enter();
      if (!slot && board) openGuess(view, offsetOf(view.state.doc, board.end), board.feedback);
      const open = slotAtCursor(view.state);
      if (open && !isFull(open)) view.dispatch(view.state.replaceSelection(key));
    }
    keepInView(view);
  }

  /** On a touch screen that would raise its own keyboard, over ours. */
  focus(): void {
    if (matchMedia("(pointer: coarse)").matches) this.view.contentDOM.blur();
    else this.view.focus();
  }

  private show(name: string): void {
    this.name = name;
    this.findings = this.listed = this.board = undefined;
    this.view.setState(this.states.get(name) ?? this.stateOf(this.files[name] ?? ""));
    this.isAdrift = !this.states.has(name) && !slotAtCursor(this.view.state);
    const tabs = Object.keys(this.files).map((each) => {
      const choose = () => {
        this.states.set(this.name, this.view.state);
        this.show(each);
        this.focus();
      };
      return Object.assign(button("file", choose, each), { ariaCurrent: String(each === name) });
    });
    byId("files").replaceChildren(...tabs);
    byId("problems").replaceChildren();
    void this.refresh();
  }

  private stateOf(doc: string): EditorState {
    const keys = keymap.of([
      { key: "Enter", run: () => this.enter() },
      { key: "Mod-.", run: focusFirstFix },
    ]);
    const extensions = [
      assistance(() => this.remote),
      Prec.high(keys),
      basics,
      EditorView.updateListener.of((update) => {
        this.updated(update);
      }),
    ];
    const state = EditorState.create({ doc, extensions });
    return state.update({ selection: { anchor: emptySlot(state)?.from ?? 0 } }).state;
  }

  private get remote(): Remote | undefined {
    const textDocument = { uri: uriOf(this.name) };
    return this.checker && { connection: this.checker.connection, textDocument };
  }

  private updated({ docChanged, selectionSet, state }: ViewUpdate): void {
    if (docChanged || selectionSet) this.isAdrift = false;
    if (docChanged) {
      this.entered = false;
      this.files[this.name] = state.doc.toString();
      this.checker?.sync(this.files);
      this.listener.edited(this.files);
    } else if (selectionSet) {
      void this.refresh();
    }
  }

  /** In a guess, Enter goes on to the next one, unless the checker is known to object. */
  private enter(): boolean {
    const { view, board, findings } = this;
    const slot = slotAtCursor(view.state);
    if (!slot) return false;
    closeCompletion(view);
    const isChecked = findings?.doc === view.state.doc;
    const isFaulty = findings?.problems.some(
      ({ from, to, severity }) => severity === "error" && from <= slot.from && slot.to <= to,
    );
    const isLast = board?.kind === "riddle" || (isChecked && board?.status !== "ongoing");
    if (slot.from < slot.to && !isLast && !(isChecked && isFaulty)) {
      openGuess(view, slot.call.to, board?.feedback ?? null);
      keepInView(view);
    }
    this.entered = true;
    this.showProblems();
    return true;
  }

  /** Show what the checker makes of the text: first its colours, and then its problems. */
  private async refresh(): Promise<void> {
    const { checker, remote, view, place } = this;
    const { doc } = view.state;
    const published = this.published.get(place.uri);
    if (!checker || !remote || !published || !checker.isCurrent(published)) return;
    const range = wholeOf(doc);
    const { textDocument } = remote;
    const [hints, board] = await Promise.all([
      checker.connection.sendRequest(lsp.InlayHintRequest.type, { textDocument, range }),
      checker.ask("board", place).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      }),
    ]);
    if (view.state.doc !== doc) return;
    view.dispatch({ effects: setInlays.of(hints ?? []) });
    this.board = board instanceof Refusal ? undefined : board;
    if (!this.board) this.isAdrift = false; // without a game, a letter is only a letter
    this.listener.checked(board);
    // Enter was quicker than the news that the game is over.
    if (this.entered && this.board && this.board.status !== "ongoing" && dropEmptyGuess(view))
      return;

    const problems = await withFixes(remote, doc, published.diagnostics);
    const mends = this.board?.kind === "copied" ? await repairs(remote, doc) : [];
    if (view.state.doc !== doc) return;
    this.findings = { doc, problems, repairs: mends };
    this.showProblems();
  }

  /** A word that is still being typed is not yet called too short. */
  private showProblems(): void {
    const { view, findings } = this;
    if (findings?.doc !== view.state.doc) return;
    const slot = slotAtCursor(view.state);
    const isEarly = ({ from, to }: Diagnostic) => {
      const typed = view.state.sliceDoc(from, to).replace(/^["']|["']$/g, "");
      const isHere = slot && from <= slot.from && slot.to <= to;
      return typed === "" || (isHere && !this.entered && typed.length < (this.board?.length ?? 0));
    };
    const patient = ["wrong-length", "bad-feedback"];
    const shown = findings.problems.filter(
      (each) => !(patient.includes(each.source ?? "") && isEarly(each)),
    );
    // A list that is drawn again is read out again, and loses the focus.
    const listed = JSON.stringify([shown, findings.repairs]);
    if (this.listed?.doc === findings.doc && this.listed.text === listed) return;
    this.listed = { doc: findings.doc, text: listed };
    drawProblems(view, shown, findings.repairs, () => {
      this.focus();
    });
    keepInView(view);
  }
}
