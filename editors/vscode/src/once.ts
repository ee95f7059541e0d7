// mypy's plugin reports what the server does. While both say the same, only mypy is shown.

import * as vscode from "vscode";

type Publish = (uri: vscode.Uri, diagnostics: vscode.Diagnostic[]) => void;

const SOURCE = "wordle_static";

export class Once {
  private readonly files = new Map<
    string,
    { all: vscode.Diagnostic[]; shown?: vscode.Diagnostic[]; publish: Publish }
  >();

  /** The client's `handleDiagnostics`. */
  readonly handle = (uri: vscode.Uri, all: vscode.Diagnostic[], publish: Publish): void => {
    this.files.set(uri.toString(), { all, publish });
    this.update(uri);
  };

  /** Publishing fires this event too, so nothing is published unless it differs. */
  listen(): vscode.Disposable {
    return vscode.languages.onDidChangeDiagnostics(({ uris }) => {
      uris.forEach((uri) => {
        this.update(uri);
      });
    });
  }

  private update(uri: vscode.Uri): void {
    const file = this.files.get(uri.toString());
    if (!file) {
      return;
    }
    const theirs = vscode.languages.getDiagnostics(uri).filter(({ source }) => source !== SOURCE);
    const fresh = file.all.filter(
      ({ range, message }) =>
        !theirs.some(
          (other) => other.range.start.line === range.start.line && other.message.includes(message),
        ),
    );
    const { shown } = file;
    if (fresh.length !== shown?.length || fresh.some((each, index) => each !== shown[index])) {
      file.shown = fresh;
      file.publish(uri, fresh);
    }
  }
}
