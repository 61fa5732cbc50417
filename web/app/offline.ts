/** Makes the page installable and able to reload offline. A page on disk needs neither. */
export function installOffline(onNewRelease: () => void): void {
  if (!location.protocol.startsWith("http")) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));

  // Absent on plain http, other than on loopback.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) onNewRelease();
    controlled = true;
  });
  workers
    .register("sw.js")
    .then((registration) => registration.update())
    // Offline, or in a browser that keeps nothing: the page works as it is.
    .catch(() => {});
}
