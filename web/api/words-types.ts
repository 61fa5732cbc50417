import type { InputFile } from "./input-types.ts";
import type { Problem } from "./problem.ts";

/** `lines`: straight lines, as in the contest. `boggle`: paths of touching tiles. */
export type Rule = "lines" | "boggle";

/** What a Q tile reads as: Q or QU, QU unless a U is next, or only Q. */
export type QRule = "either" | "qu" | "plain";

export interface GridSize {
  width: number;
  height: number;
}

/** A rectangle of tiles, with its top left one at `x` and `y`. */
export interface Area extends GridSize {
  x: number;
  y: number;
}

export interface WordsRequest {
  games: InputFile;
  words: InputFile;
  rule?: Rule | undefined;
  /** When absent, the rule's own default. */
  q?: QRule | undefined;
  /** When absent, worked out from the file. */
  size?: GridSize | undefined;
}

/** One occurrence of a word. */
export interface Hit {
  word: string;
  /** The word's line in its list, from 1. */
  line: number;
  score: number;
  x: number;
  y: number;
  /** 1 (north) to 8, clockwise. For a path, its first step. */
  direction: number;
  /** Under the classic rule, the direction of each step: `3354`. */
  path?: string;
}

export interface TracedHit extends Hit {
  /** The tiles covered, in reading order, each as `y * width + x`. */
  tiles: number[];
  /** Those of `tiles` where a Q stood for QU. */
  quTiles: number[];
}

/** One game, with all that is needed to draw it. */
export interface GameDetail extends GridSize {
  /** Row by row, in upper case. */
  letters: string;
  points: number;
  hitCount: number;
  /** In the order of `results.txt`. Fewer than `hitCount` when a limit was asked for. */
  hits: TracedHit[];
  /** The letters that no word covers, row by row. */
  leftover: string;
  /** How many listed words are not in this grid. */
  missingCount: number;
  /** The first 1,000 of them, in list order. */
  missing: string[];
}

export interface WordsSummary {
  points: number;
  hitCount: number;
  wordCount: number;
  /** One element a game. */
  games: { points: Float64Array; hits: Float64Array; widths: Uint16Array; heights: Uint16Array };
  warnings: Problem[];
}

export interface WordsProgress {
  /** How much of the search is done, from 0 to 1. */
  fraction: number;
}

/** The timing loop repeats passes until `Timing.seconds` reaches this. */
export const TIMING_SECONDS = 5;

export interface Timing {
  passes: number;
  /** Building the index and every pass. */
  seconds: number;
  /** Building the index alone. */
  indexSeconds: number;
  averageSeconds: number;
}

export type OutputFormat = "results" | "json";

export interface RollOptions {
  count: number;
  /** A whole number from 0 to 2^53 - 1. */
  seed: number;
}
