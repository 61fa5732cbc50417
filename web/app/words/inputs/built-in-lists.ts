import type { InputFile } from "../../../api/input-types.ts";
import { exactFile } from "../../shared/source.ts";
import { keepOffline } from "../../site/offline.ts";

type Length = "short" | "full";

/** Earlier links and saved work mean the first edition. */
export type BuiltInList = Length | `first-${Length}`;

// Supplied by web/build/site.ts: scripts that leave a first edition on their own element, and the
// words that it lacks.
declare const WORD_LIST_PATHS: Record<Length, string>;
declare const ADDED_WORDS: Record<Length, string[]>;

export const LIST_NAMES: Record<BuiltInList, string> = {
  short: "Built-in, to five letters",
  full: "Built-in, full",
  "first-short": "Built-in, to five letters (first edition)",
  "first-full": "Built-in, full (first edition)",
};

export const lengthOf = (list: BuiltInList) => list.replace("first-", "") as Length;

const loaded: Partial<Record<BuiltInList, InputFile>> = {};

/** Loads a list the first time that it is needed. */
export async function builtInList(list: BuiltInList): Promise<InputFile> {
  const path = WORD_LIST_PATHS[lengthOf(list)];
  const completed = (first: string) =>
    list === lengthOf(list)
      ? [...first.trimEnd().split("\n"), ...ADDED_WORDS[lengthOf(list)]].sort().join("\n")
      : first;
  loaded[list] ??= exactFile(LIST_NAMES[list], completed(await runScript(path)));
  keepOffline(path);
  return loaded[list];
}

export const keepFullListOffline = () => keepOffline(WORD_LIST_PATHS.full);

function runScript(src: string): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src, words: "" });
  return new Promise<string>((resolve, reject) => {
    script.onload = () => resolve(script.words);
    script.onerror = () => reject(new Error("The word list could not be loaded. Are you offline?"));
    document.head.append(script);
  }).finally(() => script.remove());
}
