// Keeps the PDF writer to what a sheet needs.
import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";
import { pack } from "./browser-host.ts";

/** Latin with its accents, Greek and Cyrillic; their extensions; punctuation, € and №. */
const BLOCKS = [
  [0x20, 0x52f],
  [0x1e00, 0x205e],
  [0x20a0, 0x2122],
] as const;

const CHARACTERS = BLOCKS.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)),
).join("");

const SUBSET = {
  targetFormat: "sfnt" as const,
  keepFeatures: ["kern", "mark", "mkmk", "ccmp"],
  noHinting: true,
};

export const LEAN_PDF: Plugin = {
  name: "lean-pdf",
  setup(build) {
    // The core has none of the other formats and scripts, which are a third of the code.
    build.onResolve({ filter: /^fontkit$/ }, ({ kind, resolveDir }) =>
      build.resolve("fontkit/core", { kind, resolveDir }),
    );
    // It names a colour profile by its own address, which a script has not. Only PDF/A reads that.
    build.onLoad({ filter: /pdfkit\.browser\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", '"file:///"'),
    }));
    build.onLoad({ filter: /NotoSans.*\.ttf$/ }, async ({ path }) => {
      const font = await subsetFont(await readFile(path), CHARACTERS, SUBSET);
      return { contents: await pack(font), loader: "text" };
    });
  },
};
