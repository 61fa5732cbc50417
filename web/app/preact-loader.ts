import type * as Preact from "preact";

/** The pinned file: its address, its hash and a copy of it. Supplied by web/build/site.ts. */
declare const PREACT: { url: string; integrity: string; source: string };

const CDN_PATIENCE_MS = 1200;

export let preact: typeof Preact;

async function fetchFromCdn(): Promise<string> {
  const signal = AbortSignal.timeout(CDN_PATIENCE_MS);
  const response = await fetch(PREACT.url, { integrity: PREACT.integrity, signal });
  return response.text();
}

/** Takes Preact from the CDN or, if that is unreachable, slow or wrong, from the bundle. */
export async function loadPreact(): Promise<void> {
  const fetched = await fetchFromCdn().catch(() => null);
  document.documentElement.dataset.preact = fetched ? "cdn" : "embedded";
  const url = URL.createObjectURL(
    new Blob([fetched ?? PREACT.source], { type: "text/javascript" }),
  );
  preact = await import(url);
  URL.revokeObjectURL(url);
}
