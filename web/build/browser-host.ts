import { readFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";

/** One entry point and all that it imports, as a minified classic script or a style sheet. */
export async function bundleForBrowser(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** esbuild's `define` for any bundle that holds web/worker/browser-host.ts. */
export async function browserHostConstants(wasmPath: string): Promise<Record<string, string>> {
  return {
    WASM_BASE64: JSON.stringify(await readFile(wasmPath, "base64")),
    WORKER_SOURCE: JSON.stringify(await bundleForBrowser("web/worker/browser-worker.ts")),
  };
}
