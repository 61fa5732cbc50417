import english from "an-array-of-english-words" with { type: "json" };

const CONTEST_LONGEST_WORD = 5;

/** Entries of the package that no word game allows, and that most grids would have. */
const NOT_WORDS = ["ao", "sj", "ua", "uk"];

export const BUILT_IN_WORDS = english.filter(
  (word) => word.length > 1 && !NOT_WORDS.includes(word),
);

const asFile = (words: string[]) => `${words.join("\n")}\n`;

/** The built-in words of up to five letters, one a line. */
export function shortWordList(): string {
  return asFile(BUILT_IN_WORDS.filter((word) => word.length <= CONTEST_LONGEST_WORD));
}

/** Every built-in word, one a line. */
export function fullWordList(): string {
  return asFile(BUILT_IN_WORDS);
}
