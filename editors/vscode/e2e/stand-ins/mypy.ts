// Stands in for Microsoft's Mypy Type Checker extension, as its source behaved in June 2026.
//
// There, mypy runs in the selected interpreter when a file is opened or saved, and never on a cell.
// A message loses its code, and the notes on one place become one diagnostic.

import { execFile } from "node:child_process";
import * as vscode from "vscode";

import type { PythonApi } from "./python";

const FLAGS = ["--show-absolute-path", "--show-column-numbers", "--show-error-end", "--no-pretty"];
const REPORT = /:(\d+):(\d+):(\d+):(\d+): (error|note): (.*?)(?: {2}\[([\w-]+)\])?$/gm;

export function activate(): void {
  const shown = vscode.languages.createDiagnosticCollection("Mypy");

  async function lint({ uri, languageId }: vscode.TextDocument): Promise<void> {
    const api = vscode.extensions.getExtension<PythonApi>("ms-python.python")?.exports.environments;
    const selected = await api?.resolveEnvironment(api.getActiveEnvironmentPath(uri).path);
    if (!selected || uri.scheme !== "file" || languageId !== "python") {
      return;
    }
    const cwd = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
    const args = ["-m", "mypy", ...FLAGS, uri.fsPath];
    execFile(selected.executable.uri.fsPath, args, { cwd }, (_, output) => {
      const found = diagnosticsIn(output);
      shown.set(uri, found);
      const errors = found.filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
      vscode.window.setStatusBarMessage(`mypy: ${String(errors.length)}`);
    });
  }

  if (vscode.workspace.getConfiguration("mypy-type-checker").get("standIn")) {
    vscode.workspace.textDocuments.forEach((each) => void lint(each));
    vscode.workspace.onDidOpenTextDocument(lint);
    vscode.workspace.onDidSaveTextDocument(lint);
  }
}

function diagnosticsIn(output: string): vscode.Diagnostic[] {
  const { Error, Information } = vscode.DiagnosticSeverity;
  const found: vscode.Diagnostic[] = [];
  for (const [, line, column, endLine, endColumn, kind, text = "", code] of output.matchAll(REPORT)) {
    const range = new vscode.Range(
      new vscode.Position(Number(line) - 1, Number(column) - 1),
      new vscode.Position(Number(endLine) - 1, Number(endColumn)),
    );
    const last = found.at(-1);
    if (kind === "note" && last?.severity === Information && last.range.isEqual(range)) {
      last.message += `\n${text}`;
    } else {
      const diagnostic = new vscode.Diagnostic(range, text, kind === "note" ? Information : Error);
      found.push(Object.assign(diagnostic, { source: "Mypy", code }));
    }
  }
  return found;
}
