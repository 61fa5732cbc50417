import { announcements } from "./release.ts";

const pathsInUse = new Set<string>();
let registration: ServiceWorkerRegistration | undefined;

function reportPathsInUse(): void {
  for (const path of pathsInUse) registration?.active?.postMessage(path);
}

/** Has a file join the offline copy, even if it was loaded before there was one. */
export function keepOffline(path: string): void {
  pathsInUse.add(path);
  reportPathsInUse();
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  registration = await workers.register("sw.js");
  reportPathsInUse();
  await registration.update();
}

/** Makes the page installable and able to reload offline. A page on disk needs neither. */
export function installOffline(onNewRelease: () => void): void {
  if (!location.protocol.startsWith("http")) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));

  // Absent on plain http, other than on loopback.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  announcements(new URL(".", location.href).href).onmessage = ({ data: mark }) => {
    if (mark === document.documentElement.dataset.release) reportPathsInUse();
    else onNewRelease();
  };
  // Offline, or in a browser that keeps nothing: the page works as it is.
  register(workers).catch(() => {});
}
