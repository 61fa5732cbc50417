import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Host } from "./host.ts";

/** `worker` is node-worker.ts, bundled. */
export function nodeHost(files: { wasm: URL | string; worker: URL | string }): Host {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn() {
      // The parent's flags, such as a loader or --input-type, are not meant for this script.
      const worker = new Worker(files.worker, { execArgv: [] });
      return {
        post: (message, handedOver) => worker.postMessage(message, handedOver),
        listen: (onMessage) => worker.on("message", onMessage),
        onCrash: (report) => worker.on("error", report),
        terminate: () => void worker.terminate(),
      };
    },
  };
}
