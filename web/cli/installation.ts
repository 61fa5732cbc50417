// Where things are, as seen from public/node/parlour.js. web/build/package.ts puts them there.
import { fileURLToPath } from "node:url";

const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export const HOST_FILES = { wasm: beside("parlour.wasm"), worker: beside("worker.js") };
export const WORD_LISTS = { short: beside("words-short.txt"), full: beside("words-full.txt") };
export const SITE_FOLDER = beside("..");
