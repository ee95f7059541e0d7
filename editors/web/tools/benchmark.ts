// The playground's speed, in Chromium on loopback. Its start is compared with that of bare Pyodide
// in a worker: the two take turns, each in a fresh profile.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launch } from "./browser";
import { compress, RUNTIME_FILES, serve } from "./site";

const ROUNDS = 3;
const GUESSES = ["XYLYL", "QAJAQ", "IMMIX", "ZOPPO", "FUFFY"]; // no new game has one as its target

/** It notes when the editor has the focus, and when a row's colours have been painted. */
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
    await page.keyboard.type(word, { delay: index ? 150 : 0 });
    await page.waitForFunction(`times.rows.length > ${String(index)}`, null, { polling: 200 });
    await page.keyboard.press("Enter");
  }
  const { editor, rows } = await page.evaluate<Times>("times");
  const colours = rows[0]?.at ?? NaN;
  const moment = (await page.evaluate<number>("performance.timeOrigin")) + colours;
  const bytes = served
    .splice(0)
    .reduce((sum, each) => sum + (each.at < moment ? each.bytes : 0), 0);
  return { editor, colours, bytes, keys: rows.slice(1).map(({ at, key }) => at - key) };
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const floor = await inFreshProfile(bare.address, startBare);
  served.length = 0;
  rounds.push({ floor, ...(await inFreshProfile(ours.address, play)) });
}
await browser.close();
ours.stop();
bare.stop();
fs.rmSync(folder, { recursive: true });

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const ms = (value: number) => `${value.toFixed(0)} ms`;
const [floor, colours] = [median(rounds.map((r) => r.floor)), median(rounds.map((r) => r.colours))];
const keys = rounds.flatMap((r) => r.keys);
console.table({
  "The editor takes typing": { figure: ms(median(rounds.map((r) => r.editor))), target: "1000 ms" },
  "Bare Pyodide starts": { figure: ms(floor) },
  "The first colours": { figure: ms(colours) },
  "Their ratio": { figure: (colours / floor).toFixed(2), target: "1.5" },
  "From a keystroke to its colours": { figure: ms(median(keys)), target: "100 ms" },
  "The slowest such keystroke": { figure: ms(Math.max(...keys)) },
  "Loaded before the first colours": {
    figure: `${(Math.max(...rounds.map((r) => r.bytes)) / 1e6).toFixed(1)} MB`,
    target: "9 MB",
  },
});
