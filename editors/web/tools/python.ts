// The Python half of the build: the bundles, the standard library and the catalogue of puzzles.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join, relative, sep } from "node:path";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { python } from "../package.json";
import { SITE_PACKAGES, type Tree, unpack } from "../src/bundles";

const ROOT = "../..";
const NOT_FOR_THE_SERVER = /^wordle_static\/(cli|daily\/play)\/|stub\.pyi$/;
const NEVER_RUN = /(^|\/)(__pycache__|bin|include|mypyc|mypy\/test)\/|\.dist-info\/RECORD$/;

function treeOf(folder: string, prefix = ""): Tree {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((each) => each.isFile())
    .map((each) => join(each.parentPath, each.name));
  const named = paths
    .sort()
    .map((path) => [prefix + relative(folder, path).replaceAll(sep, "/"), path] as const);
  return Object.fromEntries(
    named.flatMap(([name, path]) => (NEVER_RUN.test(name) ? [] : [[name, fs.readFileSync(path)]])),
  );
}

/** The files of these wheels, which pip fetches once for each set of versions. */
function installed(pins: string[]): Tree {
  const folder = join("node_modules/.cache/wheels", pins.join("+"));
  if (!fs.existsSync(folder)) {
    const fresh = `${folder}.part`;
    const target = [
      "--target",
      fresh,
      "--platform",
      python.platform,
      "--python-version",
      python.version,
    ];
    const how = [
      "--only-binary=:all:",
      "--no-deps",
      "--no-compile",
      "--quiet",
      "--disable-pip-version-check",
    ];
    fs.rmSync(fresh, { recursive: true, force: true });
    execFileSync(
      process.env.PYTHON ?? "python3",
      ["-m", "pip", "install", ...target, ...how, ...pins],
      { stdio: "inherit" },
    );
    fs.renameSync(fresh, folder);
  }
  return treeOf(folder);
}

/** What `importlib.metadata` needs to tell the package's version. */
function metadata(): Tree {
  const version =
    /^version = "(.*)"/m.exec(fs.readFileSync(`${ROOT}/pyproject.toml`, "utf8"))?.[1] ?? "";
  return {
    [`wordle_static-${version}.dist-info/METADATA`]: strToU8(
      `Name: wordle-static\nVersion: ${version}\n`,
    ),
  };
}

interface Precompile {
  rehearse(examples: string): string;
  imported(): Iterable<string>;
  bytecode(source: string, name: string): { toJs(): Uint8Array };
}

export async function buildPython() {
  const { server, z3, mypy } = python.bundles;
  const sources = treeOf(`${ROOT}/wordle_static`, "wordle_static/");
  const needed = Object.entries(sources).filter(([name]) => !NOT_FOR_THE_SERVER.test(name));
  const bundles = {
    server: {
      ...installed(server),
      ...Object.fromEntries(needed),
      ...metadata(),
      ...treeOf("python/playground", "playground/"),
    },
    z3: installed(z3),
    mypy: { ...installed(mypy), ...sources }, // it reads the package's source, and no bytecode
  };
  const stdlib: Tree = unzipSync(fs.readFileSync("node_modules/pyodide/python_stdlib.zip"));

  const pyodide = await loadPyodide({ env: { WORDLE_STATIC_HOME: "/tmp" } });
  unpack(pyodide, {
    ...bundles.server,
    ...bundles.z3,
    "precompile.py": fs.readFileSync("python/precompile.py"),
  });
  unpack(pyodide, treeOf(`${ROOT}/puzzles`), "/examples");
  const precompile = pyodide.pyimport("precompile") as Precompile;
  const catalogue = precompile.rehearse("/examples");

  for (const path of precompile.imported()) {
    const name = path.replace(`${SITE_PACKAGES}/`, "").replace(/^.*\.zip\//, "");
    const tree = [stdlib, bundles.server, bundles.z3].find((each) => name in each);
    const source = tree?.[name];
    if (!source) continue;
    tree[`${name}c`] = precompile.bytecode(strFromU8(source), path).toJs();
    Reflect.deleteProperty(tree, name);
  }
  return { bundles, stdlib, catalogue };
}
