import type { InputFile } from "../../../api/input-types.ts";
import { exactFile } from "../../shared/source.ts";
import { keepOffline } from "../../site/offline.ts";
import { onDemand } from "../../site/on-demand.ts";

type Length = "short" | "full";

/** Earlier links and saved work mean the first edition. */
export type BuiltInList = Length | `first-${Length}`;

/** Supplied by web/build/site.ts. The lists' own scripts have the first edition. */
declare const WORD_LIST_PATHS: Record<Length, string>;

export const LIST_NAMES: Record<BuiltInList, string> = {
  short: "Built-in, to five letters",
  full: "Built-in, full",
  "first-short": "Built-in, to five letters (first edition)",
  "first-full": "Built-in, full (first edition)",
};

export const lengthOf = (list: BuiltInList) => list.replace("first-", "") as Length;

const loaded: Partial<Record<BuiltInList, InputFile>> = {};

export const loadLexicon = () => import("./lexicon.part.ts");

export async function builtInList(list: BuiltInList): Promise<InputFile> {
  const length = lengthOf(list);
  const words = onDemand<string>(WORD_LIST_PATHS[length], "The word list");
  const [first, { addedWords }] = await Promise.all([words, loadLexicon()]);
  const whole = () => [...first.trimEnd().split("\n"), ...addedWords[length]].sort().join("\n");
  loaded[list] ??= exactFile(LIST_NAMES[list], list === length ? whole() : first);
  return loaded[list];
}

export const keepFullListOffline = () => keepOffline(WORD_LIST_PATHS.full);
