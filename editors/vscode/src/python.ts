// Microsoft's Python extension. It may be absent, slow or broken, and then nothing is selected.

import { setTimeout as pause } from "node:timers/promises";
import * as vscode from "vscode";

/** The part of its API that is used here. */
interface Environments {
  getActiveEnvironmentPath(resource?: vscode.Uri): { path: string };
  resolveEnvironment(path: string): Promise<{ executable: { uri?: vscode.Uri } } | undefined>;
  onDidChangeActiveEnvironmentPath: vscode.Event<unknown>;
}

const PATIENCE_MS = 10_000;

/** The interpreter of each folder, and of the kernel of each open notebook. */
export function selectedPythons(): Promise<string[]> {
  return Promise.race([askForPythons().catch(() => []), pause(PATIENCE_MS, [])]);
}

export async function onSelect(listener: () => void): Promise<vscode.Disposable | undefined> {
  return (await environments().catch(() => undefined))?.onDidChangeActiveEnvironmentPath(listener);
}

async function askForPythons(): Promise<string[]> {
  const api = await environments();
  const { notebookDocuments, workspaceFolders = [] } = vscode.workspace;
  const resources = [undefined, ...[...workspaceFolders, ...notebookDocuments].map((r) => r.uri)];
  const pythons = resources.map(async (resource) => {
    const found = await api?.resolveEnvironment(api.getActiveEnvironmentPath(resource).path);
    return found?.executable.uri?.fsPath ?? [];
  });
  return (await Promise.all(pythons)).flat();
}

async function environments(): Promise<Environments | undefined> {
  const python = vscode.extensions.getExtension<{ environments?: Environments } | undefined>(
    "ms-python.python",
  );
  return (await python?.activate())?.environments;
}
