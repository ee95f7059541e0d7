// A thin client: it starts the language server and passes commands on. It knows no rules.

import { setTimeout as pause } from "node:timers/promises";
import * as vscode from "vscode";

import { onSelect } from "./python";
import { Server } from "./server";

/** Each command about the game at the cursor, and the server's name for it. */
const COMMANDS = { hint: "nextHint", best: "hint", review: "review", share: "share" };
const IMPORTS_US = /^\s*(?:from|import)\s+wordle_static\b/m;
const RETRY_MS = 3000;

/** A file or a cell, and a line in it. */
interface Place {
  uri?: vscode.Uri;
  line: number;
}

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (active = new Server());
  const command = (name: string, run: () => Promise<unknown>) =>
    context.subscriptions.push(vscode.commands.registerCommand(`wordle.${name}`, run));

  for (const [ours, servers] of Object.entries(COMMANDS)) {
    command(ours, () => ask(server, servers, cursor()));
  }
  command("new", () => newGame(server));
  command("restart", async () => (await server.restart()) || server.advise());
  void onSelect(() => void server.update()).then((each) => each && context.subscriptions.push(each));
  void startWhenInstalled(server);
}

export async function deactivate(): Promise<void> {
  const server = active;
  active = undefined;
  await server?.dispose();
}

/** Most Python files are no games. Their authors hear nothing of us, and nothing is tried again. */
async function startWhenInstalled(server: Server): Promise<void> {
  const isGame = (document: vscode.TextDocument) =>
    document.languageId === "python" && IMPORTS_US.test(document.getText());
  let hasAdvised = false;
  await server.start();
  while (active === server) {
    const isWanted = () => vscode.window.state.focused && vscode.workspace.textDocuments.some(isGame);
    if (server.missing && isWanted() && !(await server.start()) && !hasAdvised) {
      hasAdvised = true;
      void server.advise();
    }
    await pause(RETRY_MS);
  }
}

async function ask(server: Server, name: string, { uri, line }: Place): Promise<void> {
  if (!(await server.start())) {
    void server.advise();
    return;
  }
  try {
    await vscode.commands.executeCommand(`wordle_static.${name}`, uri?.toString() ?? "", line);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    void vscode.window.showWarningMessage(`wordle_static did not finish (${cause}). Ask again.`);
  }
}

/** In a notebook, a cell may be selected without a cursor in it. */
function cursor(): Place {
  const { activeTextEditor: text, activeNotebookEditor: book } = vscode.window;
  const cell = book?.notebook.getCells(book.selection)[0]?.document.uri;
  const uri = cell ?? text?.document.uri;
  return { uri, line: text && text.document.uri === uri ? text.selection.active.line : 0 };
}

async function newGame(server: Server): Promise<void> {
  const place = cursor();
  const { workspaceFolders = [] } = vscode.workspace;
  const file = vscode.window.activeNotebookEditor?.notebook.uri ?? place.uri;
  let folder = file && vscode.workspace.getWorkspaceFolder(file);
  if (!folder && workspaceFolders.length > 1) {
    folder = await vscode.window.showWorkspaceFolderPick();
    if (!folder) {
      return;
    }
    place.uri = folder.uri;
  }
  const settings = vscode.workspace.getConfiguration("wordle_static", folder ?? workspaceFolders[0]);
  const source = [settings.get<string>("source"), process.env.WORDLE_STATIC_SOURCE].find(Boolean);
  const daily = source ? `today's word from ${source}` : "today's real Wordle";
  const choice = await vscode.window.showQuickPick([
    { label: "Random", description: "a likely answer", name: "newRandom" },
    { label: "Daily", description: daily, name: "newDaily" },
  ]);
  if (choice) {
    await ask(server, choice.name, place);
  }
}
