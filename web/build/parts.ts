// A part is a module named *.part.ts or *.part.tsx, reached only by `import()`. With all that it
// imports, it becomes one file in parts/ that is both a classic script, since a page opened from
// disk can load nothing else, and an ES module, so that the package can use the same copy.
import { readFile } from "node:fs/promises";
import { basename, relative, resolve } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { gunzipSync, gzipSync } from "fflate";
import { THREAD_EXPORTS } from "../worker/host.ts";
import { bundleForBrowser } from "./browser-host.ts";
import { type BuiltFile, fingerprint } from "./files.ts";
import { LEAN_PDF } from "./pdf.ts";
import { withoutDictionaries } from "./tesseract.ts";

const PART = /\.part\.tsx?$/;
const PACKED_FILE = /\.(ttf|wasm|gz)$/;

/** The modules that a bundle holds and lends to its parts, and the options that build them. */
export interface Lender {
  modules: Set<string>;
  options: BuildOptions;
}

interface Part extends BuiltFile {
  borrowed: string[];
}

/** Source that runs the script at `path`, and gives a promise. */
type Loader = (path: string) => string;

/** For a part outside web/app, which must come out the same for every front end. */
const ANY_FRONT_END: Lender = { modules: new Set([resolve("web/api/problem.ts")]), options: {} };

const quoted = JSON.stringify;

/** The same on every machine, even where node_modules is a link. */
const idOf = (file: string) => relative(".", file).replace(/.*node_modules\/|^web\//, "");

/** As `pack`, but quick enough for megabytes. */
function packed(bytes: Uint8Array): string {
  return Buffer.from(gzipSync(bytes, { level: 9, mtime: 0 })).toString("base64");
}

const PACK_FILES: Plugin = {
  name: "pack-files",
  setup: (build) =>
    build.onLoad({ filter: PACKED_FILE }, async ({ path }) => {
      const file = await readFile(path);
      const bytes = path.endsWith(".gz") ? Buffer.from(gunzipSync(file)) : file;
      const kept = path.includes(".traineddata") ? withoutDictionaries(bytes) : bytes;
      return { contents: packed(kept), loader: "text" };
    }),
};

/** PDF.js's twins in JavaScript of its decoders, for browsers that have no WebAssembly. */
const NO_FALLBACKS: Plugin = {
  name: "no-fallbacks",
  setup: (build) => build.onLoad({ filter: /_nowasm_fallback/ }, () => ({ contents: "" })),
};

/** Emscripten's glue names Node's modules and its own address, and uses neither in a browser. */
const FOR_ANY_THREAD: BuildOptions = {
  globalName: THREAD_EXPORTS,
  external: ["fs", "crypto"],
  define: { "import.meta": quoted({ url: "about:blank" }) },
  plugins: [PACK_FILES, NO_FALLBACKS],
};

const EMBED_SCRIPTS: Plugin = {
  name: "embed-scripts",
  setup: (build) =>
    build.onLoad({ filter: /\.thread\.ts$/ }, async ({ path }) => ({
      contents: await bundleForBrowser(path, FOR_ANY_THREAD),
      loader: "text",
    })),
};

/** The page's policy allows no style element, but a script may adopt a sheet. */
const ADOPT_STYLES: Plugin = {
  name: "adopt-styles",
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${quoted(await bundleForBrowser(path))});
        document.adoptedStyleSheets.push(sheet);`,
    })),
};

async function buildPart(entry: string, { modules, options }: Lender): Promise<Part> {
  const borrowed = new Set<string>();
  const borrow: Plugin = {
    name: "borrow",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path: name, kind, resolveDir, pluginData }) => {
        if (pluginData === borrow || kind === "entry-point") return undefined;
        const { path } = await build.resolve(name, { kind, resolveDir, pluginData: borrow });
        if (!(modules.has(path) || PART.test(path))) return undefined;
        borrowed.add(path);
        return { path: `${idOf(path)}.cjs`, namespace: "loan", pluginData: idOf(path) };
      });
      build.onLoad({ filter: /./, namespace: "loan" }, ({ pluginData: id }) => ({
        contents: `module.exports = loans[${quoted(id)}]()`,
      }));
    },
  };
  const body = await bundleForBrowser(entry, {
    ...options,
    globalName: "part",
    plugins: [
      borrow,
      ...(options.plugins ?? []),
      LEAN_PDF,
      PACK_FILES,
      EMBED_SCRIPTS,
      ADOPT_STYLES,
    ],
  });
  const path = `parts/${basename(entry).replace(PART, "")}-${fingerprint(body)}.js`;
  const content = `globalThis[Symbol.for(${quoted(path)})]=loans=>{${body}return part};\n`;
  return { path, content, borrowed: [...borrowed].sort() };
}

/** `import()` resolves a module that exports `then` to whatever that yields. */
function standIn({ path, borrowed }: Part, load: Loader): string {
  const loans = borrowed.map((file) => `${quoted(idOf(file))}: () => require(${quoted(file)})`);
  return `import { openPart } from ${quoted(resolve("web/worker/parts.ts"))};
    export const then = (use, fail) =>
      ${load(path)}.then(() => openPart(${quoted(path)}, { ${loans.join()} })).then(use, fail);`;
}

/** The parts of one or more bundles, each built once. */
export class Parts {
  private readonly built = new Map<string, Promise<Part>>();

  /** For the page, which lends its own modules to the parts in web/app. */
  byScript(page: Lender): Plugin {
    const module = quoted(resolve("web/app/site/on-demand.ts"));
    return this.plugin((path) => `require(${module}).onDemand(${quoted(path)})`, page);
  }

  /** For a bundle in a folder beside parts/. */
  byImport(): Plugin {
    return this.plugin((path) => `import(${quoted(`../${path}`)})`, ANY_FRONT_END);
  }

  async files(): Promise<BuiltFile[]> {
    const parts = await Promise.all(this.built.values());
    return parts.sort((one, other) => (one.path < other.path ? -1 : 1));
  }

  private plugin(load: Loader, own: Lender): Plugin {
    return {
      name: "parts",
      setup: (build) => {
        build.onResolve({ filter: /^\.\.\/parts\/.*\.js$/ }, () => ({ external: true }));
        build.onLoad({ filter: PART }, async ({ path }) => {
          const lender = idOf(path).startsWith("app/") ? own : ANY_FRONT_END;
          const part = this.built.get(path) ?? buildPart(path, lender);
          this.built.set(path, part);
          return { contents: standIn(await part, load) };
        });
      },
    };
  }
}

/** The modules that a bundle holds, apart from its parts. */
export async function modulesOf(entry: string, options: BuildOptions): Promise<Set<string>> {
  const modules = new Set<string>();
  const note: Plugin = {
    name: "note-modules",
    setup: (build) =>
      build.onLoad({ filter: /./ }, ({ path }) => {
        if (PART.test(path)) return { contents: "" };
        modules.add(path);
        return undefined;
      }),
  };
  await bundleForBrowser(entry, { ...options, plugins: [note, ...(options.plugins ?? [])] });
  return modules;
}
