import { nodeHost } from "../worker/node-host.ts";
import { libraryOn } from "./library.ts";

// As seen from public/library/node.js.
const wasm = new URL("../node/parlour.wasm", import.meta.url);
const worker = new URL("../node/worker.js", import.meta.url);

export const { solveDeck, searchGrids, ParlourError } = libraryOn(() => nodeHost({ wasm, worker }));
