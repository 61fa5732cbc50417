import { readFileSync } from "node:fs";
import english from "an-array-of-english-words" with { type: "json" };
import firstEditionPath from "word-list";

const CONTEST_LONGEST_WORD = 5;

/** Entries of the package that no word game allows, and that most grids would have. */
const NOT_WORDS = ["ao", "sj", "ua", "uk"];

export const BUILT_IN_WORDS = english.filter(
  (word) => word.length > 1 && !NOT_WORDS.includes(word),
);

/** What earlier links and saved work mean by the built-in list. It lacks some of today's words. */
export const FIRST_EDITION = readFileSync(firstEditionPath, "utf8").split("\n").filter(Boolean);

export function wordsAddedSinceFirstEdition(): string[] {
  const first = new Set(FIRST_EDITION);
  return BUILT_IN_WORDS.filter((word) => !first.has(word));
}

export const shortWords = (words: string[]) =>
  words.filter((word) => word.length <= CONTEST_LONGEST_WORD);

export const oneALine = (words: string[]) => `${words.join("\n")}\n`;
