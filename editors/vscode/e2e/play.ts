// What a player does in VS Code, and what can go wrong there.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";

import { scenario, until, venv, type Window, wordle, write } from "./vscode";

const IMPORT = "from wordle_static import Wordle\n";
const GAME = `${IMPORT}game = Wordle("ELECT").guess("PLATE")\n`;
const COLOURS = "⬜🟩⬜🟨🟨";
const [LINE, TOAST, PROBLEM] = [".view-line", ".notification-toast", ".markers-panel .monaco-list-row"];

function installIn(folder: string): void {
  fs.symlinkSync(venv, join(folder, ".venv"));
}

function configure(folder: string, settings: object): void {
  write(join(folder, ".vscode/settings.json"), settings);
}

/** An interpreter that has the package, and a way to list the servers that it has started. */
function interpreter(path: string): () => number[] {
  const note = `case "$*" in *lsp*) echo $$ >> "$0.ids";; esac`;
  fs.chmodSync(write(path, `#!/bin/sh\n${note}\nexec "${venv}/bin/python" "$@"\n`), 0o755);
  const ids = write(`${path}.ids`, "");
  return () => fs.readFileSync(ids, "utf8").split("\n").filter(Boolean).map(Number);
}

async function openGame(window: Window, folder: string, text = GAME): Promise<void> {
  write(join(folder, "game.py"), text);
  await window.load(folder);
  await window.open("game.py");
}

scenario("a whole game, beside mypy", async (window, folder) => {
  async function guessAfter(line: number, word: string): Promise<void> {
    await window.goToEndOf(line);
    await window.press("Enter");
    await window.type(`.guess("${word}")`);
    await window.press("Escape");
  }
  installIn(folder);
  wordle("init", folder);
  const settings = JSON.parse(fs.readFileSync(join(folder, ".vscode/settings.json"), "utf8")) as object;
  configure(folder, { ...settings, "mypy-type-checker.standIn": true });
  const puzzle = join(folder, "puzzles/friday.py");
  wordle("new", puzzle, "--target", "knoll");
  write(puzzle, fs.readFileSync(puzzle, "utf8").replace(/ *# \.guess.*\n/, ""));
  await window.load(folder);
  await window.open("friday.py");
  await window.sees(LINE, "Wordle.sealed");
  await window.press("Control+B");
  await guessAfter(6, "ALLEY");
  await window.sees(LINE, "⬜🟨🟨⬜⬜");

  await guessAfter(7, "MOSIT");
  await window.run("Focus on Problems View");
  await window.sees(PROBLEM, /MOSIT.*wordle_static/);
  await window.press("Control+S");
  await window.sees(PROBLEM, /MOSIT.*Mypy/);
  await window.all(PROBLEM, /MOSIT.*wordle_static/).waitFor({ state: "detached" });
  await window.shoot("once");
  await window.all(PROBLEM, "MOSIT").dblclick();
  await window.press("Control+J", "Control+.");
  await window.sees(".action-widget", "Change to MOIST");
  await window.shoot("fix");
  await window.press("Enter");
  await window.sees(LINE, /MOIST.*⬜🟨⬜⬜⬜/);
  await window.press("Control+S");
  await window.sees(".statusbar-item", "mypy: 0");

  await window.run("Wordle: Hint");
  await window.sees(TOAST, "left");
  await window.run("Wordle: Insert the best guess");
  await window.sees(LINE, /DROLL.*⬜⬜🟩🟩🟩/);
  await window.page.locator(LINE).getByText("DISPLAY").hover({ position: { x: 20, y: 5 } });
  await window.sees(".monaco-hover", "untried");
  await window.shoot("hover");

  await guessAfter(9, "KNOLL");
  await window.sees(LINE, /KNOLL.*won.in.4/);
  await window.run("Wordle: Copy share text");
  await window.sees(TOAST, "clipboard");
  const copied = await window.page.evaluate<string>("navigator.clipboard.readText()");
  assert.match(copied, /^Wordle 4\/6\n\n⬜🟨🟨⬜⬜/);
  await window.shoot("won");

  await window.run("Wordle: Review");
  await window.sees(LINE, "skill");
  await window.shoot("review");
  await window.run("Wordle: New game");
  await window.pick("Random");
  await window.sees(".tab.active", "game_1.py");
});

scenario("a game in a notebook", async (window, folder) => {
  const code = (source: string) => ({ cell_type: "code", source, metadata: {}, outputs: [] });
  const cells = [
    code(`%load_ext autoreload\n${IMPORT}game = Wordle("ELECT")`),
    { cell_type: "markdown", source: "Now to play.", metadata: {} },
    code('game = game.guess("PLATE")'),
    code("DISPLAY = game.board"),
  ];
  const metadata = { language_info: { name: "python" } };
  write(join(folder, "game.ipynb"), { cells, metadata, nbformat: 4, nbformat_minor: 2 });
  installIn(folder);
  await window.load(folder);
  await window.open("game.ipynb");
  await window.sees(LINE, COLOURS);
  await window.page.locator(LINE).getByText("DISPLAY").hover({ position: { x: 20, y: 5 } });
  await window.sees(".monaco-hover", "untried");

  await window.page.locator(LINE).getByText('"ELECT"').dblclick();
  await window.type("PLACE");
  await window.sees(LINE, "🟩🟩🟩⬜🟩");
  await window.all(LINE, "game.guess").click({ position: { x: 5, y: 5 } });
  await window.press("End");
  await window.type('.guess("PLAEC")');
  await window.page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  await window.press("Escape", "Escape");
  await window.run("Wordle: Hint");
  await window.sees(TOAST, "left");
  await window.run("Wordle: Insert the best guess");
  await window.page.locator(".squiggly-error").waitFor({ state: "detached" });
  await window.sees(LINE, /PLATE.*guess.*🟩/);
});

scenario("advice once a game is open, and a start once it is installed", async (window, folder) => {
  write(join(folder, "plain.py"), "print('no game')\n");
  write(join(folder, "game.py"), GAME);
  await window.load(folder);
  await window.open("plain.py");
  await window.page.waitForTimeout(5000);
  assert.equal(await window.all(TOAST, "wordle_static").count(), 0);
  await window.open("game.py");
  await window.sees(TOAST, "Select an interpreter");
  await window.sees(".notification-list-item.expanded", "in its clone.");
  await window.shoot("advice");
  installIn(folder);
  await window.sees(LINE, COLOURS);
});

scenario("a package that is there but broken", async (window, folder) => {
  const script = "#!/bin/sh\necho \"ModuleNotFoundError: No module named 'click'\" >&2; exit 1\n";
  fs.chmodSync(write(join(folder, ".venv/bin/python"), script), 0o755);
  await openGame(window, folder);
  await window.sees(TOAST, /does not run.*click/);
  await window.all(".monaco-button", "Details").click();
  await window.sees(LINE, /\.venv.bin.python/);
});

scenario("two folders, with the interpreter and a source in the second", async (window, top) => {
  const [first, second] = [join(top, "first"), join(top, "second")];
  write(join(first, "one.py"), "");
  write(join(second, "two.py"), GAME);
  write(join(second, "club.txt"), "rebut\n".repeat(9999));
  configure(second, {
    "python.defaultInterpreterPath": venv,
    "wordle_static.source": "club.txt",
    "wordle_static.palette": "ascii",
  });
  const folders = [{ path: first }, { path: second }];
  await window.load(write(join(top, "both.code-workspace"), { folders }));
  await window.open("two.py");
  await window.sees(LINE, "bgbyy");
  for (const [file, source, folder, word] of [
    ["two.py", "club.txt", second, "REBUT"],
    ["one.py", "days.txt", first, "CIGAR"],
  ] as const) {
    await window.open(file);
    await window.run("Wordle: New game");
    await window.sees(".quick-input-list", source);
    await window.pick("Daily");
    await window.sees(LINE, source);
    assert.match(wordle("check", folder, "--reveal"), new RegExp(`the word is ${word}`));
  }
});

scenario("a server that dies five times, or hangs", async (window, folder) => {
  const [started, others] = ["a", "b"].map((name) => interpreter(join(folder, name)));
  assert(started && others);
  configure(folder, { "python.defaultInterpreterPath": join(folder, "a") });
  await openGame(window, folder);
  await window.sees(LINE, COLOURS);
  const signal = (name: string) => process.kill(started().at(-1) ?? NaN, name);
  for (let deaths = 0; deaths < 5; deaths++) {
    await until(() => started().length > deaths);
    await window.page.waitForTimeout(3000);
    signal("SIGKILL");
  }
  await window.sees(TOAST, "starts it again");
  await window.run("Wordle: Hint");
  await window.sees(TOAST, "13 words left");

  signal("SIGSTOP"); // so the client fails to stop it
  configure(folder, { "python.defaultInterpreterPath": join(folder, "b") });
  await until(() => others().length === 1);
  await window.run("Notifications: Clear All Notifications");
  await window.run("Wordle: Hint");
  await window.sees(TOAST, "13 words left");
  await window.run("Wordle: Restart the server");
  await until(() => others().length === 2);
});

scenario("the linter", async (window, folder) => {
  installIn(folder);
  const settings = write(join(folder, "pyproject.toml"), "[tool.wordle_static]\n");
  configure(folder, { "editor.codeActionsOnSave": { "source.fixAll": "explicit" } });
  const rows = ['"SLATE", "ggggg"', '"FIGHT"', '"MIGHT"'].map((row) => `    .guess(${row})\n`);
  const game = `game = (\n    Wordle("WIGHT", mode="hard", tries=5)\n${rows.join("")})\n`;
  await openGame(window, folder, IMPORT + game);
  await window.sees(LINE, "⬜⬜⬜🟨⬜");
  await window.press("Control+S");
  await window.sees(LINE, "bbbyb");

  await window.run("Focus on Problems View");
  fs.appendFileSync(settings, 'select = ["play"]\n');
  await window.sees(PROBLEM, "can lose");
  await window.shoot("can-lose");
  await window.all(`${PROBLEM} a`, "can-lose").first().dispatchEvent("click");
  await window.sees(".tab.active", "can-lose.md");
  await window.sees(LINE, /#.can-lose/);
});

for (const trouble of ["fails", "hangs"]) {
  scenario(`a Python extension that ${trouble}`, async (window, folder) => {
    installIn(folder);
    configure(folder, { "python.standIn": trouble });
    await openGame(window, folder);
    await window.sees(LINE, COLOURS);
  });
}

scenario("a folder that init did not make", async (window, folder) => {
  installIn(folder);
  write(join(folder, "words[1].txt"), "light\nfight\nmight\nnight\nright\n");
  const guesses = ["FIGHT", "MIGHT", "NIGHT", "RIGHT", "SIGHT"].map((word) => `.guess("${word}")`);
  configure(folder, { "editor.wordWrap": "on" });
  await openGame(window, folder, `${IMPORT}g = Wordle("LIGHT", words="words[1].txt")${guesses.join("")}\n`);
  const rows = async () =>
    (await window.page.locator(".view-lines").first().innerText()).replaceAll(/\s/g, "").split("⬜🟩🟩🟩🟩").length - 1;
  await until(async () => (await rows()) === 4);
  fs.appendFileSync(join(folder, "words[1].txt"), "sight\n");
  await until(async () => (await rows()) === 5);

  await window.open("words[1].txt");
  await window.all(LINE, /^light/).click();
  await window.press("Control+Shift+K"); // which deletes LIGHT, and saves nothing
  await window.run("Focus on Problems View");
  await window.sees(PROBLEM, "LIGHT is not in");
  await window.run("Wordle: Hint");
  await window.sees(TOAST, "no game");
});
