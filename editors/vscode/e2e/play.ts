// Plays a game in real VS Code: code-server on loopback, in Chromium. Screenshots go to dist/.
//
// It needs `code-server` and `chromium` on the path, and the package in the clone's `.venv`.
// Under Node 20, code-server starts but runs no extension, so its own Node must come first there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";

const ADDRESS = "127.0.0.1:8473";
const scratch = fs.mkdtempSync(join(tmpdir(), "wordle-"));
const folder = join(scratch, "wordles");
const venv = resolve("../../.venv");
const folders = [
  "--user-data-dir",
  join(scratch, "data"),
  "--extensions-dir",
  join(scratch, "extensions"),
];
const env = {
  ...process.env,
  PATH: process.env.PATH?.replaceAll(join(venv, "bin"), scratch), // the server is in .venv alone
  EXTENSIONS_GALLERY: "{}",
  XDG_CONFIG_HOME: scratch,
  WORDLE_STATIC_HOME: join(scratch, "home"),
  WORDLE_STATIC_SOURCE: join(scratch, "days.txt"), // never the real service
};

function prepare(): void {
  const wordle = (...args: string[]) =>
    execFileSync(join(venv, "bin/wordle-static"), args, { env });
  wordle("init", folder);
  const puzzle = join(folder, "puzzles/friday.py");
  wordle("new", puzzle, "--target", "knoll");
  fs.writeFileSync(puzzle, fs.readFileSync(puzzle, "utf8").replace(/ *# \.guess.*\n/, ""));
  fs.symlinkSync(venv, join(folder, ".venv"));
  fs.writeFileSync(env.WORDLE_STATIC_SOURCE, "cigar\n".repeat(9999));
  fs.mkdirSync(join(scratch, "data/User"), { recursive: true });
  const settings = {
    "chat.disableAIFeatures": true,
    "files.autoSave": "off",
    "editor.fontSize": 16,
    "editor.scrollBeyondLastLine": false,
    "editor.stickyScroll.enabled": false,
    "editor.hover.above": false,
    "editor.minimap.enabled": false,
    "workbench.colorTheme": "Default Dark Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
  };
  fs.writeFileSync(join(scratch, "data/User/settings.json"), JSON.stringify(settings));
  execFileSync("code-server", [...folders, "--install-extension", "dist/wordle-static.vsix"], {
    env,
  });
}

/** Stands in for Microsoft's mypy extension, which needs a marketplace. */
function installMypyStandIn(): void {
  const source = join(scratch, "mypy");
  const manifest = {
    name: "mypy",
    publisher: "test",
    version: "1.0.0",
    engines: { vscode: "^1.90.0" },
  };
  fs.mkdirSync(source);
  fs.writeFileSync(
    join(source, "package.json"),
    JSON.stringify({ ...manifest, main: "main.js", activationEvents: ["onLanguage:python"] }),
  );
  fs.copyFileSync("dist/mypy.js", join(source, "main.js"));
  const leniently = ["--no-dependencies", "--allow-missing-repository", "--skip-license"];
  execFileSync("vsce", ["package", ...leniently, "--out", "mypy.vsix"], { cwd: source });
  execFileSync("code-server", [...folders, "--install-extension", join(source, "mypy.vsix")], {
    env,
  });
}

async function play(page: Page): Promise<void> {
  const sees = (selector: string, text: string | RegExp) =>
    page.locator(selector).filter({ hasText: text }).first().waitFor();
  const shoot = (name: string) =>
    pause(400).then(() => page.screenshot({ path: `dist/${name}.png` }));
  async function pick(typed: string, label: string): Promise<void> {
    await page.keyboard.type(typed);
    await page
      .locator(".quick-input-list .monaco-list-row")
      .filter({ hasText: label })
      .first()
      .click();
  }
  async function run(command: string): Promise<void> {
    await page.keyboard.press("F1");
    await pick(command, command);
  }
  async function guessAfter(line: number, word: string): Promise<void> {
    await page.keyboard.press("Control+G");
    await page.keyboard.type(String(line));
    await page.keyboard.press("Enter");
    await page.locator(".quick-input-widget").waitFor({ state: "hidden" });
    await page.keyboard.press("End", { delay: 200 });
    await page.keyboard.press("Enter", { delay: 200 });
    await page.keyboard.type(`.guess("${word}")`, { delay: 30 });
    await page.keyboard.press("Escape");
  }

  await sees(".explorer-item", "puzzles");
  await page.keyboard.press("Control+P");
  await pick("friday", "friday.py");
  await sees(".view-line", "Wordle.sealed");
  await page.keyboard.press("Control+B");
  await guessAfter(6, "ALLEY");
  await sees(".view-line", "⬜🟨🟨⬜⬜");

  await guessAfter(7, "MOSIT");
  await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  await page.keyboard.press("Control+S");
  await sees(".statusbar-item", "mypy: 1");
  await run("Focus on Problems View");
  await sees(".markers-panel .monaco-list-row", /MOSIT.*Mypy/);
  await page
    .locator(".markers-panel .monaco-list-row", { hasText: /MOSIT.*wordle_static/ })
    .waitFor({ state: "detached" });
  await shoot("once");
  await page.locator(".markers-panel .monaco-list-row", { hasText: "MOSIT" }).dblclick();
  await page.keyboard.press("Control+J");
  await page.keyboard.press("Control+.");
  await sees(".action-widget", "Change to MOIST");
  await shoot("fix");
  await page.keyboard.press("Enter");
  await sees(".view-line", /MOIST.*⬜🟨⬜⬜⬜/);
  await page.keyboard.press("Control+S");
  await sees(".statusbar-item", "mypy: 0");

  await run("Wordle: Hint");
  await sees(".notification-toast", "left");
  await run("Wordle: Insert the best guess");
  await sees(".view-line", /DROLL.*⬜⬜🟩🟩🟩/);
  await page
    .locator(".view-line")
    .getByText("DISPLAY")
    .hover({ position: { x: 20, y: 5 } });
  await sees(".monaco-hover", "untried");
  await shoot("hover");

  await guessAfter(9, "KNOLL");
  await sees(".view-line", /KNOLL.*won.in.4/);
  await run("Wordle: Copy share text");
  await sees(".notification-toast", "clipboard");
  const copied = await page.evaluate<string>("navigator.clipboard.readText()");
  assert.match(copied, /^Wordle 4\/6\n\n⬜🟨🟨⬜⬜/);
  await shoot("won");

  await run("Wordle: Review");
  await sees(".statusbar-item, .notification-toast", "Reviewing");
  await shoot("progress");
  await sees(".view-line", "skill");
  await shoot("review");

  for (const [kind, file] of [
    ["Random", "game_1.py"],
    ["Daily", "daily_"],
  ] as const) {
    await run("Wordle: New game");
    await sees(".quick-input-list", "likely answer");
    await pick(kind, kind);
    await sees(".tab.active", file);
  }

  fs.unlinkSync(join(folder, ".venv"));
  await page.reload();
  await sees(".notification-toast", "pip install");
}

async function main(): Promise<void> {
  prepare();
  installMypyStandIn();
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const args = [...folders, ...quiet, "--auth", "none", "--bind-addr", ADDRESS];
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 }, permissions });
  const server = spawn("code-server", args, { env, detached: true, stdio: "ignore" });
  try {
    for (
      let tries = 0;
      tries < 30 && !(await fetch(`http://${ADDRESS}/healthz`).catch(() => null));
      tries++
    ) {
      await pause(500);
    }
    page.setDefaultTimeout(45_000);
    await page.goto(`http://${ADDRESS}/?folder=${encodeURIComponent(folder)}`);
    await play(page);
    console.log("Played a whole game in VS Code.");
  } finally {
    if (server.pid) {
      process.kill(-server.pid);
    }
    await page.screenshot({ path: "dist/last.png" });
    await browser.close();
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

void main();
