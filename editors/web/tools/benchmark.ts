// The playground's speed, in Chromium on loopback. Its start is compared with that of bare Pyodide
// in a worker: the two take turns, each in a fresh profile.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { pack } from "../src/link";
import { launch } from "./browser";
import { compress, serve } from "./site";

const ROUNDS = 3;
const RUNTIME_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const GUESSES = ["XYLYL", "QAJAQ", "IMMIX", "ZOPPO", "FUFFY"]; // no new game has one as its target
const REVIEWED = [
  "CRANE=bybbg MOIST=bgbbb FORGE=bggbg HORDE=ggggg",
  "AUDIO=bbbby MOIST=bybbb BLOND=bygyb KNOLL=ggggg",
  "XYLYL=bbybb QAJAQ=bbbbb IMMIX=bbbbb PLATE=bgbyy FLEET=bggyg ELECT=ggggg",
];

/** It notes when the board has the focus, and when a row's colours have been painted. */
const OBSERVER = `
  const times = (window.times = { rows: [] });
  addEventListener("focusin", () => (times.editor ??= performance.now()));
  addEventListener("keydown", (event) => (times.key = event.timeStamp), true);
  let rows = 0;
  new MutationObserver(() => {
    if (document.querySelectorAll(".inlay").length <= rows) return;
    rows++;
    requestAnimationFrame(() => times.rows.push({ at: performance.now(), key: times.key }));
  }).observe(document, { childList: true, subtree: true });`;

interface Times {
  editor: number;
  rows: { at: number; key: number }[];
}

function bareSite(): string {
  const folder = fs.mkdtempSync(join(tmpdir(), "bare-"));
  for (const name of [...RUNTIME_FILES, "python_stdlib.zip"]) {
    fs.copyFileSync(`node_modules/pyodide/${name}`, join(folder, name));
  }
  const worker = `import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));`;
  const script = `new Worker("worker.js", { type: "module" }).onmessage = () => (window.at = performance.now());`;
  fs.writeFileSync(join(folder, "worker.js"), worker);
  fs.writeFileSync(join(folder, "index.html"), `<script>${script}</script>`);
  compress(folder);
  return folder;
}

const folder = bareSite();
const [browser, ours, bare] = await Promise.all([launch(), serve(), serve(folder)]);
const served: { at: number; bytes: number }[] = [];
ours.server.prependListener("request", ({ socket }, response) => {
  const [at, before] = [Date.now(), socket.bytesWritten];
  response.on("finish", () => served.push({ at, bytes: socket.bytesWritten - before }));
});

async function inFreshProfile<R>(address: string, measure: (page: Page) => Promise<R>): Promise<R> {
  const page = await browser.newPage({ bypassCSP: true });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(OBSERVER);
  await page.goto(address);
  const result = await measure(page);
  await page.close();
  return result;
}

async function startBare(page: Page): Promise<number> {
  await page.waitForFunction("window.at", null, { polling: 200 });
  return page.evaluate<number>("window.at");
}

async function play(page: Page) {
  await page.waitForFunction("times.editor");
  for (const [index, word] of GUESSES.entries()) {
    await page.keyboard.type(`${word}\n`, { delay: index ? 150 : 0 });
    await page.waitForFunction(`times.rows.length > ${String(index)}`, null, { polling: 200 });
  }
  const { editor, rows } = await page.evaluate<Times>("times");
  const colours = rows[0]?.at ?? NaN;
  const moment = (await page.evaluate<number>("performance.timeOrigin")) + colours;
  const bytes = served
    .splice(0)
    .reduce((sum, each) => sum + (each.at < moment ? each.bytes : 0), 0);
  return { editor, colours, bytes, keys: rows.slice(1).map(({ at, key }) => at - key) };
}

/** The milliseconds from a click until something is on the page, and its text. */
function timed(page: Page, control: string, selector: string, text: string) {
  return page.evaluate<[number, string]>(`new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      const said = document.querySelector("${selector}")?.textContent ?? "";
      if (!said.includes("${text}")) return;
      observer.disconnect();
      resolve([performance.now() - start, said]);
    }).observe(document, { childList: true, subtree: true });
    document.querySelector("${control}").click();
  })`);
}

async function openCopied(page: Page, rows: string[][]): Promise<void> {
  const calls = rows.map((row) => `.guess(${JSON.stringify(row).slice(1, -1)})`).join("");
  const files = { "game.py": `from wordle_static import Wordle\nWordle()${calls}\n` };
  await page.goto(`${ours.address}#${await pack(files)}`);
  await page.waitForFunction("!location.hash");
  await page.locator("#standing:not(:empty)").waitFor({ state: "attached" });
}

/** The fourth hint after each feedback to CRANE that a likely word gives, and then some reviews. */
async function coach(page: Page) {
  const script = `import json, wordle_static as w
print(json.dumps(sorted({w.score(guess="crane", target=t) for t in w.Wordle().candidates(likely=True)})))`;
  const python = process.env.PYTHON ?? "../../.venv/bin/python";
  const groups = JSON.parse(execFileSync(python, ["-c", script], { encoding: "utf8" })) as string[];
  const [searches, reviews] = [[], []] as [[number, string][], [number, string][]];
  for (const marks of ["bbbbg", ...groups.filter((each) => each !== "ggggg")]) {
    await openCopied(page, [["CRANE", marks]]);
    for (const next of ["a letter.", "letter's place", "the best guess"]) {
      await timed(page, "#hint", "#message", next);
    }
    searches.push(await timed(page, "#hint", "#message", "best guess is"));
  }
  for (const game of REVIEWED) {
    await openCopied(
      page,
      game.split(" ").map((row) => row.split("=")),
    );
    reviews.push(await timed(page, "#see-review", "#review", "skill"));
  }
  return { searches: searches.slice(1), reviews }; // the first waits for its worker to start
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const floor = await inFreshProfile(bare.address, startBare);
  served.length = 0;
  rounds.push({ floor, ...(await inFreshProfile(ours.address, play)) });
}
const { searches, reviews } = await inFreshProfile(ours.address, coach);
await browser.close();
ours.stop();
bare.stop();
fs.rmSync(folder, { recursive: true });

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const ms = (value: number) => `${value.toFixed(0)} ms`;
const [floor, colours] = [median(rounds.map((r) => r.floor)), median(rounds.map((r) => r.colours))];
const keys = rounds.flatMap((r) => r.keys);
const times = searches.map(([time]) => time);
const exact = searches.filter(([, said]) => said.includes("No guess is better"));
console.table({
  "The page takes typing": { figure: ms(median(rounds.map((r) => r.editor))), target: "1000 ms" },
  "Bare Pyodide starts": { figure: ms(floor) },
  "The first colours": { figure: ms(colours) },
  "Their ratio": { figure: (colours / floor).toFixed(2), target: "1.5" },
  "From Enter to its colours": { figure: ms(median(keys)), target: "100 ms" },
  "The slowest such keystroke": { figure: ms(Math.max(...keys)) },
  "Loaded before the first colours": {
    figure: `${(Math.max(...rounds.map((r) => r.bytes)) / 1e6).toFixed(1)} MB`,
    target: "9 MB",
  },
  "The best second guess": { figure: ms(median(times)), target: "1000 ms" },
  "The slowest such guess": { figure: ms(Math.max(...times)), target: "3000 ms" },
  "Those that are exact": { figure: `${String(exact.length)} of ${String(times.length)}` },
  "Each review": { figure: reviews.map(([time]) => ms(time)).join(", "), target: "5000 ms" },
});
