// The service worker, which keeps the site for use offline.
//
// Every file but the page has its version in its name, so a kept copy is never stale.

declare const self: ServiceWorkerGlobalScope;
/** The files to keep from the first visit on, and those to keep once they are asked for. */
declare const FILES: { atOnce: string[]; onDemand: string[] };

const { scope } = self.registration;
const addresses = new Set([...FILES.atOnce, ...FILES.onDemand].map((path) => scope + path));
const opened = () => caches.open(`wordle_static ${scope}`);

async function keepAll(): Promise<void> {
  const cache = await opened();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.atOnce.filter((path) => !kept.has(scope + path));
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...missing]);
  await self.skipWaiting();
}

async function dropOld(): Promise<void> {
  const cache = await opened();
  const old = (await cache.keys()).filter(({ url }) => url !== scope && !addresses.has(url));
  await Promise.all([...old.map((request) => cache.delete(request)), self.clients.claim()]);
}

async function kept(address: string): Promise<Response | undefined> {
  return (await opened()).match(address, { ignoreVary: true });
}

async function file(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const found = await kept(request.url);
  if (found) return found;
  const response = await fetch(request);
  const copy = response.clone();
  if (response.ok) event.waitUntil(opened().then((cache) => cache.put(request, copy)));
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
  if (mode === "navigate") {
    event.respondWith(
      fetch(event.request).catch(async () => (await kept(scope)) ?? Response.error()),
    );
  } else if (addresses.has(url)) {
    event.respondWith(file(event));
  }
};

export {};
