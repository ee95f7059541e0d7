// The service worker, which keeps the site for when its host is away, broken or has moved on.
//
// Every file but the page has its version in its name, so a kept copy is never stale, and none is
// kept without its checksum. A new service worker waits until no tab of the old build is open, and
// only then drops that build's files.

declare const self: ServiceWorkerGlobalScope;
declare const SITE: {
  build: string;
  /** The SHA-256 of each file, by its path. */
  sums: Record<string, string>;
  /** Those that are kept only once they are asked for. */
  onDemand: string[];
};

const PATIENCE = 3000; // milliseconds, for the page
const { scope } = self.registration;
const opened = () => caches.open(`wordle_static ${scope}`);

async function kept(address: string): Promise<Response | undefined> {
  return (await opened()).match(address, { ignoreVary: true });
}

async function isWhole(path: string, response?: Response): Promise<boolean> {
  if (!response?.ok) return false;
  const sum = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(sum))) === SITE.sums[path];
}

async function keep(path: string): Promise<void> {
  const [cache, address] = [await opened(), scope + path];
  if (await isWhole(path, await kept(address))) return;
  await cache.delete(address, { ignoreVary: true });
  if (SITE.onDemand.includes(path)) return;
  const response = await fetch(address, { cache: "no-cache" });
  if (!(await isWhole(path, response))) throw new Error(`${path} arrived damaged`);
  await cache.put(address, response);
}

/** The page comes last, so that all its files are there before it. */
async function keepAll(): Promise<void> {
  await Promise.all(Object.keys(SITE.sums).map(keep));
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(SITE.build)) throw new Error("the site has changed");
  await (await opened()).put(scope, page);
}

async function dropOld(): Promise<void> {
  const cache = await opened();
  const isOld = ({ url }: Request) => url !== scope && !(url.slice(scope.length) in SITE.sums);
  const old = self.registration.installing ? [] : (await cache.keys()).filter(isOld);
  await Promise.all([...old.map((request) => cache.delete(request)), self.clients.claim()]);
}

/** The host's page if it comes soon and is the playground, and otherwise the kept one. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const good = fresh.then(async (response) => {
    const isPage = (await response.clone().text()).includes("data-build");
    return isPage || response.type === "opaqueredirect" ? response : undefined;
  });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([good.catch(() => undefined), late])) ?? (await kept(scope)) ?? fresh;
}

async function file(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const found = await kept(request.url);
  if (found) return found;
  const response = await fetch(request);
  const [path, copy] = [request.url.slice(scope.length), response.clone()];
  const store = async () => (await isWhole(path, copy)) && (await opened()).put(request, copy);
  event.waitUntil(store());
  return response;
}

self.oninstall = (event) => {
  event.waitUntil(keepAll());
};
self.onactivate = (event) => {
  event.waitUntil(dropOld());
};
self.onfetch = (event) => {
  const { mode, url } = event.request;
  const isPage = /^(index\.html)?([?#]|$)/.test(url.slice(scope.length));
  if (!isPage) event.respondWith(file(event));
  else if (mode === "navigate") event.respondWith(page(event.request));
};

export {};
