// Builds the static site in dist/. Every file but the page and its service worker has a hash or a
// version in its name.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { zipSync } from "fflate";
import { type Lockfile, version } from "pyodide";
import { ENDING, type Tree } from "../src/bundles";
import type { Assets } from "../src/worker";
import { credits } from "./credits";
import { buildPython } from "./python";
import { compress, DIST } from "./site";

/** The SHA-256 of each file so far, by its path. */
const sums: Record<string, string> = {};
const bundled = new Set<string>();

const sumOf = (data: string | Uint8Array) => createHash("sha256").update(data).digest();

function write(path: string, data: string | Uint8Array): string {
  fs.mkdirSync(dirname(join(DIST, path)), { recursive: true });
  fs.writeFileSync(join(DIST, path), data);
  sums[path] = sumOf(data).toString("base64");
  return path;
}

function hashed(name: string, data: string | Uint8Array): string {
  return write(name.replace(".", `-${sumOf(data).toString("hex", 0, 5)}.`), data);
}

function zipped(name: string, files: Tree): string {
  return hashed(name + ENDING, gzipSync(zipSync(files, { level: 0, mtime: "2000-01-01" })));
}

function sizeOf(...paths: string[]): number {
  return paths.reduce((sum, path) => sum + fs.statSync(join(DIST, path)).size, 0);
}

/** The text of a file of src/, bundled with these constants. Its fonts are written beside it. */
async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [`src/${entry}`],
    external: ["node:*", "ws"], // Pyodide's, for when it runs in Node
    outdir: DIST,
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    loader: { ".woff2": "file" },
    format: "esm",
    target: "es2022",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    for (const folder of /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [])
      bundled.add(folder);
  }
  const fonts = outputFiles.filter(({ path }) => path.endsWith(".woff2"));
  for (const { path, contents } of fonts) write(basename(path), contents);
  return outputFiles.find((each) => !fonts.includes(each))?.text ?? "";
}

const { bundles, stdlib, catalogue } = await buildPython();
fs.rmSync(DIST, { recursive: true, force: true });

const runtime = `pyodide-${version}`;
const ofPyodide = (name: string) => fs.readFileSync(`node_modules/pyodide/${name}`);
const wasm = write(`${runtime}/pyodide.asm.wasm`, ofPyodide("pyodide.asm.wasm"));
const { info } = JSON.parse(ofPyodide("pyodide-lock.json").toString()) as Lockfile;
const zips = {
  server: zipped("server", bundles.server),
  z3: zipped("z3", bundles.z3),
  mypy: zipped("mypy", bundles.mypy),
};
const library = zipped("stdlib", stdlib);
const sizes = {
  server: sizeOf(zips.server, library, wasm),
  z3: sizeOf(zips.z3),
  mypy: sizeOf(zips.mypy),
};
const lock = { info, packages: {} };
const assets: Assets = { runtime, lock, stdlib: library, bundles: zips, sizes };

const WORKER = hashed("worker.js", await bundle("worker.ts", { ASSETS: assets }));
const CATALOGUE: unknown = JSON.parse(catalogue);
const MAIN = hashed("main.js", await bundle("main.ts", { WORKER, CATALOGUE }));
const boot = `(() => {${await bundle("boot.ts", { MAIN })}})()`;
const template = fs.readFileSync("src/index.html", "utf8");
const parts: Record<string, string> = {
  "boot.ts": boot,
  "boot.sum": sumOf(boot).toString("base64"),
  "style.css": await bundle("style.css"),
  "icon.svg": hashed("icon.svg", fs.readFileSync("src/icon.svg")),
  "credits.txt": hashed("credits.txt", credits([...bundled], Object.values(bundles))),
};
const build = sumOf(JSON.stringify([template, parts])).toString("hex", 0, 8);
write("offline.js", await bundle("offline.ts", { SITE: { build, sums, onDemand: [zips.mypy] } }));
write(
  "index.html",
  template.replace(/\{\{(.*?)\}\}/g, (_, name: string) => ({ ...parts, build })[name] ?? name),
);

compress(DIST);
console.log(`Built ${DIST}/, with ${(sizeOf(...Object.keys(sums)) / 1e6).toFixed(0)} MB.`);
