// How a bundle that runs later uses the modules of one that has run, in place of copies of its own.
import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import type { Plugin } from "esbuild";

const quoted = JSON.stringify;

/** The same on every machine, even where node_modules is a link. */
export const idOf = (file: string) => relative(".", file).replace(/.*node_modules\/|^web\//, "");

/** Leaves out the modules that are lent, and takes each from the variable `loans`, by its id. */
export function borrowing(isLent: (file: string) => boolean) {
  const borrowed = new Set<string>();
  const borrow: Plugin = {
    name: "borrow",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path: name, kind, resolveDir, pluginData }) => {
        if (pluginData === borrow || kind === "entry-point") return undefined;
        const { path } = await build.resolve(name, { kind, resolveDir, pluginData: borrow });
        if (!isLent(path)) return undefined;
        borrowed.add(path);
        return { path: `${idOf(path)}.cjs`, namespace: "loan", pluginData: idOf(path) };
      });
      build.onLoad({ filter: /./, namespace: "loan" }, ({ pluginData: id }) => ({
        contents: `module.exports = loans[${quoted(id)}]`,
      }));
    },
  };
  return { borrow, borrowed };
}

const inOrder = (files: Iterable<string>) => [...new Set(files)].sort();

/** Source for the loans of these files. esbuild wraps each, and all that it imports, in a function. */
export const loansOf = (files: Iterable<string>) =>
  `{ ${inOrder(files).map((file) => `${quoted(idOf(file))}: require(${quoted(file)})`)} }`;

/** Makes a bundle's exports the loans of these files. That wraps none, and so is smaller. */
export function exporting(entry: string, files: Iterable<string>): Plugin {
  const lines = inOrder(files).map(
    (file) => `export * as ${quoted(idOf(file))} from ${quoted(file)};`,
  );
  return standingIn(entry, async () => (await readFile(entry, "utf8")) + lines.join("\n"));
}

/** Gives a file other source. */
export const standingIn = (file: string, source: () => Promise<string> | string): Plugin => ({
  name: "stand-in",
  setup: (build) =>
    build.onLoad({ filter: /./ }, async ({ path }) =>
      path === file ? { contents: await source(), loader: "default" } : undefined,
    ),
});
