// What a finished search can rule on: one word, or a whole contest entry.
import type { Problem } from "./problem.ts";
import type { FaultKind, Ruling } from "./wasm.generated.ts";
import type { QRule, TracedHit } from "./words-types.ts";

export type { FaultKind, Ruling };

export interface Settlement {
  /** The first that holds of `too-short`, `not-listed`, `untraceable` and `good`. */
  verdict: Ruling;
  /** The letters that were typed, in capitals. */
  word: string;
  /** The name of the list that it was looked up in. */
  list: string;
  /** It cannot be traced, but could be if a Q tile were a Q alone. */
  needsPlainQ: boolean;
  minLength: number;
  /** Where a good word is. One that is not listed has it too, with line 0, if it can be traced. */
  hit: TracedHit | null;
}

export const FAULT_NOUNS: Record<FaultKind, string> = {
  false: "false line",
  missing: "missing line",
  repeated: "repeated line",
  total: "wrong total",
};

export interface Fault {
  kind: FaultKind;
  /** A stable name for the cause, such as `not-listed`. */
  code: string;
  /** The game's index, or null for a fault that is in none of the puzzle's games. */
  game: number | null;
  /** In the entry. For something missing it is where its game starts, or else 0. */
  line: number;
  cause: string;
  /** Empty unless the fault is with a word's line. */
  word: string;
  /** The tiles that such a line points at, as far as they are in the grid. */
  tiles: number[];
}

export interface WordsJudgement {
  isRight: boolean;
  /** The true score of the games. */
  points: number;
  /** The score of the true occurrences that the entry has. */
  foundPoints: number;
  /** The entry's own total, if it gives one. */
  claimedPoints: number | null;
  /** Another reading of Q, under which the entry has no fault. */
  agreesWithQ: QRule | null;
  faultCount: number;
  faultsByKind: Record<FaultKind, number>;
  /** Game by game. Fewer than `faultCount` when a limit was asked for. */
  faults: Fault[];
  warnings: Problem[];
}
