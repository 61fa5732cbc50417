// Builds the static site. Usage: tsx web/build/site.ts WASM FOLDER
import { readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";
import { MARK_PREFIX } from "../app/site/release.ts";
import { browserHostConstants, bundleForBrowser } from "./browser-host.ts";
import { type BuiltFile, fingerprint, integrity, writeFiles } from "./files.ts";
import { listScript, packedListScript } from "./list-scripts.ts";
import { borrowing, loansOf, standingIn } from "./loans.ts";
import { modulesOf, Parts } from "./parts.ts";
import { FIRST_EDITION, oneALine, shortWords, wordsAddedSinceFirstEdition } from "./word-lists.ts";

const CDN = "https://cdn.jsdelivr.net/npm";
const PREACT_FILE = "dist/preact.mjs";

/** A larger part joins the offline copy only once it is used. */
const SMALL_PART_BYTES = 150_000;

/** Named after its content, so that no cache can pair it with another release's page. */
function asset(name: string, extension: string, content: string): BuiltFile {
  return { path: `assets/${name}-${fingerprint(content)}.${extension}`, content };
}

async function copied(path: string): Promise<BuiltFile> {
  return { path, content: await readFile(join("web/app/site", path)) };
}

async function pinnedPreact() {
  const { version } = JSON.parse(await readFile("node_modules/preact/package.json", "utf8"));
  const source = await readFile(join("node_modules/preact", PREACT_FILE), "utf8");
  return { url: `${CDN}/preact@${version}/${PREACT_FILE}`, integrity: integrity(source), source };
}

const PREACT_FROM_THE_CDN: Plugin = {
  name: "preact-from-the-cdn",
  setup: (build) =>
    build.onResolve({ filter: /^preact$/ }, () => ({ path: resolve("web/app/preact-shim.ts") })),
};

/**
 * main.tsx runs only once boot.ts has Preact. It is bundled first, by itself: to put off a bundle's
 * own module, esbuild would wrap each module that it imports in a function.
 */
async function bundleApp(define: Record<string, string>, parts: Parts): Promise<string> {
  const [boot, main] = [resolve("web/app/boot.ts"), resolve("web/app/main.tsx")];
  const early = await modulesOf(boot, { define, plugins: [standingIn(main, () => "")] });
  const { borrow, borrowed } = borrowing((file) => early.has(file));
  const options = await parts.byScript(main, { define, plugins: [PREACT_FROM_THE_CDN] });
  const body = await bundleForBrowser(main, { ...options, plugins: [borrow, ...options.plugins] });
  const source = () => `const loans = ${loansOf(borrowed)};${body}`;
  return bundleForBrowser(boot, { define, plugins: [standingIn(main, source)] });
}

const charactersBelow = (code: number) => String.fromCharCode(...Array(code).keys());

/** What the page uses of each font. Its own headings need few letters, and users' text more. */
const FONT_SUBSETS = {
  fraunces: { characters: `${charactersBelow(128)}×·’µ…–“”`, options: { keepFeatures: ["kern"] } },
  figtree: {
    characters: `${charactersBelow(256)}Œœı–—‘’“”•…`,
    options: { keepFeatures: ["kern", "tnum"], variationAxes: { wght: { min: 400, max: 700 } } },
  },
};

const SUBSET_FONTS: Plugin = {
  name: "subset-fonts",
  setup(build) {
    for (const [name, { characters, options }] of Object.entries(FONT_SUBSETS)) {
      build.onLoad({ filter: new RegExp(`${name}.*woff2$`) }, async ({ path }) => ({
        contents: await subsetFont(await readFile(path), characters, {
          targetFormat: "woff2",
          ...options,
        }),
        loader: "dataurl",
      }));
    }
  },
};

function filledIn(template: string, values: Record<string, string>): string {
  return template.replace(/%(\w+)%/g, (blank, name) => values[name] ?? blank);
}

/** The page, but for its release's mark, which depends on it. */
async function unmarkedPage(addresses: Record<string, string>): Promise<string> {
  // It has to run in browsers that are too old for the rest.
  const watchdog = await bundleForBrowser("web/app/site/watchdog.ts", { target: "es2017" });
  return filledIn(await readFile("web/app/site/index.html", "utf8"), {
    ...addresses,
    watchdog: `<script>${watchdog}</script>`,
    watchdogHash: integrity(watchdog),
  });
}

/** The two files that name the release: its page and its service worker. */
async function markedFiles(page: string, upFront: BuiltFile[], onDemand: BuiltFile[]) {
  const hashes = (files: BuiltFile[]) =>
    Object.fromEntries(files.map(({ path, content }) => [path, integrity(content)]));
  const files = { upFront: hashes(upFront), onDemand: hashes(onDemand) };
  const mark = MARK_PREFIX + fingerprint(page + JSON.stringify(files));
  const define = { RELEASE: JSON.stringify({ mark, ...files }) };
  return [
    { path: "index.html", content: filledIn(page, { mark }) },
    {
      path: "sw.js",
      content: await bundleForBrowser("web/app/site/service-worker.ts", { define }),
    },
  ];
}

async function siteFiles(wasmPath: string): Promise<BuiltFile[]> {
  const preact = await pinnedPreact();
  // The page adds the later words itself, so that visitors' copies of these files stay good.
  const added = wordsAddedSinceFirstEdition();
  const short = asset("words-short", "js", packedListScript(oneALine(shortWords(FIRST_EDITION))));
  const full = asset("words-full", "js", listScript(oneALine(FIRST_EDITION)));
  const constants = {
    ...(await browserHostConstants(wasmPath)),
    ADDED_WORDS: JSON.stringify({ short: shortWords(added), full: added }),
    PREACT: JSON.stringify(preact),
    WORD_LIST_PATHS: JSON.stringify({ short: short.path, full: full.path }),
  };
  const parts = new Parts();
  const app = await bundleApp(constants, parts);
  const partFiles = await parts.files();
  const isSmall = ({ content }: BuiltFile) => content.length < SMALL_PART_BYTES;
  const css = await bundleForBrowser("web/app/styles/index.css", {
    loader: { ".woff2": "dataurl" },
    plugins: [SUBSET_FONTS],
  });
  const script = asset("app", "js", app);
  const style = asset("app", "css", css);
  const page = await unmarkedPage({ script: script.path, style: style.path, preact: preact.url });
  const upFront = [
    script,
    style,
    short,
    ...partFiles.filter(isSmall),
    await copied("manifest.webmanifest"),
    await copied("icon.svg"),
  ];
  const onDemand = [full, ...partFiles.filter((part) => !isSmall(part)), await copied("icon.png")];
  return [...upFront, ...onDemand, ...(await markedFiles(page, upFront, onDemand))];
}

const [wasmPath, folder] = process.argv.slice(2);
if (!wasmPath || !folder) throw new Error("Usage: tsx web/build/site.ts WASM FOLDER");
const files = await siteFiles(wasmPath);
await rm(join(folder, "assets"), { recursive: true, force: true });
await writeFiles(folder, files);
