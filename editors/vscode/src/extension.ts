// A thin client: it starts the language server and passes commands on. It knows no rules.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { findProgram, pythonEnvironments } from "./find";
import { Once } from "./once";

const MISSING =
  "wordle_static is not in the selected interpreter, in .venv or on the path. From a clone of it, " +
  "run `python3 -m venv .venv && .venv/bin/pip install -e .`, or `pip install` the clone's folder.";

/** Each command about the game at the cursor, and the server's name for it. */
const COMMANDS = { hint: "nextHint", best: "hint", review: "review", share: "share" };

let running: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const once = new Once();
  const restart = () => (running = running.then(stop).then(() => start(once)));

  /** The server's commands take a file and a line. It may have been installed since the last try. */
  async function ask(name: string): Promise<void> {
    if ((await running) ?? (await restart())) {
      const editor = vscode.window.activeTextEditor;
      const place = [editor?.document.uri.toString() ?? "", editor?.selection.active.line ?? 0];
      await vscode.commands.executeCommand(`wordle_static.${name}`, ...place);
    } else {
      void vscode.window.showWarningMessage(MISSING);
    }
  }

  context.subscriptions.push(
    once.listen(),
    ...Object.entries(COMMANDS).map(([ours, servers]) =>
      vscode.commands.registerCommand(`wordle.${ours}`, () => ask(servers)),
    ),
    vscode.commands.registerCommand("wordle.new", async () => {
      const choice = await vscode.window.showQuickPick([
        { label: "Random", description: "a likely answer", name: "newRandom" },
        { label: "Daily", description: "today's real Wordle", name: "newDaily" },
      ]);
      if (choice) {
        await ask(choice.name);
      }
    }),
  );

  // Most Python files are no games, and their authors need not hear of us.
  const isGame = (document: vscode.TextDocument) => document.getText().includes("wordle_static");
  if (!(await restart()) && vscode.workspace.textDocuments.some(isGame)) {
    void vscode.window.showWarningMessage(MISSING);
  }
  const onSelect = (await pythonEnvironments())?.onDidChangeActiveEnvironmentPath(restart);
  context.subscriptions.push(...(onSelect ? [onSelect] : []));
}

export async function deactivate(): Promise<void> {
  await running.then(stop);
}

async function start(once: Once): Promise<LanguageClient | undefined> {
  const program = await findProgram();
  if (!program) {
    return undefined;
  }
  const client = new LanguageClient(
    "wordle_static",
    "wordle_static",
    { command: program.command, args: [...program.args, "lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "python" })),
      initializationOptions: { clipboard: true },
      middleware: { handleDiagnostics: once.handle },
    },
  );
  client.onNotification("wordle_static/copy", ({ text }: { text: string }) => {
    void vscode.env.clipboard
      .writeText(text)
      .then(() => vscode.window.showInformationMessage("The share text is on the clipboard."));
  });
  // The client shows why it could not start, and a later command tries again.
  return client.start().then(
    () => client,
    () => undefined,
  );
}

async function stop(client: LanguageClient | undefined): Promise<void> {
  await client?.dispose();
}
