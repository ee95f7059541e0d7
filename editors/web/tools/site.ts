// The built site, and a server for it on loopback that does no more than a static host would.

import { once } from "node:events";
import * as fs from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

export const DIST = "dist";
const SUB_PATH = "/playground/"; // as on GitHub Pages, where a project's site is not at the root

/** Put a gzipped copy beside each file that gains by it, for hosts that do not compress. */
export function compress(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (/\.(m?js|json|css|wasm)$/.test(name))
      fs.writeFileSync(`${path}.gz`, gzipSync(fs.readFileSync(path)));
  }
}

export interface Site {
  address: string;
  server: Server;
  /** What it serves. A test changes it to publish a new build. */
  folder: string;
  /** Files that get some other reply, or none. */
  fault?: { on: RegExp; reply: (response: ServerResponse) => unknown };
  stop(): void;
}

export async function serve(folder = DIST, port = 0): Promise<Site> {
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    if (path === "/") {
      response.writeHead(302, { location: SUB_PATH }).end();
    } else if (!path.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
    } else if (site.fault?.on.test(path)) {
      site.fault.reply(response);
    } else {
      request.url = path.slice(SUB_PATH.length - 1);
      sirv(site.folder, { gzip: true, etag: true, dev: true })(request, response);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const site: Site = {
    address: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}${SUB_PATH}`,
    server,
    folder,
    stop() {
      server.close().closeAllConnections();
    },
  };
  return site;
}
