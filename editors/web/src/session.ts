// The session: the files in the editor, kept in step with the checker. They are the game's one state.

import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import * as lsp from "vscode-languageserver-protocol/browser";
import {
  type Board,
  type Checker,
  type Move,
  type Place,
  Refusal,
  type Refused,
  type Remote,
  uriOf,
} from "./checker";
import { button, byId } from "./dom";
import {
  basics,
  changeTo,
  keepInView,
  offsetOf,
  positionOf,
  setGhost,
  setInlays,
  wholeOf,
} from "./editor";
import { assistance } from "./language";
import type { Files } from "./link";
import { say } from "./message";
import { drawProblems, withFixes } from "./problems";

export interface Listener {
  edited(files: Files): void;
  /** The game at the cursor, or why there is none. */
  checked(board: Board | Refusal): void;
}

const lock = new Compartment();
const lockOf = (isEditing: boolean) => [
  EditorView.editable.of(isEditing),
  EditorState.readOnly.of(!isEditing),
];

export class Session {
  private readonly view = new EditorView({ parent: byId("editor") });
  files: Files = {};
  /** The last game that was found in this file. */
  board?: Board;
  isEditing = false;
  private name = "";
  private readonly states = new Map<string, EditorState>();
  private checker?: Checker;
  private readonly published = new Map<string, lsp.PublishDiagnosticsParams>();
  private isChecked = false;
  private waiting: (() => void)[] = [];

  constructor(private readonly listener: Listener) {}

  get place(): Place {
    const { doc, selection } = this.view.state;
    return { uri: uriOf(this.name), line: positionOf(doc, selection.main.head).line };
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The cursor's `line` says which game of the first file is played. */
  open(files: Files, line = 0): void {
    this.states.clear();
    this.files = { ...files };
    this.checker?.sync({});
    this.checker?.sync(this.files);
    this.show(Object.keys(files)[0] ?? "");
    this.view.dispatch({
      selection: { anchor: offsetOf(this.view.state.doc, { line, character: 0 }) },
    });
  }

  /** Take in the same game as another tab has it. */
  follow(files: Files): void {
    this.states.clear();
    this.files = files;
    this.write(files[this.name] ?? "");
    this.checker?.sync(files);
  }

  async use(checker: Checker): Promise<void> {
    this.checker = undefined;
    const { connection } = checker;
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, (published) => {
      this.published.set(published.uri, published);
      if (published.uri === uriOf(this.name)) void this.refresh();
    });
    connection.onNotification(lsp.ShowMessageNotification.type, ({ message }) => {
      say(message);
    });
    await checker.ready;
    this.checker = checker;
    checker.sync(this.files);
  }

  /** It resolves once the checker has spoken of the text as it is. */
  async checked(): Promise<void> {
    if (!this.isChecked) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  /** Write a move into the file, unless the checker refuses it. */
  async play(move: Move): Promise<Refused | undefined> {
    const { doc } = this.view.state;
    const answer = await this.checker?.ask("play", { ...this.place, ...move });
    if (!answer || this.view.state.doc !== doc) throw new Refusal("Press Enter again.");
    if ("reason" in answer) return answer;
    this.write(answer.text);
    this.take(answer.board, answer.inlays);
    return undefined;
  }

  write(text: string): void {
    this.view.dispatch({ changes: changeTo(this.view.state.doc, text) });
  }

  /** Show the call that Enter would add. */
  foreshow(word: string | null): void {
    const { board, view } = this;
    const isNext = board?.status === "ongoing" && board.kind !== "holes" && !this.isEditing;
    const ghost = isNext && word !== null ? { line: board.lastLine, word } : null;
    view.dispatch({ effects: setGhost.of(ghost) });
    if (board && !this.isEditing) keepInView(view, board.lastLine + Number(!ghost));
  }

  setEditing(isEditing: boolean): void {
    if (isEditing === this.isEditing) return;
    this.isEditing = isEditing;
    this.view.dispatch({ effects: [lock.reconfigure(lockOf(isEditing)), setGhost.of(null)] });
    document.body.classList.toggle("editing", isEditing);
    byId("edit").textContent = isEditing ? "Done" : "Edit code";
    if (this.board && !isEditing) this.foreshow("");
    this.focus();
  }

  focus(): void {
    if (this.isEditing) this.view.focus();
    else byId("side").focus({ preventScroll: true });
  }

  private show(name: string): void {
    this.name = name;
    this.board = undefined;
    this.isChecked = false;
    this.view.scrollDOM.scrollTop = 0; // or else the editor would keep to its end
    this.view.setState(this.states.get(name) ?? this.stateOf(this.files[name] ?? ""));
    this.view.dispatch({ effects: lock.reconfigure(lockOf(this.isEditing)) });
    const tabs = Object.keys(this.files).map((each) => {
      const choose = () => {
        this.states.set(this.name, this.view.state);
        this.show(each);
        this.focus();
      };
      return Object.assign(button("file", choose, each), { ariaCurrent: String(each === name) });
    });
    byId("files").replaceChildren(...tabs);
    drawProblems(this.view, []);
    void this.refresh();
  }

  private stateOf(doc: string): EditorState {
    const listener = EditorView.updateListener.of((update) => {
      this.updated(update);
    });
    const extensions = [assistance(() => this.remote), basics, lock.of([]), listener];
    return EditorState.create({ doc, extensions });
  }

  private get remote(): Remote | undefined {
    const textDocument = { uri: uriOf(this.name) };
    return this.checker && { connection: this.checker.connection, textDocument };
  }

  private updated({ docChanged, selectionSet }: ViewUpdate): void {
    if (docChanged) {
      this.isChecked = false;
      if (this.files[this.name] === this.text) return; // it has followed another tab
      this.files = { ...this.files, [this.name]: this.text };
      this.checker?.sync(this.files);
      this.listener.edited(this.files);
    } else if (selectionSet) {
      void this.refresh();
    }
  }

  /** Show what the checker makes of the text: first its colours, and then its problems. */
  private async refresh(): Promise<void> {
    const { checker, remote, view, place } = this;
    const { doc } = view.state;
    const published = this.published.get(place.uri);
    if (!checker || !remote || !published || !checker.isCurrent(published)) return;
    const range = wholeOf(doc);
    const { textDocument } = remote;
    const [inlays, board] = await Promise.all([
      checker.connection.sendRequest(lsp.InlayHintRequest.type, { textDocument, range }),
      checker.ask("board", place).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      }),
    ]);
    if (view.state.doc !== doc) return;
    this.take(board, inlays ?? []);
    const problems = await withFixes(remote, doc, published.diagnostics);
    if (view.state.doc === doc) drawProblems(view, problems);
  }

  private take(board: Board | Refusal, inlays: lsp.InlayHint[]): void {
    this.view.dispatch({ effects: setInlays.of(inlays) });
    if (!(board instanceof Refusal)) {
      if (this.isChecked && board.lastLine !== this.board?.lastLine) say(""); // another game
      this.board = board;
    }
    this.isChecked = true;
    this.listener.checked(board);
    for (const resume of this.waiting.splice(0)) resume();
  }
}
