// Stands in for Microsoft's Python extension, as its source behaved in July 2026.
//
// There, each folder has its own selection, a selection may name an environment's folder, resolving
// one that does not exist gives nothing, and a failed activation is thrown on to whoever waits.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";

const environments = (changed: vscode.Event<unknown>) => ({
  getActiveEnvironmentPath(resource?: vscode.Uri) {
    const { workspaceFolders = [] } = vscode.workspace;
    const folder = (resource && vscode.workspace.getWorkspaceFolder(resource)) ?? workspaceFolders[0];
    const path = vscode.workspace
      .getConfiguration("python", folder)
      .get("defaultInterpreterPath", "python")
      .replace("${workspaceFolder}", folder?.uri.fsPath ?? "");
    return { id: path, path };
  },
  resolveEnvironment(path: string) {
    const python = existsSync(path) && statSync(path).isDirectory() ? join(path, "bin/python") : path;
    const found = { path, executable: { uri: vscode.Uri.file(python) } };
    return Promise.resolve(existsSync(python) ? found : undefined);
  },
  onDidChangeActiveEnvironmentPath: changed,
});

export interface PythonApi {
  environments: ReturnType<typeof environments>;
}

export function activate(): Promise<PythonApi> {
  const changed = new vscode.EventEmitter<unknown>();
  vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration("python.defaultInterpreterPath")) {
      changed.fire({});
    }
  });
  switch (vscode.workspace.getConfiguration("python").get("standIn")) {
    case "fails":
      return Promise.reject(new Error("the stand-in was told to fail"));
    case "hangs":
      return new Promise(() => undefined);
    default:
      return Promise.resolve({ environments: environments(changed.event) });
  }
}
