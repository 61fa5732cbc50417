import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";

/** All that reaches public/ is imported by one of these. */
const ENTRY_POINTS = [
  "web/app/boot.ts",
  "web/app/styles/index.css",
  "web/build/word-lists.ts",
  "web/cli/main.ts",
  "web/library/library.ts",
  "web/picture/pdf/pdf.thread.ts",
  "web/picture/scanner.thread.ts",
  "web/worker/node-worker.ts",
];

/** The few routines of the C library that the wasm holds, such as `memcmp`. */
const C_LIBRARY_HOLDERS = "the Emscripten authors, and Rich Felker et al. (musl)";

/** Of the work that a package has compiled in. */
const INNER_LICENCES: Record<string, string[]> = {
  "@jsquash/jpeg": ["codec/LICENSE.codec.md"],
  "@jsquash/png": ["codec/LICENSE.codec.md"],
  unpdf: ["BROTLI", "JBIG2", "OPENJPEG", "PDFJS", "PDFJS_JBIG2", "PDFJS_OPENJPEG"].map(
    (name) => `dist/licenses/LICENSE_${name}`,
  ),
};

const RULE = "=".repeat(80);

function packageOf(file: string): string[] {
  return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.slice(1) ?? [];
}

async function shippedPackages(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: ENTRY_POINTS,
    bundle: true,
    // The PDF writer is built for browsers, where it needs more packages than in Node.
    platform: "browser",
    external: ["*?script", "node:*", ...builtinModules],
    format: "esm",
    loader: { ".woff2": "empty", ".ttf": "empty", ".wasm": "empty", ".gz": "empty" },
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  return [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))].sort();
}

/** For work that is under the MIT licence but comes without its text. */
function mitLicence(holders: string): string {
  const text = readFileSync("node_modules/commander/LICENSE", "utf8");
  return `Copyright (c) ${holders}\n\n${text.slice(text.indexOf("Permission is hereby granted"))}`;
}

function noticeOf(name: string): [title: string, text: string] {
  const folder = join("node_modules", name);
  const { version, license, author } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const files = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
  if (files.length === 0 && license !== "MIT") throw new Error(`${name} has no licence file`);
  const texts = [...files.sort(), ...(INNER_LICENCES[name] ?? [])].map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  const text = texts.join("\n") || mitLicence(author.name ?? author);
  return [`${name} ${version}`, text];
}

/** The licences of everything in public/ that others wrote. */
export async function notices(): Promise<string> {
  const entries: [string, string][] = [
    ...(await shippedPackages()).map(noticeOf),
    [
      "Tesseract, its model and its libraries",
      readFileSync("web/build/tesseract-notice.txt", "utf8"),
    ],
    ["Emscripten and musl", mitLicence(C_LIBRARY_HOLDERS)],
  ];
  const sections = entries.map(([title, text]) => `${RULE}\n${title}\n${RULE}\n\n${text.trim()}\n`);
  return ["Parlour includes the following work by others.\n", ...sections].join("\n");
}
