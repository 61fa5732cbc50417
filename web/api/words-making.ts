// A word search to be made, and what comes of it.
import type { InputFile } from "./input-types.ts";
import { type Problem, refusal } from "./problem.ts";
import {
  DIRECTION_NAMES,
  type DirectionName,
  type GameDetail,
  type GridSize,
  type Hit,
} from "./words-types.ts";

export interface MakeRequest {
  words: InputFile;
  /** Which of the file's titled lists, from 0. */
  list?: number | undefined;
  /** When absent, the smallest square that is comfortable. */
  size?: GridSize | undefined;
  /** At least one. When absent, all eight. */
  directions?: readonly DirectionName[] | undefined;
  /** A whole number from 0 to 2^53 - 1. */
  seed: number;
  /** For the leftover letters to spell. */
  message?: string | undefined;
}

interface Titled {
  /** Empty if the list has none. */
  title: string;
  /** How many lists the file holds. */
  listCount: number;
}

export interface WordSearch
  extends Titled,
    Pick<GameDetail, "width" | "height" | "tiles" | "leftover"> {
  /** As the list has them, without repeats. */
  words: string[];
  hits: Hit[];
  seed: number;
  /** The grid and its words, as `parlour words` reads them. */
  text: string;
  warnings: Problem[];
}

/** The words do not fit the size that was asked for. */
export interface Misfit extends Titled {
  /** Those that the best arrangement left out. */
  leftOut: string[];
  /** With the same seed. */
  sizeThatFits: GridSize;
  problem: Problem;
}

export function directionBits(names: readonly DirectionName[] = DIRECTION_NAMES): number {
  return names.reduce((bits, name) => bits | (1 << DIRECTION_NAMES.indexOf(name)), 0);
}

export function misfitProblem(
  { leftOut, sizeThatFits, title, listCount }: Omit<Misfit, "problem">,
  request: MakeRequest,
): Problem {
  const shown = (size?: GridSize) => `${size?.width}x${size?.height}`;
  const lack = request.message ? "the message" : "filler that repeats no word";
  const what = leftOut.length > 0 ? leftOut.map((word) => `"${word}"`).join(", ") : lack;
  const list = listCount > 1 ? `in "${title}", ` : "";
  const cause = `${list}${shown(request.size)} has no room for ${what}; ${shown(sizeThatFits)} would do`;
  return refusal("words-do-not-fit", request.words.name, cause).problem;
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
