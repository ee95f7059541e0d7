// Real VS Code for the tests: code-server on loopback, in Chromium. Screenshots go to dist/.
//
// It needs `code-server` and `chromium` on the path, and the package in the clone's `.venv`.
// Under Node 20, code-server starts but runs no extension, so its own Node must come first there.

import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";

export const venv = resolve("../../.venv");

const ADDRESS = "127.0.0.1:8473";
const PATIENCE_MS = 60_000;
const scratch = fs.mkdtempSync(join(tmpdir(), "wordle-"));
const own = ["--user-data-dir", join(scratch, "data"), "--extensions-dir", join(scratch, "ext")];
const env = {
  ...process.env,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !fs.existsSync(join(folder, "wordle-static"))) // each test installs its own
    .join(delimiter),
  EXTENSIONS_GALLERY: "{}",
  XDG_CONFIG_HOME: scratch,
  WORDLE_STATIC_HOME: join(scratch, "home"),
  WORDLE_STATIC_SOURCE: join(scratch, "days.txt"), // never the real service
};
const SETTINGS = {
  "chat.disableAIFeatures": true,
  "extensions.ignoreRecommendations": true,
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

/** Write a text, or anything else as JSON. */
export function write(path: string, content: unknown): string {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

export function wordle(...args: string[]): string {
  return execFileSync(join(venv, "bin/wordle-static"), args, { env, encoding: "utf8" });
}

export async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  for (const start = Date.now(); !(await isSo()); await pause(200)) {
    if (Date.now() - start > PATIENCE_MS) {
      throw new Error(`waited in vain for ${String(isSo)}`);
    }
  }
}

/** A window, and what a player does in it. */
export class Window {
  constructor(readonly page: Page) {}

  async load(path: string): Promise<void> {
    const kind = path.endsWith(".code-workspace") ? "workspace" : "folder";
    await this.page.goto(`http://${ADDRESS}/?${kind}=${encodeURIComponent(path)}`);
    await this.sees(".explorer-item", /./);
  }

  all(selector: string, text: string | RegExp) {
    return this.page.locator(selector).filter({ hasText: text });
  }

  async sees(selector: string, text: string | RegExp): Promise<void> {
    await this.all(selector, text).first().waitFor();
  }

  async shoot(name: string): Promise<void> {
    await pause(400);
    await this.page.screenshot({ path: `dist/${name}.png` });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key, { delay: 200 });
    }
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text, { delay: 30 });
  }

  async pick(label: string): Promise<void> {
    await this.page.locator(".quick-input-widget").waitFor();
    await this.page.keyboard.type(label);
    await this.all(".quick-input-list .monaco-list-row", label).first().click();
  }

  async run(command: string): Promise<void> {
    await this.press("F1");
    await this.pick(command);
  }

  async open(name: string): Promise<void> {
    await this.press("Control+P");
    await this.pick(name);
    await this.sees(".tab.active", name);
  }

  async goToEndOf(line: number): Promise<void> {
    await this.press("Control+G");
    await this.type(String(line));
    await this.press("Enter");
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
    await this.press("End");
  }
}

let browser: Browser;
let serverId: number | undefined;

/** A test with an empty folder and a window of its own. */
export function scenario(title: string, play: (window: Window, folder: string) => Promise<void>) {
  void test(title, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await browser.newPage({ viewport: { width: 1100, height: 640 }, permissions });
    page.setDefaultTimeout(PATIENCE_MS);
    try {
      await play(new Window(page), fs.mkdtempSync(join(scratch, "wordles-")));
    } finally {
      await page.screenshot({ path: `dist/${title.replaceAll(/\W+/g, "-")}.png` });
      await page.close({ runBeforeUnload: true });
    }
  });
}

function install(vsix: string): void {
  execFileSync("code-server", [...own, "--install-extension", vsix], { env });
}

/** Microsoft's extensions need a marketplace, so a stand-in takes the name of each. */
function installStandIn(script: string, name: string, more: object): void {
  const cwd = join(scratch, name);
  const properties = Object.fromEntries(
    ["standIn", "defaultInterpreterPath"].map((key) => [`${name}.${key}`, { scope: "resource" }]),
  );
  write(join(cwd, "package.json"), {
    name,
    publisher: "ms-python",
    version: "1.0.0",
    engines: { vscode: "^1.90.0" },
    main: "main.js",
    activationEvents: ["onLanguage:python"],
    contributes: { configuration: { properties } },
    ...more,
  });
  fs.copyFileSync(`dist/stand-ins/${script}`, join(cwd, "main.js"));
  const leniently = ["--no-dependencies", "--allow-missing-repository", "--skip-license"];
  execFileSync("vsce", ["package", ...leniently, "--out", "it.vsix"], { cwd, stdio: "ignore" });
  install(join(cwd, "it.vsix"));
}

before(async () => {
  write(env.WORDLE_STATIC_SOURCE, "cigar\n".repeat(9999));
  write(join(scratch, "data/User/settings.json"), SETTINGS);
  install("dist/wordle-static.vsix");
  installStandIn("python.js", "python", {});
  installStandIn("mypy.js", "mypy-type-checker", { extensionDependencies: ["ms-python.python"] });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const args = [...own, ...quiet, "--auth", "none", "--bind-addr", ADDRESS];
  serverId = spawn("code-server", args, { env, detached: true, stdio: "ignore" }).pid;
  browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  await until(() => fetch(`http://${ADDRESS}/healthz`).then(Boolean, () => false));
});

after(async () => {
  if (serverId) {
    process.kill(-serverId);
  }
  await browser.close();
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
