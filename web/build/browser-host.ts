import { readFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import { cuss } from "cuss";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { THREAD_EXPORTS } from "../worker/host.ts";

const ratedWords = (rating: number) =>
  Object.keys(cuss)
    .filter((word) => cuss[word] === rating && /^[a-z]+$/.test(word))
    .join(" ");

/** `cuss` with only what web/api/offensive.ts asks of it: plain words that are rated above 0. */
const LEAN_CUSS: Plugin = {
  name: "lean-cuss",
  setup(build) {
    const entries = [1, 2].map(
      (rating) => `..."${ratedWords(rating)}".split(" ").map((word) => [word, ${rating}])`,
    );
    build.onLoad({ filter: /cuss.index\.js$/ }, () => ({
      contents: `export const cuss = Object.fromEntries([${entries.join()}]);`,
    }));
  },
};

/** One entry point and all that it imports, as a minified classic script or a style sheet. */
export async function bundleForBrowser(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    ...options,
    plugins: [LEAN_CUSS, ...(options.plugins ?? [])],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * For web/worker/packed.ts. Base 64 alone would hide the repeats from a host's compression.
 * Zopfli's gzip is the smallest, and the same on every machine.
 */
export async function pack(bytes: Buffer): Promise<string> {
  return Buffer.from(await gzipAsync(bytes, { numiterations: 8 })).toString("base64");
}

/** esbuild's `define` for any bundle that holds web/worker/browser-host.ts. */
export async function browserHostConstants(wasmPath: string): Promise<Record<string, string>> {
  return {
    PACKED_WASM: JSON.stringify(await pack(await readFile(wasmPath))),
    WORKER_SOURCE: JSON.stringify(
      await bundleForBrowser("web/worker/browser-worker.ts", { globalName: THREAD_EXPORTS }),
    ),
  };
}
