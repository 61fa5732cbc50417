// Keeps one whole release in a cache of its own, so that the page reloads offline.

/** Each file's path and integrity hash. Supplied by web/build/site.ts. */
declare const RELEASE: {
  id: string;
  upFront: Record<string, string>;
  onDemand: Record<string, string>;
};

// TypeScript's declarations for workers cannot be loaded beside the DOM's, so here are ours.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const HASHES = new Map(Object.entries({ ...RELEASE.upFront, ...RELEASE.onDemand }));

// Several copies of the site may share an origin, and so its caches.
const CACHE_PREFIX = `parlour ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** The hash refuses another release's file, as a half-finished upload would serve. */
async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: "no-cache", integrity: HASHES.get(path) });
  // A copy forgets any redirect from index.html to its folder, which a navigation would reject.
  return new Response(response.body, response);
}

async function install(): Promise<void> {
  const files = await Promise.all(
    Object.keys(RELEASE.upFront).map(async (path) => [path, await download(path)] as const),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(path: string): Promise<Response> {
  const kept = await caches.match(path, { cacheName: CACHE });
  if (kept) return kept;
  const response = await download(path);
  // A full disk only means that the file is fetched again next time.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(path, response.clone()))
    .catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (!address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  if (HASHES.has(path)) event.respondWith(respond(path));
});

export {};
