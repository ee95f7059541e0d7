// The language server's life. Whatever became of the last one, another can be started.

import { setTimeout as pause } from "node:timers/promises";
import * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  ExecuteCommandRequest,
  LanguageClient,
} from "vscode-languageclient/node";

import { findProgram, type Program } from "./find";
import { Once } from "./once";

const MOST_CRASHES = 5;
const PATIENCE_MS = 60_000;

export class Server {
  /** Why the last search found no program to run. */
  missing?: { cause: string; details: string };

  private running?: { client: LanguageClient; program: Program };
  private queue: Promise<unknown> = Promise.resolve();
  private readonly log = vscode.window.createOutputChannel("wordle_static");
  private readonly once = new Once();
  private readonly listener = this.once.listen();

  /** Start it unless it is running, and say whether it is now. */
  start(): Promise<boolean> {
    return this.inTurn(async () => this.running?.client.isRunning() === true || this.find());
  }

  /** Move to the program that would be chosen now, if that is another. */
  update(): Promise<boolean> {
    return this.inTurn(() => this.find());
  }

  restart(): Promise<boolean> {
    return this.inTurn(() => this.stop().then(() => this.find()));
  }

  /** If there is no program, say why. The client has spoken of any other failure. */
  async advise(): Promise<void> {
    const { missing } = this;
    if (missing && (await vscode.window.showWarningMessage(missing.cause, "Details"))) {
      this.log.appendLine(missing.details);
      this.log.show();
    }
  }

  async dispose(): Promise<void> {
    await this.inTurn(() => this.stop());
    this.listener.dispose();
    this.log.dispose();
  }

  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    const done = this.queue.then(step);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async find(): Promise<boolean> {
    const found = await findProgram();
    const current = this.running?.client.isRunning() ? this.running.program : undefined;
    if ("program" in found && found.program[0] !== current?.[0]) {
      this.missing = undefined;
      await this.stop();
      await this.launch(found.program);
    } else if ("cause" in found && !current) {
      this.missing = found;
    }
    return this.running?.client.isRunning() === true;
  }

  private async launch(program: Program): Promise<void> {
    const [command, ...args] = program;
    let crashes = 0;
    const client: LanguageClient = new LanguageClient(
      "wordle_static",
      { command, args: [...args, "lsp"] },
      {
        documentSelector: [
          { scheme: "file", language: "python" },
          { scheme: "untitled", language: "python" },
          { notebook: "*", language: "python" },
        ],
        initializationOptions: { clipboard: true },
        middleware: {
          handleDiagnostics: this.once.handle,
          // The client's own way would pass over a server that dies meanwhile in silence.
          executeCommand: (name, given: unknown[]) =>
            client.sendRequest(ExecuteCommandRequest.type, { command: name, arguments: given }),
        },
        outputChannel: this.log,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            const isWanted = this.running?.client === client;
            const again = isWanted && ++crashes < MOST_CRASHES;
            return again
              ? { action: CloseAction.Restart, handled: true }
              : {
                  action: CloseAction.DoNotRestart,
                  message: "wordle_static stopped. Any Wordle command starts it again.",
                  handled: !isWanted,
                };
          },
        },
      },
    );
    client.onNotification("wordle_static/copy", ({ text }: { text: string }) => {
      void vscode.env.clipboard
        .writeText(text)
        .then(() => vscode.window.showInformationMessage("The share text is on the clipboard."));
    });
    this.running = { client, program };
    const hangs = client.start().then(
      () => false,
      () => false,
    );
    if (await Promise.race([hangs, pause(PATIENCE_MS, true)])) {
      void vscode.window.showWarningMessage(`wordle_static does not answer, in ${command}.`);
    }
  }

  /** The client rejects if its server does not answer, and then ends the process itself. */
  private async stop(): Promise<void> {
    const client = this.running?.client;
    this.running = undefined;
    await client?.dispose().catch(() => undefined);
  }
}
