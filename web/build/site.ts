// Builds the static site. Usage: tsx web/build/site.ts WASM FOLDER
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { browserHostConstants, bundleForBrowser } from "./browser-host.ts";
import { fullWordList, shortWordList } from "./word-lists.ts";

interface SiteFile {
  path: string;
  content: string | Buffer;
}

const CDN = "https://cdn.jsdelivr.net/npm";
const PREACT_FILE = "dist/preact.mjs";

const sha256 = (content: string | Buffer) => createHash("sha256").update(content);
const integrity = (content: string | Buffer) => `sha256-${sha256(content).digest("base64")}`;
const fingerprint = (content: string) => sha256(content).digest("hex").slice(0, 10);

/** Named after its content, so that no cache can pair it with another release's page. */
function asset(name: string, extension: string, content: string): SiteFile {
  return { path: `assets/${name}-${fingerprint(content)}.${extension}`, content };
}

/** A script rather than a text file, because a page opened from disk may not fetch. */
function wordListAsset(name: string, words: string): SiteFile {
  return asset(name, "js", `document.currentScript.words=${JSON.stringify(words)};\n`);
}

async function copied(path: string): Promise<SiteFile> {
  return { path, content: await readFile(join("web/app/site", path)) };
}

async function pinnedPreact() {
  const { version } = JSON.parse(await readFile("node_modules/preact/package.json", "utf8"));
  const source = await readFile(join("node_modules/preact", PREACT_FILE), "utf8");
  return { url: `${CDN}/preact@${version}/${PREACT_FILE}`, integrity: integrity(source), source };
}

function bundleApp(constants: Record<string, string>): Promise<string> {
  const shim = join(process.cwd(), "web/app/preact-shim.ts");
  return bundleForBrowser("web/app/boot.ts", {
    define: constants,
    plugins: [
      {
        name: "preact-from-the-cdn",
        setup: (build) => build.onResolve({ filter: /^preact$/ }, () => ({ path: shim })),
      },
    ],
  });
}

async function page(values: Record<string, string>): Promise<SiteFile> {
  const template = await readFile("web/app/site/index.html", "utf8");
  const content = template.replace(/%(\w+)%/g, (blank, name) => values[name] ?? blank);
  return { path: "index.html", content };
}

async function serviceWorker(upFront: SiteFile[], onDemand: SiteFile[]): Promise<SiteFile> {
  const hashes = (files: SiteFile[]) =>
    Object.fromEntries(files.map(({ path, content }) => [path, integrity(content)]));
  const files = { upFront: hashes(upFront), onDemand: hashes(onDemand) };
  const release = { id: fingerprint(JSON.stringify(files)), ...files };
  const define = { RELEASE: JSON.stringify(release) };
  const content = await bundleForBrowser("web/app/site/service-worker.ts", { define });
  return { path: "sw.js", content };
}

async function siteFiles(wasmPath: string): Promise<SiteFile[]> {
  const preact = await pinnedPreact();
  const short = wordListAsset("words-short", shortWordList());
  const full = wordListAsset("words-full", fullWordList());
  const app = await bundleApp({
    ...(await browserHostConstants(wasmPath)),
    PREACT: JSON.stringify(preact),
    WORD_LIST_PATHS: JSON.stringify({ short: short.path, full: full.path }),
  });
  const css = await bundleForBrowser("web/app/styles/index.css", {
    loader: { ".woff2": "dataurl" },
  });
  const script = asset("app", "js", app);
  const style = asset("app", "css", css);
  const upFront = [
    await page({ script: script.path, style: style.path, preact: preact.url }),
    script,
    style,
    short,
    await copied("manifest.webmanifest"),
    await copied("icon.svg"),
  ];
  const onDemand = [full, await copied("icon.png")];
  return [...upFront, ...onDemand, await serviceWorker(upFront, onDemand)];
}

const [wasmPath, folder] = process.argv.slice(2);
if (!wasmPath || !folder) throw new Error("Usage: tsx web/build/site.ts WASM FOLDER");
const files = await siteFiles(wasmPath);
await rm(join(folder, "assets"), { recursive: true, force: true });
await mkdir(join(folder, "assets"), { recursive: true });
for (const { path, content } of files) await writeFile(join(folder, path), content);
