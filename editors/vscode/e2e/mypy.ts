// A second extension for the test. On each save, it shows mypy's errors as Microsoft's extension does.

import { execFile } from "node:child_process";
import * as vscode from "vscode";

export function activate(): void {
  const errors = vscode.languages.createDiagnosticCollection("Mypy");
  vscode.workspace.onDidSaveTextDocument(({ uri }) => {
    const cwd = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
    execFile(".venv/bin/mypy", ["--show-column-numbers", uri.fsPath], { cwd }, (_, output) => {
      const found = [...output.matchAll(/:(\d+):(\d+): error: (.*?) {2}\[/g)].map(
        ([, line, column, message]) => {
          const at = new vscode.Position(Number(line) - 1, Number(column) - 1);
          return Object.assign(
            new vscode.Diagnostic(new vscode.Range(at, at.translate(0, 7)), message ?? ""),
            { source: "Mypy" },
          );
        },
      );
      errors.set(uri, found);
      vscode.window.setStatusBarMessage(`mypy: ${String(found.length)}`, 2000);
    });
  });
}
