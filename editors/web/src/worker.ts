// The worker: Pyodide, with the language server in it. The page sends it a port to speak LSP on.

import { unzipSync } from "fflate";
import { loadPyodide, type Lockfile, type PyodideAPI } from "pyodide";
// @ts-expect-error -- it has no types
import createModule from "pyodide/pyodide.asm.mjs";
import { ENDING, type Tree, unpack } from "./bundles";
import { causeOf, download } from "./loading";

/** What is being loaded and how much of it has come, that it is ready, or why it has failed. */
export type News =
  { loading: string; share: number } | { loaded: string } | { failure: string; of: string };

/** Where the build has put things. */
export interface Assets {
  runtime: string;
  /** Pyodide's own, without the packages that it could fetch. */
  lock: Lockfile;
  stdlib: string;
  bundles: Record<string, string>;
  /** For each thing that is loaded, the bytes of all its files. */
  sizes: Record<string, number>;
}
declare const ASSETS: Assets;

const address = (path: string) => new URL(path, location.href).href;

function tell(news: News): void {
  postMessage(news);
}

function fail(of: string, error: unknown): void {
  tell({ failure: causeOf(error), of });
}

/** A `fetch` that reports how much of one thing has come, and gives a bundle as its zip file. */
function fetcher(loading: string): (path: string | URL | Request) => Promise<Response> {
  let done = 0;
  return async (path) => {
    const file = await download(path, (bytes) => {
      done += bytes;
      tell({ loading, share: done / (ASSETS.sizes[loading] ?? done) });
    });
    if (!new Request(path).url.endsWith(ENDING)) {
      // A host may not know the type that a browser demands of WebAssembly.
      return new Response(file, { headers: { "content-type": "application/wasm" } });
    }
    const zip = new Response(file.stream().pipeThrough(new DecompressionStream("gzip")));
    return new Response(await zip.arrayBuffer().catch(damaged));
  };
}

function damaged(): never {
  throw new Error("a file arrived damaged");
}

async function bundle(name: string, fetching: (path: string) => Promise<Response>): Promise<Tree> {
  const response = await fetching(address(ASSETS.bundles[name] ?? ""));
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** A function that installs a bundle once, and says whether it could. If not, it tries again. */
function installer(pyodide: PyodideAPI): (name: string) => Promise<boolean> {
  const begun = new Map<string, Promise<boolean>>();
  const install = async (name: string) => {
    try {
      unpack(pyodide, await bundle(name, fetcher(name)));
      tell({ loaded: name });
      return true;
    } catch (error) {
      fail(name, error);
      return !begun.delete(name);
    }
  };
  return (name) => {
    const installed = begun.get(name) ?? install(name);
    begun.set(name, installed);
    return installed;
  };
}

async function start(port: MessagePort): Promise<void> {
  // Pyodide has no hook for progress, and waits for ever if its WebAssembly does not come.
  const fetching = fetcher("server");
  self.fetch = (path) =>
    fetching(path).catch((error: unknown) => {
      fail("server", error);
      throw error;
    });
  const [pyodide, files] = await Promise.all([
    loadPyodide({
      indexURL: address(ASSETS.runtime),
      stdLibURL: address(ASSETS.stdlib),
      lockFileContents: ASSETS.lock,
      // It is bundled, since a host may not know the type of `.mjs` either.
      createPyodideModule: createModule as never,
    }),
    bundle("server", fetch),
  ]);
  unpack(pyodide, files);
  type Connect = (send: (json: string) => void, install: unknown) => (json: string) => void;
  const { connect } = pyodide.pyimport("playground.server") as { connect: Connect };
  const receive = connect((json) => {
    port.postMessage(JSON.parse(json));
  }, installer(pyodide));
  port.onmessage = ({ data }) => {
    receive(JSON.stringify(data));
  };
  tell({ loaded: "server" });
}

onmessage = ({ ports: [port] }: MessageEvent) => port && start(port);
onunhandledrejection = (event: PromiseRejectionEvent) => {
  event.preventDefault();
  fail("server", event.reason);
};
