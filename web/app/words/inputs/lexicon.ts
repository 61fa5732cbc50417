// A script of its own, for what is needed only with a built-in list or to make a sheet.
import { isOffensive, withMask, wordsToAvoid } from "../../../api/offensive.ts";

/** Those that the lists' first edition lacks. Supplied by web/build/site.ts. */
declare const ADDED_WORDS: Record<"short" | "full", string[]>;

const lexicon = { isOffensive, withMask, wordsToAvoid, addedWords: ADDED_WORDS };

export type Lexicon = typeof lexicon;

Object.assign(document.currentScript ?? {}, { words: lexicon });
