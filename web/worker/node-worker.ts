import { parentPort } from "node:worker_threads";
import type { Port } from "./host.ts";
import { serve } from "./serve.ts";
import { SERVICES } from "./services.ts";

const port = parentPort;
if (!port) throw new Error("This script runs only in a worker");

const line: Port = {
  post: (message, handedOver) => port.postMessage(message, handedOver),
  listen: (onMessage) => port.on("message", onMessage),
};
serve(line, SERVICES);
