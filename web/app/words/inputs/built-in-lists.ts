import type { InputFile } from "../../../api/input-types.ts";
import { exactFile } from "../../shared/source.ts";
import { keepOffline } from "../../site/offline.ts";

export type BuiltInList = "short" | "full";

/** Scripts that leave their list on their own element. Supplied by web/build/site.ts. */
declare const WORD_LIST_PATHS: Record<BuiltInList, string>;

export const LIST_NAMES: Record<BuiltInList, string> = {
  short: "Built-in, to five letters",
  full: "Built-in, full",
};

const loaded: Partial<Record<BuiltInList, InputFile>> = {};

/** Loads a list the first time that it is needed. */
export async function builtInList(list: BuiltInList): Promise<InputFile> {
  loaded[list] ??= exactFile(LIST_NAMES[list], await runScript(WORD_LIST_PATHS[list]));
  keepOffline(WORD_LIST_PATHS[list]);
  return loaded[list];
}

function runScript(src: string): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src, words: "" });
  return new Promise<string>((resolve, reject) => {
    script.onload = () => resolve(script.words);
    script.onerror = () => reject(new Error("The word list could not be loaded. Are you offline?"));
    document.head.append(script);
  }).finally(() => script.remove());
}
