// Builds the command line, the library and the notices. Usage: tsx web/build/package.ts WASM FOLDER
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { browserHostConstants, bundleForBrowser } from "./browser-host.ts";
import { writeFiles } from "./files.ts";
import { notices } from "./notices.ts";
import { Parts } from "./parts.ts";
import { BUILT_IN_WORDS, oneALine, shortWords } from "./word-lists.ts";

/** commander is CommonJS, and asks for Node's own modules with `require`. */
const REQUIRE = `import { createRequire } from "node:module";
const require = createRequire(import.meta.url);`;

const [wasmPath, folder] = process.argv.slice(2);
if (!wasmPath || !folder) throw new Error("Usage: tsx web/build/package.ts WASM FOLDER");
const { version } = JSON.parse(await readFile("package.json", "utf8"));
const parts = new Parts();

async function bundleForNode(entry: string, banner = ""): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    banner: { js: banner },
    define: { VERSION: JSON.stringify(version) },
    plugins: [parts.byImport()],
    preserveSymlinks: true, // Paths appear in comments, and must not depend on the machine.
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** A module of its own, so that only a program that imports a list pays for it. */
function listModule(words: string[]): string {
  return `export default ${JSON.stringify(words.join("\n"))}.split("\\n");\n`;
}

async function declarations(): Promise<Record<string, Buffer>> {
  const from = "web/library/published";
  const copy = async (name: string) => [`library/${name}`, await readFile(join(from, name))];
  return Object.fromEntries(await Promise.all((await readdir(from)).map(copy)));
}

const files = {
  "node/parlour.js": await bundleForNode("web/cli/main.ts", REQUIRE),
  "node/worker.js": await bundleForNode("web/worker/node-worker.ts"),
  "node/parlour.wasm": await readFile(wasmPath),
  "node/words-short.txt": oneALine(shortWords(BUILT_IN_WORDS)),
  "node/words-full.txt": oneALine(BUILT_IN_WORDS),
  "library/node.js": await bundleForNode("web/library/node.ts"),
  "library/browser.js": await bundleForBrowser("web/library/browser.ts", {
    format: "esm",
    define: await browserHostConstants(wasmPath),
    plugins: [parts.byImport()],
  }),
  "library/lists/short.js": listModule(shortWords(BUILT_IN_WORDS)),
  "library/lists/full.js": listModule(BUILT_IN_WORDS),
  ...(await declarations()),
  "NOTICES.txt": await notices(),
};

await writeFiles(folder, [
  ...Object.entries(files).map(([path, content]) => ({ path, content })),
  ...(await parts.files()),
]);
