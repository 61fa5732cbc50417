// Keeps one whole release in a cache of its own, for when the host is out of reach or in mid-upload.
import { announcements, MARK_PREFIX } from "./release.ts";

/** Supplied by web/build/site.ts. Each list has its files' paths and integrity hashes. */
declare const RELEASE: {
  mark: string;
  upFront: Record<string, string>;
  onDemand: Record<string, string>;
};

// TypeScript's declarations for workers cannot be loaded beside the DOM's, so here are ours.
interface WorkerEvent {
  request: Request;
  data: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE = "index.html";
const HOST_PATIENCE_MS = 1500;
const PAGE_SETTLING_MS = 2000;
const GONE_STATUSES = [404, 410];

const { scope } = self.registration;
const HASHES = new Map(Object.entries({ ...RELEASE.upFront, ...RELEASE.onDemand }));

// Several copies of the site may share an origin, and so its caches.
const CACHE_PREFIX = `parlour ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.mark;

const kept = (path: string) => caches.match(path, { cacheName: CACHE });
const withoutFingerprint = (url: string) => url.replace(/-\w+(?=\.\w+$)/, "");

async function cachesOfThisSite(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Refuses another release's file, as a half-finished upload would serve. */
async function download(path: string): Promise<Response> {
  const unchanged = /^(assets|parts)\//.test(path) && (await caches.match(path));
  if (unchanged) return unchanged;
  const response = await fetch(scope + path, { cache: "no-cache", integrity: HASHES.get(path) });
  // Hosts add to pages, so the page is known by its mark and has no hash.
  if (path === PAGE && !(await response.clone().text()).includes(RELEASE.mark)) {
    throw new Error("The host has another release's page");
  }
  // A copy forgets any redirect from index.html to its folder, which a navigation would reject.
  return new Response(response.body, response);
}

/** The files on demand that an earlier release was asked for. */
async function pathsInUse(): Promise<string[]> {
  const used = new Set<string>();
  for (const name of await cachesOfThisSite()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(withoutFingerprint(url));
  }
  return Object.keys(RELEASE.onDemand).filter((path) => used.has(withoutFingerprint(scope + path)));
}

async function install(): Promise<void> {
  const paths = [PAGE, ...Object.keys(RELEASE.upFront), ...(await pathsInUse())];
  const files = await Promise.all(paths.map(async (path) => [path, await download(path)] as const));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
  // Chromium stops the old worker to make way. A request in that instant restarts it, and Chromium
  // then leaves it in charge for up to five minutes, unless it is asked again.
  setTimeout(() => self.skipWaiting(), PAGE_SETTLING_MS);
}

async function activate(): Promise<void> {
  for (const name of await cachesOfThisSite()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
  announcements(scope).postMessage(RELEASE.mark);
}

async function retire(): Promise<void> {
  await self.registration.unregister();
  for (const name of await cachesOfThisSite()) await caches.delete(name);
}

/** Adds a file to the copy, unless it is there or the copy has been retired. */
async function keep(path: string): Promise<void> {
  if (!HASHES.has(path) || (await kept(path)) || !(await caches.has(CACHE))) return;
  const response = await download(path);
  await (await caches.open(CACHE)).put(path, response);
}

async function file(path: string, request: Request): Promise<Response> {
  // A full disk, or a file that the host has changed, only means that it is not kept.
  await keep(path).catch(() => {});
  return (await kept(path)) ?? fetch(request);
}

async function isOnHost(path: string): Promise<boolean> {
  const { ok, headers } = await fetch(scope + path, { method: "HEAD", cache: "no-cache" });
  // Some hosts answer for any missing file with a page.
  return ok && !headers.get("content-type")?.startsWith("text/html");
}

/** What the host now has at the page's address, unless the copy would serve better. */
async function pageOnHost(url: string): Promise<Response | undefined> {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500) return undefined;
  const text = await response.clone().text();
  if (text.includes(MARK_PREFIX)) {
    const newAssets = (text.match(/assets\/app-[\w.]+/g) ?? []).filter((path) => !HASHES.has(path));
    return (await Promise.all(newAssets.map(isOnHost))).includes(false) ? undefined : response;
  }
  // A redirect or a request to sign in does not show that the site has gone.
  if (response.ok || GONE_STATUSES.includes(response.status)) await retire();
  return response;
}

async function page(event: WorkerEvent): Promise<Response> {
  const onHost = pageOnHost(event.request.url).catch(() => undefined);
  event.waitUntil(onHost);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, HOST_PATIENCE_MS));
  return (await Promise.race([onHost, patience])) ?? (await kept(PAGE)) ?? fetch(event.request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (!address.startsWith(scope) || event.request.method !== "GET") return;
  const path = address.slice(scope.length) || PAGE;
  if (path === PAGE) event.respondWith(page(event));
  else if (HASHES.has(path)) event.respondWith(file(path, event.request));
});
