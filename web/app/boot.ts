// The page's entry point. The rest of the bundle is evaluated only once Preact has arrived.
import { listenForDrops } from "./intake/drops.ts";
import { loadPreact } from "./preact-loader.ts";

listenForDrops();
loadPreact()
  .then(() => import("./main.tsx"))
  .catch((error: unknown) => {
    document.body.textContent = `Parlour could not start (${error}). Reload to try again.`;
  });
