import type { Problem } from "./problem.js";
import type { Hit, Source } from "./words.js";

export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

export interface MakeOptions {
  /** By default, the smallest square that is comfortable. */
  size?: { width: number; height: number } | undefined;
  /** That words may run in. By default, all eight. */
  directions?: readonly Direction[] | undefined;
  /** A whole number from 0 to 2^53 - 1. The same seed gives the same puzzle. */
  seed?: number | undefined;
  /** For the leftover letters to spell. */
  message?: string | undefined;
  /** Of a list that is bytes, such as `windows-1251`. A byte order mark overrules it. */
  encoding?: string | undefined;
  /** Ends the work, which then rejects with the signal's reason. */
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
  /** The letters that no word covers, row by row. A message comes first. */
  leftover: string;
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

/** The same for each list of a file that holds several, each under a line such as `Title: Pets`. */
export function makeWordSearches(words: Source, options?: MakeOptions): Promise<WordSearch[]>;
