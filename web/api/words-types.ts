import type { InputFile } from "./input-types.ts";
import type { Problem } from "./problem.ts";
import type * as Wasm from "./wasm.generated.ts";

export {
  BIG_BOGGLE_SIDE,
  BOGGLE_SIDE,
  CONTEST_SIDE,
  GAMES_MAX_COUNT,
  GRID_MAX_SIDE,
  WORD_SEARCH_MAX_ENTRIES,
} from "./wasm.generated.ts";

/** `lines`: straight lines, as in the contest. `boggle`: paths of touching tiles. */
export type Rule = Exclude<Wasm.Rule, "usual">;

/** What a Q tile reads as: Q or QU, QU unless a U is next, or only Q. */
export type QRule = Exclude<Wasm.QRule, "always-qu" | "as-written" | "usual">;

/** Which accented letters are letters of their own; see c/words/folding.h. */
export type Accents = Wasm.Accents;

/** How a list's lines part into entries; see c/import/words/list_line.h. */
export type Split = Exclude<Wasm.Split, "auto">;

export type OutputFormat = Wasm.OutputFormat;

/** Clockwise, so that direction 1 is the first. */
export const DIRECTION_NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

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
  /** When absent, the list that `games` holds. */
  words?: InputFile | undefined;
  /** For when there is neither. */
  spareWords?: InputFile | undefined;
  rule?: Rule | undefined;
  /** When absent, the rule's own default. */
  q?: QRule | undefined;
  /** When absent, worked out from the file. */
  size?: GridSize | undefined;
  accents?: Accents | undefined;
  /** Of a word that scores. When absent, the rule's own. */
  minLength?: number | undefined;
  /** When absent, worked out from the files. */
  split?: Split | undefined;
  /** Look for no list in `games`. */
  gridsOnly?: boolean | undefined;
}

/** One occurrence of a word. */
export interface Hit {
  /** The letters found, in capitals. */
  word: string;
  /** The same as the list has it. */
  entry: string;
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
  /** Row by row, the first letter that each tile spells, or a dot for a hole. */
  letters: string;
  /** The tiles as written, in capitals. A hole is empty. */
  tiles: string[];
  points: number;
  hitCount: number;
  /** In the order of `results.txt`. Fewer than `hitCount` when a limit was asked for. */
  hits: TracedHit[];
  /** The letters that no word covers, row by row. */
  leftover: string;
  /** How many listed words are not in this grid. */
  missingCount: number;
  /** The first 1,000 of them, as typed and in list order. */
  missing: string[];
}

/** How the files were read. Lines are the first and the last, and 0 for typed grids. */
export interface Reading {
  listSource: Wasm.Source;
  gridLines: [number, number];
  listLines: [number, number];
  split: Split;
  /** Another size that may have been meant. */
  otherSize: GridSize | null;
  q: Exclude<Wasm.QRule, "usual">;
}

export interface WordsSummary {
  points: number;
  hitCount: number;
  wordCount: number;
  /** Straight lines in 5×5 games, with a list of their own. */
  isContest: boolean;
  /** Straight lines in one grid, whose words should all be in it. */
  isWordSearch: boolean;
  reading: Reading;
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

export interface RollOptions {
  /** 5, the default, or 4. A blank line parts 4×4 boards. */
  side?: typeof Wasm.BOGGLE_SIDE | typeof Wasm.BIG_BOGGLE_SIDE | undefined;
  count: number;
  /** A whole number from 0 to 2^53 - 1. */
  seed: number;
}
