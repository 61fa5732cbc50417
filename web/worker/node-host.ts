import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Host, THREAD_EXPORTS } from "./host.ts";

const RUN_ON_PORT = `;{
  const { parentPort } = require("node:worker_threads");
  ${THREAD_EXPORTS}.run({
    post: (message, handedOver) => parentPort.postMessage(message, handedOver),
    listen: (hear) => parentPort.on("message", hear),
  });
}`;

/** `worker` is node-worker.ts, bundled. */
export function nodeHost(files: { wasm: URL | string; worker: URL | string }): Host {
  return {
    module: new WebAssembly.Module(readFileSync(files.wasm)),
    cores: availableParallelism(),
    spawn(script) {
      // The parent's flags, such as a loader or --input-type, are not meant for this script.
      const worker = new Worker(script ? script + RUN_ON_PORT : files.worker, {
        eval: Boolean(script),
        execArgv: [],
      });
      return {
        post: (message, handedOver) => worker.postMessage(message, handedOver),
        listen: (onMessage) => worker.on("message", onMessage),
        onCrash: (report) => worker.on("error", report),
        terminate: () => void worker.terminate(),
      };
    },
  };
}
