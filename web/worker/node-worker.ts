import { parentPort } from "node:worker_threads";
import { serve } from "./serve.ts";

const port = parentPort;
if (!port) throw new Error("This script runs only in a worker");

serve({
  post: (message, handedOver) => port.postMessage(message, handedOver),
  listen: (onMessage) => port.on("message", onMessage),
});
