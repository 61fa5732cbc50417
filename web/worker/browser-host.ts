import { type Host, THREAD_EXPORTS, type Thread } from "./host.ts";
import { type Packed, unpack } from "./packed.ts";

// Supplied by web/build/browser-host.ts. Both are embedded because a page opened from disk may
// neither fetch a file nor start a worker from one.
declare const PACKED_WASM: Packed;
declare const WORKER_SOURCE: string;

const RUN_ON_PORT = `;${THREAD_EXPORTS}.run({
  post: (message, transfer) => postMessage(message, { transfer }),
  listen: (hear) => addEventListener("message", (event) => hear(event.data)),
})`;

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
  const urls = new Map<string, string>();
  function spawn(script = WORKER_SOURCE) {
    const url =
      urls.get(script) ??
      URL.createObjectURL(new Blob([script, RUN_ON_PORT], { type: "text/javascript" }));
    urls.set(script, url);
    return startThread(url);
  }
  return { module, cores: navigator.hardwareConcurrency || 1, spawn };
}
