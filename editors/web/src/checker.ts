// The checker: our language server in a worker, and what the page may ask of it.

import * as lsp from "vscode-languageserver-protocol/browser";
import type { Files } from "./link";
import { causeOf, download } from "./loading";
import type { News } from "./worker";

declare const WORKER: string;

/** A game as its player may see it. */
export interface Board {
  /** For each board, its rows and how many are still to come. A hole may have no marks. */
  boards: { rows: { faces: string[]; marks: string }[]; empty: number }[];
  length: number;
  /** The row that the next guess takes. */
  next: number;
  /** Each letter of the alphabet, with its mark on each open board if it has been tried. */
  keys: [string, (string | null)[]][];
  status: "ongoing" | "won" | "lost";
  standing: string;
  /** A host scores its guesses, the player copies the colours in, or the rows are a puzzle. */
  kind: "scored" | "copied" | "riddle" | "holes";
  /** A line on the words that fit, in a copied game. */
  likeliest: string;
  repairs: Repair[];
  share: string | null;
  /** The same puzzle without its guesses, once it is over. */
  rematch: Files | null;
  hasReview: boolean;
  /** Where its last call ends, from 0. */
  lastLine: number;
}

/** As in python/playground/moves.py, like the next two. */
export interface Move {
  word: string;
  marks: string[];
  row: number | null;
}
export interface Repair {
  title: string;
  text: string;
}
export interface Refused {
  reason: string;
  words: string[];
  repairs: Repair[];
}

/** The file in the editor, and the server that has it. */
export interface Remote {
  connection: lsp.ProtocolConnection;
  textDocument: { uri: string };
}

export interface Place {
  uri: string;
  line: number;
}

export type Block =
  { lines: string } | { lead: string; text: string } | { words: string[] } | { table: string[][] };
export interface Mypy {
  output: string;
  inTypes: { source: string; type: string } | { why: string };
}
export interface Order {
  word: string;
  mode: string;
  /** Those of a riddle. A sealed game has none. */
  rows: number | null;
}

/** The requests of python/playground/server.py, each with its parameters and its result. */
export interface Requests {
  board: [Place, Board];
  play: [Place & Move, Refused | { text: string; board: Board; inlays: lsp.InlayHint[] }];
  hint: [Place, { text: string | null }];
  best: [Place, { word: string; text: string }];
  review: [Place, { page: Block[][] }];
  words: [Place & { isGivingUp: boolean }, { page: Block[][] } | { spoiler: string }];
  mypy: [Place, Mypy];
  make: [Order, { files: Files; warnings: string[] }];
}

/** A request that cannot be met, with the reason for the player. */
export class Refusal extends Error {}

export const uriOf = (name: string) => `file:///games/${name}`;

const PATIENCE = 120_000; // milliseconds without a sign of life, while an answer is due

export class Checker {
  readonly connection: lsp.ProtocolConnection;
  /** It resolves once the server takes requests, and never if the worker fails. */
  readonly ready: Promise<unknown>;
  private worker?: Worker;
  private readonly texts = new Map<string, string>();
  private readonly versions = new Map<string, number>();
  private watchdog?: number;
  private readonly life = new AbortController();
  private readonly failed = new Promise<{ refusal: string }>((resolve) => {
    this.life.signal.onabort = () => {
      resolve({ refusal: "Python is not running." });
    };
  });

  constructor(private readonly hear: (news: News) => void) {
    const { port1, port2 } = new MessageChannel();
    this.start(port2).catch((error: unknown) => {
      this.fail(causeOf(error));
    });
    port1.addEventListener("message", () => {
      this.expectNothing();
    });
    const [reader, writer] = [lsp.BrowserMessageReader, lsp.BrowserMessageWriter];
    this.connection = lsp.createProtocolConnection(new reader(port1), new writer(port1));
    this.connection.listen();
    this.ready = this.connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the protocol requires it
      rootUri: uriOf(""),
      capabilities: {
        textDocument: {
          codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
        },
      },
    });
  }

  get hasFailed(): boolean {
    return this.life.signal.aborted;
  }

  /** End it, in the midst of whatever it is doing. */
  stop(): void {
    this.life.abort();
    this.expectNothing();
    this.worker?.terminate();
  }

  /** Make these the server's open files. */
  sync(files: Files): void {
    const wanted = new Map(Object.entries(files).map(([name, text]) => [uriOf(name), text]));
    const send = (method: string, params: object) => {
      this.expectAnswer();
      void this.connection.sendNotification(`textDocument/${method}`, params);
    };
    for (const uri of this.texts.keys()) {
      if (!wanted.has(uri) && this.texts.delete(uri)) send("didClose", { textDocument: { uri } });
    }
    for (const [uri, text] of [...wanted].reverse()) {
      const before = this.texts.get(uri);
      if (before === text) continue;
      const version = (this.versions.get(uri) ?? 0) + 1;
      this.texts.set(uri, text);
      this.versions.set(uri, version);
      if (before === undefined) {
        send("didOpen", { textDocument: { uri, version, text, languageId: "python" } });
      } else {
        send("didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
      }
    }
  }

  /** Whether these are about the text as it is now. */
  isCurrent({ uri, version }: lsp.PublishDiagnosticsParams): boolean {
    return this.texts.has(uri) && this.versions.get(uri) === version;
  }

  /** With `files`, the request is about those. */
  async ask<K extends keyof Requests>(
    name: K,
    params: Requests[K][0],
    files?: Files,
  ): Promise<Requests[K][1]> {
    type Answer = Requests[K][1] | { refusal: string };
    const asked = this.ready.then(() => {
      if (files) this.sync(files);
      this.expectAnswer();
      return this.connection.sendRequest<Answer>(`playground/${name}`, params);
    });
    const answer = await Promise.race([this.failed, asked]);
    if ("refusal" in answer) throw new Refusal(answer.refusal);
    return answer;
  }

  private async start(port: MessagePort): Promise<void> {
    await download(WORKER);
    if (this.hasFailed) return;
    this.worker = new Worker(WORKER, { type: "module" });
    this.worker.postMessage(null, [port]);
    this.worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (this.watchdog) this.expectAnswer();
      if ("failure" in data && data.of === "server") this.fail(data.failure);
      else this.hear(data);
    };
    this.worker.onerror = (error) => {
      this.fail(error.message || "its script could not be loaded");
    };
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.expectNothing();
    this.watchdog = window.setTimeout(() => {
      this.fail("it has stopped answering");
    }, PATIENCE);
  }

  private expectNothing(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private fail(failure: string): void {
    if (this.hasFailed) return;
    this.stop();
    this.hear({ failure, of: "server" });
  }
}
