import type { Problem } from "./problem.js";

/** A puzzle's kind gives the rest, unless they are asked for. */
export interface Rules {
  /** A contest is 5×5 games with a separate list. Asking for paths makes a board. */
  kind: "contest" | "word-search" | "board";
  /** Straight lines, or for a board paths of touching tiles. */
  rule: "lines" | "boggle";
  /** A Q tile: `either` in a contest, `as-written` in a word search, `always-qu` on a board. */
  q: "either" | "qu" | "plain" | "always-qu" | "as-written";
  /** The fewest letters in a word that scores: 1 for lines, and 3 for paths. */
  minLength: number;
  /** Under `auto`, Ñ is a letter of its own and the accent of É is forgiven. */
  accents: "auto" | "keep" | "fold";
}

export type RuleWishes = { [Name in keyof Rules]?: Rules[Name] | undefined };

export interface SearchOptions extends RuleWishes {
  /** The size of each grid. By default it is worked out from the text. */
  size?: { width: number; height: number } | undefined;
  /** The first and last lines of the grids, from 1. Likewise. */
  gridLines?: [first: number, last: number] | undefined;
  /** Of the sources that are bytes, such as `windows-1251`. A byte order mark overrules it. */
  encoding?: string | undefined;
  /** Of a source that is a PDF, from 1. By default, the first that has a grid. */
  page?: number | undefined;
  /** False leaves `missing` out of the results, as suits a dictionary. */
  missing?: boolean | undefined;
  /** Ends the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** One occurrence of a word. */
export interface Hit {
  /** The letters found, in upper case. */
  word: string;
  /** The same as the list has it: `ice cream`. */
  entry: string;
  /** The word's line in its list, from 1. */
  line: number;
  score: number;
  /** Of the first tile, from 0 at the left. */
  x: number;
  /** Of the first tile, from 0 at the top. */
  y: number;
  /** 1 (north) to 8, clockwise. For a path, its first step. */
  direction: number;
  /** For a path, the direction of each step: `3354`. */
  path?: string;
}

export interface Game {
  width: number;
  height: number;
  /** Row by row, the first code point that each tile spells, or a dot for a hole. */
  letters: string;
  /** Row by row, the tiles as written, in upper case: `Ñ`, `TH`. A hole is empty. */
  tiles: string[];
  points: number;
  hits: Hit[];
  /** The letters that no word covers, row by row. */
  leftover: string;
}

/** A word that would be there but for one tile, or for accents. */
export type NearMiss = Pick<Hit, "entry" | "x" | "y" | "direction">;

export interface SearchResults {
  /** Empty if the puzzle has none. */
  title: string;
  /** As they were used. */
  rules: Rules;
  points: number;
  games: Game[];
  /** The listed words that are in no game. */
  missing: string[];
  /** Only for one grid and a short list, under straight lines. */
  near: NearMiss[];
  /** Lines that were skipped. */
  warnings: Problem[];
}

/** A file's text, its bytes, or its lines. */
export type Source = string | Uint8Array | readonly string[];

/**
 * Finds the words in each grid. With no `words`, `games` must hold its own list. Rejects with a
 * `ParlourError` if either source is wrong.
 */
export function searchGrids(
  games: Source,
  words: Source | null | undefined,
  options: SearchOptions & { missing: false },
): Promise<Omit<SearchResults, "missing">>;
export function searchGrids(
  games: Source,
  words?: Source | null,
  options?: SearchOptions,
): Promise<SearchResults>;
