// Where the language server is installed.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

export interface Program {
  command: string;
  args: string[];
}

/** The part of the Python extension's API that is used here. */
interface PythonApi {
  environments: {
    getActiveEnvironmentPath(): { path: string };
    resolveEnvironment(path: string): Promise<{ executable: { uri?: vscode.Uri } } | undefined>;
    onDidChangeActiveEnvironmentPath: vscode.Event<unknown>;
  };
}

const PATIENCE_MS = 20_000;

export async function pythonEnvironments(): Promise<PythonApi["environments"] | undefined> {
  const python = vscode.extensions.getExtension<PythonApi>("ms-python.python");
  return (await python?.activate())?.environments;
}

/** The first that works: the selected interpreter, a workspace's `.venv`, or the path. */
export async function findProgram(): Promise<Program | undefined> {
  const environments = await pythonEnvironments();
  const selected = await environments?.resolveEnvironment(
    environments.getActiveEnvironmentPath().path,
  );
  const inVenv = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
  const pythons = [
    selected?.executable.uri?.fsPath,
    ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) =>
      join(uri.fsPath, ".venv", inVenv),
    ),
  ];
  const programs = [
    // With -P, a `random.py` among the puzzles cannot stand in for a library.
    ...pythons.flatMap((command) =>
      command ? { command, args: ["-P", "-m", "wordle_static"] } : [],
    ),
    { command: "wordle-static", args: [] },
  ];
  for (const program of programs) {
    if (await works(program)) {
      return program;
    }
  }
  return undefined;
}

async function works({ command, args }: Program): Promise<boolean> {
  try {
    await promisify(execFile)(command, [...args, "--version"], { timeout: PATIENCE_MS });
    return true;
  } catch {
    return false;
  }
}
