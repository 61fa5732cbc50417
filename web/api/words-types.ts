import type { InputFile } from "./input-types.ts";
import type { Problem } from "./problem.ts";
import * as Wasm from "./wasm.generated.ts";

export {
  BEST_MAX_SIDE,
  BIG_BOGGLE_SIDE,
  BOGGLE_SIDE,
  CONTEST_SIDE,
  GAMES_MAX_COUNT,
  GRID_MAX_SIDE,
  WORD_SEARCH_MAX_ENTRIES,
} from "./wasm.generated.ts";

/** It gives every default; see c/words/rules.h. */
export type PuzzleKind = Exclude<Wasm.PuzzleKind, "usual">;

/** `lines`: straight lines, as in the contest. `boggle`: paths of touching tiles. */
export type Rule = Exclude<Wasm.Rule, "usual">;

/** What a Q tile reads as; see c/words/alphabet.h. */
export type QRule = Exclude<Wasm.QRule, "usual">;

/** Which accented letters are letters of their own; see c/words/folding.h. */
export type Accents = Wasm.Accents;

/** How a list's lines part into entries; see c/import/words/list_line.h. */
export type Split = Exclude<Wasm.Split, "auto">;

/** The choices that a front end offers, of which C picks the default. */
const choicesOf = <Name extends string>(names: Record<Name, number>) =>
  Object.keys(names).filter((name) => name !== "usual") as Exclude<Name, "usual">[];
export const PUZZLE_KINDS = choicesOf(Wasm.PuzzleKind);
export const RULES = choicesOf(Wasm.Rule);
export const Q_RULES = choicesOf(Wasm.QRule);
export const ACCENTS = choicesOf(Wasm.Accents);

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

export interface Rules {
  kind: PuzzleKind;
  rule: Rule;
  q: QRule;
  /** Of a word that scores. */
  minLength: number;
  accents: Accents;
}

/** The first and the last, from 1. */
export type LineRange = [first: number, last: number];

/** A rule that is absent is the kind's own. */
export type RuleWishes = { [Name in keyof Rules]?: Rules[Name] | undefined };

/** What is absent is worked out from the files. */
export type WordsRequest = RuleWishes & {
  games: InputFile;
  /** When absent, the list that `games` holds. */
  words?: InputFile | undefined;
  /** For when there is neither, unless the puzzle is a board. */
  spareWords?: InputFile | undefined;
  size?: GridSize | undefined;
  gridLines?: LineRange | undefined;
  split?: Split | undefined;
  /** Look for no list in `games`. */
  gridsOnly?: boolean | undefined;
};

/** With no kind or rule it is for the classic rule, and with no games for a blank board of `size`. */
export type BoardRequest = Omit<WordsRequest, "games"> & { games?: InputFile | undefined };

/** One way to read a file that is in doubt. */
export interface OfferedReading {
  /** `one grid of 7x8 (lines 1 to 8)` */
  description: string;
  /** The first grid's rows, cut to 30 by 30 tiles. A hole is empty. */
  preview: string[][];
  /** What a request needs to take this reading. */
  choice: { size?: GridSize; gridLines: LineRange };
}

/** The problem with the code `two-readings`. */
export interface Doubt extends Problem {
  readings: [OfferedReading, OfferedReading];
}

export const isDoubt = (problem: Problem): problem is Doubt => "readings" in problem;

/** The built-in list that a kind takes when it is given none. */
export type WantedList = "short" | "full";

/** What a puzzle is, as far as reading it tells. */
export interface WordsDescription {
  /** Empty if it has none. */
  title: string;
  /** As they are used. */
  rules: Rules;
  list: "own" | "given" | "spare" | WantedList;
  gameCount: number;
  /** Of the first game. */
  size: GridSize;
}

/** A word that would be there but for one tile, or for accents. */
export interface NearMiss extends Pick<Hit, "entry" | "x" | "y" | "direction"> {
  tiles: number[];
  /** The tiles that are wrong, and what they would have to be. */
  mends: { tile: number; letter: string }[];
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
  /** Row by row, the first code point that each tile spells, or a dot for a hole. */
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

export interface WordsSummary extends WordsDescription {
  points: number;
  hitCount: number;
  wordCount: number;
  /** Straight lines in one grid, with a short list: each word that is not there matters. */
  expectsEveryWord: boolean;
  near: NearMiss[];
  /** How the files were read. The grids' lines are 0 for typed grids. */
  reading: { gridLines: LineRange; listLines: LineRange; split: Split };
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
