import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { nodeHost } from "../../web/worker/node-host.ts";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A Node host made from the sources and the wasm of `make wasm`, with no need for public/. */
export function sourceHost(wasm = fromRoot(".build/parlour.wasm")) {
  const entryPoints = [fromRoot("web/worker/node-worker.ts")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  const worker = new URL(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return nodeHost({ wasm, worker });
}
