// The worker: Pyodide, with the language server in it. The page sends it a port to speak LSP on.

import { unzipSync } from "fflate";
import type * as Pyodide from "pyodide";
import { ENDING, type Tree, unpack } from "./bundles";

/** What is being loaded and how much of it has come, that it is ready, or why all is lost. */
export type News = { loading: string; share: number } | { loaded: string } | { failure: string };

/** Where the build has put things. */
export interface Assets {
  runtime: string;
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

function fail(error: unknown): void {
  tell({ failure: String(error).trim().split("\n").at(-1) ?? "" });
}

/** A `fetch` that reports how much of one thing has come, and gives a bundle as its zip file. */
function fetcher(loading: string, failed: (error: unknown) => void): typeof fetch {
  let done = 0;
  const write = (chunk: Uint8Array) => {
    done += chunk.length;
    tell({ loading, share: done / (ASSETS.sizes[loading] ?? done) });
  };
  return async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(`the site answered with ${String(response.status)}`);
      response.clone().body?.pipeTo(new WritableStream({ write })).catch(failed);
      const isBundle = response.url.endsWith(ENDING);
      return isBundle
        ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip")))
        : response;
    } catch (error) {
      failed(error);
      throw error;
    }
  };
}
const plainFetch = fetch.bind(self);

async function bundle(name: string, fetching: typeof fetch): Promise<Tree> {
  const response = await fetching(address(ASSETS.bundles[name] ?? ""));
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** A function that installs a bundle once, and says whether it could. If not, it tries again. */
function installer(pyodide: Pyodide.PyodideAPI): (name: string) => Promise<boolean> {
  const begun = new Map<string, Promise<boolean>>();
  const install = async (name: string) => {
    try {
      unpack(pyodide, await bundle(name, fetcher(name, console.warn)));
      return true;
    } catch {
      return !begun.delete(name);
    } finally {
      tell({ loaded: name });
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
  self.fetch = fetcher("server", fail);
  const runtime = import(address(`${ASSETS.runtime}/pyodide.mjs`)) as Promise<typeof Pyodide>;
  const [pyodide, files] = await Promise.all([
    runtime.then(({ loadPyodide }) => loadPyodide({ stdLibURL: address(ASSETS.stdlib) })),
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
  fail(event.reason);
};
