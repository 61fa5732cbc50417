// What is needed only with a built-in list or to make a sheet.
export { isOffensive, withMask, wordsToAvoid } from "../../../api/offensive.ts";

/** Those that the lists' first edition lacks. Supplied by web/build/site.ts. */
declare const ADDED_WORDS: Record<"short" | "full", string[]>;

export const addedWords = ADDED_WORDS;
