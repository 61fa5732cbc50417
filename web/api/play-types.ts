// Play on a finished search. A hit is named by its index among the game's `hits`.
import type { ClaimVerdict, StrokeVerdict } from "./wasm.generated.ts";

export { MIN_LENGTH_OF_A_ROUND, ROUND_SECONDS } from "./wasm.generated.ts";
export type { ClaimVerdict };

/** The tiles at the two ends of a line that a player has drawn. */
export type Stroke = [from: number, to: number];

/** A word search after some strokes. */
export interface HuntState {
  /** What the last stroke did. */
  last: StrokeVerdict;
  /** How many different words are there to find. */
  wordCount: number;
  /** In the order that they were found. */
  finds: number[];
  /** The one to help with, unless all are found. */
  hint: number | null;
}

/** A word in a player's list. */
export interface Claim {
  typed: string;
  verdict: ClaimVerdict;
  points: number;
  /** Absent unless it is one of the board's words. */
  hit?: number;
}

export interface RoundScore {
  players: { points: number; wins: boolean; claims: Claim[] }[];
  /** The board's words that no player has. */
  missed: number[];
}
