// Word searches to be made, and what comes of them.
import type { InputFile } from "./input-types.ts";
import type { Problem } from "./problem.ts";
import type * as Wasm from "./wasm.generated.ts";
import { ALL_DIRECTIONS, EASY_DIRECTIONS, MEDIUM_DIRECTIONS } from "./wasm.generated.ts";
import {
  DIRECTION_NAMES,
  type DirectionName,
  type GameDetail,
  type GridSize,
  type Hit,
} from "./words-types.ts";

export { COPIES_MAX_COUNT } from "./wasm.generated.ts";

/** See c/words/make/level.h. */
export type Level = Exclude<Wasm.Level, "usual">;
export const LEVELS = ["easy", "medium", "hard"] as const satisfies Level[];

/** How a file parts into lists; see c/import/words/hiding.h. */
export type Lists = Exclude<Wasm.Lists, "auto">;
export const LISTS = ["one", "headings", "rows", "columns"] as const satisfies Lists[];

/** C decides whatever is absent. */
export interface MakeRequest {
  words: InputFile;
  lists?: Lists | undefined;
  /** How many different grids each list gets. */
  copies?: number | undefined;
  size?: GridSize | undefined;
  level?: Level | undefined;
  /** At least one. They stand in place of the level's own. */
  directions?: readonly DirectionName[] | undefined;
  /** A whole number from 0 to 2^53 - 1. */
  seed: number;
  /** For the leftover letters to spell. */
  message?: string | undefined;
}

/** Where a word was put. */
export interface Placing extends Pick<Hit, "x" | "y" | "direction"> {
  /** In tiles. */
  length: number;
}

/** All that a pupil's page and its key show. */
export interface Sheet extends Pick<GameDetail, "width" | "height" | "tiles"> {
  /** Empty if the list has none. */
  title: string;
  /** As the list has them, without repeats. */
  words: string[];
  placed: Placing[];
  message?: HiddenMessage | undefined;
}

export interface WordSearch extends Sheet, Pick<GameDetail, "leftover"> {
  hits: Hit[];
  seed: number;
  /** The grid and its words, as `parlour words` reads them. */
  text: string;
  warnings: Problem[];
}

/** Why a list has no puzzle, or fewer than were asked for. */
export interface Failure {
  problem: Problem;
  /** With the same seed, if the size was to blame. */
  sizeThatFits?: GridSize | undefined;
}

/** What comes of one file. */
export interface Book {
  /** The copies of the first list, then those of the next. */
  puzzles: WordSearch[];
  failures: Failure[];
  listCount: number;
  /** Whether `lists` makes a difference. */
  isDivisible: boolean;
}

/** Those of all the puzzles, each once. */
export function warningsOf({ puzzles }: Book): Problem[] {
  const all = puzzles.flatMap(({ warnings }) => warnings);
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

export function directionsAt(level: Level | undefined): DirectionName[] {
  const bits = { easy: EASY_DIRECTIONS, medium: MEDIUM_DIRECTIONS, hard: ALL_DIRECTIONS }[
    level ?? "hard"
  ];
  return DIRECTION_NAMES.filter((_, direction) => (bits >> direction) & 1);
}

/** A message as a solver is told of it, which gives none of it away. */
export interface HiddenMessage {
  /** `____ ____!`: an underscore for each letter. */
  blanks: string;
  /** It takes the first leftover letter, and then one in every so many. */
  step: number;
}

/** The blanks filled in from a grid's leftover letters. */
export function messageIn({ blanks, step }: HiddenMessage, leftover: readonly string[]): string {
  let count = 0;
  return blanks.replaceAll("_", () => leftover[step * count++] ?? "_");
}
