import type { Host, Thread } from "./host.ts";
import { type Packed, unpack } from "./packed.ts";

// Supplied by web/build/browser-host.ts. Both are embedded because a page opened from disk may
// neither fetch a file nor start a worker from one.
declare const PACKED_WASM: Packed;
declare const WORKER_SOURCE: string;

function startThread(url: string): Thread {
  const worker = new Worker(url);
  return {
    post: (message, handedOver) => worker.postMessage(message, handedOver),
    listen: (onMessage) => worker.addEventListener("message", (event) => onMessage(event.data)),
    onCrash(report) {
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        report(new Error(event.message || "A worker could not start"));
      });
      worker.addEventListener("messageerror", () => report(new Error("A worker's reply was lost")));
    },
    terminate: () => worker.terminate(),
  };
}

export async function browserHost(): Promise<Host> {
  const module = await WebAssembly.compile(await unpack(PACKED_WASM));
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return { module, cores: navigator.hardwareConcurrency || 1, spawn: () => startThread(url) };
}
