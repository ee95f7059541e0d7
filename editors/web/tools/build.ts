// Builds the static site in dist/. Every file but the page and its service worker has a hash or a
// version in its name.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { strFromU8, zipSync } from "fflate";
import { version } from "pyodide";
import { ENDING, type Tree } from "../src/bundles";
import type { Assets } from "../src/worker";
import { buildPython } from "./python";
import { compress, DIST, RUNTIME_FILES } from "./site";

const written: string[] = [];
const bundled = new Set(["node_modules/pyodide"]);

function write(path: string, data: string | Uint8Array): string {
  fs.mkdirSync(dirname(join(DIST, path)), { recursive: true });
  fs.writeFileSync(join(DIST, path), data);
  written.push(path);
  return path;
}

function hashed(name: string, data: string | Uint8Array): string {
  const hash = createHash("sha256").update(data).digest("hex").slice(0, 10);
  return write(name.replace(".", `-${hash}.`), data);
}

function zipped(name: string, files: Tree): string {
  return hashed(name + ENDING, gzipSync(zipSync(files, { level: 0, mtime: "2000-01-01" })));
}

function sizeOf(...paths: string[]): number {
  return paths.reduce((sum, path) => sum + fs.statSync(join(DIST, path)).size, 0);
}

/** Bundle a file of src/, with these constants, and return where it has gone. */
async function bundle(
  entry: string,
  constants: Record<string, unknown> = {},
  entryNames = "[name]-[hash]",
) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [`src/${entry}`],
    entryNames,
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
  const paths = outputFiles.map(({ path, contents }) => write(basename(path), contents));
  return paths.find((path) => !path.endsWith(".woff2")) ?? "";
}

/** The licences of all that the site is made of. */
function credits(bundles: Tree[]): string {
  const ofScripts = [...bundled].sort().map((folder) => {
    const about = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")) as Record<
      "name" | "version" | "license",
      string
    >;
    const texts = fs.readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const title = `${about.name} ${about.version} (${about.license})`;
    return [title, ...texts.map((name) => fs.readFileSync(join(folder, name), "utf8"))].join(
      "\n\n",
    );
  });
  const ofPython = bundles
    .flatMap(Object.entries<Uint8Array>)
    .flatMap(([name, data]) =>
      /\.dist-info\/.*(licen[cs]e|copying)|\/(NOTICE|CREDITS\.md)$/i.test(name)
        ? `${name}\n\n${strFromU8(data)}`
        : [],
    );
  return `\ufeff${[...ofPython, ...ofScripts].join(`\n\n${"=".repeat(80)}\n`)}`;
}

const { bundles, stdlib, catalogue } = await buildPython();
fs.rmSync(DIST, { recursive: true, force: true });

const runtime = `pyodide-${version}`;
const runtimeFiles = RUNTIME_FILES.map((name) =>
  write(`${runtime}/${name}`, fs.readFileSync(`node_modules/pyodide/${name}`)),
);
const zips = {
  server: zipped("server", bundles.server),
  z3: zipped("z3", bundles.z3),
  mypy: zipped("mypy", bundles.mypy),
};
const library = zipped("stdlib", stdlib);
const fetched = runtimeFiles.filter((path) => !path.endsWith(".mjs")); // scripts are imported instead
const sizes = {
  server: sizeOf(zips.server, library, ...fetched),
  z3: sizeOf(zips.z3),
  mypy: sizeOf(zips.mypy),
};
const assets: Assets = { runtime, stdlib: library, bundles: zips, sizes };

const worker = await bundle("worker.ts", { ASSETS: assets });
const named: Record<string, string> = {
  "main.ts": await bundle("main.ts", {
    WORKER: worker,
    CATALOGUE: JSON.parse(catalogue) as unknown,
  }),
  "style.css": await bundle("style.css"),
  "icon.svg": hashed("icon.svg", fs.readFileSync("src/icon.svg")),
  "credits.txt": hashed("credits.txt", credits(Object.values(bundles))),
};
const files = { atOnce: written.filter((path) => path !== zips.mypy), onDemand: [zips.mypy] };
await bundle("offline.ts", { FILES: files }, "[name]");
const page = fs.readFileSync("src/index.html", "utf8");
write(
  "index.html",
  page.replace(/\{\{(.*?)\}\}/g, (_, name: string) => named[name] ?? name),
);

compress(DIST);
console.log(`Built ${DIST}/, with ${(sizeOf(...written) / 1e6).toFixed(0)} MB.`);
