// A part is a module named *.part.ts or *.part.tsx, reached only by `import()`. With all that it
// imports, it becomes one file in parts/ that is both a classic script, since a page opened from
// disk can load nothing else, and an ES module, so that the package can use the same copy.
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { gunzipSync, gzipSync } from "fflate";
import { THREAD_EXPORTS } from "../worker/host.ts";
import { bundleForBrowser } from "./browser-host.ts";
import { type BuiltFile, fingerprint } from "./files.ts";
import { borrowing, exporting, idOf, loansOf } from "./loans.ts";
import { LEAN_PDF } from "./pdf.ts";
import { withoutDictionaries } from "./tesseract.ts";

const PART = /\.part\.tsx?$/;
const PACKED_FILE = /\.(ttf|wasm|gz)$/;

/** The modules that a bundle holds and lends to its parts, and the options that build them. */
interface Lender {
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

/** The variable that holds the page's exports, which are its loans. */
const PAGE = "page";

const quoted = JSON.stringify;

const isPartOfPage = (file: string) => PART.test(file) && idOf(file).startsWith("app/");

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
  const { borrow, borrowed } = borrowing((file) => modules.has(file) || PART.test(file));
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
  return { path, content, borrowed: [...borrowed] };
}

/** `import()` resolves a module that exports `then` to whatever that yields. */
function standIn(path: string, load: Loader, loans: string): string {
  return `import { openPart } from ${quoted(resolve("web/worker/parts.ts"))};
    export const then = (use, fail) =>
      ${load(path)}.then(() => openPart(${quoted(path)}, ${loans})).then(use, fail);`;
}

/** The parts of one or more bundles, each built once. */
export class Parts {
  private readonly built = new Map<string, Promise<Part>>();

  /** The options that bundle the page, which lends its own modules to the parts in web/app. */
  async byScript(entry: string, options: BuildOptions) {
    const page = { modules: await modulesOf(entry, options), options };
    const module = quoted(resolve("web/app/site/on-demand.ts"));
    const plugins = [
      exporting(entry, await this.borrowedBy([...page.modules], page)),
      this.plugin((path) => `require(${module}).onDemand(${quoted(path)})`, page),
    ];
    return { ...options, globalName: PAGE, plugins: [...(options.plugins ?? []), ...plugins] };
  }

  /** For a bundle in a folder beside parts/. */
  byImport(): Plugin {
    return this.plugin((path) => `import(${quoted(`../${path}`)})`, ANY_FRONT_END);
  }

  async files(): Promise<BuiltFile[]> {
    const parts = await Promise.all(this.built.values());
    return parts.sort((one, other) => (one.path < other.path ? -1 : 1));
  }

  private part(file: string, lender: Lender): Promise<Part> {
    const part = this.built.get(file) ?? buildPart(file, lender);
    this.built.set(file, part);
    return part;
  }

  /** What the page's parts among `files` borrow, and the parts that those load. */
  private async borrowedBy(files: string[], page: Lender): Promise<string[]> {
    const parts = await Promise.all(files.filter(isPartOfPage).map((it) => this.part(it, page)));
    const borrowed = parts.flatMap((part) => part.borrowed);
    return parts.length > 0 ? [...borrowed, ...(await this.borrowedBy(borrowed, page))] : [];
  }

  private plugin(load: Loader, page: Lender): Plugin {
    return {
      name: "parts",
      setup: (build) => {
        build.onResolve({ filter: /^\.\.\/parts\/.*\.js$/ }, () => ({ external: true }));
        build.onLoad({ filter: PART }, async ({ path: file }) => {
          const isOfPage = isPartOfPage(file);
          const { path, borrowed } = await this.part(file, isOfPage ? page : ANY_FRONT_END);
          return { contents: standIn(path, load, isOfPage ? PAGE : loansOf(borrowed)) };
        });
      },
    };
  }
}

/** The modules that a bundle holds and the parts that it loads, but not what those hold. */
export async function modulesOf(entry: string, options: BuildOptions): Promise<Set<string>> {
  const modules = new Set<string>();
  const note: Plugin = {
    name: "note-modules",
    setup: (build) =>
      build.onLoad({ filter: /./ }, ({ path }) => {
        modules.add(path);
        return PART.test(path) ? { contents: "" } : undefined;
      }),
  };
  await bundleForBrowser(entry, { ...options, plugins: [note, ...(options.plugins ?? [])] });
  return modules;
}
