// Where the language server is installed, or why it is nowhere.

import { execFile } from "node:child_process";
import { join } from "node:path";
import * as vscode from "vscode";

import { selectedPythons } from "./python";

/** A command with its arguments. */
export type Program = [string, ...string[]];

/** The first program that works, or else why none does: in a line, and place by place. */
export type Found = { program: Program } | { cause: string; details: string };

const PATIENCE_MS = 20_000;
const IN_VENV = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
/** No such program, no such package in it, or a Python too old to have the package. */
const ABSENT = /ENOENT|No module named '?wordle_static'?$|Unknown option: -P/m;
const NOT_INSTALLED =
  "This folder's Python lacks wordle_static. Select an interpreter that has it, such as the .venv of its clone.";
const HOW =
  "The package is sought in the selected interpreter, in this folder's .venv, and on the path.\n" +
  "To install it for this folder, run this here, with the path of its clone:\n" +
  "  python3 -m venv .venv && .venv/bin/pip install PATH_TO_CLONE";

/** It tries the selected interpreters, then each folder's `.venv`, and then the path. */
export async function findProgram(): Promise<Found> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const venvs = folders.map(({ uri }) => join(uri.fsPath, ".venv", IN_VENV));
  const pythons = [...new Set([...(await selectedPythons()), ...venvs])];
  const programs: Program[] = [
    // With -P, a `random.py` among the puzzles cannot stand in for a library.
    ...pythons.map((python): Program => [python, "-P", "-m", "wordle_static"]),
    ["wordle-static"],
  ];
  const faults = new Map<string, string>();
  for (const program of programs) {
    const fault = await faultOf(program);
    if (fault === undefined) {
      return { program };
    }
    faults.set(program[0], fault);
  }
  const broken = [...faults.values()].find((fault) => !ABSENT.test(fault));
  return {
    cause: broken ? `wordle_static does not run: ${broken.replace(/.*\n/s, "")}` : NOT_INSTALLED,
    details: [...[...faults].map(([command, fault]) => `${command}: ${fault}`), HOW].join("\n\n"),
  };
}

function faultOf([command, ...args]: Program): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(command, [...args, "--version"], { timeout: PATIENCE_MS }, (error, _, stderr) => {
      const said = stderr.trim() || error?.message.trim();
      resolve(error?.killed ? `${command} took too long to answer` : error ? said : undefined);
    });
  });
}
