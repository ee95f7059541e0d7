// Bundles: zip files of Python packages. The build makes them, and the worker unpacks them.

import type { PyodideAPI } from "pyodide";
import { python } from "../package.json";

/** The bytes of files, by their paths. */
export type Tree = Record<string, Uint8Array>;

export const SITE_PACKAGES = `/lib/python${python.version}/site-packages`;

export function unpack({ FS }: PyodideAPI, files: Tree, folder = SITE_PACKAGES): void {
  for (const [name, data] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
  }
}
