import * as v from "valibot";
import type { InputFile } from "../api/input-types.ts";
import { checked } from "./arguments.ts";
import type { Source } from "./published/words.d.ts";

export const AnySource = v.union(
  [v.string(), v.instance(Uint8Array), v.custom<readonly string[]>(Array.isArray)],
  "a string, bytes or an array of lines",
);

/** `encoding` is for bytes alone. */
export function inputFile(name: string, source: Source, encoding?: string): InputFile {
  checked(name, AnySource, source);
  if (source instanceof Uint8Array) return { name, bytes: source, encoding };
  if (typeof source === "string") return { name, bytes: new TextEncoder().encode(source) };
  return { name, bytes: new TextEncoder().encode(source.join("\n")), form: "lines" };
}

/** A row may be an array of its tiles, since that joins as a spreadsheet's line does. */
function isWholeGrid(item: unknown): boolean {
  if (Array.isArray(item)) return item.length > 1 && item.every((row) => row?.length > 1);
  return /\S[\r\n]+\S/.test(String(item));
}

export function gamesFile(source: Source, encoding?: string, name = "games"): InputFile {
  const items = Array.isArray(source) ? source : [];
  const runsOn = (item: unknown, at: number) =>
    isWholeGrid(item) && isWholeGrid(items[at + 1]) && !String(item).endsWith("\n");
  if (items.some(runsOn))
    throw new TypeError('An array holds lines, not grids; join grids with "\\n\\n"');
  return inputFile(name, source, encoding);
}
