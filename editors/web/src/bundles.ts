// Bundles of Python packages. The build makes them, and the worker unpacks them.
//
// A bundle is a zip file that is gzipped as a whole, which is smaller than one that is compressed
// file by file. Its ending is our own, so that no host takes the gzip for its own doing.

import type { PyodideAPI } from "pyodide";
import { python } from "../package.json";

/** The bytes of files, by their paths. */
export type Tree = Record<string, Uint8Array>;

export const ENDING = ".bundle";
export const SITE_PACKAGES = `/lib/python${python.version}/site-packages`;

export function unpack({ FS }: PyodideAPI, files: Tree, folder = SITE_PACKAGES): void {
  for (const [name, data] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
  }
}
