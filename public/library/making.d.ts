import type { Problem } from "./problem.js";
import type { Hit, Source } from "./words.js";

export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

export interface MakeOptions {
  /** Right and down; diagonals too; or all eight ways, with decoys. By default, all and no decoys. */
  level?: "easy" | "medium" | "hard" | undefined;
  /** A number is a square's side. By default, the smallest square that is comfortable. */
  size?: number | { width: number; height: number } | undefined;
  /** That words may run in, in place of the level's own. */
  directions?: readonly Direction[] | undefined;
  /** A whole number from 0 to 2^53 - 1. The same seed gives the same puzzle. */
  seed?: number | undefined;
  /** For the leftover letters to spell. */
  message?: string | undefined;
  /** How the file parts into lists. By default, that is worked out. */
  lists?: "one" | "headings" | "rows" | "columns" | undefined;
  /** Of a list that is bytes, such as `windows-1251`. A byte order mark overrules it. */
  encoding?: string | undefined;
  /** Ends the work, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface BookOptions extends MakeOptions {
  /** How many different grids each list gets, up to 1,000. */
  copies?: number | undefined;
}

export interface PdfOptions {
  /** By default, `a4`. */
  paper?: "a4" | "letter" | undefined;
  /** In place of the list's own. Among several lists, it goes at the foot of each page. */
  title?: string | undefined;
  lowerCase?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

export interface WordSearch {
  /** Empty if the list has none. */
  title: string;
  width: number;
  height: number;
  /** Row by row, in upper case. */
  tiles: string[];
  /** As the list has them, without repeats. */
  words: string[];
  /** The answers. */
  hits: Hit[];
  /** Where each word was put. Unlike `hits`, it has no second finds. `length` is in tiles. */
  placed: { x: number; y: number; direction: number; length: number }[];
  /** The letters that no word covers, row by row. */
  leftover: string;
  /**
   * `blanks` has an underscore for each of its letters. Those are the first of `leftover`, and then
   * one in every `step`, which is 1 unless the words are too few to come between them.
   */
  message?: { blanks: string; step: number } | undefined;
  seed: number;
  /** Any title, the grid and the words, which `searchGrids` reads back. */
  text: string;
  /** Lines that were skipped, and words that are found more than once. */
  warnings: Problem[];
}

/**
 * Hides each word once in a grid. Rejects with a `ParlourError` if the list is wrong, or with the
 * code `words-do-not-fit`, naming the words left out and a size that would do.
 */
export function makeWordSearch(words: Source, options?: MakeOptions): Promise<WordSearch>;

/**
 * The same for each list of a file, as often as `copies` says. A list that cannot be made is named
 * among the `problems`. It rejects only if there is no puzzle at all.
 */
export function makeWordSearches(
  words: Source,
  options?: BookOptions,
): Promise<{ puzzles: WordSearch[]; problems: Problem[] }>;

/**
 * Numbered sheets, one to a page, and then their keys. Rejects with the code `script-not-in-pdf` for
 * letters that are not Latin, Greek or Cyrillic.
 */
export function wordSearchPdf(
  puzzles: WordSearch | readonly WordSearch[],
  options?: PdfOptions,
): Promise<Uint8Array>;
