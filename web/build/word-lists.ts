import { readFileSync } from "node:fs";
import wordListPath from "word-list";

const CONTEST_LONGEST_WORD = 5;

function listOf(keep: (word: string) => boolean): string {
  const words = readFileSync(wordListPath, "utf8").split("\n");
  return `${words.filter((word) => word !== "" && keep(word)).join("\n")}\n`;
}

/** The built-in words of up to five letters, one a line. */
export function shortWordList(): string {
  return listOf((word) => word.length <= CONTEST_LONGEST_WORD);
}

/** Every built-in word, one a line. */
export function fullWordList(): string {
  return listOf(() => true);
}
